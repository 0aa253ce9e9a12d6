"""The pieces and symbols of the board."""

from functools import lru_cache

from PIL import Image

from bot.render.palette import GOLD, LINE, LOOKS, MUTED, SPACE, WHITE, Colour, faded, mix, with_shades
from bot.render.sprite_tools import Pen, Point, outline, polar, regular
from engine.neutronium import board
from engine.neutronium.pack import RACES, Race

ARROWS: dict[board.Colour, Colour] = {"green": (96, 240, 140), "blue": (88, 168, 255), "red": (255, 96, 104)}
RACE_COLOURS: dict[Race, Colour] = {
    "terano": (255, 132, 200),
    "mi-to": (96, 172, 255),
    "iit": (255, 164, 72),
    "asters": (104, 220, 132),
}
CRYSTAL: Colour = (168, 208, 236)
RADIATION: Colour = (176, 196, 104)
VORTEX: Colour = (214, 150, 255)
KEY_COLOURS = with_shades(
    [*(look.colour for look in LOOKS), *ARROWS.values(), *RACE_COLOURS.values(), GOLD, VORTEX]
)
"""The colours that mean something, which a file of 256 colours must keep."""

_CHEVRON = ((0, -0.55), (0.95, 0.3), (0.6, 0.68), (0, 0.14), (-0.6, 0.68), (-0.95, 0.3))
# Shapes tell the arrows apart without colour: a needle, a broad dart and a double chevron.
_ARROW_SHAPES: dict[board.Colour, list[list[Point]]] = {
    "green": [[(0, -1.1), (0.66, -0.1), (0.2, -0.2), (0.2, 1), (-0.2, 1), (-0.2, -0.2), (-0.66, -0.1)]],
    "blue": [[(0, -1.15), (0.85, 0.95), (0, 0.45), (-0.85, 0.95)]],
    "red": [[(x * 0.9, y * 0.9 + shift) for x, y in _CHEVRON] for shift in (-0.5, 0.36)],
}
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


@lru_cache(maxsize=256)
def arrow(
    colour: board.Colour, radius: int, bearing: int, bright: bool = True, rim: bool = False
) -> Image.Image:
    pen = Pen(3 * radius)
    shapes = [
        [polar(x * radius, bearing + 90, polar(-y * radius, bearing)) for x, y in shape]
        for shape in _ARROW_SHAPES[colour]
    ]
    for shape in shapes if rim else ():
        pen.polygon(shape, WHITE, WHITE, radius * 0.26)
    for shape in shapes if bright else ():
        pen.polygon(shape, SPACE, SPACE, radius * 0.14)
    for shape in shapes:
        pen.polygon(shape, faded(ARROWS[colour], 1 if bright else 0.7))
    return pen.premultiplied()


@lru_cache(maxsize=24)
def die(face: int, size: int, lit: bool = True) -> Image.Image:
    pen, colour = Pen(size), ARROWS[board.DIE[face]]
    pen.box((0, 0), size - 1, size - 1, size * 0.2, colour if lit else mix(colour, SPACE, 0.6))
    for x, y in _PIPS[face]:
        pen.disc((x * size * 0.25, y * size * 0.25), size * 0.1, SPACE)
    return pen.premultiplied()


@lru_cache(maxsize=8)
def gem(radius: int) -> Image.Image:
    pen = Pen(2 * radius + 4)
    crown = [(x * radius, -0.72 * radius) for x in (-0.55, 0, 0.55)]
    girdle = [(x * radius, -0.2 * radius) for x in (-1, -0.38, 0.38, 1)]
    for i, shade in enumerate((0.2, 0.0, 0.42)):
        pen.polygon([girdle[i], girdle[i + 1], (0, 0.92 * radius)], mix(CRYSTAL, SPACE, shade))
        pen.polygon([girdle[i], girdle[i + 1], crown[i]], mix(CRYSTAL, WHITE, 0.6 - 0.25 * i))
    for i in range(2):
        pen.polygon([crown[i], crown[i + 1], girdle[i + 1]], mix(CRYSTAL, SPACE, 0.1 + 0.15 * i))
    return pen.premultiplied()


@lru_cache(maxsize=16)
def trefoil(radius: int, colour: Colour = RADIATION) -> Image.Image:
    pen = Pen(2 * radius + 2)
    for start in (60, 180, 300):
        pen.ring((0, 0), radius, colour, radius * 0.7, (start, start + 60))
    pen.disc((0, 0), radius * 0.18, colour)
    return pen.premultiplied()


@lru_cache(maxsize=32)
def planet(radius: int, race: Race | None) -> Image.Image:
    """A free territory. A race's ring has its colour, and one to four arcs."""
    pen, colour = Pen(2 * radius + 2), RACE_COLOURS[race] if race else MUTED
    for step in range(12):
        shift = -radius * 0.024 * step
        pen.disc((shift, shift), radius * (0.96 - 0.05 * step), mix(SPACE, colour, 0.1 + 0.025 * step))
    arcs = RACES.index(race) + 1 if race else 1
    gap = 0 if arcs == 1 else 13
    for arc in range(arcs):
        start = 360 * arc / arcs - 90
        pen.ring((0, 0), radius, colour, max(2.7, radius * 0.13), (start + gap, start + 360 / arcs - gap))
    return pen.premultiplied()


@lru_cache(maxsize=8)
def vortex(radius: int) -> Image.Image:
    pen = Pen(2 * radius + 4)
    for step in range(150, 0, -1):
        share = step / 150
        for arm in range(0, 360, 90):
            centre = polar(radius * 0.96 * share, arm + 250 * share)
            size = radius * (0.012 + 0.13 * (1 - share))
            pen.disc(centre, size, mix(WHITE, mix(VORTEX, SPACE, share * 0.4), min(1, share * 1.8)))
    pen.disc((0, 0), radius * 0.2, WHITE)
    return pen.premultiplied()


@lru_cache(maxsize=48)
def hero(seat: int, radius: int) -> Image.Image:
    """A hero: the seat's shape inside a white ring, which no building has."""
    pen, look = Pen(2 * radius + 8), LOOKS[seat]
    pen.disc((0, 0), radius + 2.7, SPACE)
    pen.disc((0, 0), radius, WHITE)
    pen.disc((0, 0), radius * 0.83, SPACE)
    lift = radius * 0.12 if look.shape == "triangle" else 0
    pen.polygon([(x, y - lift) for x, y in outline(look.shape, radius * 0.58)], look.colour)
    return pen.premultiplied()


@lru_cache(maxsize=1)
def hourglass() -> Image.Image:
    """The badge of a capture under way, with room on its right for the number of turns left."""
    pen = Pen(52, 32)
    pen.box((0, 0), 52, 32, 11, SPACE)
    pen.box((0, 0), 48, 28, 9, WHITE)
    pen.polygon([(-18, -9.5), (-4, -9.5), (-18, 9.5), (-4, 9.5)], SPACE)
    return pen.premultiplied()


@lru_cache(maxsize=16)
def colonies(count: int, size: int) -> Image.Image:
    """A territory's colonies, drawn as a row of domes."""
    step = size * 2.25
    pen = Pen(step * count + 6, 2 * size + 6)
    pen.box((0, 0), step * count + 4, 2 * size + 3, size * 0.7, SPACE)
    for index in range(count):
        x = (index - (count - 1) / 2) * step
        dome = [polar(size, degrees, (x, size * 0.25)) for degrees in range(-90, 91, 15)]
        pen.polygon([*dome, (x + size, size * 0.7), (x - size, size * 0.7)], WHITE)
    return pen.premultiplied()


@lru_cache(maxsize=16)
def station(size: int, lit: bool = True) -> Image.Image:
    """A station, drawn as a hub between two solar wings."""
    pen, colour = Pen(5 * size + 8, 2 * size + 8), GOLD if lit else LINE
    pen.box((0, 0), 5 * size + 5, 2 * size + 4, size * 0.6, SPACE)
    pen.line([(-2 * size, 0), (2 * size, 0)], colour, size * 0.35)
    for side in (-1, 1):
        pen.box((side * 1.8 * size, 0), 1.2 * size, 1.6 * size, 1, colour)
    pen.polygon(regular(6, size), colour)
    return pen.premultiplied()


@lru_cache(maxsize=8)
def paradox(radius: int, found: bool) -> Image.Image:
    pen = Pen(2 * radius + 4)
    pen.polygon(regular(6, radius - 2), VORTEX if found else SPACE, WHITE if found else LINE, 2)
    for bearing in (45, 135):
        ends = [polar(radius * 0.48, bearing), polar(radius * 0.48, bearing + 180)]
        pen.line(ends, SPACE if found else LINE, radius * 0.22)
    return pen.premultiplied()


@lru_cache(maxsize=2)
def crown(radius: int) -> Image.Image:
    pen = Pen(2 * radius + 8)
    corners = [(-0.8, 0.7), (-1, -0.55), (-0.42, 0), (0, -0.85), (0.42, 0), (1, -0.55), (0.8, 0.7)]
    pen.polygon([(x * radius, y * radius) for x, y in corners], GOLD)
    return pen.premultiplied()


@lru_cache(maxsize=48)
def dot(radius: int, colour: Colour) -> Image.Image:
    pen = Pen(2 * radius + 4)
    pen.disc((0, 0), radius + 1.25, SPACE)
    pen.disc((0, 0), radius, colour)
    return pen.premultiplied()
