"""`/game new` and the lobby."""

from collections.abc import Mapping
from contextlib import suppress

import discord

from bot.chat import faults
from bot.chat.codes import Outdated, fields, number
from bot.chat.commands.options import SKILL, game_option, setting_option, setting_options
from bot.chat.intents import errand
from bot.chat.slash import Command, Option, as_keys, containing
from bot.chat.visit import Visit
from bot.games.presenter import AnyPresenter
from bot.games.screens import Do
from bot.games.settings import settings_panel
from bot.store.database import Shelves
from bot.tables import campaigns, lobby, rematch
from bot.tables.customs import CUSTOMS
from bot.tables.hall import Change
from bot.text import clip
from bot.words import Words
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
        *map(setting_option, CUSTOMS),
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
    visit: Visit,
    game: str,
    thread: bool = False,
    tutorial: bool = False,
    campaign: str | None = None,
    **given: str,
) -> None:
    visit.scope = game
    hall, presenter = visit.hall, visit.services.presenters[game]
    language = await visit.server_language()
    choices = {"language": language, **(presenter.tutorial if tutorial else {}), **as_keys(given)}

    async def draw_up(shelves: Shelves) -> Change:
        wanted = campaign or (lobby.NO_CAMPAIGN if tutorial else None)
        change = await lobby.draw_up(hall, shelves, visit.guild_id, game, visit.person, choices, wanted)
        change.table.tutorial = tutorial
        fewest = (await change.game()).seat_range(change.table.settings)[0]
        while tutorial and len(change.table.sitters) < fewest:
            await lobby.add_computer(change, visit.person, "easy")
        return change

    if thread:
        # A trial first, so that a refused lobby leaves no empty thread behind.
        async with hall.database.write() as shelves:
            await lobby.require_room(shelves, visit.guild_id, None)
            await draw_up(shelves)
        channel_id = await _open_thread(visit, choices["language"])
    else:
        visit.require_access()
        channel_id = visit.channel_id
    async with hall.database.write() as shelves:
        change = await draw_up(shelves)
        await lobby.place(change, channel_id)
    hall.changed(change.table.id)
    await visit.confirm(visit.say("lobby-opened", channel=f"<#{channel_id}>"))


async def _open_thread(visit: Visit, language: str) -> int:
    channel, allowed = visit.interaction.channel, visit.interaction.app_permissions
    if not isinstance(channel, discord.TextChannel):
        raise Refused("no-threads-here")
    needed = ["view_channel", "create_public_threads", "send_messages_in_threads"]
    if missing := [name for name in needed if not getattr(allowed, name)]:
        raise Refused("missing-permission", permissions=visit.name_permissions(missing))
    game = Words(language, visit.scope)("game-name")
    try:
        thread = await channel.create_thread(
            name=clip(f"{game} · {visit.person.name}", 100),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,
        )
    except discord.HTTPException as fault:
        raise Refused("thread-failed") from fault
    with suppress(*faults.TRANSPORT):
        await thread.add_user(visit.interaction.user)
    return thread.id


@errand("new")
async def _new(visit: Visit, do: Do) -> None:
    game, _, rest = do.argument.partition(":")
    kind, _, campaign = rest.partition(":")
    if game not in visit.services.presenters:
        raise Outdated
    # One click cannot say where, so a taken channel means a thread.
    taken = await visit.hall.read.games.live_in(visit.channel_id) is not None
    thread = taken and isinstance(visit.interaction.channel, discord.TextChannel)
    await new(visit, game, thread, kind == "tutorial", campaign or None)


@errand("rematch")
async def _rematch(visit: Visit, do: Do) -> None:
    old = await visit.table()
    visit.require_access()
    async with visit.hall.database.write() as shelves:
        await lobby.require_room(shelves, visit.guild_id, visit.channel_id)
        change = await rematch.draw_up(visit.hall, shelves, old, visit.person)
        await lobby.place(change, visit.channel_id)
    visit.hall.changed(change.table.id)


@errand("join")
async def join(visit: Visit, do: Do | None = None) -> None:
    async with visit.change() as change:
        await lobby.join(change, visit.person)
    await visit.confirm(visit.say("lobby-joined"))


@errand("leave")
async def leave(visit: Visit, do: Do | None = None) -> None:
    async with visit.change() as change:
        await lobby.leave(change, visit.person)
    await visit.confirm(visit.say("lobby-left"))


async def add_computer(visit: Visit, skill: Skill = "normal") -> None:
    async with visit.change() as change:
        await lobby.add_computer(change, visit.person, skill)
    await visit.confirm(visit.say("lobby-computer-added"))


@errand("add-computer")
async def _add_computer(visit: Visit, do: Do) -> None:
    await add_computer(visit, next((skill for skill in SKILLS if skill == do.argument), "normal"))


@errand("remove")
async def _remove(visit: Visit, do: Do) -> None:
    revision, _, seat = do.argument.partition(":")
    async with visit.change() as change:
        await lobby.remove(change, visit.person, number(seat), number(revision))
    await visit.close()


@errand("agree")
async def _agree(visit: Visit, do: Do) -> None:
    async with visit.change() as change:
        lobby.agree(change, visit.person)


@errand("start")
async def start(visit: Visit, do: Do | None = None) -> None:
    visit.require_access()
    async with visit.change() as change:
        await lobby.start(change, visit.person)
    await visit.confirm(visit.say("lobby-started"))


async def change_settings(visit: Visit, setting: str | None = None, value: str | None = None) -> None:
    if setting is None or value is None:
        await _show_settings(visit, 0)
        return
    async with visit.change() as change:
        await lobby.configure(change, visit.person, {setting.strip().lower(): value})
    await visit.confirm(visit.say("settings-changed"))


@errand("settings")
async def _settings(visit: Visit, do: Do) -> None:
    await _show_settings(visit, number(do.argument or "0"))


@errand("set")
async def _set(visit: Visit, do: Do) -> None:
    page, key, value = fields(do.argument, 3)
    async with visit.change() as change:
        await lobby.configure(change, visit.person, {key: value or ",".join(do.picked)})
    if page:
        await _show_settings(visit, number(page))


@errand("set-campaign")
async def _set_campaign(visit: Visit, do: Do) -> None:
    page, campaign = fields(do.argument, 2)
    async with visit.change() as change:
        await lobby.set_campaign(change, visit.person, campaign)
    await _show_settings(visit, number(page))


async def _show_settings(visit: Visit, page: int) -> None:
    table = await visit.table()
    if visit.person.id != table.host and not (table.begun and visit.person.manager):
        raise Refused("host-only")
    running = await campaigns.open_for(visit.hall.read, table.guild_id, table.game)
    await visit.reply(settings_panel(await visit.services.lobby(table, visit.language), running, page))


async def _open_campaigns(visit: Visit, typed: str) -> list[tuple[str, str]]:
    running = await campaigns.open_for(
        visit.hall.read, visit.guild_id, visit.interaction.namespace.game or ""
    )
    return containing(
        [*((c.name, c.id) for c in running), (visit.say("none-chosen"), lobby.NO_CAMPAIGN)], typed
    )


async def _changeable(visit: Visit) -> list[Setting]:
    table = await visit.table()
    own = [] if table.begun else (await visit.hall.game(table)).relevant(table.settings)
    return [*own, *CUSTOMS]


async def _keys(visit: Visit, typed: str) -> list[tuple[str, str]]:
    settings = await _changeable(visit)
    return containing(((visit.say(f"setting-{setting.key}"), setting.key) for setting in settings), typed)


async def _values(visit: Visit, typed: str) -> list[tuple[str, str]]:
    named = [
        setting for setting in await _changeable(visit) if setting.key == visit.interaction.namespace.setting
    ]
    return containing(
        ((visit.say(f"setting-{s.key}-{value}"), value) for s in named for value in s.values), typed
    )
