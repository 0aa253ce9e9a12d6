"""`/turns` and `/me`."""

import re
from functools import cache
from typing import get_args
from zoneinfo import available_timezones

from bot.chat.codes import Outdated, fields
from bot.chat.commands.options import LANGUAGE_CHOICES, table_line
from bot.chat.intents import errand
from bot.chat.publisher import link_to
from bot.chat.slash import Command, Option, containing, phrase
from bot.chat.visit import Visit
from bot.games.screens import Button, Choice, Do, Menu, Screen
from bot.store.people import Pings, Preferences
from bot.store.records import Table
from bot.tables import privacy
from bot.tables.customs import answerable
from bot.text import clean, fold
from bot.words import LANGUAGES, Words, language_of
from engine.moves import Refused

PINGS: tuple[Pings, ...] = get_args(Pings)
TURNS_LISTED = 40
USUAL_QUIET_HOURS = [(22, 7), (22, 8), (23, 7), (23, 9), (0, 8), (1, 9)]

_HOURS = re.compile(r"(\d{1,2})(?::00)?\s*(?:-|–|to|bis)\s*(\d{1,2})(?::00)?")


def _waits_on(table: Table, user_id: int) -> bool:
    waits = [table.wait, *answerable(table)] if table.status == "running" else []
    return any(wait and table.sitters[wait.seat].person == user_id for wait in waits)


async def turns(visit: Visit) -> None:
    say, games = visit.say, visit.hall.read.games
    seated = await games.seating(visit.person.id, visit.guild_id)
    waiting = [table for table in seated if _waits_on(table, visit.person.id)]
    lines = [say("turns-title", count=len(waiting))]
    for table in waiting:
        link = link_to(table, (await games.display(table.id)).message_id)
        wait = table.wait
        deadline = wait.deadline if wait and wait.seat == table.seat_of(visit.person.id) else None
        clock = [say("board-clock", time=f"<t:{deadline:.0f}:R>")] if deadline else []
        lines.append(" ".join([f"- **{say.within(table.game)('game-name')}**", link, *clock]))
    if others := [table for table in seated if table not in waiting]:
        lines += [say("turns-others"), *(table_line(table, say) for table in others)]
    await visit.reply_in_pages(lines[:TURNS_LISTED])


async def me(visit: Visit, data: str | None = None, **given: str) -> None:
    if data and not given:
        await _my_data(visit, Do("my-data", data))
        return
    if given:
        async with visit.hall.database.write() as shelves:
            wishes = await shelves.people.get(visit.person.id)
            for key, text in given.items():
                _change(wishes, key, text.strip())
            await shelves.people.save(visit.person.id, wishes)
        visit.language = wishes.language or language_of(visit.interaction.locale.value)
        # Their calls may now be due at other times.
        for table in await visit.hall.read.games.seating(visit.person.id, None):
            await visit.hall.look_again(table.id)
    await visit.reply(_panel(await visit.hall.read.people.get(visit.person.id), visit.say))
    if data:
        await _my_data(visit, Do("my-data", data))


def _change(wishes: Preferences, key: str, text: str) -> None:
    if key == "pings" and text in PINGS:
        wishes.pings = PINGS[PINGS.index(text)]
    elif key == "language":
        wishes.language = text if text in LANGUAGES else None
    elif key == "quiet":
        wishes.quiet = _read_hours(text.lower())
    elif key == "timezone":
        wishes.timezone = _read_timezone(text)
    else:
        raise Outdated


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


def _panel(wishes: Preferences, say: Words) -> Screen:
    def menu(key: str, labels: dict[str, str], current: str) -> Menu:
        title = say(f"me-{key}")
        return Menu(
            title,
            [
                Choice(f"{title}: {label}", Do("me", f"{key}:{v}"), selected=v == current)
                for v, label in labels.items()
            ],
        )

    hours = dict.fromkeys([*USUAL_QUIET_HOURS, *([wishes.quiet] if wishes.quiet else [])])
    quiet = {"off": say("none-chosen")} | {f"{start}-{end}": f"{start}:00–{end}:00" for start, end in hours}
    languages = {"auto": say("language-auto")} | {key: say(f"setting-language-{key}") for key in LANGUAGES}
    return Screen(
        say("me-title", timezone=f"`{wishes.timezone}`"),
        [
            menu("pings", {key: say(f"pings-{key}") for key in PINGS}, wishes.pings),
            menu("quiet", quiet, "-".join(map(str, wishes.quiet)) if wishes.quiet else "off"),
            menu("language", languages, wishes.language or "auto"),
            [
                Button(say("data-export"), Do("my-data", "export")),
                Button(say("data-erase"), Do("my-data", "erase"), "danger"),
            ],
        ],
    )


@errand("me")
async def _me(visit: Visit, do: Do) -> None:
    key, value = fields(do.argument, 2)
    await me(visit, None, **{key: value})


@errand("my-data")
async def _my_data(visit: Visit, do: Do) -> None:
    if do.argument == "erase":
        await visit.ask(visit.say("ask-erase-me"), visit.say("data-erase"), Do("erase-me"))
    else:
        data = await privacy.person_export(visit.hall.read, visit.person.id)
        await visit.hand_out(visit.say("me-exported"), "starwarden-me.json", data)


@errand("erase-me")
async def _erase_me(visit: Visit, do: Do) -> None:
    await privacy.erase_person(visit.hall, visit.person.id)
    await visit.reply(visit.say("me-erased"))


async def _zones(visit: Visit, typed: str) -> list[tuple[str, str]]:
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
