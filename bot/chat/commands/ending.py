"""`/game resign` and `/game end`, which say what will happen before it does."""

from bot.chat import replies
from bot.chat.commands.shared_options import my_tables, named_table, table_title
from bot.chat.interaction_context import Context
from bot.chat.member_lookup import notice_departures
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.games.screens import Invoke
from bot.store.errors import CorruptTable
from bot.store.records import Table
from bot.tables import ending, final_places, pause_and_resign
from bot.tables.ending import EFFECTS, Effect
from bot.tables.permissions import require_under_way
from bot.text.sanitize import escape
from engine.moves import Refused


@button_handler("ask-resign")
async def ask_resign(ctx: Context, clicked: Invoke | None = None) -> None:
    require_under_way(table := await ctx.table())
    if (seat := table.seat_of(ctx.person.id)) is None:
        raise Refused("not-seated")
    question = ctx.say(
        "ask-resign", ends=int(pause_and_resign.resigning_ends_it(table, seat, ctx.tables.games[table.game]))
    )
    await replies.ask(ctx, question, ctx.say("button-resign"), Invoke("resign"))


@button_handler("resign")
async def _resign(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(pause_and_resign.resign, ctx.person)
    await replies.send(ctx, ctx.say("resigned"))


async def end(ctx: Context, table: str | None = None) -> None:
    named_table(ctx, table)
    await _end(ctx, "vote")


@button_handler("ask-end")
async def _ask_end(ctx: Context, clicked: Invoke) -> None:
    await _end(ctx, None)


@button_handler("end")
async def _confirm_end(ctx: Context, clicked: Invoke) -> None:
    await _end(ctx, next((effect for effect in EFFECTS if effect == clicked.argument), "vote"))


@button_handler("end-damaged")
async def _end_damaged(ctx: Context, clicked: Invoke) -> None:
    await ending.end_damaged(ctx.tables, clicked.argument, ctx.guild_id, ctx.person)
    await replies.send(ctx, ctx.say("ended"))


async def _end(ctx: Context, promised: Effect | None) -> None:
    """Does what was promised if that is what would happen, and otherwise asks about what would."""
    try:
        await notice_departures(ctx, (await ctx.table()).people)
        if not (table := await ctx.current_table()).live and not table.begun:
            await replies.send(ctx, ctx.say("closing-lobby"))
            return
        effect = ending.effect_of_asking(table, ctx.person, ctx.tables.now())
        if effect == promised:
            effect = await ctx.apply(ending.ask_to_end, ctx.person, effect)
    except CorruptTable as error:
        then = Invoke("end-damaged", error.table_id)
        await replies.ask(ctx, ctx.say("ask-end-damaged"), ctx.say("button-end"), then)
        return
    if effect == promised:
        await replies.send(ctx, ctx.say("end-asked" if effect == "vote" else "ended"))
    else:
        question = _question(ctx, await ctx.current_table(), effect)
        await replies.ask(ctx, question, ctx.say(f"button-end-{effect}"), Invoke("end", effect))


def _question(ctx: Context, table: Table, effect: Effect) -> str:
    say = ctx.say
    lines = [f"-# {escape(table_title(table, say))}", say(f"ask-end-{effect}")]
    left = [
        o
        for last in table.occupants
        for o in last.history
        if o.moved and (o.left_because or final_places.given_up_at(o))
    ]
    if effect == "end" and left:
        lines.append(say("ask-end-some-left"))
    if effect != "close" and pause_and_resign.keeps_journals(table, ctx.tables.games[table.game]):
        lines.append(say("ask-end-journals"))
    return "\n".join(lines)


COMMANDS = [
    Command("game resign", ask_resign),
    Command("game end", end, [Option("table", complete=my_tables)]),
]
