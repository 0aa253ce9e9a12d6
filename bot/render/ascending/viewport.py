"""Which part of the mat a picture shows, and how large."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render.sprite_tools import Point

_SHARES = (0.36, 0.52, 0.74, 1.0)
"""The zoom levels, as shares of the mat's side. There are only a few, so that sprites can be reused."""

_SURROUND = 0.07


@dataclass(frozen=True)
class Viewport:
    origin: Point
    """The point of the mat, in millimetres, at the picture's top left corner."""

    scale: float
    """How many pixels show one millimetre."""

    def at(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) * self.scale, (point[1] - self.origin[1]) * self.scale

    def px(self, millimetres: float) -> int:
        return max(1, round(millimetres * self.scale))


def framing(points: Sequence[Point], mat_size: float, pixels: int) -> Viewport:
    """The closest square view that holds the points and their surroundings."""
    spans = [(min(axis), max(axis)) for axis in zip(*points, strict=True)]
    needed = max(high - low for low, high in spans) / mat_size + 2 * _SURROUND
    rim = mat_size * 0.02
    side = (mat_size + 2 * rim) * next((share for share in _SHARES if share >= needed), 1.0)
    x, y = (min(max((low + high - side) / 2, -rim), mat_size + rim - side) for low, high in spans)
    return Viewport((x, y), pixels / side)
