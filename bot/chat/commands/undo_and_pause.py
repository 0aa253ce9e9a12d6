"""Running a table: the More panel, undo and pauses."""

from bot.chat import permissions, replies
from bot.chat.commands.replace_player import buttons_against_offers
from bot.chat.commands.shared_options import my_tables, named_table
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.games.screens import Button, Invoke, Screen, in_rows
from bot.tables.delivery import publisher
from bot.tables.play import moves
from bot.tables.seats import absence, pauses
from engine.moves import Refused


@button_handler("more")
async def _more(ctx: Context, clicked: Invoke) -> None:
    table, say = await ctx.table(), ctx.say
    buttons = [
        Button(say("button-rules"), Invoke("rules"), emoji="📖"),
        Button(say("button-log"), Invoke("log"), emoji="📜"),
        Button(say("button-in-words"), Invoke("board", "text")),
        Button(say("button-settings"), Invoke("settings")),
    ]
    if (seat := table.seat_of(ctx.person.id)) is not None:
        if table.status == "running" and table.undoable and table.undo_seat == seat:
            buttons.append(Button(say("button-undo"), Invoke("undo"), emoji="↩️"))
        buttons += [
            Button(say("button-orders"), Invoke("orders")),
            Button(say("button-resign"), Invoke("ask-resign"), "danger"),
        ]
    elif table.live:
        follow = "unfollow" if ctx.person.id in table.followers else "follow"
        buttons.append(Button(say(f"button-{follow}"), Invoke(follow), emoji="🔔"))
    if seat is not None or ctx.person.manager:
        if table.status == "running":
            buttons.append(Button(say("button-pause"), Invoke("pause")))
        buttons.append(Button(say("button-end"), Invoke("ask-end"), "danger"))
    await replies.send(
        ctx, Screen(say("more-title"), in_rows([*buttons, *buttons_against_offers(ctx, table)], 3))
    )


@button_handler("undo")
async def undo(ctx: Context, clicked: Invoke | None = None) -> None:
    await ctx.apply(moves.undo, ctx.person)
    await replies.confirm(ctx, ctx.say("undone"))


@button_handler("pause")
async def pause(ctx: Context, clicked: Invoke | None = None) -> None:
    await ctx.apply(pauses.pause, ctx.person)
    if (await ctx.current_table()).pause:
        await replies.confirm(ctx, ctx.say("board-paused"))
    else:
        await replies.send(ctx, ctx.say("pause-asked"))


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
    permissions.require(ctx)
    if (found := await ctx.current_table()).seat_of(ctx.person.id) is not None or ctx.person.manager:
        await publisher.require_in_sight(ctx.app.publisher, found, ctx.channel_id)
    await ctx.apply(pauses.resume, ctx.person, ctx.channel_id)
    await replies.confirm(ctx, ctx.say("resumed"))


@button_handler("resume")
async def _resume(ctx: Context, clicked: Invoke) -> None:
    await resume(ctx)


@button_handler("back")
async def _back(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(absence.come_back, ctx.person)
    await replies.close_panel(ctx)


COMMANDS = [
    Command("game undo", undo),
    Command("game pause", pause),
    Command("game resume", resume, [Option("table", complete=my_tables)]),
]
