"""Makes each day's puzzle in a worker, stores it, and loads it again."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from bot.core.service import Service
from bot.core.snapshot import game_with, stored_default
from bot.core.tasks import Worker
from bot.core.time import day_of, start_of
from bot.core.transaction import Transaction
from bot.features.daily.store import PUZZLE_DAYS_KEPT, Puzzles, StoredAttempt, StoredPuzzle
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.store.table_data import StoredPack
from engine import codec, puzzles
from engine.game import AnyGame
from engine.moves import Action, Refused
from engine.puzzle_generator import game_of_day, puzzle_of_day
from engine.puzzles import AnyAttempt, Puzzle

log = logging.getLogger(__name__)

MAKE_AHEAD = "make-puzzles"
CHECK_AGAIN = 600
"""Seconds after which the job looks whether the puzzles that it has started have been stored."""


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
    if (stored := await repos[Puzzles].get(day)) is None:
        raise Refused("puzzle-gone")
    return DailyPuzzle(day, games[stored.game], await repos.packs.get(stored.pack), stored.content)


async def game_on(service: Service, day: int) -> str:
    """The key of the game of a day's puzzle, which need not have been made yet."""
    if stored := await service.read[Puzzles].get(day):
        return stored.game
    return game_of_day((game_with(rules, stored_default(rules)) for rules in service.games.values()), day).key


async def keep_ahead(transaction: Transaction, guild_id: int) -> None:
    """Schedules the job that makes puzzles ahead. All processes share it, and one server owns it."""
    await transaction.schedule(Job(guild_id, MAKE_AHEAD, "", transaction.now))


def generate(packs: Sequence[tuple[type[AnyGame], StoredPack]], day: int) -> tuple[str, bytes]:
    """The key of the day's game, and its puzzle as JSON. This takes seconds, and runs in a worker."""
    puzzle = puzzle_of_day([game_with(rules, pack) for rules, pack in packs], day)
    return puzzle.game, codec.encode(puzzle)


async def store(service: Service, day: int, game: str, content: bytes) -> None:
    """Stores a puzzle for the default pack, unless the day already has one."""
    pack = stored_default(service.games[game])
    async with service.write() as transaction:
        await transaction.repos.packs.keep(pack)
        await transaction.repos[Puzzles].add(StoredPuzzle(day, game, pack.digest, content))


def make(service: Service, worker: Worker, day: int) -> Awaitable[bool]:
    """Begins to make the day's puzzle, unless that is under way. The result is whether it has been stored."""

    async def work() -> bool:
        try:
            if await service.read[Puzzles].get(day) is None:
                packs = [(rules, stored_default(rules)) for rules in service.games.values()]
                await store(service, day, *await worker(generate, packs, day))
        except Exception:
            log.exception("The puzzle of day %d could not be made", day)
            return False
        return True

    return asyncio.shield(service.background.start(f"puzzle {day}", work))


async def make_ahead(service: Service, worker: Worker, job: Job) -> float | None:
    """The job. It only starts the work, since its server's other jobs would have to wait for it."""
    read, now = service.read, service.now()
    today = day_of(now)
    async with service.write() as transaction:
        await transaction.repos[Puzzles].drop_marks_before(today)
    if [make(service, worker, day) for day in (today, today + 1) if await read[Puzzles].get(day) is None]:
        return now + CHECK_AGAIN
    in_use = await read[Puzzles].attempted_since(today - PUZZLE_DAYS_KEPT)
    return start_of(today + 1) if in_use or await read[Puzzles].has_marks() else None
