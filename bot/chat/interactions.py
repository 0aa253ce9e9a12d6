"""Every command and click passes through here: it is acknowledged first, and answered whatever goes wrong."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from functools import partial

import aiohttp
import discord

from bot.chat import discord_errors, permissions, replies
from bot.chat.custom_ids import UnknownControl
from bot.chat.interaction_context import Context
from bot.core.tasks import ThreadCooldown, Unreachable
from bot.store.errors import CorruptTable, WriteFailed
from bot.tables.play.moves import StaleDecision
from engine.moves import Refused

log = logging.getLogger(__name__)

Handler = Callable[[Context], Awaitable[None]]


async def handle(ctx: Context, handler: Handler) -> None:
    try:
        if not ctx.service.allowances.requests.take(ctx.person.id):
            await ctx.interaction.response.send_message(ctx.say("too-fast"), ephemeral=True)
            return
        await _acknowledge(ctx)
        if may_post := not permissions.missing(ctx):
            ctx.app.message_edits.remember(ctx.interaction)
        with ctx.app.scheduler.retrying_refused(ctx.channel_id) if may_post else nullcontext():
            await _serve(ctx, handler)
        if "values" in (ctx.interaction.data or {}):
            await replies.reset_menu(ctx)
    except discord_errors.TRANSPORT as error:
        # Unacknowledged, nothing has happened. After that, what was committed stands, and the board shows it.
        log.warning(
            "Game %s: Discord did not take an answer (%s)", _game(ctx), discord_errors.describe(error)
        )


async def handle_unacknowledged(ctx: Context, handler: Handler) -> None:
    """Runs a handler that changes nothing and gives the first response itself, as showing a form must."""
    try:
        await handler(ctx)
    except Exception as error:
        # It is answered, and logged, like the failure of any other handler.
        await handle(ctx, partial(_fail, error))


async def _fail(error: Exception, ctx: Context) -> None:
    raise error


async def learn_language(ctx: Context) -> None:
    ctx.language = (await ctx.read.preferences.get(ctx.person.id)).language or ctx.language


async def _acknowledge(ctx: Context) -> None:
    defer = partial(
        ctx.interaction.response.defer, ephemeral=ctx.is_slash_command, thinking=ctx.is_slash_command
    )
    try:
        try:
            await defer()
        except aiohttp.ClientConnectionError:
            # Discord may have closed an idle connection, or acted before the line broke.
            await defer()
    except discord.HTTPException as error:
        # A request that worked may have been repeated after a lost reply.
        if error.code != discord_errors.ALREADY_ACKNOWLEDGED:
            raise


async def _serve(ctx: Context, handler: Handler) -> None:
    try:
        await learn_language(ctx)
        try:
            await handler(ctx)
            await replies.ensure_board_is_seen(ctx)
        except (StaleDecision, UnknownControl) as refusal:
            await _bring_the_board(ctx, refusal)
    except Refused as refusal:
        await replies.send(ctx, ctx.explain(refusal), apart=True)
    except ThreadCooldown as cooldown:
        await replies.send(ctx, ctx.explain_cooldown(cooldown), apart=True)
    except Unreachable:
        await replies.send(ctx, ctx.say("discord-unreachable"), apart=True)
    except WriteFailed as error:
        log.error("Game %s: the database refused a write: %s", _game(ctx), error)
        await replies.send(ctx, ctx.say("not-saved"), apart=True)
    except CorruptTable as error:
        log.error("Game %s: its stored data cannot be read", error.table_id)
        await replies.send(ctx, ctx.say("damaged"), apart=True)
    except discord.Forbidden as error:
        log.warning("Game %s: Discord refused a request (%s)", _game(ctx), discord_errors.describe(error))
        obstacle = permissions.why_refused(ctx, ctx.channel_id)
        await replies.send(ctx, ctx.say("request-refused", obstacle=obstacle), apart=True)
    except Exception as error:
        if isinstance(error, discord_errors.TRANSPORT) and not (
            isinstance(error, discord.HTTPException) and error.status == 400
        ):
            raise
        log.exception("Game %s: an interaction failed", _game(ctx))
        await replies.send(ctx, ctx.say("went-wrong"), apart=True)


async def _bring_the_board(ctx: Context, refusal: Refused) -> None:
    table = await ctx.find_table()
    if table is None or not table.begun or not table.live:
        raise refusal
    # A crash may have left the channel behind the game.
    ctx.app.scheduler.schedule(table)
    await replies.send_board(ctx, table, [ctx.explain(refusal)])


def _game(ctx: Context) -> str:
    return ctx.loaded_table.id if ctx.loaded_table else ctx.table_id or "none"
