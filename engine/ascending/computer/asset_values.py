"""What buildings, technologies and cards are worth to a seat, given how long the game will last."""

from collections import Counter
from functools import cached_property
from math import sqrt

from engine.ascending.board_queries import Position
from engine.ascending.computer.skills import Weights
from engine.ascending.goal_counts import measure
from engine.ascending.mat import MIDDLE, quadrant
from engine.ascending.pack import Building, Colour, Effect, Effects, Measure
from engine.ascending.state import Place

_GOAL_STEP = 10.0
_LONG_GAME = 6
_ANY_EFFECT = 0.8
"""The value of one unit of an effect that `_EFFECTS` does not list."""

_EFFECTS: dict[Effect, float] = {
    "moves": 2.0,
    "steady-hand": 0.04,
    "refresh": 0.1,
    "retire-ships": -0.5,
    "free-flicks": 0.6,
    "free-deploys": 0.5,
    "sabotage": 0.4,
    "repulse": 0.2,
    "breakthrough": 0.0,
    "free-builds": 0.0,
    "outpost": 0.0,
    "vp": 0.0,
}
_COUNTED_AS: dict[Building, Measure] = {"city": "cities", "starbase": "starbases"}


def planet_vp(pos: Position, n: int, here: Place, seat: int) -> float:
    """What a planet scores for a seat that holds it."""
    scoring = pos.rules.scoring
    vp = scoring.get("planets", 0) + scoring.get("far-planets" if pos.is_far(n, seat) else "home-planets", 0)
    return vp + (scoring.get("relic-planets", 0) if here.relic and not here.colour else 0)


def building_vp(pos: Position, building: Building, nth: int) -> float:
    """What the nth building of a kind scores by itself."""
    rules = pos.rules
    vp = sum(rules.buildings[building].symbols[nth - 1 : nth]) * rules.scoring.get("symbols", 0)
    if building == "city":
        return vp + rules.scoring.get("cities", 0)
    return vp + (rules.scoring.get("colonies", 0) if building == "colony" else 0)


class AssetValues:
    def __init__(self, pos: Position, weights: Weights) -> None:
        self.pos = pos
        self.weights = weights
        self.seat = pos.seat
        self.planets = pos.planets(self.seat)
        self.built = Counter(building for n in self.planets for building in pos.places[n].buildings)
        self.quadrants = {quadrant(n) for n in self.planets}
        self.colours = {pos.places[n].colour for n in self.planets}
        turns = self._turns_left() if weights.sees_the_end else _LONG_GAME
        self.later = min(turns, 1.0)
        """From 0 to 1, how sure the seat is to get another turn."""

        self.future = min(turns / _LONG_GAME, 1.0)
        """From 0 to 1, how much of a long game is still to come, in which lasting effects pay off."""

        self._research: dict[Colour, float] = {}

    def _turns_left(self) -> float:
        pos, seats = self.pos, len(self.pos.board.players)
        if pos.board.ending:
            return pos.board.turns_left // seats
        turns = pos.board.pool / seats + 1 if "pool" in pos.mode.endings else _LONG_GAME
        if "settled" in pos.mode.endings:
            free = sum(p.owner is None and p.kind in ("unknown", "planet") for p in pos.places)
            turns = min(turns, 3 * free / seats + 1)
        return turns

    @cached_property
    def goal_values(self) -> dict[Measure, float]:
        """The worth of one more of whatever a mission or the scenario still asks for."""
        pos, goal_values = self.pos, dict[Measure, float]()
        for key, seats in pos.board.missions.items():
            mission = pos.pack.missions[key]
            for name, needed in mission.needs.items() if self.seat not in seats else ():
                if (missing := needed - measure(pos, self.seat, name)) > 0:
                    vp = mission.others if seats else mission.first
                    goal_values[name] = (
                        goal_values.get(name, 0) + self.later * self.weights.next_turn * vp / missing
                    )
        for name, needed in pos.scenario.goal.items() if pos.scenario else ():
            if measure(pos, self.seat, name) < needed:
                goal_values[name] = _GOAL_STEP
        return goal_values

    def goal_value(self, name: Measure) -> float:
        return self.goal_values.get(name, 0.0)

    def card(self, effects: Effects) -> float:
        lasting = sum(_EFFECTS.get(effect, _ANY_EFFECT) * amount for effect, amount in effects.items())
        return effects.get("vp", 0) + self.future * lasting

    def foothold(self, n: int, here: Place) -> float:
        """What merely occupying one more planet does for missions and goals."""
        if not self.goal_values:
            return 0.0
        goal_value = self.goal_value
        return (
            goal_value("planets")
            + goal_value("far-planets") * self.pos.is_far(n, self.seat)
            + goal_value("middle-planets") * (n in MIDDLE)
            + goal_value("relic-planets") * (here.relic or (here.kind == "unknown") / 5)
            + goal_value("quadrants") * (quadrant(n) not in self.quadrants)
            + goal_value("colours") * (0.5 if here.colour is None else here.colour not in self.colours)
        )

    def technology(self, colour: Colour) -> float:
        """The value of developing the next level of a colour."""
        levels = self.pos.player.levels
        level = levels.get(colour, 0) + 1
        if (found := self.pos.technology(colour, level)) is None:
            return 0.0
        lasting = self.card(found[1].effects) + (1.5 * self.future if found[1].ship else 0)
        for_goals = self.goal_value("tech-levels") + self.goal_value("top-level") * (
            level > max(levels.values(), default=0)
        )
        return level * (not self.pos.developed(colour, level)) + self.weights.technology * lasting + for_goals

    def _lab(self, colour: Colour | None) -> float:
        if colour is None:
            return 0.0
        if colour not in self._research:
            pos = self.pos
            lead = pos.labs(self.seat, colour) - pos.player.levels.get(colour, 0)
            at_once = pos.rules.labs_develop and lead == 0
            share = 1.0 if at_once else self.later * (0.9 if lead >= 0 else 0.4 / -lead)
            self._research[colour] = share * self.technology(colour)
        return self._research[colour]

    def _spread(self, n: int) -> float:
        pos, steps = self.pos, [0, *self.pos.rules.spread]
        reached = {quadrant(m) for m in self.planets if "city" in pos.places[m].buildings}
        if len(reached) + 1 >= len(steps):
            return 0.0
        if quadrant(n) in reached:
            return -self.future * steps[-1] / len(steps) * 2  # There are only so many cities.
        return steps[len(reached) + 1] - steps[len(reached)] + self.future * bool(reached)

    def building(self, n: int, here: Place, building: Building, colour: Colour | None = None) -> float:
        """The value of having this building here, without its cost.

        `colour` is the one that terraforming gives.
        """
        pos, weights, blueprint = self.pos, self.weights, self.pos.rules.buildings[building]
        value = building_vp(pos, building, self.built[building] + 1)
        defence = blueprint.defence
        if not here.buildings and "troops" in pos.rules.scoring:
            value += planet_vp(pos, n, here, self.seat)
        if blueprint.replaces:
            value -= building_vp(pos, blueprint.replaces, max(self.built[blueprint.replaces], 1))
            defence -= pos.rules.buildings[blueprint.replaces].defence
        if blueprint.unlocks:
            value += self.future * weights.growth * (2 if blueprint.locks else 1)
        if building in _COUNTED_AS:
            value += self.goal_value(_COUNTED_AS[building])
        if building == "city" and pos.rules.spread:
            value += self._spread(n)
        if blueprint.research:
            value += self._lab(colour or here.colour)
            value -= pos.rules.scoring.get("relic-planets", 0) if colour else 0
        elif not blueprint.unlocks and building not in here.buildings:
            value += self._upgrade(n, here, building)
        return value + self.later * weights.defence * defence

    def _upgrade(self, n: int, here: Place, building: Building) -> float:
        """The value that an outpost or a colony has as the first half of a city."""
        for key, blueprint in self.pos.rules.buildings.items():
            if blueprint.replaces == building and self.built[key] + self.built[building] < blueprint.count:
                ahead = Place(here.kind, here.colour, here.relic, buildings=[building])
                share = self.weights.next_turn**2 * sqrt(self.future) / (1 + self.built[building] / 2)
                return share * self.building(n, ahead, key)
        return 0.0
