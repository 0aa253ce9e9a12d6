"""A line chart of scores, with each line in its seat's colour and ending in its token."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from PIL import Image, ImageDraw

from bot.render.lettering import write
from bot.render.palette import GOLD, LINE, LOOKS, MUTED, PANEL, mix
from bot.render.sprites import plate, stamp, token
from bot.render.starfield import starfield

WIDTH = 1600
HEIGHT = 900
_LEGEND_ROW = 76
_LEGEND_WIDTH = 420
_SMOOTHING = 2
_TOKENS_A_LINE = 4

Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Line:
    seat: int
    name: str
    points: Sequence[tuple[int, int]]


def chart(title: str, axis: str, lines: Sequence[Line]) -> Image.Image:
    image = starfield(WIDTH, HEIGHT)
    write(image, (WIDTH / 2, 76), title, 64, GOLD, align="centre", width=WIDTH - 80, smallest=44)
    plot(image, (40, 140, WIDTH - 40, HEIGHT - 40), axis, lines)
    return image


def plot(image: Image.Image, box: Box, axis: str, lines: Sequence[Line]) -> None:
    plate(image, box, PANEL, 28, LINE)
    legend = _LEGEND_WIDTH if len(lines) > 1 else 0
    left, top, right, bottom = box[0] + 140, box[1] + 50, box[2] - legend - 50, box[3] - 130
    across = _ticks([x for line in lines for x, _ in line.points])
    upward = _ticks([y for line in lines for _, y in line.points])

    def spot(x: float, y: float) -> tuple[float, float]:
        return (
            left + (right - left) * (x - across[0]) / (across[-1] - across[0]),
            bottom - (bottom - top) * (y - upward[0]) / (upward[-1] - upward[0]),
        )

    for value in upward:
        y = round(spot(0, value)[1])
        image.paste(mix(PANEL, LINE, 0.7), (left, y - 1, right, y + 2))
        write(image, (left - 24, y), str(value), colour=MUTED, align="right", width=110, smallest=26)
    for value in across:
        write(image, (spot(value, 0)[0], bottom + 44), str(value), colour=MUTED, align="centre")
    write(image, ((left + right) / 2, bottom + 94), axis, colour=MUTED, align="centre")

    paths = [[spot(*point) for point in line.points] for line in lines]
    _stroke(image, lines, paths)
    for index, (line, path) in enumerate(zip(lines, paths, strict=True)):
        # Tokens along the way, staggered by line, tell the lines apart without their colour.
        step = max(1, len(path) // _TOKENS_A_LINE)
        for point in [*path[step * index // len(lines) :: step], path[-1]]:
            stamp(image, token(line.seat, 17), point)
    for row, line in enumerate(sorted(lines, key=lambda line: -line.points[-1][1]) if legend else ()):
        x, y = right + 70, top + 20 + _LEGEND_ROW * row
        stamp(image, token(line.seat, 22), (x, y))
        write(image, (x + 44, y), line.name, 40, width=_LEGEND_WIDTH - 90, smallest=34)


def _stroke(
    image: Image.Image, lines: Sequence[Line], paths: Sequence[Sequence[tuple[float, float]]]
) -> None:
    layer = Image.new("RGBA", (image.width * _SMOOTHING, image.height * _SMOOTHING))
    draw = ImageDraw.Draw(layer)
    for line, path in zip(lines, paths, strict=True):
        scaled = [(x * _SMOOTHING, y * _SMOOTHING) for x, y in path]
        draw.line(scaled, LOOKS[line.seat].colour, 7 * _SMOOTHING, joint="curve")
    layer = layer.reduce(_SMOOTHING)
    image.paste(layer, mask=layer)


def _ticks(values: Sequence[int]) -> range:
    """At most seven round numbers that span zero and all the values."""
    low, high = min([0, *values]), max([1, *values])
    steps = (unit * 10**power for power in count() for unit in (1, 2, 5))
    step = next(step for step in steps if -(-high // step) - low // step <= 6)
    return range(low // step * step, high + step, step)
