"""The board's geometry, which no pack changes.

Tiles are hexagons with a point at the top. Their sides are numbered clockwise from 0, the upper right
one. A tile is three rhombi: position `p` owns sides `2p` and `2p + 1`. Tiles turn in thirds, so that
segment `s` of a tile turned `t` times clockwise lies at position `(s + t) % 3`.
"""

from typing import Literal

Colour = Literal["green", "blue", "red"]
COLOURS: tuple[Colour, ...] = ("green", "blue", "red")
DIE: dict[int, Colour] = {1: "green", 2: "blue", 3: "red", 4: "blue", 5: "blue", 6: "red"}

Cell = int
"""Where a tile lies: an index into `CELLS`. The small board is the first 7."""

Space = int
"""Where a hero stands: `3 * cell + segment`, or minus the number of an Edge. The Core is segment 0."""

TERRITORY, SITE, DEPOSIT = range(3)
"""A tile's segments, clockwise. On a tile without a deposit the last is a second artifact site."""

CORE = "core"
SECTORS = "ABCDEF"
TERRITORIES = tuple(f"{sector}{number}" for sector in SECTORS for number in (1, 2, 3))
EDGES = range(1, 7)
"""Edge 1 runs along the top of the board, and the others follow clockwise."""

DIRECTIONS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
"""The axial step across each side. A cell (q, r) is centred on x = (q + r / 2) * √3, y = r * 1.5."""


def _rim(radius: int, corner: int) -> list[tuple[int, int]]:
    """The cells from one corner of a ring clockwise to the next, both included."""
    (q, r), (dq, dr) = DIRECTIONS[corner], DIRECTIONS[(corner + 2) % 6]
    return [(q * radius + dq * step, r * radius + dr * step) for step in range(radius + 1)]


CELLS = ((0, 0), *(cell for radius in (1, 2) for corner in range(6) for cell in _rim(radius, corner)[:-1]))


class Grid:
    """Which cells touch, on a board of one size."""

    def __init__(self, radius: int) -> None:
        self.cells = CELLS[: 1 + 3 * radius * (radius + 1)]
        self.tiles = (CORE, *TERRITORIES[: len(self.cells) - 1])
        """The tiles that are shuffled and laid out. The small board has the Core and sectors A and B."""

        index = {axial: cell for cell, axial in enumerate(self.cells)}
        self.neighbours = [[index.get((q + dq, r + dr)) for dq, dr in DIRECTIONS] for q, r in self.cells]
        """For each cell, the cell across each side; `None` is off the board."""

        self.entries: dict[int, dict[Colour, tuple[Cell, int]]] = {}
        """For each Edge, the cell that each of its arrows enters, and by which side."""

        for edge in EDGES:
            corner = (edge - 2) % 6
            first, *others = (index[axial] for axial in _rim(radius, corner))
            entries = [(first, corner), (first, (corner + 1) % 6), *((cell, corner) for cell in others)][-3:]
            self.entries[edge] = {COLOURS[(edge + i) % 3]: entry for i, entry in enumerate(entries)}


SMALL, LARGE = Grid(1), Grid(2)

CORE_SIDES: dict[Colour, int] = {"green": 0, "blue": 2, "red": 4}
"""The side by which each of the Core's arrows leaves."""


def position(segment: int, turned: int) -> int:
    return (segment + turned) % 3
