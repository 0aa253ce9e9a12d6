"""Picks the action that promises most for the whole turn, and then its best step."""

from typing import NamedTuple

from engine.ascending import action_costs, aiming, attack_plans, attacks, legal_moves
from engine.ascending.actions import AnyAction, EndTurn, Flick
from engine.ascending.board_queries import Position
from engine.ascending.computer import shots
from engine.ascending.computer.expert import choose as expert
from engine.ascending.computer.hint_facts import facts
from engine.ascending.computer.move_values import move_worth
from engine.ascending.computer.place_values import PlaceValues
from engine.ascending.computer.reasons import Reason, Worth
from engine.ascending.computer.skills import EYES, WEIGHTS
from engine.ascending.pack import Pack, TurnAction
from engine.ascending.state import View, is_ship
from engine.dice import Dice
from engine.game import Advice, Skill

_WORTHWHILE = 0.05


class Step(NamedTuple):
    worth: Worth
    move: AnyAction
    cost: action_costs.Cost


def _steps(values: PlaceValues, dice: Dice) -> dict[TurnAction, list[Step]]:
    """The listed moves that are worth making, by action, the best first."""
    pos, found = values.pos, dict[TurnAction, list[Step]]()
    for move in (*legal_moves.steps_open(pos), *aiming.repositionings(pos)):
        value, reason = move_worth(values, move)
        if values.weights.noise:
            value *= 1 + values.weights.noise * (2 * dice.fraction() - 1)
        value -= values.energy_price * action_costs.energy_cost(pos, move)
        if value > _WORTHWHILE:
            cost = action_costs.cost(pos, move)
            found.setdefault(cost.action, []).append(Step(Worth(value, reason), move, cost))
    for listed in found.values():
        listed.sort(key=lambda step: -step.worth.value)
    return found


def _action_value(values: PlaceValues, action: TurnAction, listed: list[Step]) -> float:
    """The value of the best steps that fit into an action, one at most for each piece, place or card."""
    left, total, objects = action_costs.steps_left(values.pos, action), 0.0, list[object]()
    for step in listed:
        thing = getattr(step.move, step.move.__struct_fields__[0])
        if thing not in objects and (step.cost.steps <= left or not objects):
            objects.append(thing)
            left -= step.cost.steps
            total += step.worth.value
    return total


def _end_turn(values: PlaceValues) -> tuple[AnyAction, Reason]:
    def gain(end: EndTurn) -> float:
        return sum(attacks.reward(values.pos, n) if is_ship(n) else values.conquest(n) for n in end.targets)

    best = max(attack_plans.turn_ends(values.pos), key=gain)
    return best, "attack" if best.targets else "done"


def advise(pack: Pack, view: View, skill: Skill, dice: Dice) -> Advice[AnyAction]:
    values = PlaceValues(Position(pack, view.board), WEIGHTS[skill], view.scanned)
    # The expert's plans go for a lead over opponents, which says nothing about a solo scenario's goal.
    plans_ahead = skill == "expert" and not values.pos.scenario
    move, reason = expert.choose(values) if plans_ahead else _choose(values, dice)
    if view.board.by_eye and isinstance(move, Flick):
        move = shots.misjudged(move, EYES[skill], dice)
    return Advice(move, reason, facts(values, move, reason))


def _choose(values: PlaceValues, dice: Dice) -> tuple[AnyAction, Reason]:
    listed = _steps(values, dice)
    moving = listed.get("move", [])
    if moving and values.pos.board.turn.action and not moving[0].cost.steps:
        return moving[0].move, moving[0].worth.reason
    candidates = shots.candidates(values)
    totals = {action: _action_value(values, action, its_steps) for action, its_steps in listed.items()}
    if candidates:
        totals["move"] = totals.get("move", 0) + shots.move_value(values, candidates)
    for action in sorted(totals, key=totals.__getitem__, reverse=True):
        step = listed[action][0] if action in listed else None
        if action == "move" and candidates and (step is None or step.cost.steps):
            worth, shot = shots.best_shot(values, candidates, dice)
            if worth.value > (step.worth.value if step else _WORTHWHILE):
                return shot, worth.reason
        if step:
            return step.move, step.worth.reason
    return _end_turn(values)
