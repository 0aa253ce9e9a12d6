"""Whether each table's newest board has reached its channel, for the replies that depend on it."""

import asyncio
from contextlib import suppress
from typing import Literal

from bot.store.records import Table

Delivery = Literal["shown", "pending", "refused", "failed", "stuck"]
"""A board has "failed" if Discord or the database did, and is "stuck" after an error in the game itself."""


class BoardDelivery:
    def __init__(self) -> None:
        self._tried: dict[str, int] = {}
        """For each table whose task is running, the last revision that it has shown or tried to."""

        self._waiting: dict[str, asyncio.Event] = {}
        self._failing: dict[str, Delivery] = {}
        self._refused: dict[str, int] = {}
        """The channel of each table whose last post was refused."""

    def task_began(self, table_id: str) -> None:
        self._tried[table_id] = -1

    def task_ended(self, table_id: str) -> None:
        del self._tried[table_id]
        self._wake(table_id)

    def record(self, table: Table, *, refused: bool) -> None:
        """Notes that this revision of the table has been shown or refused."""
        self.forget(table.id)
        if refused and table.channel_id:
            self._refused[table.id] = table.channel_id
        self._tried[table.id] = table.revision
        self._wake(table.id)

    def record_failure(self, table_id: str, *, stuck: bool = False) -> None:
        self._failing[table_id] = "stuck" if stuck else "failed"

    def forget(self, table_id: str) -> None:
        self._failing.pop(table_id, None)
        self._refused.pop(table_id, None)

    def refused_in(self, channel_id: int) -> list[str]:
        """The ids of the tables whose last post in this channel was refused."""
        return [table_id for table_id, channel in self._refused.items() if channel == channel_id]

    async def delivery(self, table: Table, patience: float) -> Delivery:
        """Waits up to `patience` seconds for the table's task to show this revision, and says how it went."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._is_pending(table):
                    await self._waiting.setdefault(table.id, asyncio.Event()).wait()
        if self._is_pending(table):
            return "pending"
        if table.id in self._failing:
            return self._failing[table.id]
        return "refused" if table.id in self._refused else "shown"

    def _is_pending(self, table: Table) -> bool:
        return self._tried.get(table.id, table.revision) < table.revision

    def _wake(self, table_id: str) -> None:
        if event := self._waiting.pop(table_id, None):
            event.set()
