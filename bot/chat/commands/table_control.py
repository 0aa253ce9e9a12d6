"""Running a table: undo, pauses and the end."""

from bot.chat import bot_permissions, replies
from bot.chat.commands.seats import buttons_against_offers, notice_departures
from bot.chat.commands.shared_options import named_table, table_choices
from bot.chat.context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.games.screens import Button, Invoke, Screen, in_rows
from bot.store.errors import CorruptTable
from bot.tables import ending, moves, seats
from engine.moves import Refused


@button_handler("more")
async def _more(ctx: Context, clicked: Invoke) -> None:
    table, say = await ctx.table(), ctx.say
    buttons = [
        Button(say("button-rules"), Invoke("rules"), emoji="📖"),
        Button(say("button-log"), Invoke("log"), emoji="📜"),
        Button(say("button-in-words"), Invoke("board", "text")),
    ]
    if (seat := table.seat_of(ctx.person.id)) is not None:
        buttons += [
            Button(
                say("button-undo"),
                Invoke("undo"),
                emoji="↩️",
                disabled=not (table.undoable and table.undo_seat == seat),
            ),
            Button(say("button-orders"), Invoke("orders")),
            Button(say("button-pause"), Invoke("pause"), disabled=table.status != "running"),
            Button(say("button-settings"), Invoke("settings"), disabled=table.host != ctx.person.id),
            Button(say("button-resign"), Invoke("ask-resign"), "danger"),
            Button(say("button-end"), Invoke("ask-end"), "danger"),
        ]
    await replies.send(
        ctx, Screen(say("more-title"), in_rows([*buttons, *buttons_against_offers(ctx, table)], 3))
    )


@button_handler("undo")
async def undo(ctx: Context, clicked: Invoke | None = None) -> None:
    await ctx.apply(moves.undo, ctx.person)
    await replies.confirm(ctx, ctx.say("undone"))


@button_handler("pause")
async def pause(ctx: Context, clicked: Invoke | None = None) -> None:
    await ctx.apply(seats.pause, ctx.person)
    await replies.confirm(ctx, ctx.say("board-paused"))


async def resume(ctx: Context, table: str | None = None) -> None:
    named_table(ctx, table)
    if not await ctx.find_table() and not table:
        paused = [
            t
            for t in await ctx.read.tables.with_seated_user(ctx.person.id, ctx.guild_id)
            if t.status == "paused"
        ]
        if len(paused) != 1:
            raise Refused("resume-which")
        ctx.table_id = paused[0].id
    bot_permissions.require(ctx)
    await ctx.apply(seats.resume, ctx.person, ctx.channel_id)
    await replies.confirm(ctx, ctx.say("resumed"))


@button_handler("resume")
async def _resume(ctx: Context, clicked: Invoke) -> None:
    await resume(ctx)


@button_handler("back")
async def _back(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(seats.come_back, ctx.person)
    await replies.close_panel(ctx)


@button_handler("ask-resign")
async def _ask_resign(ctx: Context, clicked: Invoke) -> None:
    await ctx.table()
    await replies.ask(ctx, ctx.say("ask-resign"), ctx.say("button-resign"), Invoke("resign"))


@button_handler("resign")
async def resign(ctx: Context, clicked: Invoke | None = None) -> None:
    await ctx.apply(seats.resign, ctx.person)
    await replies.confirm(ctx, ctx.say("resigned"))


@button_handler("ask-end")
async def _ask_end(ctx: Context, clicked: Invoke) -> None:
    await ctx.table()
    await replies.ask(ctx, ctx.say("ask-end"), ctx.say("button-end"), Invoke("end"))


async def end(ctx: Context, table: str | None = None) -> None:
    named_table(ctx, table)
    try:
        found = await ctx.table()
        await notice_departures(
            ctx, [occupant.person for occupant in found.people if not occupant.wants_to_end]
        )
        ended = await ctx.apply(ending.ask_to_end, ctx.person)
    except CorruptTable as error:
        await ending.end_damaged(ctx.tables, error.table_id, ctx.guild_id, ctx.person)
        ended = True
    await replies.confirm(ctx, ctx.say("ended" if ended else "end-asked"))


@button_handler("end")
async def _end(ctx: Context, clicked: Invoke) -> None:
    await end(ctx)


async def _my_tables(ctx: Context, typed: str) -> list[tuple[str, str]]:
    games = ctx.read.tables
    if ctx.person.manager:
        return table_choices(ctx, await games.of_server(ctx.guild_id, live=True), typed)
    return table_choices(ctx, await games.with_seated_user(ctx.person.id, ctx.guild_id), typed)


COMMANDS = [
    Command("game undo", undo),
    Command("game pause", pause),
    Command("game resume", resume, [Option("table", complete=_my_tables)]),
    Command("game resign", resign),
    Command("game end", end, [Option("table", complete=_my_tables)]),
]
