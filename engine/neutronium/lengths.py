"""How long each preset takes, for the lobby. `tests/benchmarks/neutronium_balance.py` measures these."""

from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.settings import options_from
from engine.setup import Choices

_SMALL = {
    1: (25, 22, 22, 25, 26),
    2: (31, 31, 32, 30, 31),
    3: (28, 25, 22, 21, 21),
    4: (26, 24, 21, 20, 21),
}
_LARGE = {
    1: (78, 81, 79, 76, 79),
    2: (93, 90, 91, 94, 94),
    3: (86, 94, 91, 82, 81),
    4: (83, 90, 95, 108, 101),
    5: (142, 257, 367, 494, 581),
}
"""By level, the mean turns of two to six `normal` players."""


def typical_turns(settings: Choices, players: int) -> int:
    """Over all seats, to the nearest five."""
    options, column = options_from(settings), min(max(players, 2), 6) - 2
    turns = {
        level: (_LARGE if level >= options.large_from else _SMALL)[level][column]
        for level in range(options.first_level, options.last_level + 1)
    }
    if LAST_LEVEL in turns and options.cycle_limit:
        # The largest table nearly always plays out the five cycles with which it was measured.
        turns[LAST_LEVEL] = min(turns[LAST_LEVEL], options.cycle_limit * _LARGE[LAST_LEVEL][-1] // 5)
    return 5 * round(sum(turns.values()) / 5)
