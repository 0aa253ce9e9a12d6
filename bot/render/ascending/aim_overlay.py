"""The picture of a shot before it is taken: the line to its first contact, and how far it may scatter."""

from math import dist

from PIL import Image, ImageDraw

from bot.render.ascending import pieces
from bot.render.ascending.mat_painter import NIGHT, MatPainter
from bot.render.ascending.viewport import framing
from bot.render.lettering import write
from bot.render.palette import GAIN, GOLD, LINE, LOSS, MUTED, PANEL, WHITE, faded
from bot.render.sprite_tools import Point, polar, stamp
from engine.ascending.actions import Shot
from engine.ascending.board_queries import Position
from engine.ascending.flicks import ship_at_start
from engine.ascending.preview import Preview
from engine.ascending.state import Ship, is_ship

SIZE = 800
_BAR = 76
_LIKELY, _EVEN = 0.7, 0.4


def paint(pos: Position, shot: Shot, forecast: Preview, odds: str) -> Image.Image:
    ship = ship_at_start(pos, shot)
    others = [other for other in pos.board.ships if other.id != ship.id]
    aimed = [] if shot.target is None else [pos.locate(shot.target)]
    viewport = framing([*forecast.perfect.path, *aimed], pos.mat.size, SIZE)
    # Stars would pass for stopping points.
    painter = MatPainter(Image.new("RGB", (SIZE, SIZE + (_BAR if odds else 0)), NIGHT), pos, viewport)
    painter.ground()
    painter.tags([*others, ship, Ship(ship.id, ship.hull, *forecast.perfect.path[-1])])
    if shot.intent == "range":
        stamp(painter.image, pieces.zone(viewport.px(pos.reach(ship)), GAIN), viewport.at(aimed[0]))
    _cone(painter, shot, forecast)
    if shot.target is not None:
        around = painter.hull * 2 if is_ship(shot.target) else round(painter.ring * 1.18)
        painter.mark(aimed[0], around, GAIN)
    painter.trail([forecast.perfect.path[0], forecast.perfect.path[1]], GOLD, 1.6, spacing=0.5)
    painter.ships([*others, ship])
    _scatter(painter, forecast)
    if odds:
        _odds_bar(painter.image, odds, forecast.chance)
    return painter.image


def is_over_the_edge(pos: Position, end: Point) -> bool:
    """Whether a slide that ends at this point has left the mat. Such a slide ends exactly on the edge."""
    return any(min(at, pos.mat.size - at) < 1e-6 for at in end)


def _cone(painter: MatPainter, shot: Shot, forecast: Preview) -> None:
    """Shades every bearing that the tremor can give, as far as the first contact or the longest slide."""
    reach = (
        forecast.far
        if forecast.perfect.touches is None
        else dist(forecast.perfect.path[0], forecast.perfect.path[1])
    )
    bearings = (shot.bearing + forecast.spread_degrees * step / 4 for step in range(-4, 5))
    corners = [
        forecast.perfect.path[0],
        *(polar(reach, bearing, forecast.perfect.path[0]) for bearing in bearings),
    ]
    ImageDraw.Draw(painter.image, "RGBA").polygon(
        [painter.viewport.at(at) for at in corners], faded(GOLD, 0.2)
    )


def _scatter(painter: MatPainter, forecast: Preview) -> None:
    viewport, mat = painter.viewport, painter.pos.mat
    painter.trail(forecast.perfect.path[1:], MUTED, 1.5)
    for stop in forecast.stops:
        if not is_over_the_edge(painter.pos, stop):
            stamp(painter.image, pieces.dot(max(3, viewport.px(1.6)), WHITE, 0.7), viewport.at(stop))
        else:
            stamp(painter.image, pieces.dot(max(5, viewport.px(3)), LOSS), viewport.at(stop))
    stamp(
        painter.image, pieces.ghost(viewport.px(mat.ship_radius), GOLD), viewport.at(forecast.perfect.path[1])
    )


def _odds_bar(image: Image.Image, odds: str, chance: float) -> None:
    colour = GAIN if chance >= _LIKELY else GOLD if chance >= _EVEN else LOSS
    image.paste(PANEL, (0, SIZE, SIZE, SIZE + _BAR))
    image.paste(LINE, (0, SIZE, SIZE, SIZE + 10))
    image.paste(colour, (0, SIZE, round(SIZE * chance), SIZE + 10))
    write(image, (SIZE / 2, SIZE + 43), odds, 36, colour, align="centre", width=SIZE - 32)
