"""Moves that nobody clicks for: computers', standing orders' and the clock's."""

import logging
from dataclasses import dataclass

from bot.store.records import Actor, Table
from bot.tables.customs import STAND_IN, answerable, is_absent, is_away
from bot.tables.position import Position
from engine.dice import Dice
from engine.game import Skill
from engine.moves import Action, Seat
from engine.selfplay import choose
from engine.setup import Choices, with_defaults

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Duty:
    seat: Seat
    actor: Actor
    skill: Skill


def duty_at(table: Table) -> Duty | None:
    """The decision that a computer has to make next, if there is one."""
    if table.status != "running" or table.wait is None:
        return None
    for invitation in answerable(table):
        if duty := _stand_in(table, invitation.seat):
            return duty
    wait = table.wait
    if wait.resting and not all(is_away(sitter) for sitter in table.people):
        return None
    if table.sitters[wait.seat].timed_out == wait.turn:
        return _stand_in(table, wait.seat) or Duty(wait.seat, "clock", STAND_IN)
    return _stand_in(table, wait.seat)


def _stand_in(table: Table, seat: Seat) -> Duty | None:
    sitter = table.sitters[seat]
    if sitter.skill:
        return Duty(seat, "computer", sitter.skill)
    return Duty(seat, "clock" if is_absent(sitter) else "computer", STAND_IN) if is_away(sitter) else None


def thought_seed(table: Table, purpose: str) -> str:
    """For dice apart from the game's. They are the same for as long as the decision stands."""
    return f"{purpose} {table.decision} {table.seed}"


def think(position: Position, duty: Duty, seed: str) -> Action:
    game, state = position.game, position.load()
    try:
        action = choose(game, state, duty.seat, duty.skill, Dice(seed))
        game.apply(position.load(), duty.seat, action, Dice(seed))
    except Exception:
        log.exception("Game %s: the computer player failed, and makes a random move", position.game_id)
        action = choose(game, state, duty.seat, "random", Dice(seed))
    return action


def obey(position: Position, seat: Seat, orders: Choices) -> Action | None:
    game = position.game
    view = game.view(position.load(), seat)
    try:
        action: Action | None = game.follow_orders(view, with_defaults(game.orders, orders))
    except Exception:
        log.exception("Game %s: standing orders failed, so their player decides", position.game_id)
        return None
    return action
