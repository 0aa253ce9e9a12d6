"""The sprites beneath the pieces: tiles, Edges, and the outlines that highlight a space."""

from functools import lru_cache
from random import Random

from PIL import Image

from bot.render.neutronium.icons import CRYSTAL, RADIATION, VORTEX
from bot.render.neutronium.viewport import APOTHEM, position_bearing
from bot.render.palette import LINE, MUTED, PANEL, SPACE, WHITE, Colour, faded, mix
from bot.render.sprite_tools import Pen, Point, polar, regular
from engine.neutronium.places import Kind

_GAP = 2.7
_GROUND: dict[Kind, Colour] = {
    "territory": (52, 60, 102),
    "site": mix(PANEL, CRYSTAL, 0.11),
    "deposit": mix(PANEL, RADIATION, 0.13),
}


def _hexagon(radius: int) -> Pen:
    return Pen(2 * APOTHEM * radius + 8, 2 * radius + 8)


def _rhombus(radius: float, position: int, scale: float) -> list[Point]:
    """The corners of the segment at a position, scaled about the segment's middle."""
    bearing = position_bearing(position)
    mx, my = polar(radius / 2, bearing)
    corners = [(0.0, 0.0), *(polar(radius, bearing + turn) for turn in (-60, 0, 60))]
    return [(mx + (x - mx) * scale, my + (y - my) * scale) for x, y in corners]


@lru_cache(maxsize=18)
def face_up(radius: int, kinds: tuple[Kind, ...]) -> Image.Image:
    """A face-up tile. `kinds` gives the kind of space at each of its three positions."""
    pen, inner = _hexagon(radius), radius - _GAP - 2
    pen.polygon(regular(6, inner), SPACE, mix(LINE, MUTED, 0.4), 2)
    for position, kind in enumerate(kinds):
        pen.polygon(_rhombus(inner, position, 0.98), mix(_GROUND[kind], SPACE, 0.25))
    return pen.premultiplied()


@lru_cache(maxsize=3)
def face_down(radius: int) -> Image.Image:
    pen, inner, ground = _hexagon(radius), radius - _GAP - 2, (20, 21, 48)
    pen.polygon(regular(6, inner), ground, mix(ground, LINE, 0.8), 2)
    for step, scale in enumerate((0.8, 0.6, 0.4)):
        colour = mix(ground, (58, 46, 116), 0.18 * (step + 1))
        pen.polygon(regular(6, inner * scale), colour, mix(colour, LINE, 0.45), 1)
    chance = Random(3)
    for _ in range(16):
        star = polar(inner * chance.uniform(0.42, 0.82), chance.uniform(0, 360))
        pen.disc(star, chance.uniform(0.6, 1.4), mix(ground, WHITE, chance.uniform(0.2, 0.5)))
    return pen.premultiplied()


@lru_cache(maxsize=3)
def core(radius: int) -> Image.Image:
    pen, inner = _hexagon(radius), radius - _GAP - 2
    pen.polygon(regular(6, inner), (26, 14, 50), mix(LINE, VORTEX, 0.6), 2)
    for step in range(20):
        pen.disc((0, 0), inner * (0.84 - 0.036 * step), mix((26, 14, 50), (128, 64, 200), step / 22))
    return pen.premultiplied()


@lru_cache(maxsize=24)
def edge(length: int, bearing: int) -> Image.Image:
    """An Edge, drawn as a lane along the rim with a plaque for its number."""
    x, y = polar(length / 2, bearing + 90)
    pen = Pen(2 * abs(x) + 49, 2 * abs(y) + 49)
    pen.line([(x, y), (-x, -y)], LINE, 15)
    pen.line([(x, y), (-x, -y)], mix(PANEL, LINE, 0.3), 9.5)
    pen.disc((0, 0), 22.3, MUTED)
    pen.disc((0, 0), 19.6, PANEL)
    return pen.premultiplied()


def _around_segment(radius: int, position: int, scale: float) -> tuple[Pen, list[Point]]:
    """A pen that is just large enough, and the segment's corners as seen from its middle."""
    mx, my = polar(radius / 2, position_bearing(position))
    corners = [(x - mx, y - my) for x, y in _rhombus(radius - _GAP - 2, position, scale)]
    return Pen(*(2 * max(map(abs, axis)) + 7 for axis in zip(*corners, strict=True))), corners


@lru_cache(maxsize=36)
def tint(radius: int, position: int, colour: Colour) -> Image.Image:
    """The translucent overlay that gives an owned segment its owner's colour."""
    pen, corners = _around_segment(radius, position, 0.98)
    pen.polygon(corners, faded(colour, 0.36))
    return pen.premultiplied()


@lru_cache(maxsize=32)
def border(radius: int, position: int | None, colour: Colour) -> Image.Image:
    """The outline of the segment at a position, or of the whole tile if `position` is `None`."""
    if position is None:
        pen, corners = _hexagon(radius), regular(6, radius - _GAP - 2)
    else:
        pen, corners = _around_segment(radius, position, 0.97)
    pen.line([*corners, corners[0]], colour, 4.75)
    return pen.premultiplied()


@lru_cache(maxsize=4)
def halo(colour: Colour) -> Image.Image:
    """The ring that highlights an Edge's plaque."""
    pen = Pen(54)
    pen.ring((0, 0), 25, colour, 5.5)
    return pen.premultiplied()
