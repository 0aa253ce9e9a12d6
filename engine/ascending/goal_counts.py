"""What missions and scenarios count."""

from collections.abc import Callable, Mapping

from engine.ascending.board_queries import Position
from engine.ascending.mat import MIDDLE, quadrant
from engine.ascending.pack import Measure
from engine.moves import Seat

_MEASURES: dict[Measure, Callable[[Position, Seat], int]] = {
    "planets": lambda pos, seat: len(pos.planets(seat)),
    "far-planets": lambda pos, seat: sum(pos.is_far(n, seat) for n in pos.planets(seat)),
    "middle-planets": lambda pos, seat: sum(n in MIDDLE for n in pos.planets(seat)),
    "relic-planets": lambda pos, seat: sum(pos.places[n].relic for n in pos.planets(seat)),
    "quadrants": lambda pos, seat: len({quadrant(n) for n in pos.planets(seat)}),
    "colours": lambda pos, seat: len({pos.places[n].colour for n in pos.planets(seat)} - {None}),
    "troops": lambda pos, seat: sum(pos.places[n].troops for n in pos.planets(seat)),
    "cities": lambda pos, seat: pos.built(seat, "city"),
    "starbases": lambda pos, seat: pos.built(seat, "starbase"),
    "tech-levels": lambda pos, seat: sum(pos.board.players[seat].levels.values()),
    "top-level": lambda pos, seat: max(pos.board.players[seat].levels.values(), default=0),
    "discoveries": lambda pos, seat: pos.board.players[seat].discoveries,
    "victories": lambda pos, seat: pos.board.players[seat].victories,
    "warships": lambda pos, seat: pos.board.players[seat].warships,
}


def measure(pos: Position, seat: Seat, name: Measure) -> int:
    return _MEASURES[name](pos, seat)


def meets(pos: Position, seat: Seat, needs: Mapping[Measure, int]) -> bool:
    return all(measure(pos, seat, name) >= needed for name, needed in needs.items())


def is_one_short(pos: Position, seat: Seat, name: Measure) -> bool:
    """Whether an unclaimed mission or the scenario needs exactly one more of something from this seat."""
    goals = [pos.pack.missions[key].needs for key, seats in pos.board.missions.items() if seat not in seats]
    goals += [pos.scenario.goal] if pos.scenario else []
    return any(needs.get(name) == measure(pos, seat, name) + 1 for needs in goals)


def achieved(pos: Position, seat: Seat, needs: Mapping[Measure, int]) -> int:
    """How many of all the things that a mission needs a seat has."""
    return sum(min(measure(pos, seat, name), needed) for name, needed in needs.items())
