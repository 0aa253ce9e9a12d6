"""`/turns` and `/me`."""

import re
from functools import cache
from typing import get_args
from zoneinfo import available_timezones

from bot.chat.commands.shared_options import LANGUAGE_CHOICES, table_line
from bot.chat.context import Context
from bot.chat.custom_ids import UnknownControl, fields
from bot.chat.publisher import link_to
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option, containing, phrase
from bot.games.screens import Button, Choice, Invoke, Menu, Screen
from bot.store.preferences import Pings, Preferences
from bot.store.records import Table
from bot.tables import privacy
from bot.tables.common_settings import answerable
from bot.text.i18n import LANGUAGES, Translator, language_of
from bot.text.sanitize import clean, fold
from engine.moves import Refused

PINGS: tuple[Pings, ...] = get_args(Pings)
TURNS_LISTED = 40
USUAL_QUIET_HOURS = [(22, 7), (22, 8), (23, 7), (23, 9), (0, 8), (1, 9)]

_HOURS = re.compile(r"(\d{1,2})(?::00)?\s*(?:-|–|to|bis)\s*(\d{1,2})(?::00)?")


def _waits_on(table: Table, user_id: int) -> bool:
    waits = [table.wait, *answerable(table)] if table.status == "running" else []
    return any(wait and table.occupants[wait.seat].person == user_id for wait in waits)


async def turns(ctx: Context) -> None:
    say, games = ctx.say, ctx.tables.read.tables
    seated = await games.with_seated_user(ctx.person.id, ctx.guild_id)
    waiting = [table for table in seated if _waits_on(table, ctx.person.id)]
    lines = [say("turns-title", count=len(waiting))]
    for table in waiting:
        link = link_to(table, (await games.published(table.id)).message_id)
        wait = table.wait
        deadline = wait.deadline if wait and wait.seat == table.seat_of(ctx.person.id) else None
        clock = [say("board-clock", time=f"<t:{deadline:.0f}:R>")] if deadline else []
        lines.append(" ".join([f"- **{say.within(table.game)('game-name')}**", link, *clock]))
    if others := [table for table in seated if table not in waiting]:
        lines += [say("turns-others"), *(table_line(table, say) for table in others)]
    await ctx.reply_in_pages(lines[:TURNS_LISTED])


async def me(ctx: Context, data: str | None = None, **given: str) -> None:
    if data and not given:
        await _my_data(ctx, Invoke("my-data", data))
        return
    if given:
        async with ctx.tables.database.write() as repos:
            preferences = await repos.preferences.get(ctx.person.id)
            for key, text in given.items():
                _change(preferences, key, text.strip())
            await repos.preferences.save(ctx.person.id, preferences)
        ctx.language = preferences.language or language_of(ctx.interaction.locale.value)
        # Their calls may now be due at other times.
        for table in await ctx.tables.read.tables.with_seated_user(ctx.person.id, None):
            await ctx.tables.mark_due(table.id)
    await ctx.reply(_panel(await ctx.tables.read.preferences.get(ctx.person.id), ctx.say))
    if data:
        await _my_data(ctx, Invoke("my-data", data))


def _change(preferences: Preferences, key: str, text: str) -> None:
    if key == "pings" and text in PINGS:
        preferences.pings = PINGS[PINGS.index(text)]
    elif key == "language":
        preferences.language = text if text in LANGUAGES else None
    elif key == "quiet":
        preferences.quiet = _read_hours(text.lower())
    elif key == "timezone":
        preferences.timezone = _read_timezone(text)
    else:
        raise UnknownControl


def _read_hours(text: str) -> tuple[int, int] | None:
    if text in ("off", "aus", "none"):
        return None
    match = _HOURS.fullmatch(text)
    if not match or max(hours := (int(match[1]), int(match[2]))) > 24 or hours[0] % 24 == hours[1] % 24:
        raise Refused("quiet-hours")
    return hours[0] % 24, hours[1] % 24


@cache
def _timezones() -> list[str]:
    return sorted(available_timezones())


def _read_timezone(text: str) -> str:
    """By its full name, or by its city."""
    wanted = fold(text).replace(" ", "_")
    for zone in sorted(_timezones(), key=len):
        if wanted in (zone.lower(), zone.lower().rpartition("/")[2]):
            return zone
    raise Refused("timezone", text=clean(text))


def _panel(preferences: Preferences, say: Translator) -> Screen:
    def menu(key: str, labels: dict[str, str], current: str) -> Menu:
        title = say(f"me-{key}")
        return Menu(
            title,
            [
                Choice(f"{title}: {label}", Invoke("me", f"{key}:{v}"), selected=v == current)
                for v, label in labels.items()
            ],
        )

    hours = dict.fromkeys([*USUAL_QUIET_HOURS, *([preferences.quiet] if preferences.quiet else [])])
    quiet = {"off": say("none-chosen")} | {f"{start}-{end}": f"{start}:00–{end}:00" for start, end in hours}
    languages = {"auto": say("language-auto")} | {key: say(f"setting-language-{key}") for key in LANGUAGES}
    return Screen(
        say("me-title", timezone=f"`{preferences.timezone}`"),
        [
            menu("pings", {key: say(f"pings-{key}") for key in PINGS}, preferences.pings),
            menu("quiet", quiet, "-".join(map(str, preferences.quiet)) if preferences.quiet else "off"),
            menu("language", languages, preferences.language or "auto"),
            [
                Button(say("data-export"), Invoke("my-data", "export")),
                Button(say("data-erase"), Invoke("my-data", "erase"), "danger"),
            ],
        ],
    )


@button_handler("me")
async def _me(ctx: Context, clicked: Invoke) -> None:
    key, value = fields(clicked.argument, 2)
    await me(ctx, None, **{key: value})


@button_handler("my-data")
async def _my_data(ctx: Context, clicked: Invoke) -> None:
    if clicked.argument == "erase":
        await ctx.ask(ctx.say("ask-erase-me"), ctx.say("data-erase"), Invoke("erase-me"))
    else:
        data = await privacy.person_export(ctx.tables.read, ctx.person.id)
        await ctx.send_file(ctx.say("me-exported"), "starwarden-me.json", data)


@button_handler("erase-me")
async def _erase_me(ctx: Context, clicked: Invoke) -> None:
    await privacy.erase_person(ctx.tables, ctx.person.id)
    await ctx.reply(ctx.say("me-erased"))


async def _zones(ctx: Context, typed: str) -> list[tuple[str, str]]:
    return containing(((zone.replace("_", " "), zone) for zone in _timezones()), typed.replace("_", " "))


COMMANDS = [
    Command("turns", turns),
    Command(
        "me",
        me,
        [
            Option("pings", choices={key: phrase(f"pings-{key}") for key in PINGS}),
            Option("quiet"),
            Option("timezone", complete=_zones),
            Option("language", choices=LANGUAGE_CHOICES),
            Option("data", choices={"export": phrase("data-export"), "erase": phrase("data-erase")}),
        ],
    ),
]
