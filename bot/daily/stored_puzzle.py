"""A day's puzzle as it was stored, in a form that can be handed to another process."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from bot.store.database import Repositories
from bot.store.puzzles import StoredAttempt
from bot.store.records import StoredPack
from bot.tables.service import TableService
from bot.tables.state_snapshot import game_with, stored_default
from engine import codec, puzzles
from engine.game import AnyGame
from engine.moves import Action, Refused
from engine.puzzle_generator import game_of_day
from engine.puzzles import AnyAttempt, Puzzle


@dataclass(frozen=True)
class DailyPuzzle:
    day: int
    rules: type[AnyGame]
    pack: StoredPack = field(repr=False)
    content: bytes = field(repr=False)

    @property
    def puzzle(self) -> Puzzle:
        return msgspec.json.decode(self.content, type=Puzzle)

    @property
    def game(self) -> AnyGame:
        """The game with the pack and the rules under which the puzzle was made."""
        return game_with(self.rules, self.pack).as_of(self.puzzle.version)

    def after(self, moves: Iterable[Any] = ()) -> AnyAttempt:
        return puzzles.begin(self.game, self.puzzle, moves)

    def moves_of(self, attempt: StoredAttempt) -> list[Action]:
        encoded = msgspec.json.decode(attempt.moves, type=list[msgspec.Raw])
        return [codec.decode_action(self.rules, bytes(move), attempt.version) for move in encoded]


async def load_puzzle(repos: Repositories, games: Mapping[str, type[AnyGame]], day: int) -> DailyPuzzle:
    if (stored := await repos.puzzles.get(day)) is None:
        raise Refused("puzzle-gone")
    return DailyPuzzle(day, games[stored.game], await repos.packs.get(stored.pack), stored.content)


async def game_on(service: TableService, day: int) -> str:
    """The key of the game of a day's puzzle, which need not have been made yet."""
    if stored := await service.read.puzzles.get(day):
        return stored.game
    return game_of_day((game_with(rules, stored_default(rules)) for rules in service.games.values()), day).key
