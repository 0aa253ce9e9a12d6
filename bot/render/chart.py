"""A line chart of scores, with each line in its seat's colour and ending in its token."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import dist

from PIL import Image, ImageDraw

from bot.render.lettering import write
from bot.render.palette import LINE, LOOKS, MUTED, PANEL, WHITE, mix
from bot.render.sprite_tools import Point, plate, stamp, token
from bot.render.starfield import WIDTH
from bot.render.titled_page import INNER, MARGIN, Legend, titled_page

PLOT_HEIGHT = 446
_SMOOTHING = 2
_DISC = 22
_TOKENS_A_LINE = 4


@dataclass(frozen=True)
class Line:
    seat: int
    name: str
    points: Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Mark:
    """A point that is singled out by a character in a disc."""

    point: tuple[int, int]
    character: str


def chart(title: str, axis: str, lines: Sequence[Line], marks: Sequence[Mark] = ()) -> Image.Image:
    leaders_first = sorted(lines, key=lambda line: -line.points[-1][1]) if len(lines) > 1 else []
    legend = Legend([(line.seat, line.name) for line in leaders_first], INNER - 38)
    height = PLOT_HEIGHT + (legend.height + 11 if leaders_first else 0)
    image, top = titled_page(title, "", height)
    plot(image, (top, top + height), axis, lines, marks)
    legend.paint(image, (MARGIN + 19, top + PLOT_HEIGHT))
    return image


def plot(
    image: Image.Image, span: tuple[int, int], axis: str, lines: Sequence[Line], marks: Sequence[Mark] = ()
) -> None:
    """Draws the chart on a panel that lies between the two heights of `span`."""
    plate(image, (MARGIN, span[0], WIDTH - MARGIN, span[1]), PANEL, 19, LINE)
    left, top, right, bottom = MARGIN + 95, span[0] + 34, WIDTH - MARGIN - 47, span[0] + PLOT_HEIGHT - 88
    across = _ticks([x for line in lines for x, _ in line.points])
    upward = _ticks([0, *(y for line in lines for _, y in line.points)])

    def spot(x: float, y: float) -> tuple[float, float]:
        return (
            left + (right - left) * (x - across[0]) / (across[-1] - across[0]),
            bottom - (bottom - top) * (y - upward[0]) / (upward[-1] - upward[0]),
        )

    for value in upward:
        y = round(spot(0, value)[1])
        image.paste(mix(PANEL, LINE, 0.7), (left, y - 1, right, y + 1))
        write(image, (left - 16, y), str(value), colour=MUTED, align="right", width=74)
    for value in across:
        write(image, (spot(value, 0)[0], bottom + 30), str(value), colour=MUTED, align="centre")
    write(image, ((left + right) / 2, bottom + 63), axis, colour=MUTED, align="centre")

    paths = [[spot(*point) for point in line.points] for line in lines]
    _stroke(image, lines, paths)
    for index, (line, path) in enumerate(zip(lines, paths, strict=True)):
        # Tokens along the way, staggered by line, tell the lines apart without their colour.
        step = max(1, len(path) // _TOKENS_A_LINE)
        for point in [*path[step * index // len(lines) :: step], path[-1]]:
            stamp(image, token(line.seat, 11), point)
    _mark(image, [(spot(*mark.point), mark.character) for mark in marks], (top + bottom) / 2)


def _mark(image: Image.Image, marks: Sequence[tuple[Point, str]], middle: float) -> None:
    """Sets each disc off from its point towards the middle, and further where another is in the way."""
    discs: list[Point] = []
    for (x, y), _ in marks:
        step = _DISC + 6 if y < middle else -_DISC - 6
        spots = ((x, y + n * step) for n in count(2))
        discs.append(next(spot for spot in spots if all(dist(spot, other) > 2 * _DISC for other in discs)))
        ImageDraw.Draw(image).line([(x, y), discs[-1]], WHITE, 3)
    for (x, y), (_, character) in zip(discs, marks, strict=True):
        left, top = round(x) - _DISC, round(y) - _DISC
        plate(image, (left, top, left + 2 * _DISC + 1, top + 2 * _DISC + 1), WHITE, _DISC, WHITE)
        write(image, (x, y), character, 32, PANEL, align="centre")


def _stroke(
    image: Image.Image, lines: Sequence[Line], paths: Sequence[Sequence[tuple[float, float]]]
) -> None:
    layer = Image.new("RGBA", (image.width * _SMOOTHING, image.height * _SMOOTHING))
    draw = ImageDraw.Draw(layer)
    for line, path in zip(lines, paths, strict=True):
        scaled = [(x * _SMOOTHING, y * _SMOOTHING) for x, y in path]
        draw.line(scaled, LOOKS[line.seat].colour, 5 * _SMOOTHING, joint="curve")
    layer = layer.reduce(_SMOOTHING)
    image.paste(layer, mask=layer)


def _ticks(values: Sequence[int]) -> range:
    """Returns at most seven round numbers that span all the values."""
    low = min(values, default=0)
    high = max([low + 1, *values])
    steps = (unit * 10**power for power in count() for unit in (1, 2, 5))
    step = next(step for step in steps if -(-high // step) - low // step <= 6)
    return range(low // step * step, high + step, step)
