"""`/turns`: the games that wait on a person."""

from bot.chat import replies
from bot.chat.commands.shared_options import table_line
from bot.chat.context import Context
from bot.chat.publisher import link_to
from bot.chat.slash import Command
from bot.store.records import Table

TURNS_LISTED = 40


def _waits_on(table: Table, user_id: int) -> bool:
    waits = [table.wait, *table.answerable_invitations] if table.status == "running" else []
    return any(wait and (wait.resting or table.occupants[wait.seat].person == user_id) for wait in waits)


async def turns(ctx: Context) -> None:
    say, games = ctx.say, ctx.read.tables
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
    await replies.send_pages(ctx, lines[:TURNS_LISTED])


COMMANDS = [Command("turns", turns)]
