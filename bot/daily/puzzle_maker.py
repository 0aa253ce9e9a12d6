"""Makes each day's puzzle in a worker and stores it: a day ahead while people play, or else when needed."""

import asyncio
import logging
from collections.abc import Sequence

from bot.store import quotas
from bot.store.jobs import Job
from bot.store.puzzles import StoredPuzzle
from bot.store.records import StoredPack
from bot.tables.pool_interface import Worker
from bot.tables.service import TableService
from bot.tables.state_snapshot import game_with, stored_default
from bot.tables.transaction import Transaction
from bot.tables.utc_days import day_of, start_of
from engine import codec
from engine.game import AnyGame
from engine.puzzle_generator import puzzle_of_day

log = logging.getLogger(__name__)

MAKE_AHEAD = "make-puzzles"
CHECK_AGAIN = 600
"""Seconds after which the job looks whether the puzzles that it has started have been stored."""


async def keep_ahead(transaction: Transaction, guild_id: int) -> None:
    """Schedules the job that makes puzzles ahead. All processes share it, and one server owns it."""
    await transaction.schedule(Job(guild_id, MAKE_AHEAD, "", transaction.now))


def generate(packs: Sequence[tuple[type[AnyGame], StoredPack]], day: int) -> tuple[str, bytes]:
    """The key of the day's game, and its puzzle as JSON. This takes seconds, and runs in a worker."""
    puzzle = puzzle_of_day([game_with(rules, pack) for rules, pack in packs], day)
    return puzzle.game, codec.encode(puzzle)


async def store(service: TableService, day: int, game: str, content: bytes) -> None:
    """Stores a puzzle for the default pack, unless the day already has one."""
    pack = stored_default(service.games[game])
    async with service.write() as transaction:
        await transaction.repos.packs.keep(pack)
        await transaction.repos.puzzles.add(StoredPuzzle(day, game, pack.digest, content))


class PuzzleMaker:
    def __init__(self, service: TableService, worker: Worker) -> None:
        self._service = service
        self._worker = worker
        self._making: dict[int, asyncio.Task[bool]] = {}

    async def make(self, day: int) -> bool:
        """Makes the day's puzzle, or waits for whoever is making it. Returns whether it has been stored."""
        return await asyncio.shield(self._start(day))

    async def make_ahead(self, job: Job) -> float | None:
        """The job. It only starts the work, since its server's other jobs would have to wait for it."""
        read, now = self._service.read, self._service.now()
        today = day_of(now)
        async with self._service.write() as transaction:
            await transaction.repos.puzzles.drop_marks_before(today)
        missing = [day for day in (today, today + 1) if await read.puzzles.get(day) is None]
        for day in missing:
            self._start(day)
        if missing:
            return now + CHECK_AGAIN
        in_use = await read.puzzles.attempted_since(today - quotas.PUZZLE_DAYS_KEPT)
        return start_of(today + 1) if in_use or await read.puzzles.has_marks() else None

    async def stop(self) -> None:
        for task in (tasks := list(self._making.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _start(self, day: int) -> asyncio.Task[bool]:
        if day not in self._making:
            self._making[day] = asyncio.create_task(self._make(day), name=f"puzzle {day}")
        return self._making[day]

    async def _make(self, day: int) -> bool:
        service = self._service
        try:
            if await service.read.puzzles.get(day) is None:
                packs = [(rules, stored_default(rules)) for rules in service.games.values()]
                await store(service, day, *await self._worker(generate, packs, day))
        except Exception:
            log.exception("The puzzle of day %d could not be made", day)
            return False
        finally:
            del self._making[day]
        return True
