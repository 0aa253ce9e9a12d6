"""Flicking, and what comes of it: rams, the edge of the mat and mines. Also sublight movement."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

import msgspec

from engine.ascending import manoeuvres, tremor
from engine.ascending.actions import Cruise, Flick, Intent, Shot
from engine.ascending.board_queries import Position
from engine.ascending.events import ArtifactUsed, Cruised, Flicked, Launched, Loss, PutBack, Rammed
from engine.ascending.mat import MAX_POWER, MIN_POWER, along, distance, heading
from engine.ascending.move_context import MoveContext
from engine.ascending.physics import Contact, Disc, Point, Slide, slide
from engine.ascending.state import GUARDIANS, Minefield, Ship, is_ship, owner_of
from engine.moves import Refused


class Flight(NamedTuple):
    """The result of a flick: how the ships slid, and the rams and losses that the rules make of it."""

    slide: Slide
    ram: tuple[int, int] | None
    """The rammer and its victim."""

    lost: dict[int, Loss]
    mines: dict[int, Minefield]
    """The mines that went off, by the ship that set each off."""


class PreparedFlick:
    """A ship ready to be flicked, which can be flown once for the game or many times for trial shots."""

    def __init__(self, pos: Position, ship: Ship) -> None:
        self.pos = pos
        self.ship = ship
        self.ships = {other.id: other for other in pos.board.ships} | {ship.id: ship}
        self.others: list[Disc] = [(s.id, s.x, s.y) for s in pos.board.ships if s.id != ship.id]

    def fly(self, bearing: float, power: float) -> Flight:
        mat, ship = self.pos.mat, self.ship
        slid = slide(
            mat.physics,
            self.pos.discs,
            self.others,
            (ship.id, ship.x, ship.y),
            heading(bearing),
            mat.way(power),
        )
        flight = Flight(slid, self._ram(slid.contacts), {}, {})
        if flight.ram:
            rammer, victim = (self.ships[n] for n in flight.ram)
            if rammer.owner != GUARDIANS and not self.pos.ship_perk(rammer, "ram-proof"):
                flight.lost[rammer.id] = "ram"
            if victim.owner != GUARDIANS:
                flight.lost[victim.id] = "ram"
        for off in slid.off:
            if not self._returns(self.ships[off]):
                flight.lost.setdefault(off, "edge")
        for moved in slid.paths if self.pos.board.mines else ():
            at_rest = moved not in flight.lost and moved not in slid.off
            if at_rest and (mine := mine_near(self.pos, moved, slid.end(moved), flight.mines.values())):
                flight.lost[moved], flight.mines[moved] = "mine", mine
        return flight

    def _ram(self, contacts: list[Contact]) -> tuple[int, int] | None:
        seat = self.ship.owner
        for contact in contacts:
            if is_ship(contact.other):
                for rammer, victim in (contact.ship, contact.other), (contact.other, contact.ship):
                    counts = rammer == self.ship.id or self.pos.rules.any_collision_rams
                    if counts and owner_of(rammer) == seat != owner_of(victim):
                        return rammer, victim
        return None

    def _returns(self, ship: Ship) -> bool:
        if ship.owner == GUARDIANS or self.pos.ship_perk(ship, "edge-proof"):
            return True
        return ship.owner != self.ship.owner and self.pos.rules.knocked_off_return

    def achieves(self, flight: Flight, intent: Intent | None, target: int | None) -> bool:
        if intent == "ram":
            return flight.ram is not None and flight.ram[1] == target
        if target is None or self.ship.id in flight.lost or target in flight.lost:
            return False
        end = flight.slide.end(self.ship.id)
        if intent == "orbit":
            return distance(end, self.pos.locate(target)) <= self.pos.mat.orbit_reach
        there = flight.slide.end(target) if target in flight.slide.paths else self.pos.locate(target)
        return distance(end, there) <= self.pos.reach(self.ship)


def mine_near(pos: Position, ship: int, point: Point, spent: Iterable[Minefield] = ()) -> Minefield | None:
    reach = pos.pack.mines.reach + pos.mat.ship_radius
    enemy = [mine for mine in pos.board.mines if mine.owner != owner_of(ship)]
    for mine in spent:
        if mine in enemy:
            enemy.remove(mine)  # Just the one, where two lie on the same point.
    return next((mine for mine in enemy if distance(point, (mine.x, mine.y)) <= reach), None)


def ship_at_start(pos: Position, shot: Shot) -> Ship:
    """The ship as it stands once launched or repositioned. Refuses a shot that cannot be set up."""
    if not 0 <= shot.bearing <= 360:
        raise Refused("bearing-range", low=0, high=360)
    if not MIN_POWER <= shot.power <= MAX_POWER:
        raise Refused("power-range", low=MIN_POWER, high=MAX_POWER)
    if shot.target is not None and not is_ship(shot.target):
        pos.place(shot.target)
    elif shot.target is not None:
        pos.locate(shot.target)
    if shot.launch is not None:
        manoeuvres.check_launch_from(pos, shot.launch, shot.ship)
        ahead = along(pos.mat.centres[shot.launch], shot.bearing, pos.mat.size)
        spot = pos.free_spot(shot.launch, ahead) if shot.spot is None else shot.spot
        return Ship(shot.ship, pos.player.reserve[shot.ship], *pos.spot_point(shot.launch, spot), shot.launch)
    if shot.spot is None:
        return pos.own_ship(shot.ship)
    ship, place = manoeuvres.in_open_orbit(pos, shot.ship)
    return Ship(ship.id, ship.hull, *pos.spot_point(place, shot.spot, ship.id), place)


def _move_to_start(ctx: MoveContext, shot: Shot, artifact: int | None) -> Ship:
    standing = ship_at_start(ctx, shot)
    if shot.launch is not None:
        ctx.move_troops(ctx.seat, shot.launch, -1)
        ctx.enter(ctx.seat, shot.ship, shot.launch)
        ctx.emit(Launched(ctx.seat, shot.ship, shot.launch))
    if artifact is not None:
        ctx.board.turn.used.append(artifact)
        ctx.emit(ArtifactUsed(ctx.seat, artifact))
    ship = ctx.own_ship(shot.ship)
    ship.x, ship.y = standing.at
    return ship


def flick(ctx: MoveContext, action: Flick, artifact: int | None) -> None:
    shoot(ctx, _move_to_start(ctx, action, artifact), action)


def shoot(ctx: MoveContext, ship: Ship, shot: Flick) -> None:
    """Flicks any ship from where it is, with the tremor."""
    scatter = tremor.scatter(ctx, ship, shot.power)
    bearing, power = scatter.shake(shot.bearing, shot.power, ctx.draw_slip())
    prepared = PreparedFlick(ctx, ship)
    flight = prepared.fly(bearing, power)
    ctx.emit(_report(prepared, shot, bearing, power, flight))
    ctx.board.trail = [(round(x, 1), round(y, 1)) for _, x, y in flight.slide.paths[ship.id]]
    for moved in flight.slide.paths:
        ctx.put(prepared.ships[moved], flight.slide.end(moved))
    if flight.ram:
        rammer, victim = flight.ram
        wrecks = [wreck for wreck, cause in flight.lost.items() if cause == "ram"]
        ctx.emit(Rammed(ship.owner, rammer, victim, wrecks))
        for wreck in wrecks:
            ctx.withdraw(prepared.ships[wreck])
        if victim in wrecks:
            ctx.take_vp(ship.owner, ctx.ship_perk(prepared.ships[rammer], "ram-vp"), "ram-vp")
    for wreck, cause in flight.lost.items():
        if cause == "edge":
            ctx.lose(prepared.ships[wreck], cause)
    for wreck, mine in flight.mines.items():
        _set_off(ctx, mine, prepared.ships[wreck])
    for off in flight.slide.off:
        if off not in flight.lost:
            back = prepared.ships[off]
            ctx.put(back, next(point for point in _along_edge(ctx, back.at) if ctx.is_free(point, off)))
            ctx.emit(PutBack(back.owner, off))


def _report(prepared: PreparedFlick, shot: Flick, bearing: float, power: float, flight: Flight) -> Flicked:
    ship, slid = prepared.ship, flight.slide
    return Flicked(
        seat=ship.owner,
        ship=ship.id,
        bearing=float(shot.bearing),
        power=float(shot.power),
        true_bearing=round(bearing, 1),
        true_power=round(power, 2),
        intent=shot.intent,
        target=shot.target,
        on_target=prepared.achieves(flight, shot.intent, shot.target),
        orbit=None if ship.id in flight.lost else prepared.pos.orbit_at(slid.end(ship.id)),
        ships=[msgspec.structs.replace(s, x=round(s.x, 1), y=round(s.y, 1)) for s in prepared.ships.values()],
        paths={
            moved: [(round(time, 3), round(x, 1), round(y, 1)) for time, x, y in path]
            for moved, path in slid.paths.items()
        },
        contacts=[Contact(round(c.time, 3), c.ship, c.other) for c in slid.contacts],
        lost=list(flight.lost),
    )


def _along_edge(pos: Position, point: Point) -> Iterator[Point]:
    """Points just inside the edge where a ship left the mat, the nearest first."""
    low, high = pos.mat.ship_radius, pos.mat.size - pos.mat.ship_radius
    x, y = point
    sideways = min(y, pos.mat.size - y) < min(x, pos.mat.size - x)
    for n in count():
        for shift in n * low, -n * low:
            ahead = (x + shift, y) if sideways else (x, y + shift)
            yield min(max(ahead[0], low), high), min(max(ahead[1], low), high)


def _set_off(ctx: MoveContext, mine: Minefield, ship: Ship) -> None:
    ctx.board.mines.remove(mine)
    ctx.lose(ship, "mine")
    ctx.board.players[mine.owner].warships += ship.owner == GUARDIANS
    ctx.take_vp(mine.owner, ctx.pack.mines.vp, "mine")


def cruise_end(pos: Position, action: Cruise) -> Point:
    """Where a cruise ends.

    Refuses one that ends on an obstacle, in an enemy's orbit or in an enemy's range.
    """
    if "sublight" not in pos.board.modules:
        raise Refused("not-in-this-game")
    ship, mat = ship_at_start(pos, action), pos.mat
    end = along(ship.at, action.bearing, mat.cruise_way(action.power))
    orbit = pos.orbit_at(end)
    on_place = orbit is not None and distance(end, mat.centres[orbit]) < mat.place_radius + mat.ship_radius
    if not mat.holds(end) or on_place or not pos.is_free(end, ship.id):
        raise Refused("cruise-obstructed")
    if orbit is not None and (
        pos.places[orbit].owner not in (None, pos.seat) or pos.contested(orbit, pos.seat)
    ):
        raise Refused("cruise-enemy-orbit")
    if any(other.owner != pos.seat and pos.in_range(other, end) for other in pos.board.ships):
        raise Refused("cruise-enemy-range")
    return end


def cruise(ctx: MoveContext, action: Cruise, artifact: int | None) -> None:
    end = cruise_end(ctx, action)
    ship = _move_to_start(ctx, action, artifact)
    start = ship.at
    ctx.put(ship, end)
    ctx.board.trail = [start, end]
    ctx.emit(Cruised(ctx.seat, ship.id, start, end, ship.orbit))
    if mine := mine_near(ctx, ship.id, end):
        _set_off(ctx, mine, ship)
