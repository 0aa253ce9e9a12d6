"""Every command and click passes through here: it is acknowledged first, and answered whatever goes wrong."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import aiohttp
import discord

from bot.chat import faults
from bot.chat.codes import Outdated
from bot.chat.visit import Visit
from bot.games import board
from bot.games.private import BOARD
from bot.games.screens import Open
from bot.store.database import NotSaved
from bot.store.shelf import Damaged
from bot.tables.play import Stale
from engine.moves import Refused

log = logging.getLogger(__name__)

Handler = Callable[[Visit], Awaitable[None]]


async def receive(visit: Visit, handler: Handler) -> None:
    try:
        if not visit.desk.gate.admits(visit.person.id, visit.hall.now()):
            await visit.interaction.response.send_message(visit.say("too-fast"), ephemeral=True)
            return
        await _acknowledge(visit)
        await _serve(visit, handler)
    except faults.TRANSPORT as fault:
        # Unacknowledged, nothing has happened. After that, what was committed stands, and the board shows it.
        log.warning("Game %s: Discord did not take an answer (%s)", _game(visit), faults.describe(fault))


async def learn_language(visit: Visit) -> None:
    visit.language = (await visit.hall.read.people.get(visit.person.id)).language or visit.language


async def _acknowledge(visit: Visit) -> None:
    defer = partial(visit.interaction.response.defer, ephemeral=visit.typed, thinking=visit.typed)
    try:
        try:
            await defer()
        except aiohttp.ClientConnectionError:
            # Discord may have closed an idle connection, or acted before the line broke.
            await defer()
    except discord.HTTPException as fault:
        # A request that worked may have been repeated after a lost reply.
        if fault.code != faults.ALREADY_ACKNOWLEDGED:
            raise


async def _serve(visit: Visit, handler: Handler) -> None:
    try:
        await learn_language(visit)
        try:
            await handler(visit)
        except (Stale, Outdated) as refusal:
            await _bring_the_board(visit, refusal)
    except Refused as refusal:
        await visit.reply(visit.explain(refusal), apart=True)
    except NotSaved as fault:
        log.error("Game %s: the database refused a write: %s", _game(visit), fault)
        await visit.reply(visit.say("not-saved"), apart=True)
    except Damaged as fault:
        log.error("Game %s: its stored data cannot be read", fault.game_id)
        await visit.reply(visit.say("damaged"), apart=True)
    except Exception as fault:
        if isinstance(fault, faults.TRANSPORT) and not (
            isinstance(fault, discord.HTTPException) and fault.status == 400
        ):
            raise
        log.exception("Game %s: an interaction failed", _game(visit))
        await visit.reply(visit.say("went-wrong"), apart=True)


async def _bring_the_board(visit: Visit, refusal: Refused) -> None:
    table = await visit.find_table()
    if table is None or not table.begun or not table.live:
        raise refusal
    # A crash may have left the channel behind the game.
    visit.desk.attendant.attend(table.id)
    staging = await visit.services.staging(table, None, visit.language, visit.pictures)
    screen = await visit.paint(board.current, staging)
    await visit.reply(replace(screen, text=f"{visit.explain(refusal)}\n\n{screen.text}"), Open(BOARD))


def _game(visit: Visit) -> str:
    return visit.known.id if visit.known else "none"
