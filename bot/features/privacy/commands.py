"""`/me`, `/server export` and `/server erase`: preferences, and what is stored."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import get_args

import discord

from bot.chat import replies
from bot.chat.commands.shared_options import LANGUAGE_CHOICES
from bot.chat.custom_ids import UnknownControl, fields, snowflake
from bot.chat.interaction_context import Context, person_of
from bot.chat.routing import ButtonHandlers
from bot.chat.slash import Command, Option, containing, phrase
from bot.core import time
from bot.core.identity import Person, require_manager
from bot.core.preferences import update
from bot.features.privacy import personal_data
from bot.games.screens import Button, Choice, Invoke, Menu, Screen
from bot.store import quotas
from bot.store.preferences import Pings, Preferences
from bot.text.i18n import LANGUAGES, Translator, language_of
from bot.text.sanitize import escape
from engine.moves import Refused

button_handler = ButtonHandlers()

PINGS: tuple[Pings, ...] = get_args(Pings)
USUAL_QUIET_HOURS = [(22, 7), (22, 8), (23, 7), (23, 9), (0, 8), (1, 9)]

_HOURS = re.compile(r"(\d{1,2})(?::00)?\s*(?:-|–|to|bis)\s*(\d{1,2})(?::00)?")


async def me(ctx: Context, data: str | None = None, avoid: discord.User | None = None, **given: str) -> None:
    if avoid:
        await update(ctx.service, ctx.person.id, partial(_avoid, ctx.person, person_of(avoid)))
    if data and not (given or avoid):
        await _my_data(ctx, Invoke("my-data", data))
        return
    if given:
        chosen = await update(ctx.service, ctx.person.id, partial(_change_all, given))
        ctx.language = chosen.language or language_of(ctx.interaction.locale.value)
    added = (await ctx.added_to("me")).buttons
    await replies.send(ctx, _panel(await ctx.read.preferences.get(ctx.person.id), added, ctx.say))
    if data:
        await _my_data(ctx, Invoke("my-data", data))


def _avoid(own: Person, other: Person, preferences: Preferences) -> None:
    if other.id == own.id:
        raise Refused("avoid-yourself")
    if other.id not in preferences.avoided and len(preferences.avoided) >= quotas.PEOPLE_AVOIDED:
        raise Refused("avoid-too-many", most=quotas.PEOPLE_AVOIDED)
    preferences.avoided[other.id] = other.name


def _change_all(given: Mapping[str, str], preferences: Preferences) -> None:
    for key, text in given.items():
        _change(preferences, key, text.strip())


def _change(preferences: Preferences, key: str, text: str) -> None:
    if key == "pings" and text in PINGS:
        preferences.pings = PINGS[PINGS.index(text)]
    elif key == "language":
        preferences.language = text if text in LANGUAGES else None
    elif key == "quiet":
        preferences.quiet = _read_hours(text.lower())
    elif key == "timezone":
        preferences.timezone = time.read(text)
    elif key == "meet":
        preferences.avoided.pop(snowflake(text), None)
    else:
        raise UnknownControl


def _read_hours(text: str) -> tuple[int, int] | None:
    if text in ("off", "aus", "none"):
        return None
    match = _HOURS.fullmatch(text)
    if not match or max(hours := (int(match[1]), int(match[2]))) > 24 or hours[0] % 24 == hours[1] % 24:
        raise Refused("quiet-hours")
    return hours[0] % 24, hours[1] % 24


def _panel(preferences: Preferences, added: Sequence[Button], say: Translator) -> Screen:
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
    avoided = [Choice(name, Invoke("me", f"meet:{user_id}")) for user_id, name in preferences.avoided.items()]
    names = escape(", ".join(choice.label for choice in avoided))
    title = say("me-title", timezone=f"`{time.label(preferences.timezone)}`")
    return Screen(
        f"{title}\n{say('me-avoided', count=len(avoided), names=names)}",
        [
            menu("pings", {key: say(f"pings-{key}") for key in PINGS}, preferences.pings),
            menu("quiet", quiet, "-".join(map(str, preferences.quiet)) if preferences.quiet else "off"),
            menu("language", languages, preferences.language or "auto"),
            Menu(say("me-stop-avoiding"), avoided) if avoided else [],
            [
                *added,
                Button(say("data-export"), Invoke("my-data", "export")),
                Button(say("data-erase"), Invoke("my-data", "erase"), "danger"),
            ],
        ],
    )


@button_handler("me")
async def _me(ctx: Context, clicked: Invoke) -> None:
    key, value = fields(clicked.argument, 2)
    await me(ctx, None, None, **{key: value})


@button_handler("my-data")
async def _my_data(ctx: Context, clicked: Invoke) -> None:
    if clicked.argument == "erase":
        await replies.ask(ctx, ctx.say("ask-erase-me"), ctx.say("data-erase"), Invoke("erase-me"))
    else:
        data = await personal_data.person_export(ctx.service, ctx.person.id)
        await replies.send_file(ctx, ctx.say("me-exported"), "starwarden-me.json", data)


@button_handler("erase-me")
async def _erase_me(ctx: Context, clicked: Invoke) -> None:
    await personal_data.erase_person(ctx.service, ctx.person.id)
    await replies.send(ctx, ctx.say("me-erased"))


async def _zones(ctx: Context, typed: str) -> list[tuple[str, str]]:
    return containing(
        ((zone.replace("_", " "), zone) for zone in time.named_zones()), typed.replace("_", " ")
    )


async def export(ctx: Context) -> None:
    require_manager(ctx.person)
    data = await personal_data.server_export(ctx.service, ctx.guild_id)
    await replies.send_file(ctx, ctx.say("server-exported"), "starwarden-server.json", data)


async def erase(ctx: Context, member: discord.User | None = None) -> None:
    require_manager(ctx.person)
    say = ctx.say
    if member:
        question = say("ask-clear-up", name=escape(person_of(member).name))
        await replies.ask(ctx, question, say("button-clear-up"), Invoke("clear-up", str(member.id)))
        return
    await replies.ask(ctx, say("ask-erase-server"), say("button-erase-server"), Invoke("erase-server"))


@button_handler("clear-up")
async def _clear_up(ctx: Context, clicked: Invoke) -> None:
    require_manager(ctx.person)
    await personal_data.clear_up(ctx.service, ctx.guild_id, snowflake(clicked.argument))
    await replies.send(ctx, ctx.say("move-made"))


@button_handler("erase-server")
async def _erase(ctx: Context, clicked: Invoke) -> None:
    require_manager(ctx.person)
    await personal_data.erase_server(ctx.service, ctx.guild_id)
    await replies.send(ctx, ctx.say("server-erased"))


COMMANDS = [
    Command(
        "me",
        me,
        [
            Option("pings", choices={key: phrase(f"pings-{key}") for key in PINGS}),
            Option("quiet"),
            Option("timezone", complete=_zones),
            Option("language", choices=LANGUAGE_CHOICES),
            Option("data", choices={"export": phrase("data-export"), "erase": phrase("data-erase")}),
            Option("avoid", discord.User),
        ],
    ),
    Command("server export", export),
    Command("server erase", erase, [Option("member", discord.User)]),
]
