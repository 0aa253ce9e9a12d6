"""The war's map: named systems and the lanes between them, made from a seed."""

from collections.abc import Container, Iterable
from itertools import combinations
from math import sin, tau

import msgspec

from engine.dice import Dice
from engine.war.rules import GalaxyRules

HOME, RIFT = 0, 1
"""The numbers of the two systems that never change hands."""

SYSTEMS = 15

_SIDE = 4
_JITTER_ACROSS, _JITTER_DOWN, _SWELL = 8, 6, 42
_LANES_CLOSED = 7

Lane = tuple[int, int]
_Cell = tuple[int, int]
"""A column and a row of a honeycomb. Columns count half cells, so neighbours in a row are two apart."""


class System(msgspec.Struct, frozen=True):
    name: str
    x: int
    y: int
    """Both run from 0 to 1000. Home lies at the bottom left, and the rift at the top right."""


class Galaxy(msgspec.Struct, frozen=True):
    systems: tuple[System, ...]
    """A system's number is its place here."""

    lanes: tuple[Lane, ...]
    held: tuple[int, ...]
    """The systems that the server begins with, home among them."""

    def others(self, systems: Container[int]) -> list[int]:
        return [system for system in range(len(self.systems)) if system not in systems]


def distances(lanes: Iterable[Lane], starts: Iterable[int], avoiding: Container[int] = ()) -> dict[int, int]:
    """How many lanes lie between each system that can be reached and the nearest of `starts`."""
    ways = [way for a, b in lanes for way in ((a, b), (b, a)) if way[1] not in avoiding]
    found, step = dict.fromkeys(starts, 0), 0
    while reached := [b for a, b in ways if a in found and b not in found]:
        step += 1
        found |= dict.fromkeys(reached, step)
    return found


def make_galaxy(rules: GalaxyRules, seed: str) -> Galaxy:
    """Lays the systems out on a shaken honeycomb, so that no lanes cross and each has room for its name."""
    dice = Dice(f"{seed}/galaxy")
    home, rift = (0, _SIDE - 1), (2 * _SIDE - 1, 0)
    grid = [(2 * column + (row + 1) % 2, row) for row in range(_SIDE) for column in range(_SIDE)]
    free = dice.shuffled([cell for cell in grid if cell not in (home, rift)])
    free.sort(key=lambda cell: not (_adjoin(cell, home) or _adjoin(cell, rift)))
    cells = [home, rift, *free[: SYSTEMS - 2]]
    lanes = _lanes(cells, dice)
    names = dice.shuffled(rules.names)
    from_home = distances(lanes, [HOME])
    held = sorted(from_home, key=lambda system: (from_home[system], system))[: rules.held + 1]
    phase = tau * dice.fraction()
    systems = [System(names[n], *_place(cell, phase, dice)) for n, cell in enumerate(cells)]
    return Galaxy(tuple(systems), tuple(lanes), tuple(sorted(held)))


def _adjoin(a: _Cell, b: _Cell) -> bool:
    return (abs(a[0] - b[0]), abs(a[1] - b[1])) in ((2, 0), (1, 1))


def _lanes(cells: list[_Cell], dice: Dice) -> list[Lane]:
    """Joins all neighbours, then closes some lanes. That makes no dead end and strands no system."""
    lanes = [(a, b) for a, b in combinations(range(len(cells)), 2) if _adjoin(cells[a], cells[b])]
    fewest = len(lanes) - _LANES_CLOSED
    for lane in dice.shuffled(lanes):
        rest = [other for other in lanes if other != lane]
        busy = all(sum(end in other for other in rest) >= 2 for end in lane)
        if len(rest) >= fewest and busy and len(distances(rest, [HOME], [RIFT])) == len(cells) - 1:
            lanes = rest
    return lanes


def _place(cell: _Cell, phase: float, dice: Dice) -> tuple[int, int]:
    """A wave bends all rows alike, which hides the honeycomb and brings no neighbours together."""
    column, row = cell
    across = column * (1000 - 2 * _JITTER_ACROSS) // (2 * _SIDE - 1) + dice.below(2 * _JITTER_ACROSS + 1)
    down = row * (1000 - 2 * (_JITTER_DOWN + _SWELL)) // (_SIDE - 1) + dice.below(2 * _JITTER_DOWN + 1)
    return across, down + round(_SWELL * (1 + sin(phase + 0.7 * column)))
