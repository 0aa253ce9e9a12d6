"""`/game resign` and `/game end`, which say what will happen before it does."""

from typing import get_args

from bot.chat import replies
from bot.chat.commands.shared_options import my_tables, named_table, table_title
from bot.chat.interaction_context import Context
from bot.chat.member_lookup import look_for_people
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.games.screens import Invoke
from bot.store.errors import CorruptTable
from bot.store.table_data import Table
from bot.tables import final_places
from bot.tables.play import ending
from bot.tables.play.ending import EFFECTS, Effect
from bot.tables.seats import seat_handover
from bot.text.sanitize import escape


@button_handler("ask-resign")
async def ask_resign(ctx: Context, clicked: Invoke | None = None) -> None:
    table = await ctx.table()
    effect = seat_handover.effect_of_resigning(table, ctx.person)
    if effect == "win":
        await replies.ask(ctx, ctx.say("ask-end-win"), ctx.say("button-end-win"), Invoke("resign", effect))
    else:
        question = ctx.say("ask-resign", ends=int(effect == "end"))
        await replies.ask(ctx, question, ctx.say("button-resign"), Invoke("resign", effect))


@button_handler("resign")
async def _resign(ctx: Context, clicked: Invoke) -> None:
    promised = next(
        (effect for effect in get_args(seat_handover.Resigning) if effect == clicked.argument), None
    )
    if promised and await ctx.apply(seat_handover.resign, ctx.person, promised) == promised:
        await replies.send(ctx, ctx.say("ended" if promised == "win" else "resigned"))
    else:
        await ask_resign(ctx, clicked)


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
    await ending.end_damaged(ctx.service, clicked.argument, ctx.guild_id, ctx.person)
    await replies.send(ctx, ctx.say("ended"))


async def _end(ctx: Context, promised: Effect | None) -> None:
    """Does what was promised if that is what would happen, and otherwise asks about what would."""
    try:
        await look_for_people(ctx, await ctx.table())
        if not (table := await ctx.current_table()).live and not table.begun:
            await replies.send(ctx, ctx.say("closing-lobby"))
            return
        effect = ending.effect_of_asking(table, ctx.person, ctx.service.now())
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
    left = any(placing.gave_up and placing.occupant.moved for placing in final_places.ranking(table))
    if effect == "end" and left:
        lines.append(say("ask-end-some-left"))
    if effect != "close" and table.carries_over:
        lines.append(say("ask-end-journals"))
    return "\n".join(lines)


COMMANDS = [
    Command("game resign", ask_resign),
    Command("game end", end, [Option("table", complete=my_tables)]),
]
