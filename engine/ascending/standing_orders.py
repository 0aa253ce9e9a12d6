"""Turns that end unasked, by the rules or by a standing order. Both depend on public facts alone."""

from engine.ascending import action_costs, aiming, attack_plans, legal_moves
from engine.ascending.actions import AnyAction, EndTurn, Explore, Jump, Land
from engine.ascending.board_queries import Position
from engine.ascending.pack import Pack
from engine.ascending.settings import END_TURN
from engine.ascending.state import View
from engine.setup import Choices


def forced_end(pos: Position) -> EndTurn | None:
    """The end of a turn whose action has begun, if no step is left and there is only one way to end it."""
    if pos.board.over or pos.board.turn.action is None:
        return None
    if (
        any(True for _ in legal_moves.steps_open(pos))
        or aiming.shooters(pos)
        or aiming.can_shift_into_range(pos)
    ):
        return None
    first, *others = attack_plans.turn_ends(pos)
    return None if others else first


def follow(pack: Pack, view: View, orders: Choices) -> AnyAction | None:
    pos = Position(pack, view.board)
    if orders.get(END_TURN.key) != "when-spent" or pos.board.turn.action is None:
        return None
    if any(action_costs.steps_left(pos, action) for action in pos.rules.actions):
        return None
    return None if _has_free_manoeuvre(pos) else attack_plans.turn_ends(pos)[0]


def _has_free_manoeuvre(pos: Position) -> bool:
    """Whether a useful manoeuvre is left that costs nothing.

    Launching does not count: any troop allows it.
    """
    return (
        any(isinstance(move, Explore | Land | Jump) for move in legal_moves.steps_open(pos))
        or any(
            action_costs.artifact_for(pos, shooter.ship.id) is not None for shooter in aiming.shooters(pos)
        )
        or aiming.can_shift_into_range(pos)
    )
