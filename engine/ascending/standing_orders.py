"""Standing orders. Whether one makes a move depends on public facts alone, so it gives away no secret."""

from engine.ascending import action_costs, aiming, attack_plans, legal_moves
from engine.ascending.actions import AnyAction, Explore, Jump, Land
from engine.ascending.board_queries import Position
from engine.ascending.pack import Pack
from engine.ascending.settings import END_TURN
from engine.ascending.state import View
from engine.setup import Choices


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
