"""Makes the first move of the best plan. The turn is planned anew after every move."""

from msgspec.structs import replace

from engine.ascending import aiming
from engine.ascending.actions import AnyAction, EndTurn, Flick
from engine.ascending.computer.expert.evaluation import Evaluator
from engine.ascending.computer.expert.fitted_weights import FittedWeights
from engine.ascending.computer.expert.planned_board import PlannedBoard
from engine.ascending.computer.expert.turn_search import Effort, TurnSearch, shot_of
from engine.ascending.computer.move_values import move_worth
from engine.ascending.computer.place_values import PlaceValues
from engine.ascending.computer.reasons import Reason

_FULL_EFFORT = Effort()


def choose(
    values: PlaceValues, effort: Effort = _FULL_EFFORT, weights: FittedWeights | None = None
) -> tuple[AnyAction, Reason]:
    pos = values.pos
    search = TurnSearch(PlannedBoard(pos, values.scanned), Evaluator(pos, weights), effort)
    move = search.best_plan().step.moves[0]
    if isinstance(move, EndTurn):
        return move, "attack" if move.targets else "done"
    if not isinstance(move, Flick):
        return move, move_worth(values, move).reason
    shooter, target = shot_of(pos, move)
    shot = aiming.cruise(pos, shooter, target) or aiming.aim(pos, shooter, target, aiming.ROUGH_TRIALS)
    reason: Reason = "ram" if target.intent == "ram" else "hunt"
    if target.intent == "orbit":
        reason = values.arrival(target.id, pos.hull(shooter.ship).attack).reason
    return replace(shot, land=move.land), reason
