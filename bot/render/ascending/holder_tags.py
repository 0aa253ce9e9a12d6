"""The tag beside a place, which shows who holds it and with what."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.render.ascending import pieces
from bot.render.lettering import text_width, write
from bot.render.palette import GOLD, LINE, MUTED, PANEL, WHITE, mix
from bot.render.sprite_tools import Box, Pen, Point, stamp, token
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS
from engine.ascending.state import GUARDIANS

_MOST_FIGURES = 3
_GOLD_ICONS = ("library", "megastructure")


def tag(pos: Position, n: int, unit: int) -> Image.Image | None:
    """The tag of place `n`, sized for planets of radius `unit`, or None if there is nothing to show."""
    place = pos.places[n]
    many = place.troops > _MOST_FIGURES
    # A player's sign alone would pass for a ship.
    icons = ["home"] if place.kind == pos.rules.home else []
    icons += [name for name in _GOLD_ICONS if getattr(place, name)]
    icons += [*place.buildings, *["robot"] * place.robots, *["troop"] * (1 if many else place.troops)]
    text = f"» {LABELS[place.twin]}" if place.twin is not None else str(place.troops) if many else ""
    if place.owner is None and not icons and not text:
        return None
    defence = pos.defence(n) if place.owner is not None and place.habitable else None
    return _tag(place.owner, tuple(icons), text, defence, pos.owner_is_blockaded(n), unit)


@lru_cache(maxsize=256)
def _tag(
    owner: int | None, icons: tuple[str, ...], text: str, defence: int | None, blockaded: bool, unit: int
) -> Image.Image:
    radius, size = round(unit * 0.56), round(unit * 1.04)
    sprites = [] if owner is None or owner == GUARDIANS else [token(owner, round(radius * 0.84))]
    sprites += [pieces.icon(name, radius, GOLD if name in _GOLD_ICONS else WHITE) for name in icons]
    if text:
        sprites.append(_lettered(Image.new("RGBA", (text_width(text, size) + 4, 2 * size)), text, size))
    if defence is not None:
        shield = pieces.icon("defence", round(unit * 0.68), mix(LINE, MUTED, 0.15)).copy()
        sprites.append(_lettered(shield, str(defence), size))
    if blockaded:
        sprites.append(pieces.icon("blockade", radius))
    sprites = [sprite.crop(sprite.getbbox()) for sprite in sprites]
    gap, height = round(unit * 0.2), round(unit * 1.66)
    width = sum(sprite.width + gap for sprite in sprites) + 2 * gap
    pen, edge = Pen(width, height), unit / 7
    pen.box((0, 0), width, height, unit / 2, LINE if owner is None else pieces.colour_of(owner))
    pen.box((0, 0), width - edge, height - edge, unit / 2 - edge / 2, PANEL)
    image, x = pen.finish(), 1.5 * gap
    for sprite in sprites:
        stamp(image, sprite, (x + sprite.width / 2, height / 2))
        x += sprite.width + gap
    return image.convert("RGBa")


def _lettered(image: Image.Image, text: str, size: int) -> Image.Image:
    write(image, (image.width / 2, image.height / 2 - 1), text, size, align="centre")
    return image


def best_box(centre: Point, size: tuple[int, int], ring: int, taken: Sequence[Box], mat: Box) -> Box:
    """Where a tag goes: beneath the orbit, unless another side hides less or fits the mat better."""
    (x, y), across, up = centre, size[0] / 2, size[1] / 2
    near, far, aside = ring * 0.74 + up, ring * 1.52 + up, ring * 0.8 + across
    shifts = [(0, near), (0, -near), (aside, 0), (-aside, 0)]
    shifts += [(side * across, dy) for dy in (near, -near) for side in (1, -1)] + [(0, far), (0, -far)]
    lowest, highest = mat[0] + across, mat[2] - across
    boxes = [
        around((x + dx if dx else min(max(x, lowest), highest), y + dy), across, up) for dx, dy in shifts
    ]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    reach = min(lefts), min(tops), max(rights), max(bottoms)
    nearby = [other for other in taken if _overlap(reach, other)]
    return min(boxes, key=lambda box: sum(_overlap(box, other) for other in nearby) - _overlap(box, mat))


def around(centre: Point, across: float, up: float) -> Box:
    left, top = round(centre[0] - across), round(centre[1] - up)
    return left, top, left + round(2 * across), top + round(2 * up)


def _overlap(a: Box, b: Box) -> int:
    """The area in which two boxes overlap."""
    if a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]:
        return 0
    return (min(a[2], b[2]) - max(a[0], b[0])) * (min(a[3], b[3]) - max(a[1], b[1]))
