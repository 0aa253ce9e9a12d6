"""How long each preset takes, for the lobby. `tests/benchmarks/neutronium_balance.py` measures these."""

from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.settings import options_from
from engine.setup import Choices

_SMALL = {
    1: (24, 23, 24, 25, 25),
    2: (30, 30, 31, 31, 30),
    3: (26, 26, 22, 22, 22),
}
_LARGE = {
    1: (80, 82, 80, 80, 80),
    2: (91, 88, 89, 90, 95),
    3: (83, 91, 84, 86, 82),
    4: (81, 90, 102, 106, 106),
    5: (139, 256, 387, 502, 563),
}
"""The mean turns of each level on the large board, for two to six `normal` players."""


def typical_turns(settings: Choices, players: int) -> int:
    """The usual number of turns in a game with these settings, over all seats and to the nearest five."""
    options, column = options_from(settings), min(max(players, 2), 6) - 2
    turns = {
        level: (_LARGE if level >= options.large_from else _SMALL)[level][column]
        for level in range(options.first_level, options.last_level + 1)
    }
    if LAST_LEVEL in turns and options.cycle_limit:
        # The largest table nearly always plays out the five cycles with which it was measured.
        turns[LAST_LEVEL] = min(turns[LAST_LEVEL], options.cycle_limit * _LARGE[LAST_LEVEL][-1] // 5)
    return 5 * round(sum(turns.values()) / 5)
