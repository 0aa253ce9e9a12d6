"""Moves that nobody clicks for: computers' and the clock's."""

import asyncio
import logging
from contextlib import nullcontext, suppress
from dataclasses import dataclass

from bot.core.service import Service
from bot.core.snapshot import Snapshot
from bot.core.tasks import Worker
from bot.core.transaction import TableTransaction
from bot.store.table_data import Actor, Table
from bot.tables.occupants import STAND_IN
from bot.tables.play import moves
from engine.dice import Dice
from engine.game import Skill
from engine.moves import Action, Seat
from engine.selfplay import choose

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class AutoMove:
    seat: Seat
    actor: Actor
    skill: Skill

    @property
    def is_slow(self) -> bool:
        return self.skill == "expert"


def pending_auto_move(table: Table) -> AutoMove | None:
    """The decision that a computer has to make next, if there is one."""
    if table.status != "running" or table.wait is None:
        return None
    for invitation in table.answerable_side_waits:
        if auto_move := _stand_in(table, invitation.seat):
            return auto_move
    wait = table.wait
    if wait.resting and not all(occupant.away for occupant in table.people):
        return None
    if table.occupants[wait.seat].is_out_of_time(wait.turn):
        return _stand_in(table, wait.seat) or AutoMove(wait.seat, "clock", STAND_IN)
    return _stand_in(table, wait.seat)


def _stand_in(table: Table, seat: Seat) -> AutoMove | None:
    occupant = table.occupants[seat]
    if occupant.skill:
        return AutoMove(seat, "computer", occupant.skill)
    return AutoMove(seat, "clock" if occupant.absent else "computer", STAND_IN) if occupant.away else None


def computer_seed(table: Table, purpose: str) -> str:
    """A seed for a computer's own dice, which stays the same for as long as the decision stands."""
    return f"{purpose} {table.decision} {table.present_seed}"


class Computers:
    def __init__(self, service: Service, thinker: Worker, thinkers: int) -> None:
        self._service = service
        self._thinker = thinker
        # Slow decisions queue outside the pool, so that a quick one or a hint waits for at most one of them.
        self._slow_decisions = asyncio.Semaphore(thinkers)

    async def decide(self, table: Table, auto_move: AutoMove) -> Action:
        snapshot, seed = await self._service.snapshot(table), computer_seed(table, "computer")
        async with self._slow_decisions if auto_move.is_slow else nullcontext():
            return await self._thinker(think, snapshot, auto_move, seed)

    async def submit(self, table: Table, auto_move: AutoMove, action: Action) -> int | None:
        """Makes the move. Returns the table's new revision, or None if the table has changed meanwhile."""

        async def if_unchanged(tx: TableTransaction) -> Table:
            # Anything at all may have made the move wrong: a trade, a pause, its player's return.
            if tx.table.revision != table.revision:
                raise moves.StaleDecision
            await moves.submit(tx, auto_move.seat, table.decision, action, auto_move.actor)
            return tx.table

        with suppress(moves.StaleDecision):
            return (await self._service.apply(table.id, if_unchanged)).revision
        return None


def think(snapshot: Snapshot, auto_move: AutoMove, seed: str) -> Action:
    game, state = snapshot.game, snapshot.load()
    try:
        action = choose(game, state, auto_move.seat, auto_move.skill, Dice(seed))
        game.apply(snapshot.load(), auto_move.seat, action, Dice(seed))
    except Exception:
        log.exception("Game %s: the computer player failed, and makes a random move", snapshot.table_id)
        action = choose(game, state, auto_move.seat, "random", Dice(seed))
    return action
