"""Where places and ships are and what is there, in the words that menus, captions and the text board use."""

from collections.abc import Mapping
from math import ceil

from bot.games.ascending.names import Names
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS, bearing_to, distance
from engine.ascending.pack import Site
from engine.ascending.state import STARSHIP, WARSHIP, Place, Ship

_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_NEXT_TO = 0.22
"""Two places are neighbours if they are at most this share of the mat's side apart."""


def kind_of(place: Place) -> str:
    return "destroyed" if place.destroyed else place.colour or ("relic" if place.relic else place.kind)


def _nearest(pos: Position, point: tuple[float, float]) -> int:
    return min(pos.discs, key=lambda disc: distance(disc[1:], point))[0]


def nearest(pos: Position, point: tuple[float, float]) -> str:
    return LABELS[_nearest(pos, point)]


def pinpoint(names: Names, pos: Position, point: tuple[float, float]) -> str:
    """A point as `40 mm north of A1`. The distance is to the orbit's edge, which is the way still to go."""
    place = _nearest(pos, point)
    centre = pos.mat.centres[place]
    if (gap := distance(centre, point) - pos.mat.orbit_reach) <= 0:
        return names.say("where-orbit", place=LABELS[place])
    compass = _COMPASS[round(bearing_to(centre, point) / 45) % len(_COMPASS)]
    return names.say("where-exactly", gap=ceil(gap / 5) * 5, compass=compass, place=LABELS[place])


def neighbours(pos: Position, place: int) -> list[str]:
    apart = pos.mat.apart[place]
    return [LABELS[n] for n, _, _ in pos.discs if 0 < apart[n] <= _NEXT_TO * pos.mat.size]


def whereabouts(names: Names, pos: Position, ship: Ship) -> str:
    if ship.orbit is not None:
        return names.say("where-orbit", place=LABELS[ship.orbit])
    return names.say("where-near", place=nearest(pos, ship.at))


def summary(names: Names, pos: Position, n: int, scanned: Mapping[int, Site]) -> list[str]:
    """The facts about a place that matter to a player who might fly there: its kind, owner and defence."""
    place, say = pos.places[n], names.say
    parts = [say(f"kind-{kind_of(place)}", twin=LABELS[place.twin or 0])]
    if n in scanned:
        parts.append(say("place-scanned", kind=say(f"kind-{scanned[n]}")))
    if place.owner is not None:
        parts.append(names.player(place.owner))
        if place.habitable or place.robots:
            parts.append(say("place-defence", defence=pos.defence(n)))
    elif place.habitable:
        parts.append(say("place-free"))
    if place.library:
        parts.append(names.library(place.library))
    return parts


def visitors(names: Names, pos: Position, n: int) -> list[str]:
    """One more fact for a place's summary that names the ships in its orbit, or nothing if there are none."""
    ships = ", ".join(ship_with_hull(names, ship) for ship in pos.orbiting(n))
    return [names.say("place-orbit", ships=ships)] if ships else []


def ship_with_hull(names: Names, ship: Ship) -> str:
    return names.ship(ship.id) + ("" if ship.hull in (STARSHIP, WARSHIP) else f" ({names.hull(ship.hull)})")


def abandons(pos: Position, planet: int, troops: int = 1) -> bool:
    """Whether taking so many troops off a planet leaves its owner nothing there."""
    place = pos.places[planet]
    return place.habitable and place.troops == troops and not place.buildings


def quadrant_at(pos: Position, point: tuple[float, float]) -> int:
    right, low = (at > pos.mat.size / 2 for at in point)
    return 3 - right if low else int(right)
