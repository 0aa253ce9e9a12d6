"""A shot before it is taken: the line to its first contact, and how far it may scatter."""

from math import dist

from PIL import Image, ImageDraw

from bot.render.ascending import pieces
from bot.render.ascending.mat import NIGHT, MatPainter
from bot.render.ascending.viewport import framing
from bot.render.lettering import write
from bot.render.palette import GAIN, GOLD, LINE, LOSS, MUTED, PANEL, WHITE, faded
from bot.render.sprites import Point, polar, stamp
from engine.ascending.actions import Shot
from engine.ascending.board_queries import Position
from engine.ascending.flight import stance
from engine.ascending.preview import Preview
from engine.ascending.state import Ship, is_ship

SIZE = 800
_BAR = 76
_LIKELY, _EVEN = 0.7, 0.4


def paint(pos: Position, shot: Shot, sight: Preview, odds: str) -> Image.Image:
    ship = stance(pos, shot)
    others = [other for other in pos.board.ships if other.id != ship.id]
    aimed = [] if shot.target is None else [pos.locate(shot.target)]
    lens = framing([*sight.path, *aimed], pos.mat.size, SIZE)
    # Stars would pass for stopping points.
    painter = MatPainter(Image.new("RGB", (SIZE, SIZE + (_BAR if odds else 0)), NIGHT), pos, lens)
    painter.ground()
    painter.tags([*others, ship, Ship(ship.id, ship.hull, *sight.end)])
    if shot.intent == "range":
        stamp(painter.image, pieces.zone(lens.px(pos.reach(ship)), GAIN), lens.at(aimed[0]))
    _cone(painter, shot, sight)
    if shot.target is not None:
        around = painter.hull * 2 if is_ship(shot.target) else round(painter.ring * 1.18)
        painter.mark(aimed[0], around, GAIN)
    painter.trail([sight.start, sight.contact], GOLD, 1.6, spacing=0.5)
    painter.ships([*others, ship])
    _scatter(painter, sight)
    if odds:
        _verdict(painter.image, odds, sight.chance)
    return painter.image


def is_over_the_edge(pos: Position, end: Point) -> bool:
    """A slide off the mat ends right on its edge."""
    return any(min(at, pos.mat.size - at) < 1e-6 for at in end)


def _cone(painter: MatPainter, shot: Shot, sight: Preview) -> None:
    """Every bearing that the tremor can give, as far as the first contact or the longest slide."""
    reach = sight.far if sight.touches is None else dist(sight.start, sight.contact)
    bearings = (shot.bearing + sight.spread_degrees * step / 4 for step in range(-4, 5))
    corners = [sight.start, *(polar(reach, bearing, sight.start) for bearing in bearings)]
    ImageDraw.Draw(painter.image, "RGBA").polygon([painter.lens.at(at) for at in corners], faded(GOLD, 0.2))


def _scatter(painter: MatPainter, sight: Preview) -> None:
    lens, mat = painter.lens, painter.pos.mat
    painter.trail(sight.path[1:], MUTED, 1.5)
    for stop in sight.stops:
        if not is_over_the_edge(painter.pos, stop):
            stamp(painter.image, pieces.dot(max(3, lens.px(1.6)), WHITE, 0.7), lens.at(stop))
        else:
            stamp(painter.image, pieces.dot(max(5, lens.px(3)), LOSS), lens.at(stop))
    stamp(painter.image, pieces.ghost(lens.px(mat.ship_radius), GOLD), lens.at(sight.contact))


def _verdict(image: Image.Image, odds: str, chance: float) -> None:
    colour = GAIN if chance >= _LIKELY else GOLD if chance >= _EVEN else LOSS
    image.paste(PANEL, (0, SIZE, SIZE, SIZE + _BAR))
    image.paste(LINE, (0, SIZE, SIZE, SIZE + 10))
    image.paste(colour, (0, SIZE, round(SIZE * chance), SIZE + 10))
    write(image, (SIZE / 2, SIZE + 43), odds, 36, colour, align="centre", width=SIZE - 32)
