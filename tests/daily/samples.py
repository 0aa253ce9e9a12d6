"""Ready-made puzzles, which stand in for the generator and its seconds of search."""

from datetime import date
from pathlib import Path

import msgspec

from bot.core.snapshot import stored_default
from bot.features.daily import puzzle_maker
from bot.features.daily.puzzle_maker import DailyPuzzle
from bot.games.registry import PRESENTERS
from engine.puzzle_generator import played_by_normal
from engine.puzzles import best_moves

FOLDER = Path(__file__).parents[1] / "samples" / "puzzles"
NEW_YEARS_DAY = date(2026, 1, 1).toordinal()


def sample(game, **changes):
    rules = PRESENTERS[game].rules
    daily = DailyPuzzle(NEW_YEARS_DAY, rules, stored_default(rules), (FOLDER / f"{game}.json").read_bytes())
    content = msgspec.json.encode(msgspec.structs.replace(daily.puzzle, **changes))
    return DailyPuzzle(NEW_YEARS_DAY, rules, daily.pack, content)


def best_line(game):
    return best_moves(sample(game).game, sample(game).puzzle)


def weaker_line(game):
    return played_by_normal(sample(game).after()).moves


class Generator:
    """Gives every day the same sample, and notes the days that it was asked for."""

    def __init__(self, monkeypatch):
        self.daily = sample("neutronium")
        self.days = []
        monkeypatch.setattr(puzzle_maker, "generate", self)

    def __call__(self, packs, day):
        self.days.append(day)
        return self.daily.rules.key, self.daily.content
