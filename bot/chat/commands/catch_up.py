"""`/catch-up`: what has changed since a person last looked."""

from contextlib import suppress
from dataclasses import replace

from bot.chat import replies
from bot.chat.custom_ids import number
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command
from bot.games.screens import Invoke, Open
from bot.games.shared_screens import catch_up, replay
from bot.games.shared_screens.private_panels import BOARD
from bot.store.errors import WriteFailed
from bot.tables import unseen_log


@button_handler("catch-up")
async def show(ctx: Context, clicked: Invoke | None = None) -> None:
    table = await ctx.table(ended_too=True)
    table_view = await ctx.table_view(table)
    missed = await unseen_log.load(ctx.tables, table, table_view.seat)
    await replies.send(ctx, await ctx.in_render_pool(catch_up.screen, table_view, missed), Open(BOARD))
    if table.live and not missed.last_round:
        with suppress(WriteFailed):
            await ctx.apply(unseen_log.mark_seen, ctx.person.id, table.last_entry)


@button_handler("replay-from")
async def _replay_from(ctx: Context, clicked: Invoke) -> None:
    """Opens the replay below the catch-up, which could not be asked for a second time."""
    table = await ctx.table(ended_too=True)
    table_view = await ctx.table_view(table, min(number(clicked.argument), table.last_entry))
    await replies.send(
        ctx, await ctx.in_render_pool(replay.screen, replace(table_view, seat=None)), apart=True
    )


COMMANDS = [Command("catch-up", show)]
