"""Lines that lead a person to the tables that wait on them."""

from bot.chat.interaction_context import Context
from bot.chat.publisher.pings import link_to
from bot.store.table_data import Table, Wait
from bot.tables.play.waits import by_urgency, waits_on


async def line(ctx: Context, table: Table, wait: Wait) -> str:
    """The table's game, a link to its board, and the deadline of the person's clock, if it runs."""
    link = link_to(table, (await ctx.read.tables.published(table.id)).message_id)
    clock = [ctx.say("board-clock", time=f"<t:{wait.deadline:.0f}:R>")] if wait.deadline else []
    return " ".join([f"**{ctx.say.within(table.game)('game-name')}**", link, *clock])


async def offer_next(ctx: Context, table: Table) -> list[str]:
    """A line on the most urgent other table, for a person who has just handed this one on to other people."""
    user_id = ctx.person.id
    if waits_on(table, table.seat_of(user_id)) or (table.live and len(table.people) == 1):
        return []
    if not (waiting := by_urgency(await ctx.read.tables.with_seated_user(user_id, ctx.guild_id), user_id)):
        return []
    other, wait = waiting[0]
    # Somebody who plays live would otherwise hear of the same slow table after every turn.
    if ctx.app.last_offers.get(user_id) == (offer := (table.id, other.id, wait.opened)):
        return []
    ctx.app.last_offers[user_id] = offer
    return [ctx.say("turns-next", table=await line(ctx, other, wait), others=len(waiting) - 1)]
