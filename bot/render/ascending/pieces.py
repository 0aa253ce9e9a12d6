"""Sprites of what players own: ships, buildings, and the small signs that count things."""

from functools import lru_cache

from PIL import Image

from bot.render.ascending.planets import STEEL
from bot.render.palette import GOLD, LOOKS, SPACE, WHITE, Colour, faded, mix
from bot.render.sprite_tools import Pen, Point, outline, polar, regular
from engine.ascending.state import GUARDIANS

DANGER: Colour = (230, 44, 52)

_SILHOUETTES: dict[str, list[list[Point]]] = {
    "troop": [
        regular(16, 0.36, centre=(0, -0.58)),
        [(-0.34, -0.12), (0.34, -0.12), (0.6, 0.9), (-0.6, 0.9)],
    ],
    "outpost": [
        [(-0.5, -0.9), (-0.28, -0.9), (-0.28, 0.9), (-0.5, 0.9)],
        [(-0.3, -0.9), (0.85, -0.42), (-0.3, 0.08)],
        [(-0.85, 0.62), (0.3, 0.62), (0.3, 0.9), (-0.85, 0.9)],
    ],
    "city": [
        [(-0.95, -0.2), (-0.42, -0.2), (-0.42, 0.9), (-0.95, 0.9)],
        [(-0.3, -0.7), (0, -1), (0.3, -0.7), (0.3, 0.9), (-0.3, 0.9)],
        [(0.42, -0.45), (0.95, -0.45), (0.95, 0.9), (0.42, 0.9)],
    ],
    "colony": [[(0, -0.8), (0.95, 0.1), (-0.95, 0.1)], [(0.68, 0), (0.68, 0.9), (-0.68, 0.9), (-0.68, 0)]],
    "lab": [[(-0.3, -0.9), (0.3, -0.9), (0.24, -0.25), (0.85, 0.9), (-0.85, 0.9), (-0.24, -0.25)]],
    "starbase": [
        regular(16, 0.42),
        [(-0.9, -0.1), (0.9, -0.1), (0.9, 0.1), (-0.9, 0.1)],
        [(-1, -0.85), (-0.58, -0.85), (-0.58, 0.85), (-1, 0.85)],
        [(1, -0.85), (0.58, -0.85), (0.58, 0.85), (1, 0.85)],
    ],
    "ship": [[(0, -1), (0.78, 0.9), (0, 0.45), (-0.78, 0.9)]],
    "energy": [[(0.35, -1), (-0.65, 0.18), (-0.08, 0.18), (-0.35, 1), (0.65, -0.22), (0.08, -0.22)]],
    "defence": [
        [(0, -1), (0.9, -0.7), (0.8, 0.3), (0.5, 0.7), (0, 1), (-0.5, 0.7), (-0.8, 0.3), (-0.9, -0.7)],
    ],
    "relic": [[(-0.5, -0.75), (0.5, -0.75), (0.95, -0.2), (0, 0.9), (-0.95, -0.2)]],
    "library": [
        [(-0.95, -0.75), (-0.08, -0.5), (-0.08, 0.8), (-0.95, 0.55)],
        [(0.95, -0.75), (0.08, -0.5), (0.08, 0.8), (0.95, 0.55)],
    ],
    "megastructure": [[(0, -1), (0.3, -0.5), (-0.3, -0.5)], [(-0.4, -0.3), (0.4, -0.3), (1, 0.9), (-1, 0.9)]],
    "mine": [[polar(0.52 if n % 2 else 1, n * 22.5) for n in range(16)]],
    "crown": [[(-1, -0.6), (-0.48, -0.02), (0, -0.9), (0.48, -0.02), (1, -0.6), (0.78, 0.75), (-0.78, 0.75)]],
    "tick": [[(-1, 0.05), (-0.65, -0.3), (-0.25, 0.12), (0.65, -0.85), (1, -0.5), (-0.25, 0.85)]],
    "warship": [regular(6, 1, 30)],
    "robot": [
        [(-0.8, -0.45), (0.8, -0.45), (0.8, 0.85), (-0.8, 0.85)],
        [(-0.1, -1), (0.1, -1), (0.1, -0.4), (-0.1, -0.4)],
    ],
}  # fmt: skip
_SILHOUETTES["facility"] = _SILHOUETTES["lab"]


def colour_of(owner: int) -> Colour:
    return STEEL if owner == GUARDIANS else LOOKS[owner].colour


@lru_cache(maxsize=256)
def icon(name: str, radius: int, colour: Colour = WHITE) -> Image.Image:
    pen = Pen(2 * radius + 2)
    if name == "blockade":
        pen.disc((0, 0), radius, WHITE)
        pen.disc((0, 0), radius * 0.88, DANGER)
        pen.box((0, 0), radius * 1.3, radius * 0.4, 1, WHITE)
    elif name == "home":
        pen.disc((0, 0), radius * 0.36, colour)
        for turn in range(15, 360, 90):
            pen.ring((0, 0), radius, colour, radius * 0.3, (turn, turn + 60))
    else:
        for shape in _SILHOUETTES[name]:
            pen.polygon([(x * radius, y * radius) for x, y in shape], colour)
    if name == "robot":
        for side in (-1, 1):
            pen.disc((side * radius * 0.36, radius * 0.05), radius * 0.2, DANGER)
    return pen.finish()


@lru_cache(maxsize=16)
def coin(radius: int) -> Image.Image:
    """A VP marker."""
    pen = Pen(2 * radius + 2)
    pen.polygon(regular(6, radius), mix(GOLD, SPACE, 0.3))
    pen.polygon(regular(6, radius * 0.84), GOLD)
    return pen.finish()


@lru_cache(maxsize=256)
def ship(owner: int, radius: int, refit: tuple[int, int] | None = None) -> Image.Image:
    """A ship in its seat's shape. An advanced ship has spikes for its attack and a rim for its defence."""
    pen, edge = Pen(3.6 * radius), radius * 0.09
    if refit:
        (attack, defence), trim = refit, DANGER if owner == GUARDIANS else WHITE
        for spike in range(2 * attack if attack > 1 else 0):
            turn = (spike + 0.5) * 180 / attack
            tip = [polar(radius, turn - 22), polar(radius * 1.75, turn), polar(radius, turn + 22)]
            pen.polygon(tip, trim, SPACE, edge / 2)
        pen.disc((0, 0), radius * (1.14 + 0.08 * min(defence, 4)), trim)
        pen.disc((0, 0), radius * 1.1, SPACE)
    points = regular(6, radius * 1.05, 30) if owner == GUARDIANS else outline(LOOKS[owner].shape, radius)
    pen.polygon(points, SPACE, SPACE, 2 * edge)
    pen.polygon(points, mix(colour_of(owner), WHITE, 0.25), colour_of(owner), edge)
    return pen.finish()


def number_offset(owner: int) -> float:
    """How far below a ship's centre its number is drawn, in radii."""
    return 0.14 if owner != GUARDIANS and LOOKS[owner].shape in ("triangle", "star") else 0


@lru_cache(maxsize=32)
def zone(radius: int, colour: Colour) -> Image.Image:
    """A dashed circle that shows the reach of a mine or the range of a ship."""
    pen = Pen(2 * radius + 2)
    pen.disc((0, 0), radius, faded(colour, 0.1))
    for turn in range(0, 360, 12):
        pen.ring((0, 0), radius, faded(colour, 0.7), 3, (turn, turn + 6))
    return pen.premultiplied()


@lru_cache(maxsize=8)
def ghost(radius: int, colour: Colour) -> Image.Image:
    """A ring that marks where a ship was or will be."""
    pen = Pen(2 * radius + 2)
    pen.ring((0, 0), radius, colour, max(2, radius / 6))
    return pen.finish()


@lru_cache(maxsize=64)
def dot(radius: int, colour: Colour, opacity: float = 1.0) -> Image.Image:
    pen = Pen(2 * radius + 2)
    pen.disc((0, 0), radius, faded(colour, opacity))
    return pen.finish()


@lru_cache(maxsize=32)
def burst(radius: int) -> Image.Image:
    """The explosion that marks where a ship was destroyed."""
    pen = Pen(2 * radius + 2)
    for share, colour in ((1.0, (255, 96, 40)), (0.7, GOLD), (0.4, WHITE)):
        pen.polygon([polar(radius * share * (0.5 if n % 2 else 1), n * 18) for n in range(20)], colour)
    return pen.finish()
