"""What a shot is likely to do. No dice are drawn, so a preview foretells nothing of the tremor."""

import msgspec

from engine.ascending import tremor
from engine.ascending.actions import Cruise, Shot
from engine.ascending.board_queries import Position
from engine.ascending.flicks import PreparedFlick, cruise_end, mine_near, ship_at_start
from engine.ascending.physics import Point

_TRIALS = 55


class Preview(msgspec.Struct, frozen=True):
    start: Point
    contact: Point
    """Where a shot without tremor first touches something, or else where it ends."""

    touches: int | None
    path: list[Point]
    """The whole path of a shot without tremor."""

    end: Point
    orbit: int | None
    spread_degrees: float
    """The most that the bearing can be off, either way."""

    near: float
    far: float
    """The shortest and longest slide, if nothing is in the way."""

    stops: list[Point]
    """Where the ship stops in each of the equally likely trial shots."""

    chance: float
    """The chance of achieving the target or, without one, of ending in the orbit that the aim leads to."""

    risk: float
    """The chance of losing the ship."""


def _cruise(pos: Position, shot: Cruise) -> Preview:
    start, end = ship_at_start(pos, shot).at, cruise_end(pos, shot)
    orbit, mined = pos.orbit_at(end), mine_near(pos, shot.ship, end) is not None
    arrives = orbit is not None and shot.target in (None, orbit) and not mined
    way = pos.mat.cruise_way(shot.power)
    return Preview(
        start, end, None, [start, end], end, orbit, 0, way, way, [end], float(arrives), float(mined)
    )


def preview(pos: Position, shot: Shot) -> Preview:
    """Tries a shot over the whole range of the tremor.

    Refuses one that cannot be set up, as the game would.
    """
    if isinstance(shot, Cruise):
        return _cruise(pos, shot)
    ship = ship_at_start(pos, shot)
    prepared, scatter = PreparedFlick(pos, ship), tremor.scatter(pos, ship, shot.power)
    perfect = prepared.fly(shot.bearing, shot.power)
    path = [(x, y) for _, x, y in perfect.slide.paths[ship.id]]
    orbit = None if ship.id in perfect.lost else pos.orbit_at(path[-1])
    intent, target = (shot.intent, shot.target) if shot.intent else ("orbit", orbit)
    flights = [
        prepared.fly(*scatter.shake(shot.bearing, shot.power, slip)) for slip in tremor.typical_slips(_TRIALS)
    ]
    return Preview(
        start=ship.at,
        contact=path[1],
        touches=perfect.slide.contacts[0].other if perfect.slide.contacts else None,
        path=path,
        end=path[-1],
        orbit=orbit,
        spread_degrees=scatter.degrees,
        near=pos.mat.way(max(shot.power - scatter.power, 0)),
        far=pos.mat.way(shot.power + scatter.power),
        stops=[flight.slide.end(ship.id) for flight in flights],
        chance=sum(prepared.achieves(flight, intent, target) for flight in flights) / _TRIALS,
        risk=sum(ship.id in flight.lost for flight in flights) / _TRIALS,
    )
