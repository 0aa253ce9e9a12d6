"""Moves by name, and looking at the game."""

import re
from functools import partial
from typing import Any

import discord
from discord.app_commands import Range

from bot.chat import permissions, replies, routing
from bot.chat.custom_ids import CustomId, CustomIdEncoder, number
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option, as_keys, containing
from bot.core.identity import new_seed
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import HAND, Button, Choice, Invoke, Menu, Move, Open, Screen
from bot.games.shared_screens import narration, private_panels
from bot.games.table_view import TableView
from bot.tables.delivery.publisher import repost_board
from bot.text.i18n import Translator
from bot.text.sanitize import escape, fold, paginate
from engine.dice import Dice
from engine.moves import Refused

LOG_ENTRIES = 30


def _by_name(name: str, *options: Option) -> Command:
    """A command such as `/trade`, whose meaning the game's presenter decides."""
    return Command(name, partial(_move_by_name, name), options)


async def _move_by_name(name: str, ctx: Context, **given: Any) -> None:
    table_view = await ctx.require_seat()
    for key, value in given.items():
        if isinstance(value, discord.abc.User):
            if (seat := table_view.table.seat_of(value.id)) is None:
                raise Refused("not-a-player")
            given[key] = seat
    intent = await ctx.in_render_pool(private_panels.command, table_view, name, as_keys(given))
    await routing.route(ctx, intent, table_view.table.decision)


async def roll(ctx: Context) -> None:
    await (_move_by_name("roll", ctx) if await ctx.find_table() else _roll_in_the_open(ctx))


@button_handler("open-roll")
async def _roll_again(ctx: Context, clicked: Invoke) -> None:
    # Beside a table's board, the roll would be taken for a move.
    if await ctx.find_table():
        raise Refused("roll-at-a-table")
    await _roll_in_the_open(ctx)


async def _roll_in_the_open(ctx: Context) -> None:
    """Rolls for people who play with the box."""
    say, player = Translator(await ctx.server_language()), f"**{escape(ctx.person.name)}**"
    rolls = (p.open_roll(player, Dice(new_seed()), say.within(key)) for key, p in ctx.app.presenters.items())
    again = Button(say("button-open-roll"), Invoke("open-roll"), emoji="🎲")
    await replies.announce(ctx, Screen(next(filter(None, rolls)), [[again]]))


async def _ships(ctx: Context, typed: str) -> list[tuple[str, str]]:
    return containing(
        await ctx.in_render_pool(private_panels.completions, await ctx.require_seat(), "ship"), typed
    )


async def act(ctx: Context, action: str | None = None) -> None:
    if action and (code := CustomId.read(action)):
        if not code.meaning.startswith("m"):
            raise Refused("not-a-move")
        await routing.from_custom_id(ctx, code)
        return
    table_view = await ctx.require_seat()
    found = private_panels.matching(await _moves(ctx, table_view), action or "")
    # A word that is only part of a label's word, such as “end” in “Spend”, may not make a move.
    if action and len(found) == 1 and _words(action) <= _words(found[0][0]):
        await routing.make_move(ctx, table_view.table.decision, found[0][1])
    elif action and not found:
        raise Refused("not-a-move")
    else:
        await _offer_moves(ctx, Invoke("moves", (action or "")[:30]))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))


async def _moves(ctx: Context, table_view: TableView) -> list[tuple[str, Any]]:
    listed = await ctx.in_render_pool(private_panels.moves, table_view)
    if not listed and table_view.table.wait:
        raise Refused("nothing-to-decide", seat=table_view.table.wait.seat)
    return listed


@button_handler("moves")
async def _offer_moves(ctx: Context, clicked: Invoke) -> None:
    listed = await _moves(ctx, await ctx.require_seat())
    choices = [
        Choice(label, Move(action))
        for label, action in private_panels.matching(listed, clicked.argument) or listed
    ]
    await replies.send(ctx, Screen(ctx.say("act-which"), [Menu(ctx.say("act-choose"), choices)]), clicked)


async def _complete_move(ctx: Context, typed: str) -> list[tuple[str, str]]:
    table_view = await ctx.require_seat()
    found = private_panels.matching(await _moves(ctx, table_view), typed)
    table = table_view.table
    return [
        (label, CustomIdEncoder(table.id, table.decision).encode(Move(action))) for label, action in found
    ]


async def show_board(ctx: Context, text: bool = False) -> None:
    table = await ctx.table(ended_too=True)
    if text:
        await replies.send_pages(
            ctx, await ctx.in_render_pool(private_panels.in_words, await ctx.table_view(table))
        )
    elif not table.live or table.channel_id != ctx.channel_id:
        await replies.send_board(ctx, table)
    elif permissions.missing(ctx):
        await replies.send_refused_board(ctx, table)
    else:
        await ctx.apply(repost_board)
        await replies.confirm(ctx, ctx.say("board-reposted"))


@button_handler("board")
async def _board(ctx: Context, clicked: Invoke) -> None:
    await show_board(ctx, text=clicked.argument == "text")


async def hand(ctx: Context) -> None:
    await routing.open_panel(ctx, await ctx.table(), Open(HAND))


@button_handler("log")
async def show_log(ctx: Context, clicked: Invoke | None = None) -> None:
    table, say = await ctx.table(ended_too=True), ctx.say
    table_view = await ctx.table_view(table)
    last = (
        min(number(clicked.argument), table.last_entry) if clicked and clicked.argument else table.last_entry
    )
    entries = await ctx.read.log.entries(table.id, last - LOG_ENTRIES + 1, last)
    while (
        len(pages := paginate([say("log-title"), *narration.lines(table_view, entries)], MESSAGE_LIMIT)) > 1
        and entries[1:]
    ):
        entries = entries[max(1, len(entries) // 4) :]
    first = entries[0].number
    buttons = [Button(say("button-earlier"), Invoke("log", str(first - 1)))] if first else []
    buttons += [Button(say("button-latest"), Invoke("log"))] if last < table.last_entry else []
    await replies.send(ctx, Screen(pages[0], [buttons]))


@button_handler("close")
async def _close(ctx: Context, clicked: Invoke) -> None:
    await replies.close_panel(ctx)


COMMANDS = [
    Command("roll", roll),
    _by_name(
        "trade",
        Option("player", discord.User),
        Option("give-nn", Range[int, 0, 100_000]),
        Option("get-nn", Range[int, 0, 100_000]),
    ),
    _by_name(
        "flick", Option("ship", complete=_ships), Option("bearing"), Option("power"), Option("preview", bool)
    ),
    Command("act", act, [Option("action", complete=_complete_move, is_value=CustomId.read)]),
    Command("board", show_board, [Option("text", bool)]),
    Command("hand", hand),
    Command("log", show_log),
]
