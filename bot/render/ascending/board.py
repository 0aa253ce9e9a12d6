"""The picture of the whole mat with the players' panels around it, and the close-up of a quadrant."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import dist, inf

from msgspec.structs import replace
from PIL import Image

from bot.render import trails
from bot.render.ascending import pieces, player_panels
from bot.render.ascending.caption_data import Captions
from bot.render.ascending.mat_painter import MatPainter, canvas
from bot.render.ascending.viewport import Viewport
from bot.render.palette import MUTED, WHITE, mix
from bot.render.sprite_tools import Point, stamp
from bot.render.starfield import WIDTH
from bot.render.trails import Trail
from engine.ascending.board_queries import Position
from engine.ascending.mat import corner, quadrant
from engine.ascending.state import Ship
from engine.moves import Seat

_MARGIN = 11
_SIDE = WIDTH - 2 * (_MARGIN + 3)
_CARD = 432
_SHIP_SCALE = 1.65
"""How much ships are enlarged in the picture of the whole mat, which is small on a phone."""

_TRAIL = mix(MUTED, WHITE, 0.5)
_PASSES = 12


@dataclass(frozen=True)
class Traces:
    """What several moves have left on the mat."""

    ways: Sequence[tuple[Seat, Sequence[Point]]]
    """The way of each ship that moved, with its owner."""

    worked: Mapping[int, Seat]
    """The places at which something was done, with whoever did so last."""


def paint(pos: Position, captions: Captions, traces: Traces | None = None) -> Image.Image:
    crowd = len(pos.board.players) > 2
    spots = [quadrant(player.home) if crowd else seat for seat, player in enumerate(pos.board.players)]
    heights = [player_panels.HEIGHT] * 4
    for spot, standing in zip(spots, captions.standings, strict=True):
        heights[spot] = player_panels.height(standing, _CARD)
    upper_end = _MARGIN + max(heights[:2])
    mat_top = upper_end + _MARGIN
    lower = mat_top + _SIDE + _MARGIN
    lower_end = lower + max(heights[2:])
    end = lower_end + _MARGIN if crowd or captions.goal else lower
    key_top = end + player_panels.missions_height(captions.missions)
    image = canvas(WIDTH, key_top + player_panels.KEY_HEIGHT)
    scale = _SIDE / pos.mat.size
    viewport = Viewport(((_SIDE - WIDTH) / 2 / scale, -mat_top / scale), scale)
    painter = MatPainter(image, pos, viewport, _SHIP_SCALE)
    ships = spread_out(pos, _SHIP_SCALE * pos.mat.ship_radius)
    if traces:
        _with_traces(painter, ships, traces)
    else:
        _with_last_shot(painter, ships)

    left, right = _MARGIN, WIDTH - _MARGIN - _CARD
    corners = [(x, _MARGIN, x + _CARD, upper_end) for x in (left, right)]
    corners += [(x, lower, x + _CARD, lower_end) for x in (right, left)]
    for seat, spot in enumerate(spots):
        player_panels.player(image, corners[spot], pos, seat, captions.standings[seat])
    player_panels.pool(image, (left + _CARD + 7, _MARGIN, right - 7, upper_end), pos, captions)
    if captions.goal:
        player_panels.stock(image, corners[1], captions)
        player_panels.goal(image, (left, lower, WIDTH - _MARGIN, lower_end), captions.goal)
    player_panels.mission_strip(image, end, captions.missions)
    player_panels.key(image, key_top, pos, captions.key)
    return image


def paint_quadrant(pos: Position, which: int) -> Image.Image:
    size, rim = pos.mat.size, pos.mat.size * 0.02
    side = size * 0.58
    x, y = (-rim if at < size / 2 else size + rim - side for at in pos.mat.centres[corner(which)])
    image = canvas(WIDTH, WIDTH)
    _with_last_shot(MatPainter(image, pos, Viewport((x, y), WIDTH / side)), pos.board.ships)
    return image


def _with_traces(painter: MatPainter, ships: Sequence[Ship], traces: Traces) -> None:
    painter.ground()
    for place, seat in traces.worked.items():
        ring = pieces.ghost(painter.ring, pieces.colour_of(seat))
        stamp(painter.image, ring, painter.viewport.at(painter.pos.mat.centres[place]))
    for owner, way in traces.ways:
        points = [painter.viewport.at(point) for point in way]
        trails.paint(painter.image, Trail(points, pieces.colour_of(owner), short_by=painter.hull))
    painter.tags(ships)
    painter.ships(ships)


def _with_last_shot(painter: MatPainter, ships: Sequence[Ship]) -> None:
    board = painter.pos.board
    painter.ground()
    if board.trail:
        painter.trail(board.trail, _TRAIL, 2.3)
        ghost = pieces.ghost(painter.viewport.px(painter.pos.mat.ship_radius), _TRAIL)
        stamp(painter.image, ghost, painter.viewport.at(board.trail[-1]))
    painter.tags(ships)
    painter.ships(ships)


def spread_out(pos: Position, hull: float) -> list[Ship]:
    """Copies of the ships that, enlarged to radius `hull`, touch neither each other nor a foreign ring."""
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
