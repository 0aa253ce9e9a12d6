"""Where cells, spaces and arrows lie in a picture. Bearings are degrees clockwise from twelve o'clock."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from bot.render.sprite_tools import Point, polar
from engine.neutronium.board import CELLS, CORE, CORE_SIDES, Cell, Colour, Space, position
from engine.neutronium.pack import Pack
from engine.neutronium.state import Universe

APOTHEM = sqrt(3) / 2
SMALL_RADIUS, LARGE_RADIUS = 185, 116
"""The radius of a tile at which each board fills the picture's width."""

CARD_RADIUS = 101
"""The radius of a tile on a card that previews a choice."""

_EDGE_GAP = 28


def side_bearing(side: int) -> int:
    return 30 + 60 * side


def position_bearing(place: int) -> int:
    return 60 + 120 * place


@dataclass(frozen=True)
class Viewport:
    """A universe laid out around a centre, with tiles of one radius."""

    pack: Pack
    universe: Universe
    centre: Point
    radius: int

    def cell(self, cell: Cell) -> Point:
        q, r = CELLS[cell]
        x, y = self.centre
        return x + (q + r / 2) * 2 * APOTHEM * self.radius, y + r * 1.5 * self.radius

    def is_segment(self, space: Space) -> bool:
        return space >= 0 and self.universe.tiles[space // 3] not in (None, CORE)

    def position(self, space: Space) -> int:
        return position(space % 3, self.universe.turned[space // 3])

    def bearing(self, space: Space) -> int:
        """The bearing of an Edge from the middle of the board, or of a segment from the middle of its
        tile."""
        return 60 * (-space - 1) if space < 0 else position_bearing(self.position(space))

    def space(self, space: Space) -> Point:
        if space < 0:
            reach = (4 if self.universe.large else 2.5) * self.radius + _EDGE_GAP
            return polar(reach, self.bearing(space), self.centre)
        middle = self.cell(space // 3)
        return polar(self.radius * 0.5, self.bearing(space), middle) if self.is_segment(space) else middle

    def arrow(self, space: Space, colour: Colour, ahead: float = 0, tipward: float = 0) -> tuple[Point, int]:
        """Where an arrow crosses its border, and the bearing in which it points.

        It can be moved `ahead` in pixels, and along a segment's border towards its tip in tile radii.
        """
        if space < 0:
            cell, side = self.universe.grid.entries[-space][colour]
            return _across(self.cell(cell), self.radius, side, -ahead, 0), (side_bearing(side) + 180) % 360
        cell, segment = divmod(space, 3)
        tile, middle = self.universe.tiles[cell], self.cell(cell)
        if tile is None or tile == CORE:
            side = CORE_SIDES[colour]
            return _across(middle, self.radius, side, ahead, 0), side_bearing(side)
        index = self.pack.territories[tile].arrows[segment].index(colour)
        return _segment_arrow(middle, self.radius, self.position(space), index, ahead, tipward)


@lru_cache(maxsize=1024)
def _segment_arrow(
    middle: Point, radius: int, place: int, index: int, ahead: float, tipward: float
) -> tuple[Point, int]:
    """The spot and bearing of a segment's first, second or third arrow, on the tile around `middle`."""
    if index < 2:
        side = 2 * place + index
        return _across(middle, radius, side, ahead, tipward if index else -tipward), side_bearing(side)
    # On the seam itself, since the segment's tip holds another arrow.
    seam = position_bearing(place) + 60
    return polar(radius * (0.5 + min(tipward, 0)), seam, middle), (seam + 90) % 360


def _across(middle: Point, radius: int, side: int, outward: float, clockwise: float) -> Point:
    on_side = polar(radius * APOTHEM + outward, side_bearing(side), middle)
    return polar(radius * clockwise, side_bearing(side) + 90, on_side)
