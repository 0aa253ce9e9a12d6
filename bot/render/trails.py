"""Arrows that show the way a piece has gone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, ceil, degrees, dist, floor

from PIL import Image, ImageDraw

from bot.render.palette import SPACE, Colour
from bot.render.sprite_tools import Point, polar

_WIDTH, _RIM, _HEAD = 7, 3, 30
_BORDER = _WIDTH + _RIM + 1
_SMOOTHING = 2


@dataclass(frozen=True)
class Trail:
    points: Sequence[Point]
    colour: Colour
    short_by: float = 0
    """How far before its last point the arrow ends, to keep clear of what stands there."""


def paint(image: Image.Image, trail: Trail) -> None:
    """Draws a dot at the trail's first point, and a line from there to an arrowhead at its last."""
    line = _cut(trail.points, trail.short_by + _HEAD * 0.7)
    if len(line) < 2:
        return
    tip = _cut(trail.points, trail.short_by)[-1]
    back = degrees(atan2(line[-1][0] - tip[0], tip[1] - line[-1][1]))
    head = [tip, polar(_HEAD, back - 27, tip), polar(_HEAD, back + 27, tip)]
    across, down = zip(*line, *head, strict=True)
    left, top = floor(min(across)) - _BORDER, floor(min(down)) - _BORDER
    size = (ceil(max(across)) + _BORDER - left) * _SMOOTHING, (ceil(max(down)) + _BORDER - top) * _SMOOTHING
    line, head = (
        [((x - left) * _SMOOTHING, (y - top) * _SMOOTHING) for x, y in part] for part in (line, head)
    )
    for colour, rim in ((SPACE, _RIM * _SMOOTHING), (trail.colour, 0)):
        mask = Image.new("L", size)
        pen = ImageDraw.Draw(mask)
        pen.line(line, 255, _WIDTH * _SMOOTHING + 2 * rim, joint="curve")
        pen.circle(line[0], _WIDTH * _SMOOTHING + rim, 255)
        pen.polygon(head, 255)
        if rim:
            pen.line([*head, *head[:2]], 255, 2 * rim, joint="curve")
        mask = mask.reduce(_SMOOTHING)
        image.paste(colour, (left, top), mask)


def _cut(points: Sequence[Point], length: float) -> list[Point]:
    """The line without this much of its end."""
    for index, (start, end) in reversed(list(enumerate(pairwise(points)))):
        if (leg := dist(start, end)) > length:
            share = 1 - length / leg
            last = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            return [*points[: index + 1], last]
        length -= leg
    return [points[0]]
