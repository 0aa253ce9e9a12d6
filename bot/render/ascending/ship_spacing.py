"""Moves ships apart for a picture in which they are drawn larger than they are."""

from itertools import combinations
from math import dist, inf

from msgspec.structs import replace

from bot.render.sprite_tools import Point
from engine.ascending.board_queries import Position
from engine.ascending.state import Ship

_PASSES = 12


def spread_out(pos: Position, hull: float) -> list[Ship]:
    """Copies of the ships that, at radius `hull`, neither overlap nor touch the ring of another orbit."""
    ships, mat, gap = pos.board.ships, pos.mat, 2.2 * hull
    outside = mat.ring_radius + 1.3 * hull
    points = [ship.at for ship in ships]
    close = [(a, b) for a, b in combinations(range(len(ships)), 2) if dist(points[a], points[b]) < 2 * gap]
    bounds = [
        (min((disc[1:] for disc in pos.discs), key=lambda at: dist(at, ship.at)), outside, inf)
        if ship.orbit is None
        else (mat.centres[ship.orbit], mat.place_radius + hull, mat.ring_radius + hull / 2)
        for ship in ships
    ]
    for _ in range(_PASSES if close else 1):
        for a, b in close:
            middle = (points[a][0] + points[b][0]) / 2, (points[a][1] + points[b][1]) / 2
            points[a], points[b] = _clamped(points[a], middle, gap / 2), _clamped(points[b], middle, gap / 2)
        points = [_clamped(point, *tether) for point, tether in zip(points, bounds, strict=True)]
    return [replace(ship, x=x, y=y) for ship, (x, y) in zip(ships, points, strict=True)]


def _clamped(point: Point, centre: Point, least: float, most: float = inf) -> Point:
    """The point nearest to `point` that lies between `least` and `most` from the centre."""
    apart = dist(point, centre)
    stretch = min(max(apart, least), most) / apart if apart else 1
    return centre[0] + (point[0] - centre[0]) * stretch, centre[1] + (point[1] - centre[1]) * stretch
