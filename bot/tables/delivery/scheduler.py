"""Runs one short-lived task for each table that has work to do."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from bot.core.service import Service
from bot.core.tasks import KeyedTasks
from bot.store.errors import WriteFailed
from bot.store.shards import Shards
from bot.store.table_data import Table
from bot.tables.delivery.runner import REST, TableRunner

log = logging.getLogger(__name__)

OVERDUE_AT_ONCE = 8
"""After a long outage thousands of tables are overdue, and people's moves must not queue behind them all."""


class TableScheduler:
    def __init__(
        self, service: Service, runner: TableRunner, shards: Shards, wake_at: Callable[[float], None]
    ) -> None:
        self.boards = runner.notifier.status
        self._service = service
        self._runner = runner
        self._shards = shards
        self._wake_at = wake_at
        self._tasks = KeyedTasks[str]("table")
        self._changed: dict[str, Table] = {}
        self._overdue: deque[str] = deque()
        self._catching_up: set[str] = set()
        service.on_commit.append(self.schedule)

    def schedule(self, table: Table) -> None:
        """Starts the table's task, or makes a running one go round again."""
        # A person's preferences and their erasure reach across servers, and so into other processes' tables.
        if not self._shards.holds(table.guild_id):
            return
        if table.revision >= self._changed.get(table.id, table).revision:
            self._changed[table.id] = table
        self._start(table.id)

    def schedule_due(self, table_id: str) -> None:
        """Starts the task of a table that is due. A table stays due while its task runs."""
        if not self._runner.stopping:
            self._start(table_id)

    def schedule_overdue(self, table_ids: Iterable[str]) -> None:
        """Works through all the tables that have been due for long, in this order and a few at a time."""
        self._overdue = deque(table_ids)
        self._catch_up()

    @contextmanager
    def retrying_refused(self, channel_id: int) -> Iterator[None]:
        """Tries again what was refused in this channel: with a change made in the block, or else after it."""
        refused, access_seen = self.boards.refused_in(channel_id), self._runner.notifier.access_seen
        access_seen.update(refused)
        try:
            yield
        finally:
            for table_id in access_seen.intersection(refused):
                self.schedule_due(table_id)

    async def retry_all_refused(self) -> None:
        """Runs every blocked table, which after a restart is how their channels become known."""
        for table_id in await self._service.read.tables.blocked(self._shards):
            self.schedule_due(table_id)

    async def finish(self, seconds: float) -> None:
        """Waits for the boards in flight. Whatever is left undone stays due."""
        self._runner.stopping = True
        await self._tasks.stop(seconds)

    def _catch_up(self) -> None:
        while self._overdue and len(self._catching_up) < OVERDUE_AT_ONCE and not self._runner.stopping:
            if (table_id := self._overdue.popleft()) not in self._tasks:
                self._catching_up.add(table_id)
                self._start(table_id)

    def _start(self, table_id: str) -> None:
        if table_id not in self._tasks:
            self.boards.task_began(table_id)
            self._tasks.start(table_id, partial(self._run, table_id))

    async def _run(self, table_id: str) -> None:
        try:
            while True:
                if (due := await self._runner.run(table_id, partial(self._newest, table_id))) is not None:
                    self._wake_at(due)
                if table_id not in self._changed:
                    return
        except Exception as error:
            if not isinstance(error, WriteFailed):
                log.exception("Game %s: its task failed", table_id)
            self.boards.record_failure(table_id)
            self._wake_at(self._service.now() + REST)
        finally:
            self.boards.task_ended(table_id)
            self._changed.pop(table_id, None)
            self._catching_up.discard(table_id)
            if self._service.downtime.connected:
                self._catch_up()

    async def _newest(self, table_id: str) -> Table | None:
        return self._changed.pop(table_id, None) or await self._service.read.tables.get(table_id)
