"""Sprites of what never moves: planets, the other places, and the orbits around them."""

from functools import lru_cache
from math import sin
from random import Random

from PIL import Image, ImageChops

from bot.render.palette import GOLD, LINE, LOOKS, MUTED, PANEL, SPACE, WHITE, Colour, faded, mix
from bot.render.sprite_tools import Pen, polar, regular

TINTS: dict[str, Colour] = {
    "purple": (140, 108, 244),
    "orange": (255, 150, 48),
    "pink": (255, 138, 200),
    "green": (64, 200, 140),
    "grey": (186, 194, 208),
    "brown": (178, 120, 74),
    "relic": (70, 200, 250),
}
ROCK: Colour = (122, 116, 124)
STEEL: Colour = (198, 208, 224)
_FACE_DOWN_RIM: Colour = (176, 200, 255)
"""The colour of the lit rim of a face-down place."""

_WORMHOLE: Colour = (110, 236, 226)


def _sphere(surface: Pen, radius: int) -> Image.Image:
    """Cuts a painted square round, and lights it from the upper left."""
    flat = surface.finish()
    dusk = Image.radial_gradient("L").crop((72, 68, 232, 228)).resize(flat.size)
    flat.paste((*SPACE, 255), mask=dusk.point(lambda far: min(215, round(300 * (far / 215) ** 2.6))))
    flat.paste((*WHITE, 255), mask=dusk.point(lambda far: max(0, 70 - far)))
    edge = Pen(flat.width)
    edge.disc((0, 0), radius, WHITE)
    flat.putalpha(ImageChops.darker(flat.getchannel("A"), edge.finish().getchannel("A")))
    return flat


@lru_cache(maxsize=64)
def planet(colour: str, radius: int) -> Image.Image:
    """A planet. Each colour has a surface pattern of its own."""
    tint, chance, pen = TINTS[colour], Random(colour), Pen(2 * radius + 2)
    light, dark = mix(tint, WHITE, 0.4), mix(tint, SPACE, 0.28)
    pen.disc((0, 0), 2 * radius, tint)
    if colour in ("orange", "purple"):
        slope = 0.0 if colour == "orange" else -0.7
        for band in range(-4, 5):
            wave = [(x / 8, band * 0.34 + slope * x / 8 + sin(x + band) / 30) for x in range(-9, 10)]
            pen.line([(x * radius, y * radius) for x, y in wave], light if band % 2 else dark, radius * 0.15)
    elif colour == "pink":
        for ring in range(1, 6):
            pen.ring((-radius * 0.3, radius * 0.2), ring * radius * 0.3, light, radius * 0.11)
    elif colour == "relic":
        for corner in regular(6, radius * 0.62, 30):
            pen.line([corner, (corner[0] * 2, corner[1] * 2)], light, radius * 0.09)
        pen.polygon(regular(6, radius * 0.6, 30), dark, light, radius * 0.09)
    else:
        for turn in range(0, 360, 60):
            centre = polar(radius * chance.uniform(0.55, 0.9), turn + chance.uniform(-20, 20))
            size = radius * chance.uniform(0.14, 0.26)
            if colour == "green":
                for _ in range(5):
                    pen.disc(polar(size, chance.uniform(0, 360), centre), size * 0.8, light)
            else:
                pen.disc(centre, size, light if colour == "grey" else dark)
                pen.disc((centre[0] - size / 6, centre[1] - size / 6), size * 0.85, dark)
    return _sphere(pen, radius)


@lru_cache(maxsize=64)
def emblem(colour: str, radius: int) -> Image.Image:
    """The symbol of a planet's colour, for players who cannot tell the colours apart."""
    pen, tint, r = Pen(2 * radius + 2), TINTS[colour], radius * 0.66
    pen.disc((0, 0), radius, SPACE)
    pen.disc((0, 0), radius * 0.9, tint)
    match colour:
        case "purple":
            pen.disc((0, 0), r, SPACE)
            pen.disc((r * 0.45, -r * 0.25), r * 0.75, tint)
        case "orange":
            pen.polygon([polar(r * (0.5 if n % 2 else 1.15), n * 22.5) for n in range(16)], SPACE)
        case "pink":
            for petal in regular(4, r * 0.6):
                pen.disc(petal, r * 0.42, SPACE)
        case "green":
            pen.disc((0, 0), r * 0.8, SPACE)
            for corner in (-0.4, 0.4):
                pen.box((r * corner, -r * corner), r * 0.8, r * 0.8, 0, SPACE)
            pen.line([(-r * 0.8, r * 0.8), (r * 0.25, -r * 0.25)], tint, r * 0.16)
        case "grey":
            pen.ring((0, 0), r, SPACE, r * 0.42)
        case "brown":
            for height in (-0.5, 0.5):
                pen.box((0, r * height), r * 1.7, r * 0.5, 1, SPACE)
        case _:
            pen.polygon([(0, -r * 1.1), (r * 0.7, 0), (0, r * 1.1), (-r * 0.7, 0)], SPACE)
    return pen.finish()


@lru_cache(maxsize=64)
def landmark(kind: str, radius: int, seat: int | None = None) -> Image.Image:
    """Any place other than a coloured planet. A gate or a homeworld is drawn in its seat's colour."""
    pen, r = Pen(2 * radius + 2), radius
    colour = MUTED if seat is None else LOOKS[seat].colour
    match kind:
        case "gate":
            pen.disc((0, 0), r, mix(colour, SPACE, 0.7))
            for turn in range(0, 360, 60):
                pen.ring((0, 0), r, colour, r * 0.22, (turn + 6, turn + 54))
            pen.ring((0, 0), r * 0.78, WHITE, r * 0.05)
        case "homeworld":
            pen.disc((0, 0), 2 * r, colour)
            for pole in (-1, 1):
                pen.disc((0, pole * r * 1.5), r * 0.85, WHITE)
            return _sphere(pen, r)
        case "artifact":
            pen.polygon([polar(r * (0.8 if n % 2 else 1), n * 22.5) for n in range(16)], GOLD)
            pen.polygon(regular(8, r * 0.72), mix(GOLD, SPACE, 0.7))
        case "wormhole":
            pen.disc((0, 0), r, SPACE)
            for step in range(4):
                for turn in range(step * 35, step * 35 + 360, 120):
                    paint = mix(_WORMHOLE, SPACE, step * 0.22)
                    pen.ring((0, 0), r * (1 - step * 0.15), paint, r * 0.11, (turn, turn + 90))
        case "asteroid":
            chance = Random(kind)
            pen.polygon([polar(r * chance.uniform(0.8, 1), turn) for turn in range(0, 360, 33)], ROCK)
            for turn in (20, 140, 230, 300):
                pen.disc(polar(r * 0.56, turn), r * chance.uniform(0.1, 0.19), mix(ROCK, SPACE, 0.4))
            return _sphere(pen, r)
        case "destroyed":
            pen.disc((0, 0), r, (255, 110, 50))
            for turn in range(10, 370, 72):
                heart = polar(r * 0.12, turn + 36)
                pen.polygon([heart, *(polar(r, turn + 6 + 15 * n) for n in range(5))], (52, 40, 48))
        case _:
            pen.disc((0, 0), 2 * r, _FACE_DOWN_RIM)
            for step in range(1, 7):
                pen.disc(
                    (r * 0.035 * step,) * 2, r, mix(_FACE_DOWN_RIM, mix(PANEL, LINE, 0.6), (step / 6) ** 0.6)
                )
            return _sphere(pen, r)
    return pen.finish()


@lru_cache(maxsize=64)
def orbit(radius: int, colour: Colour | None, blockaded: bool = False) -> Image.Image:
    """An orbit's ring, in its owner's colour if it has one, and striped red and white under a blockade."""
    pen = Pen(2 * radius + 2)
    pen.disc((0, 0), radius, faded(colour, 0.22) if colour else faded(MUTED, 0.07))
    for turn in range(0, 360, 12):
        hatch = [polar(radius * 0.56, turn), polar(radius * 0.95, turn + 16)]
        pen.line(hatch, faded(colour, 0.36) if colour else faded(MUTED, 0.15), radius * 0.03)
    if blockaded:
        for turn in range(0, 360, 20):
            pen.ring((0, 0), radius, WHITE if turn % 40 else (220, 30, 40), radius * 0.15, (turn, turn + 21))
    else:
        pen.ring((0, 0), radius, colour or faded(MUTED, 0.45), radius * (0.07 if colour else 0.03))
    return pen.premultiplied()


@lru_cache(maxsize=32)
def reticle(radius: int, colour: Colour) -> Image.Image:
    """Four arcs that mark a target or the ship about to move."""
    pen, width = Pen(2 * radius + 4), max(4, radius * 0.08)
    for turn in range(0, 360, 90):
        pen.ring((0, 0), radius, colour, width, (turn + 15, turn + 75))
    return pen.finish()
