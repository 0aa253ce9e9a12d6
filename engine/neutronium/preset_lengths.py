"""How long each preset takes, for the lobby. `tests/benchmarks/neutronium_balance.py` measures these."""

from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.mega_structure import has_shortcuts
from engine.neutronium.pack import Pack
from engine.neutronium.settings import level_one_at_once, options_from
from engine.neutronium.state import Options
from engine.setup import Choices

_SMALL = {
    1: (24, 23, 24, 25, 25),
    2: (30, 30, 31, 31, 30),
}
_LARGE = {
    1: (80, 82, 80, 80, 80),
    2: (91, 88, 89, 90, 95),
    3: (83, 91, 84, 86, 82),
    4: (81, 90, 102, 106, 106),
    5: (139, 256, 387, 502, 563),
}
"""The mean turns of each level on the large board, for two to six `normal` players, with a pack that has no
`large-tables`."""

_LARGE_TABLES = {
    4: {3: 87, 4: 95, 5: 392},
    5: {3: 85, 4: 96, 5: 305},
    6: {3: 86, 4: 100, 5: 375},
}
"""The means that the default `large-tables` change, by number of players and then by level."""

_EVENING = (78, 76, 69, 68, 70)
"""The mean turns of a whole evening, for two to six `normal` players."""

_CYCLES_TO_BUILD = 4
"""The cycles of level 5 that five or six players usually need with the shortcuts of large tables."""


def typical_turns(pack: Pack, settings: Choices, players: int) -> int:
    """The usual number of turns in a game with these settings, over all seats and to the nearest five."""
    options, players = options_from(settings), min(max(players, 2), 6)
    if options.richest_wins:
        return 5 * round(_EVENING[players - 2] / 5)
    large = {level: row[players - 2] for level, row in _LARGE.items()}
    if pack.large_tables and not options.book_victory:
        large |= _LARGE_TABLES.get(players, {})
    turns = {
        level: large[level] if level >= options.large_from else _SMALL[level][players - 2]
        for level in range(options.first_level, options.last_level + 1)
        if level > 1 or not level_one_at_once(settings)
    }
    if LAST_LEVEL in turns and options.cycle_limit:
        # Without shortcuts the largest table nearly always plays out all five cycles.
        turns[LAST_LEVEL] = min(turns[LAST_LEVEL], options.cycle_limit * _LARGE[LAST_LEVEL][-1] // 5)
    return 5 * round(sum(turns.values()) / 5)


def often_ends_on_points(pack: Pack, options: Options, players: int) -> bool:
    """Whether a table is so large that level 5's cycles often run out before the Mega-Structure is built."""
    if players < 5 or not options.cycle_limit:
        return False
    return options.book_victory or not has_shortcuts(pack, players) or options.cycle_limit < _CYCLES_TO_BUILD
