"""How long each preset takes, for the lobby. `tests/benchmarks/neutronium_balance.py` measures these."""

from engine.neutronium.settings import options_from
from engine.setup import Choices

_SMALL = dict.fromkeys((1, 2, 3, 4), (25, 25, 25, 25, 25))
_LARGE = {**dict.fromkeys((1, 2, 3, 4), (90, 90, 90, 90, 90)), 5: (200, 300, 400, 450, 450)}
"""By level, the median turns of two to six `normal` players."""


def typical_turns(settings: Choices, players: int) -> int:
    """Over all seats, to the nearest five."""
    options, column = options_from(settings), min(max(players, 2), 6) - 2
    levels = range(options.first_level, options.last_level + 1)
    turns = sum((_LARGE if level >= options.large_from else _SMALL)[level][column] for level in levels)
    return 5 * round(turns / 5)
