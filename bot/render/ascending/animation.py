"""Flicks in motion, as a GIF."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import chain
from math import ceil

from PIL import Image

from bot.render.ascending import pieces, planets
from bot.render.ascending.mat_painter import NIGHT, MatPainter
from bot.render.ascending.viewport import framing
from bot.render.sprite_tools import stamp
from bot.render.starfield import clear_sky
from engine.ascending.board_queries import Position
from engine.ascending.events import Flicked
from engine.ascending.physics import position_at
from engine.ascending.state import Ship, owner_of

SIZE = 560
MOST_FLICKS = 3
_MOST_FRAMES = 48
_TICK = 40
_BEFORE, _BETWEEN, _AFTER = 450, 350, 1600
"""How many milliseconds a GIF rests before a flick, after a flick, and on its last frame."""

_BURST = (0.9, 1.5, 2.0)

Frame = tuple[Image.Image, int]


def gif(before: Position, after: Position, flicks: Sequence[Flicked]) -> bytes:
    """A GIF of the flicks one after the other, which ends on the mat as it lies now."""
    points = [(x, y) for flick in flicks for path in flick.paths.values() for _, x, y in path]
    viewport = framing(points, after.mat.size, SIZE)
    background, last_frame = (
        MatPainter(clear_sky(SIZE, SIZE, NIGHT), pos, viewport) for pos in (before, after)
    )
    for painter in (background, last_frame):
        painter.ground()
        painter.tags([*flicks[-1].ships, *after.board.ships])
    last_frame.ships(after.board.ships)
    tick = max(_TICK, 10 * ceil(100 * sum(map(_duration, flicks)) / _MOST_FRAMES))
    palette = _palette(last_frame, flicks)
    frames = chain(*(_frames(background, flick, tick) for flick in flicks), [(last_frame.image, _AFTER)])
    reduced = [(image.quantize(palette=palette, dither=Image.Dither.NONE), pause) for image, pause in frames]
    (first, *rest), pauses = zip(*reduced, strict=True)
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=pauses, loop=0, optimize=False)
    return file.getvalue()


def _duration(flick: Flicked) -> float:
    return max(path[-1][0] for path in flick.paths.values())


def _palette(last_frame: MatPainter, flicks: Sequence[Flicked]) -> Image.Image:
    """One palette for all frames, since finding a palette takes far longer than applying one."""
    sample = last_frame.on(last_frame.image.copy())
    for flick in flicks:
        sample.ships(flick.ships)
    stamp(sample.image, pieces.burst(2 * last_frame.hull), (0, 0))
    stamp(
        sample.image,
        planets.landmark("unknown", last_frame.planet),
        (SIZE - last_frame.planet, last_frame.planet),
    )
    return sample.image.quantize(255, Image.Quantize.FASTOCTREE)


def _frames(background: MatPainter, flick: Flicked, tick: int) -> Iterator[Frame]:
    friction, colour = background.pos.pack.mat.friction, pieces.colour_of(owner_of(flick.ship))
    path = flick.paths[flick.ship]
    last = ceil(_duration(flick) * 1000 / tick) + (len(_BURST) if flick.lost else 0)
    for step in range(last + 1):
        time, frame = step * tick / 1000, background.on(background.image.copy())
        passed = [(x, y) for when, x, y in path if when <= time]
        frame.trail([*passed, position_at(path, time, friction)], colour, 2.4)
        ships, wrecks = [], []
        for ship in flick.ships:
            own = flick.paths.get(ship.id, [(0, *ship.at)])
            at, since = position_at(own, time, friction), step - ceil(own[-1][0] * 1000 / tick)
            if ship.id in flick.lost and since > 0:
                wrecks.append((at, _BURST[min(since, len(_BURST)) - 1]))
            else:
                ships.append(Ship(ship.id, ship.hull, *at))
        frame.ships(ships)
        for at, size in wrecks:
            stamp(frame.image, pieces.burst(round(background.hull * size)), background.viewport.at(at))
        if step == 0:
            frame.mark(path[0][1:], 2 * background.hull)
        yield frame.image, _BEFORE if step == 0 else _BETWEEN if step == last else tick
