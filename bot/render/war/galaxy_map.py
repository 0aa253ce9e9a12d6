"""Paints the galaxy: lanes, systems, their names, and the marks of fronts and changes."""

from math import atan2, degrees, dist

from PIL import Image, ImageDraw

from bot.render.lettering import paragraph, text_width, write
from bot.render.palette import GOLD, SPACE, WHITE, Colour, mix
from bot.render.sprite_tools import Point, glow, plate, stamp
from bot.render.war import sprites
from bot.render.war.scene import OURS, THEIRS, Scene, places
from engine.war.galaxy import HOME, RIFT

_LABEL_WIDTH = 220
_NAME_DROP = 66
_DASH = 22


def paint_galaxy(image: Image.Image, scene: Scene) -> None:
    centres = places(scene.galaxy)
    _lanes(image, scene, centres)
    for system, centre in enumerate(centres):
        _system(image, scene, system, centre)
    for system in _contested(scene):
        _attack(image, scene, system, centres)
    for system, centre in enumerate(centres):
        _labels(image, scene, system, centre)


def _contested(scene: Scene) -> list[int]:
    return [] if scene.closed else [front.system for front in scene.fronts if front.filled < front.meter]


def _side(scene: Scene, system: int) -> Colour:
    return OURS if system in scene.held else THEIRS


def _along(start: Point, end: Point, pixels: float) -> Point:
    share = pixels / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _lanes(image: Image.Image, scene: Scene, centres: list[Point]) -> None:
    """Lanes within one side's space are solid, and those across the border are dashed."""
    for a, b in scene.galaxy.lanes:
        left, top = (round(min(centres[a][axis], centres[b][axis])) - 4 for axis in (0, 1))
        # Drawn twice too large, to smooth its edges.
        start, end = ((2 * (centres[system][0] - left), 2 * (centres[system][1] - top)) for system in (a, b))
        mask = Image.new("L", (round(max(start[0], end[0])) + 8, round(max(start[1], end[1])) + 8))
        draw, crosses = ImageDraw.Draw(mask), _side(scene, a) != _side(scene, b)
        if crosses:
            for step in range(0, round(dist(start, end)), 2 * _DASH):
                draw.line((_along(start, end, step), _along(start, end, step + _DASH)), 160, 7)
        else:
            draw.line((start, end), 160, 8)
        image.paste(WHITE if crosses else _side(scene, a), (left, top), mask.reduce(2))


def _system(image: Image.Image, scene: Scene, system: int, centre: Point) -> None:
    ours, side = system in scene.held, _side(scene, system)
    stamp(image, glow(130 if system in (HOME, RIFT) else 76, side, 0.3 if ours else 0.2), centre)
    if system in scene.changes:
        stamp(image, sprites.burst(side), centre)
    if system == HOME:
        stamp(image, sprites.home(fallen=not ours), centre)
    elif system == RIFT:
        stamp(image, sprites.rift(sealed=ours), centre)
    else:
        stamp(image, sprites.planet(scene.galaxy.systems[system].name, ours=ours), centre)
    for front in scene.fronts:
        if front.system == system and not scene.closed:
            stamp(
                image,
                sprites.gauge(_gauge_radius(system), min(100, 100 * front.filled // front.meter)),
                centre,
            )
            if front.filled >= front.meter:
                stamp(image, sprites.tick(), (centre[0] + 42, centre[1] - 38))


def _gauge_radius(system: int) -> int:
    return 62 if system in (HOME, RIFT) else 54


def _attack(image: Image.Image, scene: Scene, target: int, centres: list[Point]) -> None:
    """Arrowheads on a lane by which the attacker comes. A level lane is best, as no name lies on it."""
    neighbours = [a + b - target for a, b in scene.galaxy.lanes if target in (a, b)]
    attackers = [system for system in neighbours if _side(scene, system) != _side(scene, target)]
    if not attackers:
        return
    end = centres[target]
    source = min(attackers, key=lambda system: (abs(centres[system][1] - end[1]) > 130, centres[system][1]))
    start = centres[source]
    heading = round(degrees(atan2(end[0] - start[0], start[1] - end[1])))
    # On a lane from below, the target's own name is in the way.
    first = 84 if start[1] - end[1] < 130 else 150
    for step in (first, first + 24):
        stamp(image, sprites.chevron(heading, _side(scene, source)), _along(end, start, step))


def _labels(image: Image.Image, scene: Scene, system: int, centre: Point) -> None:
    name = {HOME: scene.legend.home, RIFT: scene.legend.rift}.get(system, scene.galaxy.systems[system].name)
    x, y = centre[0], centre[1] + _NAME_DROP
    colour = WHITE if system in scene.held else mix(THEIRS, WHITE, 0.6)
    is_front = not scene.closed and any(front.system == system for front in scene.fronts)
    if is_front:
        _tag(image, (x, y), name, 30, GOLD)
    else:
        write(image, (x, y), name, 32, colour, align="centre", width=_LABEL_WIDTH, halo=4)
    if governor := scene.governors.get(system):
        block = paragraph(governor, _LABEL_WIDTH, 28, 24, 68)
        for row, line in enumerate(block.lines):
            at = x, y + 37 + row * block.pitch
            write(image, at, line, block.size, mix(OURS, WHITE, 0.35), align="centre", halo=block.size // 8)
    if system in scene.changes:
        _tag(image, (x, centre[1] - 40), scene.changes[system][1], 28, _side(scene, system))
    elif governor:
        stamp(image, sprites.crown(), (x, centre[1] - (40 if is_front else 48)))


def _tag(image: Image.Image, centre: Point, text: str, size: int, colour: Colour) -> None:
    x, y = round(centre[0]), round(centre[1])
    half = min(text_width(text, size), _LABEL_WIDTH - 24) // 2 + 12
    plate(image, (x - half, y - 19, x + half, y + 20), colour, 10)
    write(image, centre, text, size, SPACE, align="centre", width=_LABEL_WIDTH - 24)
