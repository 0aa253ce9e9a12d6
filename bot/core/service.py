"""The way in to the database: reading it, and changing it in a transaction."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, Self, TypeVar

from bot.core.allowances import Allowances
from bot.core.common_settings import fill_defaults
from bot.core.downtime import Downtime
from bot.core.snapshot import Snapshot, game_with, load_snapshot
from bot.core.tasks import KeyedTasks
from bot.core.transaction import Hooks, TableTransaction, Transaction
from bot.store.database import Database
from bot.store.errors import decoding
from bot.store.jobs import Job
from bot.store.shards import UNSHARDED, Shards
from bot.store.table_data import Table
from engine.game import AnyGame
from engine.moves import Refused

P = ParamSpec("P")
T = TypeVar("T")

UseCase = Callable[Concatenate[TableTransaction, P], Awaitable[T]]

SNAPSHOTS_KEPT = 64


class Time(NamedTuple):
    """The two clocks of the host: seconds since 1970, and a count of seconds that never jumps."""

    now: Callable[[], float]
    monotonic: Callable[[], float]


class Service:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, type[AnyGame]],
        time: Time,
        hooks: Sequence[Hooks],
        shards: Shards,
    ) -> None:
        self.read = database.read
        self.games = games
        self.now, self.monotonic = time
        self.hooks = hooks
        self.downtime = Downtime(self.now, self.monotonic, shards)
        self.allowances = Allowances(self.monotonic)
        self.background = KeyedTasks[str]("background")
        """Long work of the features, which ends when the service is closed."""

        self.background_turn = asyncio.Lock()
        """Held for each piece of it that goes to a worker, so that at most one waits ahead of other work."""

        self.path = database.path
        """Where a worker can read the database."""

        self.on_commit: list[Callable[[Table], None]] = []
        """Listeners, each of which is called with every table that a committed transaction has changed."""

        self.on_job: list[Callable[[Job], None]] = []
        """Listeners, each of which is called with every job that a committed transaction has scheduled."""

        self._database = database
        self._just_written: dict[str, Snapshot] = {}

    @classmethod
    async def open(
        cls,
        path: Path,
        games: Mapping[str, type[AnyGame]],
        time: Time,
        hooks: Sequence[Hooks] = (),
        shards: Shards = UNSHARDED,
    ) -> Self:
        service = cls(await Database.open(path, partial(fill_defaults, games)), games, time, hooks, shards)
        await service.downtime.count_from_last_heartbeat(service.read)
        return service

    async def close(self) -> None:
        await self.background.stop()
        await self._database.close()

    async def game(self, table: Table) -> AnyGame:
        with decoding(table.id):
            return game_with(self.games[table.game], await self.read.packs.get(table.pack))

    async def snapshot(self, table: Table, number: int | None = None) -> Snapshot:
        """The table's state after a log entry, by default its last."""
        number = table.last_entry if number is None else number
        if (kept := self._just_written.get(table.id)) and kept.entry.number == number:
            return kept
        pack = await self.read.packs.get(table.pack)
        return await load_snapshot(self.read, table, self.games[table.game], pack, number)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        """One write transaction. If the block raises, nothing is saved and no listener is called."""
        async with self.downtime.write(self._database) as repos:
            transaction = Transaction(repos, self.games, self.hooks, self.now(), self.allowances)
            yield transaction
            for tx in transaction.edits:
                await tx.save()
        for tx in transaction.edits:
            self._keep_snapshot(tx)
        for table in (*(tx.table for tx in transaction.edits), *transaction.woken):
            for listener in self.on_commit:
                listener(table)
        for job in transaction.jobs:
            for job_listener in self.on_job:
                job_listener(job)

    async def apply(self, table_id: str, use_case: UseCase[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a use case on the freshly loaded table, in a transaction of its own."""
        async with self.write() as transaction:
            if (table := await transaction.repos.tables.get(table_id)) is None:
                raise Refused("no-such-game")
            return await use_case(transaction.edit(table), *args, **kwargs)

    async def keep_drafts(self, table: Table, drafts: Mapping[str, str]) -> None:
        """Stores the meanings of controls that are too long for their ids."""
        if drafts:
            async with self.write() as transaction:
                await transaction.repos.log.keep_drafts(table, drafts)

    def _keep_snapshot(self, tx: TableTransaction) -> None:
        """Saves the reply and the board from reading back the state that a move has just written."""
        self._just_written.pop(tx.table.id, None)
        if tx.latest:
            self._just_written[tx.table.id] = tx.latest
        if len(self._just_written) > SNAPSHOTS_KEPT:
            del self._just_written[next(iter(self._just_written))]
