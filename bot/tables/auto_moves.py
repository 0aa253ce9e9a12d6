"""Moves that nobody clicks for: computers', standing orders' and the clock's."""

import logging
from dataclasses import dataclass

from bot.store.records import Actor, Table
from bot.tables.common_settings import STAND_IN, answerable, is_absent, is_away
from bot.tables.snapshot import Snapshot
from engine.dice import Dice
from engine.game import Skill
from engine.moves import Action, Seat
from engine.selfplay import choose
from engine.setup import Choices, with_defaults

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class AutoMove:
    seat: Seat
    actor: Actor
    skill: Skill


def pending_auto_move(table: Table) -> AutoMove | None:
    """The decision that a computer has to make next, if there is one."""
    if table.status != "running" or table.wait is None:
        return None
    for invitation in answerable(table):
        if auto_move := _stand_in(table, invitation.seat):
            return auto_move
    wait = table.wait
    if wait.resting and not all(is_away(occupant) for occupant in table.people):
        return None
    if table.occupants[wait.seat].timed_out == wait.turn:
        return _stand_in(table, wait.seat) or AutoMove(wait.seat, "clock", STAND_IN)
    return _stand_in(table, wait.seat)


def _stand_in(table: Table, seat: Seat) -> AutoMove | None:
    occupant = table.occupants[seat]
    if occupant.skill:
        return AutoMove(seat, "computer", occupant.skill)
    return (
        AutoMove(seat, "clock" if is_absent(occupant) else "computer", STAND_IN)
        if is_away(occupant)
        else None
    )


def computer_seed(table: Table, purpose: str) -> str:
    """For dice apart from the game's. They are the same for as long as the decision stands."""
    return f"{purpose} {table.decision} {table.seed}"


def think(snapshot: Snapshot, auto_move: AutoMove, seed: str) -> Action:
    game, state = snapshot.game, snapshot.load()
    try:
        action = choose(game, state, auto_move.seat, auto_move.skill, Dice(seed))
        game.apply(snapshot.load(), auto_move.seat, action, Dice(seed))
    except Exception:
        log.exception("Game %s: the computer player failed, and makes a random move", snapshot.table_id)
        action = choose(game, state, auto_move.seat, "random", Dice(seed))
    return action


def standing_order_move(snapshot: Snapshot, seat: Seat, orders: Choices) -> Action | None:
    game = snapshot.game
    view = game.view(snapshot.load(), seat)
    try:
        action: Action | None = game.follow_orders(view, with_defaults(game.orders, orders))
    except Exception:
        log.exception("Game %s: standing orders failed, so their player decides", snapshot.table_id)
        return None
    return action
