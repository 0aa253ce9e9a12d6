"""Plans a whole turn with a beam search, and tests the best plans against the next player's reply."""

from collections.abc import Sequence
from math import inf, prod
from typing import NamedTuple

from engine.ascending import action_costs, aiming, referee
from engine.ascending import actions as act
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.computer.expert.candidate_steps import Step, likeliest, listed_steps, sorties
from engine.ascending.computer.expert.evaluation import STAGES, Evaluator, stage, uncertainty
from engine.ascending.computer.expert.planned_board import PlannedBoard
from engine.ascending.mat import quadrant
from engine.ascending.state import Ship
from engine.moves import Refused

_WORTHWHILE = 0.02
_TILE = 1.2
"""What a discovery tile is worth early in a game, in VP."""

_MISHAP = 0.1
"""What a miss costs on average by losing or displacing a ship."""

_ENERGY = 0.3
"""What it costs to pay for a second try with energy."""

_CLOSE = 0.3
"""A plan is tested against a reply if it is within so many VP of the best."""

_REPLY_SHARE = 0.6
"""How far a reply's result is believed where it differs from the evaluation."""

_REVERSIBLE = (act.Launch, act.Land, act.Reposition)
"""Moves that undo one another. Each must gain something at once, or a player could go round in circles."""

_TRIALS = 8


class Effort(NamedTuple):
    """The limits of a search, which are all counts of work."""

    listed: int = 5
    sorties: int = 12
    """How many listed moves of each kind, and how many sorties, are tried as the first step."""

    first_steps: int = 2
    """How many of those sorties are followed to the end of the turn."""

    later_steps: int = 3
    """How many steps are tried at each later point. The best of them is followed."""

    depth: int = 6
    replies: int = 2
    """How many plans are tested against a reply."""

    positions: int = 200
    """After so many positions no plan grows any longer."""


_REPLY_EFFORT = Effort(listed=2, sorties=4, first_steps=1, later_steps=2, depth=2)


class Plan(NamedTuple):
    value: float
    """The margin that the seat can expect, with every chance of a miss allowed for."""

    step: Step
    """The first step."""

    result: PlannedBoard
    """The board after the turn, if no flick misses."""

    chance: float = 1.0
    """The chance that none does."""


class _Tried(NamedTuple):
    step: Step
    ending: Plan
    """The plan of ending the turn after the step."""

    gain: float
    """What the step can be expected to gain over ending the turn before it."""

    goes_on: bool


class TurnSearch:
    """The search for one decision of the seat whose turn it is."""

    def __init__(self, start: PlannedBoard, evaluator: Evaluator, effort: Effort) -> None:
        self.start, self.evaluator, self.effort = start, evaluator, effort
        self.seat = start.seat
        self.positions = 0
        self._uncertainty = uncertainty(start)
        self._future = min(0.2 + stage(start) / STAGES[1] / 2, 1.0)
        self._gains: dict[object, float] = {}
        """What each step gained when it was last tried, by its purpose."""

    def plans(self) -> list[Plan]:
        """A few good plans for the rest of the turn, the best first."""
        start = self.start
        stop = self._end_turn(start.copy())
        listed = [*listed_steps(start)]
        self._gains = {step.purpose: 0.0 for step in listed}
        flights = sorted(sorties(start, self.evaluator.odds), key=lambda step: -self._hope(step))
        steps = [*likeliest(start, listed, self.effort.listed), *flights[: self.effort.sorties]]
        tried = self._try(start, stop, steps)
        plans = [self._follow(start, stop, one, self.effort.depth) for one in self._shortlist(tried)]
        # Passing would only repeat the position, so it needs an attack or the lack of anything else.
        if start.board.turn.action or stop.step.moves != (act.EndTurn(),) or not plans:
            plans = [stop, *(plan for plan in plans if plan.value > stop.value + _WORTHWHILE)]
        return sorted(plans, key=lambda plan: -plan.value)

    def best_plan(self) -> Plan:
        """The best plan. At the start of a turn, the reply to each decides between close ones."""
        plans = self.plans()
        close = [plan for plan in plans[: self.effort.replies] if plan.value > plans[0].value - _CLOSE]
        if len(close) < 2 or self.start.board.turn.action:
            return plans[0]
        return max(close, key=lambda plan: plan.value + _REPLY_SHARE * plan.chance * self.reply_gain(plan))

    def reply_gain(self, plan: Plan) -> float:
        """How much better the seat stands after the next player's best turn than the evaluation expects."""
        if plan.result.board.over:
            return 0.0
        board = PlannedBoard(plan.result, {})
        search = TurnSearch(board, self.evaluator, _REPLY_EFFORT)
        reply = search.plans()[0]
        expected = self.evaluator.margin(board, board.seat)
        return (expected - reply.value) / (len(board.board.players) - 1)

    # Values

    def _value(self, board: PlannedBoard) -> float:
        """The seat's margin after its turn. A lead counts for more the nearer the end is."""
        self.positions += 1
        margin = self.evaluator.margin(board, self.seat)
        if not board.board.over:
            margin += sum(map(self._discovery, board.explored))
        return margin * self._uncertainty / uncertainty(board)

    def _discovery(self, place: int) -> float:
        """What a planned board leaves out of a discovery: its tile, and the risk of an artifact."""
        sites = self.start.board.unseen[quadrant(place)]
        risk = 0.0 if place in self.start.scanned else sites.count("artifact") / len(sites)
        return (_TILE * self.start.rules.discovery_tiles - risk) * self._future

    def _end_turn(self, board: PlannedBoard) -> Plan:
        """Ends the turn on this very board or a copy, with the attacks that leave the best position."""
        ends, plans = board.turn_ends(), []
        for end in ends:
            result = board.copy() if len(ends) > 1 else board
            result.make(end)
            plans.append(Plan(self._value(result), Step((end,)), result))
        return max(plans, key=lambda plan: plan.value)

    # Steps

    def _hope(self, step: Step) -> float:
        """What a step is likely to gain, going by its last trial in this search."""
        return self._gains.get(step.purpose, step.promise) * _rough_share(step)

    def _try(self, board: PlannedBoard, stop: Plan, steps: list[Step]) -> list[_Tried]:
        """Takes each step that the turn has room for, and ranks them by what they gain at once."""
        tried = []
        for step in steps:
            try:
                after = _taken(board, step.moves)
            except Refused:
                self._gains[step.purpose] = -inf
                continue
            goes_on = _goes_on(after)
            ending = self._end_turn(after)
            gain = self._gains[step.purpose] = ending.value - stop.value
            if gain > _WORTHWHILE or not isinstance(step.moves[0], _REVERSIBLE):
                tried.append(_Tried(step, ending, gain * _rough_share(step), goes_on))
        return sorted(tried, key=lambda one: -one.gain)

    def _shortlist(self, tried: list[_Tried]) -> list[_Tried]:
        """The best few sorties, and the best listed move of each kind, whose worth may only show later."""
        kinds: dict[object, _Tried] = {}
        for one in tried:
            if not one.step.chances:
                kinds.setdefault(one.step.kind, one)
        flights = [one for one in tried if one.step.chances]
        # A sortie gains in up to about four steps what another action gains in one.
        hopeful = [one for one in flights[: self.effort.first_steps] if one.gain > tried[0].gain / 4 - 0.2]
        return [*kinds.values(), *map(self._aimed, hopeful)]

    def _aimed(self, one: _Tried) -> _Tried:
        """Corrects the chance of a sortie's first flick by trial shots, which see what lies in the way."""
        flick = one.step.moves[0]
        assert isinstance(flick, act.Flick), "a sortie is made of flicks"
        shooter, target = shot_of(self.start, flick)
        chance = 1.0
        if not aiming.cruise(self.start, shooter, target):
            line = aiming.first_clear(self.start, shooter, target)
            hits, _ = aiming.odds(self.start, line, target, _TRIALS)
            chance = (hits + one.step.chances[0]) / 2
        return one._replace(step=one.step._replace(chances=(chance, *one.step.chances[1:])))

    def _follow(self, board: PlannedBoard, stop: Plan, one: _Tried, depth: int) -> Plan:
        """The best plan that begins with this step."""
        rest = one.ending
        if one.goes_on and depth > 1 and self.positions < self.effort.positions:
            rest = self._finish(_taken(board, one.step.moves), rest, depth - 1)
        if not one.step.chances:
            return rest._replace(step=one.step)
        chance = prod(one.step.chances)
        missed = self._missed(board, one)
        return Plan(chance * rest.value + (1 - chance) * missed, one.step, rest.result, chance * rest.chance)

    def _missed(self, board: PlannedBoard, one: _Tried) -> float:
        """The value of a sortie whose last flick misses, and is tried again if the turn allows it."""
        *flown, last = one.step.moves
        assert isinstance(last, act.Flick), "a sortie is made of flicks"
        after = _taken(board, flown)
        after.miss(last)
        free, boosts = action_costs.steps_left(after, "move"), action_costs.boosts_left(after, "move")
        value = self._end_turn(after).value - _MISHAP
        if free + boosts:
            landing = last.land and free + boosts <= board.rules.manoeuvres.get("land", 0)
            # After a long shot the ship tends to lie further off, and a landing may need the last step.
            share = (0.45 + 0.35 * prod(one.step.chances)) * (0.5 if landing else 1)
            value += share * max(one.ending.value - value - (0 if free else _ENERGY), 0)
        return value

    def _finish(self, board: PlannedBoard, stop: Plan, depth: int) -> Plan:
        """The best way on from a board, among the steps that did best earlier in the search."""
        steps = [*listed_steps(board), *sorties(board, self.evaluator.odds)]
        steps.sort(key=lambda step: -self._hope(step))
        count = self.effort.later_steps * (2 if board.board.turn.granted else 1)
        tried = self._try(board, stop, steps[:count])
        if not tried or tried[0].gain <= 0:
            return stop
        plan = self._follow(board, stop, tried[0], depth)
        return plan if plan.value > stop.value else stop


def _taken(board: PlannedBoard, moves: Sequence[act.AnyAction]) -> PlannedBoard:
    """A copy of the board after these moves. Refuses them if one is illegal."""
    after = board.copy()
    for move in moves:
        referee.check(after, move)
        after.make(move)
    return after


def _goes_on(pos: Position) -> bool:
    """Whether the turn has a step left, or is a Move, in which some manoeuvres are free."""
    free_manoeuvres = pos.board.turn.action == "move" and 0 in pos.rules.manoeuvres.values()
    return free_manoeuvres or any(
        action_costs.steps_left(pos, action) + action_costs.boosts_left(pos, action) > 0
        for action in pos.rules.actions
    )


def _rough_share(step: Step) -> float:
    """The share of a step's gain that can be expected, where a miss still counts a little."""
    return 0.25 + 0.75 * prod(step.chances)


def shot_of(pos: Position, flick: act.Flick) -> tuple[Shooter, Target]:
    """The ship and the target of a planned flick."""
    assert flick.target is not None, "a planned flick has a target"
    target = Target(flick.intent or "orbit", flick.target)
    if flick.launch is None:
        return Shooter(pos.own_ship(flick.ship)), target
    ship = Ship(flick.ship, pos.player.reserve[flick.ship], *pos.spot_point(flick.launch, None), flick.launch)
    return Shooter(ship, flick.launch), target
