"""`/catch-up` and `/game replay`."""

from contextlib import suppress
from dataclasses import replace

from bot.chat import replies
from bot.chat.commands.shared_options import named_table, recent_tables, table_choices
from bot.chat.custom_ids import number
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option, phrase
from bot.games.screens import Invoke, Open
from bot.games.shared_screens import catch_up, replay
from bot.games.shared_screens import replay as replays
from bot.games.shared_screens.private_panels import BOARD
from bot.store.errors import WriteFailed
from bot.store.table_data import Table
from bot.tables.play import unseen_log
from engine.moves import Refused


@button_handler("catch-up")
async def show(ctx: Context, clicked: Invoke | None = None) -> None:
    table = await ctx.table(ended_too=True)
    table_view = await ctx.table_view(table)
    missed = await unseen_log.load(ctx.service, table, table_view.seat)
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


async def begun_table(ctx: Context, table: str | None) -> Table:
    """The named game, or else the one that this channel plays or played last."""
    named_table(ctx, table)
    if (found := await ctx.table(ended_too=True)).begun:
        return found
    played = await ctx.read.tables.last_played_in(ctx.channel_id)
    if ctx.table_id or not played:
        raise Refused("not-started")
    ctx.table_id = played.id
    return await ctx.table()


async def show_replay(ctx: Context, table: str | None = None, step: int = 0) -> None:
    found = await begun_table(ctx, table)
    table_view = await ctx.table_view(found, min(step, found.last_entry))
    await replies.send(ctx, await ctx.in_render_pool(replays.screen, replace(table_view, seat=None)))


@button_handler("replay")
async def _replay(ctx: Context, clicked: Invoke) -> None:
    await show_replay(ctx, step=number(clicked.argument))


async def _tables(ctx: Context, typed: str) -> list[tuple[str, str]]:
    return table_choices(ctx, [table for table in await recent_tables(ctx) if table.begun], typed)


BEGUN_TABLE = Option("table", complete=_tables, about=phrase("option-table-about"))

COMMANDS = [Command("catch-up", show), Command("game replay", show_replay, [BEGUN_TABLE])]
