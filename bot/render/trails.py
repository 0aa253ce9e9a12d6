"""Arrows that show the way a piece has gone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, degrees, dist

from PIL import Image, ImageDraw

from bot.render.palette import SPACE, Colour
from bot.render.sprite_tools import Point, polar

_WIDTH, _RIM, _HEAD = 7, 3, 30


@dataclass(frozen=True)
class Trail:
    points: Sequence[Point]
    colour: Colour
    short_by: float = 0
    """How far before its last point the arrow ends, to keep clear of what stands there."""


def paint(image: Image.Image, trail: Trail) -> None:
    """Draws a dot at the trail's first point, and a line from there to an arrowhead at its last."""
    start, *_ = trail.points
    pen, line = ImageDraw.Draw(image), _cut(trail.points, trail.short_by + _HEAD * 0.7)
    if len(line) < 2:
        return
    tip = _cut(trail.points, trail.short_by)[-1]
    back = degrees(atan2(line[-1][0] - tip[0], tip[1] - line[-1][1]))
    head = [tip, polar(_HEAD, back - 27, tip), polar(_HEAD, back + 27, tip)]
    for colour, rim in ((SPACE, _RIM), (trail.colour, 0)):
        pen.line(line, colour, _WIDTH + 2 * rim, joint="curve")
        pen.circle(start, _WIDTH + rim, colour)
        pen.polygon(head, colour)
        if rim:
            pen.line([*head, *head[:2]], colour, 2 * rim, joint="curve")


def _cut(points: Sequence[Point], length: float) -> list[Point]:
    """The line without this much of its end."""
    for index, (start, end) in reversed(list(enumerate(pairwise(points)))):
        if (leg := dist(start, end)) > length:
            share = 1 - length / leg
            last = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            return [*points[: index + 1], last]
        length -= leg
    return [points[0]]
