"""`/turns`: the games that wait on a person."""

from bot.chat import replies, your_turn_links
from bot.chat.commands.shared_options import table_line
from bot.chat.interaction_context import Context
from bot.chat.slash import Command
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Screen
from bot.games.shared_screens import daily_result
from bot.tables.my_turns import by_urgency
from bot.text.sanitize import paginate

TURNS_LISTED = 40


async def turns(ctx: Context) -> None:
    seated = await ctx.read.tables.with_seated_user(ctx.person.id, ctx.guild_id)
    waiting = by_urgency(seated, ctx.person.id)
    lines = [ctx.say("turns-title", count=len(waiting))]
    lines += [f"- {await your_turn_links.line(ctx, table, wait)}" for table, wait in waiting]
    listed = {table.id for table, _ in waiting}
    if others := [table for table in seated if table.id not in listed]:
        lines += [ctx.say("turns-others"), *(table_line(table, ctx.say) for table in others)]
    *pages, last = paginate(lines[:TURNS_LISTED], MESSAGE_LIMIT)
    await replies.send_pages(ctx, pages)
    await replies.send(ctx, Screen(last, [] if waiting else [[daily_result.play_button(ctx.say)]]))


COMMANDS = [Command("turns", turns)]
