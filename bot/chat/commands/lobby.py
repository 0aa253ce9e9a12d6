"""`/game new` and the lobby."""

from collections.abc import Mapping
from contextlib import suppress

import discord

from bot.campaigns import membership
from bot.chat import discord_errors
from bot.chat.commands.shared_options import SKILL, game_option, setting_option, setting_options
from bot.chat.context import Context
from bot.chat.custom_ids import UnknownControl, fields, number
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option, as_keys, containing
from bot.games.presenter import AnyPresenter
from bot.games.screens import Invoke
from bot.games.shared.settings import settings_panel
from bot.store.database import Repositories
from bot.tables import lobby, rematch
from bot.tables.common_settings import COMMON_SETTINGS
from bot.tables.service import TableTransaction
from bot.text.i18n import Translator
from bot.text.sanitize import clip
from engine.game import SKILLS, Skill
from engine.moves import Refused
from engine.setup import Setting


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    settings = setting_options(
        {key: (*p.rules.settings, *p.rules.seat_settings) for key, p in presenters.items()}
    )
    new_options = [
        game_option(presenters, required=True),
        Option("thread", bool),
        Option("tutorial", bool),
        Option("campaign", complete=_open_campaigns),
        *settings,
        *map(setting_option, COMMON_SETTINGS),
    ]
    return [
        Command("game new", new, new_options),
        Command("game join", join),
        Command("game leave", leave),
        Command("game add-computer", add_computer, [SKILL]),
        Command(
            "game settings",
            change_settings,
            [Option("setting", complete=_keys), Option("value", complete=_values)],
        ),
        Command("game start", start),
    ]


async def new(
    ctx: Context,
    game: str,
    thread: bool = False,
    tutorial: bool = False,
    campaign: str | None = None,
    **given: str,
) -> None:
    ctx.scope = game
    tables, presenter = ctx.tables, ctx.app.presenters[game]
    language = await ctx.server_language()
    choices = {"language": language, **(presenter.tutorial if tutorial else {}), **as_keys(given)}

    async def draw_up(repos: Repositories) -> TableTransaction:
        wanted = campaign or (lobby.NO_CAMPAIGN if tutorial else None)
        tx = await lobby.draw_up(tables, repos, ctx.guild_id, game, ctx.person, choices, wanted)
        tx.table.tutorial = tutorial
        fewest = (await tx.game()).seat_range(tx.table.settings)[0]
        while tutorial and len(tx.table.occupants) < fewest:
            await lobby.add_computer(tx, ctx.person, "easy")
        return tx

    if thread:
        # A trial first, so that a refused lobby leaves no empty thread behind.
        async with tables.database.write() as repos:
            await lobby.require_room(repos, ctx.guild_id, None)
            await draw_up(repos)
        channel_id = await _open_thread(ctx, choices["language"])
    else:
        ctx.require_access()
        channel_id = ctx.channel_id
    async with tables.database.write() as repos:
        tx = await draw_up(repos)
        await lobby.place(tx, channel_id)
    tables.changed(tx.table.id)
    await ctx.confirm(ctx.say("lobby-opened", channel=f"<#{channel_id}>"))


async def _open_thread(ctx: Context, language: str) -> int:
    channel, allowed = ctx.interaction.channel, ctx.interaction.app_permissions
    if not isinstance(channel, discord.TextChannel):
        raise Refused("no-threads-here")
    needed = ["view_channel", "create_public_threads", "send_messages_in_threads"]
    if missing := [name for name in needed if not getattr(allowed, name)]:
        raise Refused("missing-permission", permissions=ctx.name_permissions(missing))
    game = Translator(language, ctx.scope)("game-name")
    try:
        thread = await channel.create_thread(
            name=clip(f"{game} · {ctx.person.name}", 100),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,
        )
    except discord.HTTPException as error:
        raise Refused("thread-failed") from error
    with suppress(*discord_errors.TRANSPORT):
        await thread.add_user(ctx.interaction.user)
    return thread.id


@button_handler("new")
async def _new(ctx: Context, clicked: Invoke) -> None:
    game, _, rest = clicked.argument.partition(":")
    kind, _, campaign = rest.partition(":")
    if game not in ctx.app.presenters:
        raise UnknownControl
    # One click cannot say where, so a taken channel means a thread.
    taken = await ctx.tables.read.tables.live_in(ctx.channel_id) is not None
    thread = taken and isinstance(ctx.interaction.channel, discord.TextChannel)
    await new(ctx, game, thread, kind == "tutorial", campaign or None)


@button_handler("rematch")
async def _rematch(ctx: Context, clicked: Invoke) -> None:
    old = await ctx.table()
    ctx.require_access()
    async with ctx.tables.database.write() as repos:
        await lobby.require_room(repos, ctx.guild_id, ctx.channel_id)
        tx = await rematch.draw_up(ctx.tables, repos, old, ctx.person)
        await lobby.place(tx, ctx.channel_id)
    ctx.tables.changed(tx.table.id)


@button_handler("join")
async def join(ctx: Context, clicked: Invoke | None = None) -> None:
    async with ctx.transaction() as tx:
        await lobby.join(tx, ctx.person)
    await ctx.confirm(ctx.say("lobby-joined"))


@button_handler("leave")
async def leave(ctx: Context, clicked: Invoke | None = None) -> None:
    async with ctx.transaction() as tx:
        await lobby.leave(tx, ctx.person)
    await ctx.confirm(ctx.say("lobby-left"))


async def add_computer(ctx: Context, skill: Skill = "normal") -> None:
    async with ctx.transaction() as tx:
        await lobby.add_computer(tx, ctx.person, skill)
    await ctx.confirm(ctx.say("lobby-computer-added"))


@button_handler("add-computer")
async def _add_computer(ctx: Context, clicked: Invoke) -> None:
    await add_computer(ctx, next((skill for skill in SKILLS if skill == clicked.argument), "normal"))


@button_handler("remove")
async def _remove(ctx: Context, clicked: Invoke) -> None:
    revision, _, seat = clicked.argument.partition(":")
    async with ctx.transaction() as tx:
        await lobby.remove(tx, ctx.person, number(seat), number(revision))
    await ctx.close()


@button_handler("agree")
async def _agree(ctx: Context, clicked: Invoke) -> None:
    async with ctx.transaction() as tx:
        lobby.agree(tx, ctx.person)


@button_handler("start")
async def start(ctx: Context, clicked: Invoke | None = None) -> None:
    ctx.require_access()
    async with ctx.transaction() as tx:
        await lobby.start(tx, ctx.person)
    await ctx.confirm(ctx.say("lobby-started"))


async def change_settings(ctx: Context, setting: str | None = None, value: str | None = None) -> None:
    if setting is None or value is None:
        await _show_settings(ctx, 0)
        return
    async with ctx.transaction() as tx:
        await lobby.configure(tx, ctx.person, {setting.strip().lower(): value})
    await ctx.confirm(ctx.say("settings-changed"))


@button_handler("settings")
async def _settings(ctx: Context, clicked: Invoke) -> None:
    await _show_settings(ctx, number(clicked.argument or "0"))


@button_handler("set")
async def _set(ctx: Context, clicked: Invoke) -> None:
    page, key, value = fields(clicked.argument, 3)
    async with ctx.transaction() as tx:
        await lobby.configure(tx, ctx.person, {key: value or ",".join(clicked.picked)})
    if page:
        await _show_settings(ctx, number(page))


@button_handler("set-campaign")
async def _set_campaign(ctx: Context, clicked: Invoke) -> None:
    page, campaign = fields(clicked.argument, 2)
    async with ctx.transaction() as tx:
        await lobby.set_campaign(tx, ctx.person, campaign)
    await _show_settings(ctx, number(page))


async def _show_settings(ctx: Context, page: int) -> None:
    table = await ctx.table()
    if ctx.person.id != table.host and not (table.begun and ctx.person.manager):
        raise Refused("host-only")
    running = await membership.open_for(ctx.tables.read, table.guild_id, table.game)
    await ctx.reply(settings_panel(await ctx.app.lobby(table, ctx.language), running, page))


async def _open_campaigns(ctx: Context, typed: str) -> list[tuple[str, str]]:
    running = await membership.open_for(ctx.tables.read, ctx.guild_id, ctx.interaction.namespace.game or "")
    return containing(
        [*((c.name, c.id) for c in running), (ctx.say("none-chosen"), lobby.NO_CAMPAIGN)], typed
    )


async def _changeable(ctx: Context) -> list[Setting]:
    table = await ctx.table()
    own = [] if table.begun else (await ctx.tables.game(table)).relevant(table.settings)
    return [*own, *COMMON_SETTINGS]


async def _keys(ctx: Context, typed: str) -> list[tuple[str, str]]:
    settings = await _changeable(ctx)
    return containing(((ctx.say(f"setting-{setting.key}"), setting.key) for setting in settings), typed)


async def _values(ctx: Context, typed: str) -> list[tuple[str, str]]:
    named = [
        setting for setting in await _changeable(ctx) if setting.key == ctx.interaction.namespace.setting
    ]
    return containing(
        ((ctx.say(f"setting-{s.key}-{value}"), value) for s in named for value in s.values), typed
    )
