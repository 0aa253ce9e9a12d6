"""Flicks in motion, as a GIF."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from math import ceil

from PIL import Image

from bot.render.ascending import pieces
from bot.render.ascending.lens import framing
from bot.render.ascending.mat import MatPainter, canvas
from bot.render.sprites import stamp
from engine.ascending.events import Flicked
from engine.ascending.position import Position
from engine.ascending.solver import position_at
from engine.ascending.state import owner_of

SIZE = 560
MOST_FLICKS = 3
_MOST_FRAMES = 48
_TICK = 40
_BEFORE, _BETWEEN, _AFTER = 450, 350, 1600
"""Pauses in milliseconds, like the tick from one frame to the next."""

_BURST = (0.9, 1.5, 2.0)

Frame = tuple[Image.Image, int]


def film(pos: Position, flicks: Sequence[Flicked]) -> bytes:
    """One after the other, on the mat as it lies now."""
    points = [(x, y) for flick in flicks for path in flick.paths.values() for _, x, y in path]
    stage = MatPainter(canvas(SIZE, SIZE), pos, framing(points, pos.mat.size, SIZE))
    stage.ground()
    stage.tags(flicks[-1].ships)
    seconds = sum(_duration(flick) for flick in flicks)
    tick = max(_TICK, 10 * ceil(100 * seconds / _MOST_FRAMES))
    palette = _palette(stage, flicks)
    frames = [
        (image.quantize(palette=palette, dither=Image.Dither.NONE), pause)
        for flick in flicks
        for image, pause in _frames(stage, flick, tick)
    ]
    (first, *rest), pauses = [image for image, _ in frames], [pause for _, pause in frames]
    file = BytesIO()
    durations = [*pauses[:-1], _AFTER]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False)
    return file.getvalue()


def _duration(flick: Flicked) -> float:
    return max(path[-1][0] for path in flick.paths.values())


def _palette(stage: MatPainter, flicks: Sequence[Flicked]) -> Image.Image:
    """One for all frames: finding a palette takes far longer than applying one."""
    sample = stage.on(stage.image.copy())
    for flick in flicks:
        sample.ships(flick.ships)
    stamp(sample.image, pieces.burst(2 * stage.hull), (0, 0))
    return sample.image.quantize(255, Image.Quantize.FASTOCTREE)


def _frames(stage: MatPainter, flick: Flicked, tick: int) -> Iterator[Frame]:
    friction, colour = stage.pos.pack.mat.friction, pieces.colour_of(owner_of(flick.ship))
    movers = [ship for ship in flick.ships if ship.id in flick.paths]
    still = stage.on(stage.image.copy())
    still.ships(ship for ship in flick.ships if ship.id not in flick.paths)
    path = flick.paths[flick.ship]
    last = ceil(_duration(flick) * 1000 / tick) + (len(_BURST) if flick.lost else 0)
    for step in range(last + 1):
        time, frame = step * tick / 1000, still.on(still.image.copy())
        passed = [(x, y) for when, x, y in path if when <= time]
        frame.trail([*passed, position_at(path, time, friction)], colour, 2.6)
        for ship in movers:
            own = flick.paths[ship.id]
            at = stage.lens.at(position_at(own, time, friction))
            since = step - ceil(own[-1][0] * 1000 / tick)
            if ship.id in flick.lost and since > 0:
                stamp(frame.image, pieces.burst(round(stage.hull * _BURST[min(since, len(_BURST)) - 1])), at)
            else:
                stamp(frame.image, stage.sprite(ship), at)
        if step == 0:
            frame.mark(path[0][1:], 2 * stage.hull)
        yield frame.image, _BEFORE if step == 0 else _BETWEEN if step == last else tick
