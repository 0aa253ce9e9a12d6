"""Picks the action that promises most for the whole turn, and then its best step."""

from typing import NamedTuple

from engine.ascending import action_costs, aiming, attacks, legal_moves
from engine.ascending.actions import AnyAction, EndTurn
from engine.ascending.board_queries import Position
from engine.ascending.computer import shots
from engine.ascending.computer.move_values import judge
from engine.ascending.computer.place_values import Appraisal
from engine.ascending.computer.reasons import Worth
from engine.ascending.computer.skills import STYLES
from engine.ascending.pack import Pack, TurnAction
from engine.ascending.state import View, is_ship
from engine.dice import Dice
from engine.game import Advice, Skill

_WORTHWHILE = 0.05


class Step(NamedTuple):
    worth: Worth
    move: AnyAction
    cost: action_costs.Cost


def _steps(appraisal: Appraisal, dice: Dice) -> dict[TurnAction, list[Step]]:
    """The listed moves that are worth making, by action, the best first."""
    pos, found = appraisal.pos, dict[TurnAction, list[Step]]()
    for move in (*legal_moves.steps_open(pos), *aiming.repositionings(pos)):
        value, reason = judge(appraisal, move)
        if appraisal.style.whim:
            value *= 1 + appraisal.style.whim * (2 * dice.fraction() - 1)
        value -= appraisal.energy_price * action_costs.energy_cost(pos, move)
        if value > _WORTHWHILE:
            cost = action_costs.cost(pos, move)
            found.setdefault(cost.action, []).append(Step(Worth(value, reason), move, cost))
    for listed in found.values():
        listed.sort(key=lambda step: -step.worth.value)
    return found


def _promise(appraisal: Appraisal, action: TurnAction, listed: list[Step]) -> float:
    """The best steps that fit into the action, no two for the same piece, place or card."""
    left, total, objects = action_costs.steps_left(appraisal.pos, action), 0.0, list[object]()
    for step in listed:
        thing = getattr(step.move, step.move.__struct_fields__[0])
        if thing not in objects and (step.cost.steps <= left or not objects):
            objects.append(thing)
            left -= step.cost.steps
            total += step.worth.value
    return total


def _end_turn(appraisal: Appraisal) -> Advice[AnyAction]:
    def spoils(end: EndTurn) -> float:
        return sum(
            attacks.reward(appraisal.pos, n) if is_ship(n) else appraisal.conquest(n) for n in end.targets
        )

    best = max(attacks.turn_ends(appraisal.pos), key=spoils)
    return Advice(best, "attack" if best.targets else "done")


def advise(pack: Pack, view: View, skill: Skill, dice: Dice) -> Advice[AnyAction]:
    appraisal = Appraisal(Position(pack, view.board), STYLES[skill], view.scanned)
    listed = _steps(appraisal, dice)
    moving = listed.get("move", [])
    if moving and appraisal.pos.board.turn.action and not moving[0].cost.steps:
        return Advice(moving[0].move, moving[0].worth.reason)
    ideas = shots.ideas(appraisal)
    promises = {action: _promise(appraisal, action, its_steps) for action, its_steps in listed.items()}
    if ideas:
        promises["move"] = promises.get("move", 0) + shots.salvo(appraisal, ideas)
    for action in sorted(promises, key=promises.__getitem__, reverse=True):
        step = listed[action][0] if action in listed else None
        if action == "move" and ideas and (step is None or step.cost.steps):
            worth, shot = shots.best_shot(appraisal, ideas, dice)
            if worth.value > (step.worth.value if step else _WORTHWHILE):
                return Advice(shot, worth.reason)
        if step:
            return Advice(step.move, step.worth.reason)
    return _end_turn(appraisal)
