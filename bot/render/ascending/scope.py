"""The scope for aiming by eye: the mat around a ship, with circles of power and a ring of bearings."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import dist

from PIL import Image, ImageDraw

from bot.render.ascending import pieces
from bot.render.ascending.mat_painter import MatPainter
from bot.render.ascending.viewport import Viewport
from bot.render.lettering import write
from bot.render.palette import GOLD, LOSS, MUTED, PANEL, SPACE, WHITE, faded, mix
from bot.render.sprite_tools import Pen, Point, polar, stamp
from engine.ascending.board_queries import Position
from engine.ascending.events import Flicked
from engine.ascending.mat import LABELS, along, bearing_to
from engine.ascending.state import Ship

SIZE = 900
REACHES = 25, 50, 100
"""The power that the rim stands for at each zoom."""

_CIRCLES = 5
_CENTRE = SIZE / 2, SIZE / 2
_RIM = 366
_FIGURES = 34
_MAT, _VOID = mix(SPACE, PANEL, 0.8), mix(SPACE, pieces.DANGER, 0.12)
_SHIP_SCALES = 1.2, 1.7, 2.4
_NAME_SIZES = 0, 27, 21
"""At each zoom. At the closest, a place's own name is large enough."""


def zoom_for(pos: Position, centre: Point, points: Iterable[Point]) -> int:
    """The closest zoom that shows all these points."""
    farthest = max(dist(centre, point) for point in points)
    return sum(pos.mat.way(power) < farthest for power in REACHES[:-1])


def paint(pos: Position, ship: Ship, zoom: int) -> Image.Image:
    ships = [*(other for other in pos.board.ships if other.id != ship.id), ship]
    painter = _ground(pos, ship.at, zoom, ships)
    painter.ships(ships)
    _frame(painter, ship.at, REACHES[zoom])
    return painter.image


def paint_flight(pos: Position, flick: Flicked, misses: Sequence[tuple[Point, Point, float]]) -> Image.Image:
    """A flick's aim and way. A miss is the ship's nearest point, the target's centre and the gap."""
    path = [(x, y) for _, x, y in flick.paths[flick.ship]]
    start = path[0]
    mark = along(start, flick.bearing, pos.mat.way(flick.power))
    zoom = zoom_for(pos, start, [*path, *(there for _, there, _ in misses)])
    stops = {moved: way[-1][1:] for moved, way in flick.paths.items()}
    ships = [Ship(s.id, s.hull, *stops.get(s.id, s.at)) for s in flick.ships if s.id not in flick.lost]
    painter = _ground(pos, start, zoom, ships)
    image, at, weight = painter.image, painter.viewport.at, REACHES[zoom] / REACHES[0]
    painter.trail([start, mark], GOLD, 1.6 * weight, spacing=0.5)
    painter.mark(mark, 20)
    painter.trail(path, WHITE, 3.4 * weight, spacing=3)
    for near, there, gap in misses:
        painter.trail([near, along(near, bearing_to(near, there), gap)], LOSS, 2 * weight, spacing=0.5)
    painter.ships(ships)
    for wreck in flick.lost:
        stamp(image, pieces.burst(2 * painter.hull), at(stops[wreck]))
    for _, there, _ in misses:
        stamp(
            image,
            pieces.ghost(painter.ring if there in pos.mat.centres else 2 * painter.hull, LOSS),
            at(there),
        )
    _frame(painter, start, REACHES[zoom])
    return image


def _ground(pos: Position, centre: Point, zoom: int, ships: Sequence[Ship]) -> MatPainter:
    """A painter that has drawn all that lies below the ships."""
    scale = _RIM / pos.mat.way(REACHES[zoom])
    viewport = Viewport((centre[0] - _CENTRE[0] / scale, centre[1] - _CENTRE[1] / scale), scale)
    painter = MatPainter(Image.new("RGB", (SIZE, SIZE), _VOID), pos, viewport, _SHIP_SCALES[zoom])
    corners = (*viewport.at((0, 0)), *viewport.at((pos.mat.size, pos.mat.size)))
    ImageDraw.Draw(painter.image).rectangle(corners, _MAT)
    stamp(painter.image, _grid(), _CENTRE)
    painter.ground()
    if not zoom:
        painter.tags(ships)
        return painter
    for n in painter.shown:
        at = viewport.at(pos.mat.centres[n])
        write(painter.image, at, LABELS[n], _NAME_SIZES[zoom], align="centre", halo=3)
    return painter


def _frame(painter: MatPainter, centre: Point, reach: int) -> None:
    """Draws the ring of bearings, and numbers the circles along the spoke where that hides the least.

    A second spoke across from it gets those numbers that hide nothing.
    """
    image, pos = painter.image, painter.pos
    stamp(image, _ring(), _CENTRE)
    things = [*((x, y) for _, x, y in pos.discs), *(ship.at for ship in pos.board.ships if ship.at != centre)]
    taken = [painter.viewport.at(point) for point in things]

    def figures(bearing: int) -> dict[int, Point]:
        return {n: polar(_RIM * n / _CIRCLES, bearing, _CENTRE) for n in range(1, _CIRCLES + 1)}

    def overlap(at: Point) -> float:
        return sum(max(painter.ring + _FIGURES / 2 - dist(at, thing), 0) for thing in taken)

    def hidden(bearing: int) -> float:
        return sum(map(overlap, figures(bearing).values()))

    first = min(range(15, 360, 30), key=hidden)
    second = min(range(first + 120, first + 241, 30), key=hidden)
    for n, at in (
        *figures(first).items(),
        *((n, at) for n, at in figures(second).items() if not overlap(at)),
    ):
        write(image, at, str(reach * n // _CIRCLES), _FIGURES, GOLD, align="centre", halo=5)


@cache
def _grid() -> Image.Image:
    pen = Pen(2 * _RIM + 4)
    for bearing in range(0, 360, 10):
        main = bearing % 30 == 0
        inner = _RIM / _CIRCLES * (0.4 if main else 2)
        pen.line([polar(inner, bearing), polar(_RIM, bearing)], faded(MUTED, 0.5 if main else 0.2), 2)
    for n in range(1, _CIRCLES):
        pen.ring((0, 0), _RIM * n / _CIRCLES + 1.5, faded(GOLD, 0.55), 3)
    return pen.premultiplied()


@cache
def _ring() -> Image.Image:
    """All that lies outside the rim."""
    pen = Pen(SIZE)
    pen.box((0, 0), SIZE, SIZE, 0, SPACE)
    pen.disc((0, 0), _RIM + 2, GOLD)
    pen.disc((0, 0), _RIM - 2, faded(SPACE, 0))
    for bearing in range(0, 360, 5):
        length, width = (20, 5) if bearing % 30 == 0 else (15, 3) if bearing % 10 == 0 else (8, 2)
        pen.line([polar(_RIM + 3, bearing), polar(_RIM + length, bearing)], WHITE, width)
    ring = pen.finish()
    for bearing in range(0, 360, 30):
        x, y = polar(_RIM + 42, bearing, _CENTRE)
        # Figures are wider than they are high, and so stand further out at the sides.
        write(ring, (x + polar(12, bearing)[0], y), str(bearing), _FIGURES, align="centre")
    return ring
