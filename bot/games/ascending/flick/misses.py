"""By how much a flick by eye missed. It names no target, so that is guessed from its aim."""

from itertools import pairwise
from math import ceil, hypot
from typing import Literal, NamedTuple

from bot.games.ascending import move_labels
from bot.games.ascending.names import Names
from engine.ascending.actions import Intent
from engine.ascending.board_queries import Position
from engine.ascending.events import Flicked
from engine.ascending.mat import along, bearing_to, distance, heading
from engine.ascending.physics import Point
from engine.ascending.state import is_ship, owner_of

_NARROW = 25
"""A miss by at most so many millimetres is told even if the shot seems to have been meant for another."""

_ASIDE = 1.5
"""A bearing is easier to judge than a power, so an error to the side counts this much more."""


class Miss(NamedTuple):
    intent: Intent
    target: int
    there: Point
    nearest: Point
    """Where the ship stopped or, for a ram, where it passed closest."""

    gap: float
    """The millimetres that were lacking. There is no miss unless they are above 0."""


def of(pos: Position, flick: Flicked) -> list[Miss]:
    """The miss of what the flick was aimed at and, if it ended in no orbit, its narrowest other miss."""
    hit = [contact.other for contact in flick.contacts if contact.ship == flick.ship]
    rammed = any(is_ship(other) and owner_of(other) != flick.seat for other in hit)
    # The aim of a shot that bounced into an orbit says nothing about its target.
    if rammed or (hit and flick.orbit is not None):
        return []
    measured = _measured(pos, flick)
    aimed = _aimed_at(pos, flick, measured)
    if aimed.gap <= 0:
        return []
    narrow = [miss for miss in measured if miss.target != aimed.target and 0 < miss.gap <= _NARROW]
    return [aimed, *sorted(narrow, key=lambda miss: miss.gap)[: flick.orbit is None]]


def _measured(pos: Position, flick: Flicked) -> list[Miss]:
    """The gap to every orbit but the one that the ship left, and to having each enemy in range or rammed."""
    ship = next(ship for ship in flick.ships if ship.id == flick.ship)
    path = [(x, y) for _, x, y in flick.paths[ship.id]]

    def miss(intent: Intent, target: int, there: Point, nearest: Point, within: float) -> Miss:
        return Miss(intent, target, there, nearest, distance(nearest, there) - within)

    found = [
        miss("orbit", n, (x, y), path[-1], pos.mat.orbit_reach) for n, x, y in pos.discs if n != ship.orbit
    ]
    for enemy in (other for other in flick.ships if other.owner != ship.owner):
        there = flick.paths[enemy.id][-1][1:] if enemy.id in flick.paths else enemy.at
        found.append(miss("range", enemy.id, there, path[-1], pos.reach(ship)))
        passed = min((_closest(a, b, there) for a, b in pairwise(path)), key=lambda at: distance(at, there))
        # A ship that stops ahead of an enemy is where its player may well want it.
        if distance(passed, path[-1]) > 2 * pos.mat.ship_radius:
            found.append(miss("ram", enemy.id, there, passed, 2 * pos.mat.ship_radius))
    return found


def _aimed_at(pos: Position, flick: Flicked, measured: list[Miss]) -> Miss:
    """The likeliest target.

    That is the orbit in which the aim ends, else an enemy that it all but runs over, else one that it ends
    in range of, else whatever takes the least misjudging.
    """
    start = flick.paths[flick.ship][0][1:]
    mark = along(start, flick.bearing, pos.mat.way(flick.power))
    reach = pos.reach(next(ship for ship in flick.ships if ship.id == flick.ship))

    def rank(miss: Miss) -> tuple[int, float]:
        if miss.intent == "ram":
            off = distance(_closest(start, mark, miss.there), miss.there)
            return (1 if off <= 2 * pos.mat.ship_radius + _NARROW else 4), off
        off = distance(mark, miss.there)
        if off <= (pos.mat.orbit_reach if miss.intent == "orbit" else reach):
            return (0 if miss.intent == "orbit" else 2), off
        way, (ahead, aside) = distance(start, miss.there), _seen_along(start, miss.there, mark)
        return 3, hypot(ahead - way, _ASIDE * aside) / min(way, distance(start, mark))

    return min(measured, key=rank)


def _closest(start: Point, end: Point, point: Point) -> Point:
    """The point of a straight stretch that is nearest to another."""
    ahead, _ = _seen_along(start, end, point)
    return along(start, bearing_to(start, end), min(max(ahead, 0), distance(start, end)))


def _seen_along(start: Point, towards: Point, point: Point) -> tuple[float, float]:
    """How far ahead and how far to the right a point lies, looking from `start`."""
    (ux, uy), dx, dy = heading(bearing_to(start, towards)), point[0] - start[0], point[1] - start[1]
    return dx * ux + dy * uy, dy * ux - dx * uy


def _side(start: Point, miss: Miss) -> Literal["short", "long", "left", "right"]:
    """What was most wrong with a straight shot: its power or its bearing."""
    ahead, aside = _seen_along(start, miss.there, miss.nearest)
    beyond = ahead - distance(start, miss.there)
    if miss.intent == "ram" or abs(aside) > abs(beyond):
        return "right" if aside > 0 else "left"
    return "long" if beyond > 0 else "short"


def lines(names: Names, pos: Position, flick: Flicked) -> list[str]:
    """A line with the misses, unless the flick had a target and its story says how it went."""
    if flick.intent or not (found := of(pos, flick)):
        return []
    told = [
        names.say(f"eye-gap-{miss.intent}", target=move_labels.target(names, miss.target), gap=ceil(miss.gap))
        for miss in found
    ]
    bounce = next((contact.other for contact in flick.contacts if contact.ship == flick.ship), None)
    if bounce is None:
        how = names.say("eye-side", side=_side(flick.paths[flick.ship][0][1:], found[0]))
    else:
        how = names.say("miss-bounced", obstacle=move_labels.target(names, bounce))
    return [names.say("eye-missed", misses=names.say.join([f"{told[0]} ({how})", *told[1:]]))]
