"""Discs that slide under constant friction, solved from one contact to the next.

Only + - * / and square roots are used, so a flick gives the same bits on every machine.
Lengths are millimetres and times are seconds.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import sqrt

import msgspec

Point = tuple[float, float]
Disc = tuple[int, float, float]
"""An id and a centre. Places and ships share one range of ids."""

Waypoint = tuple[float, float, float]
"""A time and a centre. From one waypoint to the next a disc slides straight, or lies still."""

MAX_EVENTS = 150
"""Everything stops after this many contacts and stops, since touching discs could collide without end."""

_TOUCH = 1e-9
_MAX_REFINEMENTS = 40


class Physics(msgspec.Struct, frozen=True):
    size: float
    place_radius: float
    ship_radius: float
    friction: float
    place_bounce: float
    ship_bounce: float


class Contact(msgspec.Struct, frozen=True, array_like=True):
    time: float
    ship: int
    other: int
    """The ship or the place that was touched."""


class Slide(msgspec.Struct):
    paths: dict[int, list[Waypoint]]
    """The path of every ship that moved."""

    contacts: list[Contact]
    off: list[int]
    """Ships whose path ends at the edge of the mat."""

    def end(self, ship: int) -> Point:
        return self.paths[ship][-1][1:]


class _Mover:
    __slots__ = ("id", "speed", "ux", "uy", "x", "y")

    def __init__(self, disc: Disc) -> None:
        self.id, self.x, self.y = disc
        self.ux = self.uy = self.speed = 0.0

    def push(self, dvx: float, dvy: float) -> None:
        vx, vy = self.ux * self.speed + dvx, self.uy * self.speed + dvy
        self.speed = sqrt(vx * vx + vy * vy)
        if self.speed > 0:
            self.ux, self.uy = vx / self.speed, vy / self.speed


def first_in_line(
    x: float, y: float, ux: float, uy: float, limit: float, discs: Sequence[Disc], apart: float
) -> tuple[float, Disc | None]:
    """How far a centre gets, up to `limit`, before it is `apart` from one of the discs, and which one."""
    hit = None
    for disc in discs:
        dx, dy = disc[1] - x, disc[2] - y
        aside = dx * uy - dy * ux
        if -apart < aside < apart:
            ahead = dx * ux + dy * uy
            if ahead > _TOUCH:
                way = ahead - sqrt(apart * apart - aside * aside)
                if way < limit:
                    limit, hit = max(way, 0.0), disc
    return limit, hit


def _way_to_edge(at: float, heading: float, size: float, limit: float) -> float:
    end = at + heading * limit
    if end > size:
        return (size - at) / heading
    return -at / heading if end < 0 else limit


def _meeting(a: _Mover, b: _Mover, limit: float, physics: Physics) -> float:
    """When two sliding ships touch, or `limit` if not before.

    Their distance is at least its share along any fixed line, and that share is a quadratic in time.
    Stepping to the quadratic's root therefore never passes a contact.
    """
    ax, ay = (a.ux - b.ux) * physics.friction, (a.uy - b.uy) * physics.friction
    vx, vy = b.ux * b.speed - a.ux * a.speed, b.uy * b.speed - a.uy * a.speed
    time = 0.0
    for _ in range(_MAX_REFINEMENTS):
        dx = b.x - a.x + (vx + ax * time / 2) * time
        dy = b.y - a.y + (vy + ay * time / 2) * time
        distance = sqrt(dx * dx + dy * dy)
        gap = distance - 2 * physics.ship_radius
        opening = ((vx + ax * time) * dx + (vy + ay * time) * dy) / distance
        if gap < _TOUCH and opening < -_TOUCH:
            return time
        gap = max(gap, _TOUCH)
        bend = (ax * dx + ay * dy) / distance
        square = opening * opening - 2 * bend * gap
        if square < 0 or (opening >= 0 and bend >= 0):
            return limit
        root = sqrt(square)
        time += 2 * gap / (root - opening) if opening < 0 else (root + opening) / -bend
        if time >= limit:
            return limit
    return time


class _Simulation:
    def __init__(self, physics: Physics, places: Sequence[Disc], ships: Sequence[Disc]) -> None:
        self.physics = physics
        self.places = places
        self.resting = list(ships)
        self.movers: list[_Mover] = []
        self.time = 0.0
        self.slide = Slide({}, [], [])

    def start_moving(self, ship: Disc) -> _Mover:
        self.resting.remove(ship)
        self.movers.append(mover := _Mover(ship))
        return mover

    def mark(self, mover: _Mover) -> None:
        self.slide.paths.setdefault(mover.id, []).append((self.time, mover.x, mover.y))

    def stop(self, mover: _Mover) -> None:
        self.mark(mover)
        self.movers.remove(mover)
        self.resting.append((mover.id, mover.x, mover.y))

    def _next_alone(self, mover: _Mover) -> tuple[float, str, Disc | None]:
        """The time until a ship stops, leaves the mat or meets something that lies still."""
        physics, x, y, ux, uy = self.physics, mover.x, mover.y, mover.ux, mover.uy
        full = mover.speed * mover.speed / (2 * physics.friction)
        way = _way_to_edge(y, uy, physics.size, _way_to_edge(x, ux, physics.size, full))
        way, place = first_in_line(x, y, ux, uy, way, self.places, physics.place_radius + physics.ship_radius)
        way, ship = first_in_line(x, y, ux, uy, way, self.resting, 2 * physics.ship_radius)
        what = "ship" if ship else "place" if place else "edge" if way < full else "stop"
        return (
            (mover.speed - sqrt(2 * physics.friction * (full - way))) / physics.friction,
            what,
            ship or place,
        )

    def step(self) -> None:
        mover = self.movers[0]
        wait, what, disc = self._next_alone(mover)
        for other in self.movers[1:]:
            if (event := self._next_alone(other))[0] < wait:
                mover, (wait, what, disc) = other, event
        partner = None
        for a, b in combinations(self.movers, 2):
            if (meeting := _meeting(a, b, wait, self.physics)) < wait:
                wait, mover, partner = meeting, a, b
        self._advance(max(wait, 0.0))
        if partner:
            self._collide(mover, partner)
        elif disc and what == "ship":
            self._collide(mover, self.start_moving(disc))
        elif disc:
            self._bounce(mover, disc)
        else:
            self.stop(mover)
            if what == "edge":
                self.slide.off.append(self.resting.pop()[0])

    def _advance(self, wait: float) -> None:
        self.time += wait
        slowing = self.physics.friction * wait
        for mover in self.movers:
            way = (mover.speed - slowing / 2) * wait
            mover.x += mover.ux * way
            mover.y += mover.uy * way
            mover.speed = max(mover.speed - slowing, 0.0)

    def _touch(self, mover: _Mover, other: int, x: float, y: float) -> Point:
        self.mark(mover)
        self.slide.contacts.append(Contact(self.time, mover.id, other))
        dx, dy = x - mover.x, y - mover.y
        distance = sqrt(dx * dx + dy * dy)
        return dx / distance, dy / distance

    def _bounce(self, mover: _Mover, place: Disc) -> None:
        nx, ny = self._touch(mover, *place)
        kick = (mover.ux * nx + mover.uy * ny) * mover.speed * (1 + self.physics.place_bounce)
        mover.push(-kick * nx, -kick * ny)

    def _collide(self, a: _Mover, b: _Mover) -> None:
        nx, ny = self._touch(a, b.id, b.x, b.y)
        self.mark(b)
        closing = (a.ux * nx + a.uy * ny) * a.speed - (b.ux * nx + b.uy * ny) * b.speed
        kick = max(closing, 0.0) * (1 + self.physics.ship_bounce) / 2
        a.push(-kick * nx, -kick * ny)
        b.push(kick * nx, kick * ny)


def slide(
    physics: Physics, places: Sequence[Disc], others: Sequence[Disc], ship: Disc, heading: Point, way: float
) -> Slide:
    """Sends `ship` off along a unit heading, fast enough to slide `way` if nothing stopped it."""
    simulation = _Simulation(physics, places, others)
    simulation.movers.append(mover := _Mover(ship))
    mover.ux, mover.uy = heading
    mover.speed = sqrt(2 * physics.friction * way)
    simulation.mark(mover)
    for _ in range(MAX_EVENTS):
        simulation.step()
        if not simulation.movers:
            break
    for mover in simulation.movers[:]:
        simulation.stop(mover)
    return simulation.slide


def position_at(path: Sequence[Waypoint], time: float, friction: float) -> Point:
    """Where a ship is at any moment of its slide."""
    for (start, x0, y0), (end, x1, y1) in pairwise(path):
        if time < end:
            way = sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
            if time <= start or way == 0:
                return x0, y0
            share = (time - start) / (end - start) + friction * (time - start) * (end - time) / (2 * way)
            share = min(share, 1.0)
            return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
    return path[-1][1:]
