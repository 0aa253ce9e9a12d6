"""Aiming: which ships can fly, what is worth flying to, and the bearing and power that get there."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

import msgspec

from engine.ascending import action_costs, attacks, tremor
from engine.ascending.actions import Cruise, Flick, Intent, Reposition, Shot
from engine.ascending.board_queries import Position
from engine.ascending.flicks import Flight, PreparedFlick
from engine.ascending.legal_moves import one_of_each_hull
from engine.ascending.mat import MAX_POWER, MIN_POWER, along, bearing_to, distance, heading
from engine.ascending.physics import Point, first_in_line
from engine.ascending.referee import is_legal
from engine.ascending.state import GUARDIANS, Ship

ShotT = TypeVar("ShotT", bound=Shot)

CAREFUL_TRIALS = 21
"""How many trial shots are made on each line of fire when there is time to aim well."""


ROUGH_TRIALS = 13
"""How many trial shots are made where dozens of targets must be weighed within one click."""

_SHIP_RISK = 0.5
"""How much the loss of a ship counts against a line of fire, where achieving the target counts 1."""


class Shooter(NamedTuple):
    ship: Ship
    launch: int | None = None
    """The planet that the ship must first be launched from, if it is still in supply."""

    @property
    def any_flick(self) -> Flick:
        """A flick that stands for all of this ship's, where only legality and cost matter."""
        return Flick(self.ship.id, 0, MIN_POWER, self.launch)


class Target(NamedTuple):
    intent: Intent
    id: int


class Line(NamedTuple):
    """A line of fire: where the ship starts, and the bearing and power of its shot."""

    ship: Ship
    spot: int | None
    bearing: float
    power: float


def shooters(pos: Position) -> list[Shooter]:
    """The ships that can be flicked now: those on the mat, then those that could be launched."""
    if not action_costs.is_open(pos, "move"):
        return []
    found = [Shooter(ship) for ship in pos.fleet(pos.seat) if is_legal(pos, Flick(ship.id, 0, MIN_POWER))]
    for n, place in enumerate(pos.places):
        for ship in one_of_each_hull(pos) if place.troops and place.owner == pos.seat else ():
            if is_legal(pos, Flick(ship, 0, MIN_POWER, launch=n)):
                found.append(launched(pos, n, ship))
    return found


def launched(pos: Position, place: int, ship: int) -> Shooter:
    """A ship in supply as it would stand once launched from a planet."""
    return Shooter(Ship(ship, pos.player.reserve[ship], *pos.spot_point(place, None), place), place)


def origin(pos: Position, shooter: Shooter) -> Point:
    """The point to measure a shot's distance from.

    In an orbit it is the centre, since any side can be used.
    """
    orbit = shooter.ship.orbit
    return shooter.ship.at if orbit is None else pos.mat.centres[orbit]


def lands_at(pos: Position, target: Target) -> bool:
    """Whether the target is a place that a player would usually fly to in order to land."""
    if target.intent != "orbit":
        return False
    place = pos.places[target.id]
    return place.owner is None and (place.kind == "unknown" or place.habitable)


def _usefulness(pos: Position, target: Target) -> float:
    if target.intent != "orbit":
        return 0.55 if target.intent == "range" else 0.4
    if lands_at(pos, target):
        return 1.0
    if attacks.can_fall(pos, target.id):
        return 0.7
    place = pos.places[target.id]
    return 0.25 if place.kind == pos.rules.home or place.destroyed else 0.55


def targets(pos: Position, shooter: Shooter) -> list[Target]:
    """Every target that a ship can aim at, the near and useful first."""
    start = origin(pos, shooter)
    found = [Target("orbit", n) for n, _, _ in pos.discs if n != shooter.ship.orbit]
    for ship in pos.board.ships:
        if ship.owner != pos.seat:
            found.append(Target("range", ship.id))
            if ship.owner != GUARDIANS:
                found.append(Target("ram", ship.id))
    return sorted(found, key=lambda target: distance(start, pos.locate(target.id)) / _usefulness(pos, target))


def starting_points(pos: Position, shooter: Shooter, there: Point) -> Iterator[tuple[Ship, int | None]]:
    """The ship on the free spots of its orbit that best face a point or, if it cannot shift, where it is."""
    ship, orbit = shooter.ship, shooter.ship.orbit
    if orbit is None or (shooter.launch is None and not is_legal(pos, _turned(pos, ship, orbit, there))):
        yield ship, None
        return
    spots = pos.mat.spots[orbit]
    free = (spot for spot in pos.mat.spots_facing(orbit, there) if pos.is_free(spots[spot], ship.id))
    for spot in islice(free, 3):
        yield Ship(ship.id, ship.hull, *spots[spot], orbit), spot


def _turned(pos: Position, ship: Ship, orbit: int, there: Point) -> Flick:
    return Flick(ship.id, 0, MIN_POWER, spot=pos.free_spot(orbit, there, ship.id) or 1)


def _aim_points(pos: Position, ship: Ship, target: Target, there: Point) -> list[tuple[float, float]]:
    """Points to aim for, each as how far aside of the target and how far short of it."""
    mat = pos.mat
    if target.intent == "ram":
        return [(0, -distance(ship.at, there) / 4 - mat.plan.short_range)]
    if target.intent == "range":
        middle = (mat.plan.ship + pos.reach(ship)) / 2
        return [(middle, middle / 3), (-middle, middle / 3), (0, middle * 1.2)]
    # The planet is a backstop: a ship that hits it gently enough bounces and stays in the orbit.
    touching = mat.place_radius + mat.ship_radius
    cushion = (mat.orbit_reach - touching) / max(mat.plan.place_bounce, 0.4) ** 2
    short = (mat.orbit_reach + touching - cushion) / 2
    return [(0, short), (touching, short), (-touching, short)]


def lines(pos: Position, shooter: Shooter, target: Target) -> Iterator[Line]:
    """The lines of fire worth trying against a target, the most direct first."""
    there = pos.locate(target.id)
    for ship, spot in starting_points(pos, shooter, there):
        straight = bearing_to(ship.at, there)
        for aside, short in _aim_points(pos, ship, target, there):
            mark = along(there, straight + 90, aside)
            yield Line(ship, spot, bearing_to(ship.at, mark), pos.mat.power(distance(ship.at, mark) - short))


def is_clear(pos: Position, line: Line, target: Target) -> bool:
    """Whether nothing but the target lies on the line."""
    mat, ship = pos.mat, line.ship
    ray = (ship.x, ship.y, *heading(line.bearing))
    others = [(s.id, s.x, s.y) for s in pos.board.ships if s.id != ship.id]
    way, place = first_in_line(*ray, mat.way(line.power), pos.discs, mat.place_radius + mat.ship_radius)
    first = first_in_line(*ray, way, others, mat.plan.ship)[1] or place
    return first is None or first[0] == target.id


def _trial_flights(pos: Position, line: Line, trials: int) -> tuple[PreparedFlick, list[Flight]]:
    prepared, scatter = PreparedFlick(pos, line.ship), tremor.scatter(pos, line.ship, line.power)
    slips = tremor.typical_slips(trials if any(scatter) else 1)
    return prepared, [prepared.fly(*scatter.shake(line.bearing, line.power, slip)) for slip in slips]


def odds(pos: Position, line: Line, target: Target, trials: int) -> tuple[float, float]:
    """The shares of trial shots that achieve the target, and that lose the ship."""
    prepared, flights = _trial_flights(pos, line, trials)
    hits = sum(prepared.achieves(flight, *target) for flight in flights)
    return hits / len(flights), sum(line.ship.id in flight.lost for flight in flights) / len(flights)


def first_clear(pos: Position, shooter: Shooter, target: Target) -> Line:
    blocked = []
    for line in lines(pos, shooter, target):
        if is_clear(pos, line, target):
            return line
        blocked.append(line)
    return blocked[0]


def best_line(pos: Position, shooter: Shooter, target: Target, trials: int) -> tuple[Line, float, float]:
    """The line of fire that does best in trial shots, with its chance of success and of losing the ship."""
    tried = [(line, *odds(pos, line, target, trials)) for line in lines(pos, shooter, target)]
    risk_weight = 0.0 if target.intent == "ram" else _SHIP_RISK
    return max(tried, key=lambda trial: trial[1] - risk_weight * trial[2])


def as_flick(pos: Position, shooter: Shooter, target: Target, line: Line) -> Flick:
    return Flick(
        line.ship.id, line.bearing, line.power, shooter.launch, line.spot, lands_at(pos, target), *target
    )


def _merit(pos: Position, line: Line, target: Target, trials: int) -> float:
    """A line's chance of success, less what it risks for any of the player's ships."""
    prepared, flights = _trial_flights(pos, line, trials)
    others = [ship for ship in pos.fleet(pos.seat) if ship.id != line.ship.id]
    merit = 0.0
    for flight in flights:
        merit += prepared.achieves(flight, *target)
        merit -= _SHIP_RISK * (target.intent != "ram" and line.ship.id in flight.lost)
        for ship in (ship for ship in others if ship.id in flight.slide.paths):
            displaced = ship.orbit not in (None, pos.orbit_at(flight.slide.end(ship.id)))
            merit -= 2 * _SHIP_RISK if ship.id in flight.lost else _SHIP_RISK * displaced
    return merit / len(flights)


def _safest(pos: Position, shooter: Shooter, target: Target, trials: int) -> Line:
    """The first line with the highest merit. One that never fails ends the search."""
    tried = []
    for line in lines(pos, shooter, target):
        if (merit := _merit(pos, line, target, trials)) == 1:
            return line
        tried.append((merit, line))
    return max(tried, key=lambda trial: trial[0])[1]


def aim(pos: Position, shooter: Shooter, target: Target, trials: int = CAREFUL_TRIALS) -> Flick:
    """A well-aimed flick that spares the player's ships. Without trials it takes the first clear line."""
    line = _safest(pos, shooter, target, trials) if trials else first_clear(pos, shooter, target)
    return as_flick(pos, shooter, target, line)


def sure_shot(pos: Position, shooter: Shooter, target: Target) -> Flick | None:
    """The shot that `aim` gives at a table without a tremor, unless it misses."""
    line = _safest(pos, shooter, target, trials=1)
    return as_flick(pos, shooter, target, line) if odds(pos, line, target, trials=1)[0] else None


def cruise(pos: Position, shooter: Shooter, target: Target) -> Cruise | None:
    """The sublight move into an orbit, if it is near enough and allowed."""
    if "sublight" not in pos.board.modules or target.intent != "orbit":
        return None
    mat, there = pos.mat, pos.locate(target.id)
    ship, spot = next(starting_points(pos, shooter, there))
    for hour in mat.spots_facing(target.id, ship.at)[:4]:
        end = mat.spots[target.id][hour]
        power = min(max(round(distance(ship.at, end) * MAX_POWER / mat.plan.long_range, 1), 1.0), 100.0)
        flick = as_flick(pos, shooter, target, Line(ship, spot, bearing_to(ship.at, end), power))
        move = Cruise(*msgspec.structs.astuple(flick))
        reached = along(ship.at, move.bearing, mat.cruise_way(power))
        if pos.orbit_at(reached) == target.id and is_legal(pos, move):
            return move
    return None


def repositionings(pos: Position) -> Iterator[Reposition]:
    """Each Reposition that brings an orbiting ship into range of its nearest enemy."""
    enemies = [ship.at for ship in pos.board.ships if ship.owner != pos.seat]
    for ship in pos.fleet(pos.seat) if enemies and action_costs.is_open(pos, "move") else ():
        enemy = min(enemies, key=lambda at: distance(ship.at, at))
        if ship.orbit is None or not 0 < distance(ship.at, enemy) - pos.reach(ship) < 2 * pos.mat.orbit_reach:
            continue
        spot = pos.free_spot(ship.orbit, enemy, ship.id)
        reaches = spot and distance(pos.mat.spots[ship.orbit][spot], enemy) <= pos.reach(ship)
        if spot and reaches and is_legal(pos, move := Reposition(ship.id, spot)):
            yield move


def can_shift_into_range(pos: Position) -> bool:
    """Whether some spot of its orbit would bring a ship into range of an enemy that it cannot attack now."""
    enemies = [ship.at for ship in pos.board.ships if ship.owner != pos.seat]
    return action_costs.is_open(pos, "move") and any(
        distance(point, enemy) <= pos.reach(ship) and is_legal(pos, Reposition(ship.id, spot))
        for ship in pos.fleet(pos.seat)
        if ship.orbit is not None
        for enemy in enemies
        if not pos.in_range(ship, enemy)
        for spot, point in pos.mat.spots[ship.orbit].items()
    )


def suggestions(pos: Position, per_ship: int = 2) -> list[Flick | Cruise | Reposition]:
    """A few good shots for each ship, aimed quickly. By eye there is no flick among them."""
    found: list[Flick | Cruise | Reposition] = []
    for shooter in shooters(pos):
        for target in targets(pos, shooter)[:per_ship]:
            if sure := cruise(pos, shooter, target):
                found.append(sure)
            elif not pos.board.by_eye:
                found.append(aim(pos, shooter, target, trials=0))
    return [*found, *repositionings(pos)]


def at_same_mark(pos: Position, shot: ShotT, old_start: Point, start: Point) -> ShotT:
    """The shot that goes from `start` to the point at which this one was aimed from `old_start`."""
    unit = pos.mat.cruise_way(1) if isinstance(shot, Cruise) else pos.mat.way(1)
    mark = along(old_start, shot.bearing, shot.power * unit)
    power = min(max(round(distance(start, mark) / unit, 1), MIN_POWER), MAX_POWER)
    return msgspec.structs.replace(shot, bearing=bearing_to(start, mark), power=float(power))
