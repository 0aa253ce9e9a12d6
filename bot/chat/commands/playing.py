"""Moves by name, and looking at the game."""

from dataclasses import replace
from typing import Any

import discord
from discord.app_commands import Range

from bot.chat import intents
from bot.chat.codes import Code, Encoder, number
from bot.chat.intents import errand
from bot.chat.slash import Command, Option, as_keys, containing
from bot.chat.visit import Visit
from bot.games import board, narration, private
from bot.games.private import BOARD
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import HAND, Button, Choice, Do, Menu, Move, Open, Screen
from bot.games.staging import Staging
from bot.text import paginate
from engine.moves import Refused

LOG_ENTRIES = 30


def _by_name(name: str, *options: Option) -> Command:
    """A command whose meaning is the game's own business."""

    async def handle(visit: Visit, **given: Any) -> None:
        staging = await visit.at_the_table()
        for key, value in given.items():
            if isinstance(value, discord.abc.User):
                if (seat := staging.table.seat_of(value.id)) is None:
                    raise Refused("not-a-player")
                given[key] = seat
        intent = await visit.paint(private.command, staging, name, as_keys(given))
        await intents.carry_out(visit, intent, staging.table.decision)

    return Command(name, handle, options)


async def _ships(visit: Visit, typed: str) -> list[tuple[str, str]]:
    return containing(await visit.paint(private.completions, await visit.at_the_table(), "ship"), typed)


async def act(visit: Visit, action: str | None = None) -> None:
    if action and (code := Code.read(action)):
        if not code.meaning.startswith("m"):
            raise Refused("not-a-move")
        await intents.follow(visit, code)
        return
    staging = await visit.at_the_table()
    found = private.matching(await _moves(visit, staging), action or "")
    if action and len(found) == 1:
        await intents.make_move(visit, staging.table.decision, found[0][1])
    elif action and not found:
        raise Refused("not-a-move")
    else:
        await _offer_moves(visit, Do("moves", (action or "")[:30]))


async def _moves(visit: Visit, staging: Staging) -> list[tuple[str, Any]]:
    listed = await visit.paint(private.moves, staging)
    if not listed and staging.table.wait:
        raise Refused("nothing-to-decide", seat=staging.table.wait.seat)
    return listed


@errand("moves")
async def _offer_moves(visit: Visit, do: Do) -> None:
    listed = await _moves(visit, await visit.at_the_table())
    choices = [
        Choice(label, Move(action)) for label, action in private.matching(listed, do.argument) or listed
    ]
    await visit.reply(Screen(visit.say("act-which"), [Menu(visit.say("act-choose"), choices)]), do)


async def _complete_move(visit: Visit, typed: str) -> list[tuple[str, str]]:
    staging = await visit.at_the_table()
    found = private.matching(await _moves(visit, staging), typed)
    table = staging.table
    return [(label, Encoder(table.id, table.decision).encode(Move(action))) for label, action in found]


async def show_board(visit: Visit, text: bool = False) -> None:
    table = await visit.table(ended_too=True)
    if text:
        await visit.reply_in_pages(await visit.paint(private.in_words, await visit.staging(table)))
    elif table.live and table.channel_id == visit.channel_id and not visit.missing_permissions():
        async with visit.change() as change:
            change.repost()
        await visit.confirm(visit.say("board-reposted"))
    else:
        screen = await visit.paint(board.current, replace(await visit.staging(table), seat=None))
        if missing := visit.missing_permissions():
            warning = visit.say("board-blocked", permissions=visit.name_permissions(missing))
            screen = replace(screen, text=f"{warning}\n\n{screen.text}")
        await visit.reply(screen, Open(BOARD))


@errand("board")
async def _board(visit: Visit, do: Do) -> None:
    await show_board(visit, text=do.argument == "text")


async def hand(visit: Visit) -> None:
    await intents.open_panel(visit, await visit.table(), Open(HAND))


@errand("log")
async def show_log(visit: Visit, do: Do | None = None) -> None:
    table, say = await visit.table(ended_too=True), visit.say
    staging = await visit.staging(table)
    last = min(number(do.argument), table.last_entry) if do and do.argument else table.last_entry
    entries = await visit.hall.read.log.entries(table.id, last - LOG_ENTRIES + 1, last)
    while (
        len(pages := paginate([say("log-title"), *narration.lines(staging, entries)], MESSAGE_LIMIT)) > 1
        and entries[1:]
    ):
        entries = entries[max(1, len(entries) // 4) :]
    first = entries[0].number
    buttons = [
        Button(say("button-earlier"), Do("log", str(max(first - 1, 0))), disabled=first == 0),
        Button(say("button-latest"), Do("log"), disabled=last == table.last_entry),
    ]
    await visit.reply(Screen(pages[0], [buttons]))


@errand("close")
async def _close(visit: Visit, do: Do) -> None:
    await visit.close()


COMMANDS = [
    _by_name("roll"),
    _by_name(
        "trade",
        Option("player", discord.User),
        Option("give-nn", Range[int, 0, 100_000]),
        Option("get-nn", Range[int, 0, 100_000]),
    ),
    _by_name(
        "flick", Option("ship", complete=_ships), Option("bearing"), Option("power"), Option("preview", bool)
    ),
    Command("act", act, [Option("action", complete=_complete_move)]),
    Command("board", show_board, [Option("text", bool)]),
    Command("hand", hand),
    Command("log", show_log),
]
