"""`/game new` and the lobby."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.chat import permissions, replies, table_placement
from bot.chat.commands.shared_options import SKILL, game_option, setting_option, setting_options, untranslated
from bot.chat.custom_ids import fields, number
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option, as_keys, containing
from bot.core.common_settings import COMMON_SETTINGS, SEATS
from bot.core.transaction import NO_SERIES, TableRequest
from bot.games.presenter import AnyPresenter
from bot.games.screens import Invoke
from bot.games.shared_screens import find_table, game_over
from bot.games.shared_screens.lobby import load_lobby
from bot.games.shared_screens.settings import settings_list, settings_panel
from bot.store.table_data import Table
from bot.tables.lobby import matchmaking, rematch, seating, table_settings
from bot.tables.permissions import has_host_powers
from bot.tables.play import wishes
from engine.game import SKILLS, Skill
from engine.moves import Refused
from engine.setup import Setting

_TOO_LATE = ("table-full", "already-started", "game-over")


def commands(presenters: Mapping[str, AnyPresenter], series_options: Sequence[Option]) -> list[Command]:
    settings = setting_options(
        {key: (*p.rules.settings, *p.rules.seat_settings) for key, p in presenters.items()}
    )
    new_options = [
        game_option(presenters, required=True),
        Option("thread", bool),
        Option("tutorial", bool),
        *(replace(option, parameter="series") for option in series_options),
        *settings,
        *map(setting_option, (*COMMON_SETTINGS, SEATS)),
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
    series: str | None = None,
    **given: str,
) -> None:
    ctx.scope = game
    tutorial_settings = ctx.app.presenters[game].tutorial if tutorial else {}
    settings = {
        "language": await ctx.server_language(),
        **tutorial_settings,
        **_keyed(ctx, game, as_keys(given)),
    }
    series = series or (NO_SERIES if tutorial else None)
    request = TableRequest(ctx.guild_id, game, ctx.person, settings, series, tutorial, alerts=not tutorial)
    table = await table_placement.open_lobby(ctx, request, thread=thread)
    opened = ctx.say("lobby-opened", channel=f"<#{table.channel_id}>")
    # Somebody who clicked needs a link only if the lobby is elsewhere.
    elsewhere = not ctx.is_slash_command and table.channel_id != ctx.channel_id
    await (replies.send if elsewhere else replies.confirm)(ctx, opened)


def _keyed(ctx: Context, game: str, given: Mapping[str, str]) -> dict[str, str]:
    rules = ctx.app.presenters[game].rules
    return untranslated((*rules.settings, *rules.seat_settings, *COMMON_SETTINGS, SEATS), given, ctx.say)


@button_handler("rematch")
async def _rematch(ctx: Context, clicked: Invoke) -> None:
    """Opens the rematch or, for everybody who presses after the first, takes a seat in it."""
    old = await ctx.table()
    if not rematch.seats_of(old, ctx.person):
        await _offer_another(ctx, old, ctx.explain(Refused("not-seated")))
        return
    presenter, varied = ctx.app.presenters[old.game], clicked.argument == game_over.VARIANT
    changes = {**presenter.short_game, **presenter.variant_choices} if varied else {}
    async with ctx.app.locks[ctx.guild_id]:
        if not (waiting := await rematch.waiting_for(ctx.read, old, ctx.person)):
            channel_id = await table_placement.for_rematch(ctx, old)
            ctx.opened(await rematch.open_rematch(ctx.service, old, ctx.person, channel_id, changes))
    if waiting:
        await join_table(ctx, Invoke("join-table", waiting.id))
    elif channel_id != ctx.channel_id:
        await replies.send(ctx, ctx.say("lobby-opened", channel=f"<#{channel_id}>"))


@button_handler("join")
async def join(ctx: Context, clicked: Invoke | None = None) -> None:
    if await _take_a_seat(ctx):
        await replies.confirm(ctx, ctx.say("lobby-joined"))


@button_handler("join-table")
async def join_table(ctx: Context, clicked: Invoke) -> None:
    """Joins from somewhere other than the lobby, and so links to it."""
    ctx.table_id = clicked.argument
    await permissions.require_visible(ctx, table := await ctx.table())
    if (table.live and ctx.person.id in table.user_ids) or await _take_a_seat(ctx):
        await replies.send(ctx, ctx.say("play-joined", channel=f"<#{table.channel_id}>"))


async def _take_a_seat(ctx: Context) -> bool:
    """Seats the person and returns True, or offers another table to somebody who has come too late."""
    try:
        await ctx.apply(matchmaking.join, ctx.person)
    except Refused as refusal:
        if refusal.code not in _TOO_LATE:
            raise
        table = await ctx.current_table()
        if table.live and ctx.person.id in table.user_ids:
            raise Refused("already-seated") from None
        await _offer_another(ctx, table, ctx.say("too-late", why=refusal.code))
        return False
    return True


async def _offer_another(ctx: Context, table: Table, why: str) -> None:
    await replies.send(ctx, find_table.another(table, why, ctx.say))


@button_handler("leave")
async def leave(ctx: Context, clicked: Invoke | None = None) -> None:
    await ctx.apply(seating.leave, ctx.person)
    await replies.confirm(ctx, ctx.say("lobby-left"))


async def add_computer(ctx: Context, skill: Skill = "normal") -> None:
    await ctx.apply(seating.add_computer, ctx.person, skill)
    await replies.confirm(ctx, ctx.say("lobby-computer-added"))


@button_handler("add-computer")
async def _add_computer(ctx: Context, clicked: Invoke) -> None:
    skill: Skill = next((skill for skill in SKILLS if skill == clicked.argument), "normal")
    await ctx.apply(seating.add_computer, ctx.person, skill)
    if ctx.in_panel:
        await show_settings(ctx, 0)


@button_handler("remove")
async def _remove(ctx: Context, clicked: Invoke) -> None:
    revision, _, seat = clicked.argument.partition(":")
    await ctx.apply(seating.remove, ctx.person, number(seat), number(revision))
    await show_settings(ctx, 0)


@button_handler("here")
async def _here(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(matchmaking.confirm_presence, ctx.person)


@button_handler("fill")
async def _fill(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(matchmaking.fill_with_computers, ctx.person)


@button_handler("agree")
async def _agree(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(table_settings.agree, ctx.person)


@button_handler("start")
async def start(ctx: Context, clicked: Invoke | None = None) -> None:
    permissions.require(ctx)
    await ctx.apply(seating.start, ctx.person)
    await replies.confirm(ctx, ctx.say("lobby-started"))


async def change_settings(ctx: Context, setting: str | None = None, value: str | None = None) -> None:
    if setting is None or value is None:
        await show_settings(ctx, 0)
        return
    given = _keyed(ctx, (await ctx.table()).game, {setting: value})
    await ctx.apply(table_settings.configure, ctx.person, given)
    asked = given.keys() & wishes.open_wishes(await ctx.current_table())
    await replies.confirm(ctx, ctx.say("settings-proposed" if asked else "settings-changed"))


@button_handler("settings")
async def _settings(ctx: Context, clicked: Invoke) -> None:
    await show_settings(ctx, number(clicked.argument or "0"))


@button_handler("set")
async def _set(ctx: Context, clicked: Invoke) -> None:
    page, key, value = fields(clicked.argument, 3)
    await ctx.apply(table_settings.configure, ctx.person, {key: value or ",".join(clicked.picked)})
    if page:
        await show_settings(ctx, number(page))


async def show_settings(ctx: Context, page: int) -> None:
    table = ctx.loaded_table or await ctx.table(ended_too=True)
    loaded = await load_lobby(ctx.service, ctx.app.presenters[table.game], table, ctx.language)
    may_change = table.live and has_host_powers(table, ctx.person)
    await replies.send(ctx, settings_panel(loaded, page) if may_change else settings_list(loaded))


async def _changeable(ctx: Context) -> list[Setting]:
    table = await ctx.table()
    own = [] if table.begun else [*(await ctx.service.game(table)).relevant(table.settings), SEATS]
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
