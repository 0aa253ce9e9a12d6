"""What lies around a ship, in words, for a player who aims by eye without the picture.

The figures are rounded so far that somebody who can see the picture gains nothing from them.
"""

from collections import defaultdict

from bot.games.ascending import move_labels
from bot.games.ascending.names import Names
from engine.ascending.board_queries import Position
from engine.ascending.mat import MAX_POWER, bearing_to, distance
from engine.ascending.state import Ship

BEARING_STEP, POWER_STEP = 15, 5


def roughly(bearing: float, power: float) -> tuple[int, int]:
    return (
        BEARING_STEP * round(bearing / BEARING_STEP) % 360,
        min(POWER_STEP * max(round(power / POWER_STEP), 1), MAX_POWER),
    )


def lines(names: Names, pos: Position, ship: Ship, reach: int) -> list[str]:
    """A line for each bearing, clockwise, with the places and ships on it up to the power `reach`."""
    things = [n for n, _, _ in pos.discs] + [other.id for other in pos.board.ships if other.id != ship.id]
    seen = [(move_labels.target(names, thing), pos.locate(thing)) for thing in things]
    seen += [(names.say("eye-mine", owner=names.marker(m.owner)), (m.x, m.y)) for m in pos.board.mines]
    by_bearing = defaultdict[int, list[str]](list)
    for name, point in sorted(seen, key=lambda thing: distance(ship.at, thing[1])):
        if (exact := pos.mat.power(distance(ship.at, point))) <= reach:
            bearing, power = roughly(bearing_to(ship.at, point), exact)
            by_bearing[bearing].append(f"{name} ({power})")
    return [f"{bearing}°: {', '.join(by_bearing[bearing])}" for bearing in sorted(by_bearing)]


def edges(names: Names, pos: Position, ship: Ship) -> str:
    """The power that takes the ship to each edge of the mat."""
    ways = {"top": ship.y, "right": pos.mat.size - ship.x, "bottom": pos.mat.size - ship.y, "left": ship.x}
    return names.say(
        "eye-edges",
        **{side: int(pos.mat.power(way)) // POWER_STEP * POWER_STEP for side, way in ways.items()},
    )
