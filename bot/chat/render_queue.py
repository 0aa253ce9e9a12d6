"""The queue for the drawing workers, in which servers take turns so that a busy one starves no other."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import ParamSpec, TypeVar

from bot.core.tasks import Worker

P = ParamSpec("P")
T = TypeVar("T")

BACKLOG = 8
"""With this many jobs waiting for each worker, boards are encoded faster and lose their animations."""


class RenderQueue:
    def __init__(self, pool: Worker, workers: int) -> None:
        self._pool = pool
        self._workers = workers
        self._idle = workers
        self._waiting: dict[int, deque[asyncio.Future[None]]] = {}
        """Each server's waiting jobs. The server whose turn is next comes first."""

    @property
    def waiting(self) -> int:
        return sum(map(len, self._waiting.values()))

    @property
    def is_backed_up(self) -> bool:
        return self.waiting >= BACKLOG * self._workers

    def for_server(self, guild_id: int) -> Worker:
        """A pool whose jobs wait for this server's turn."""

        async def run(job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
            async with self.turn(guild_id) as pool:
                return await pool(job, *args, **kwargs)

        return run

    @asynccontextmanager
    async def turn(self, guild_id: int) -> AsyncIterator[Worker]:
        """Waits for this server's turn, and holds a worker until the block ends."""
        if self._idle:
            self._idle -= 1
        else:
            granted = asyncio.get_running_loop().create_future()
            self._waiting.setdefault(guild_id, deque()).append(granted)
            try:
                await granted
            except asyncio.CancelledError:
                if not granted.cancelled():
                    self._pass_on()
                raise
        try:
            yield self._pool
        finally:
            self._pass_on()

    def _pass_on(self) -> None:
        while self._waiting:
            jobs = self._waiting.pop(guild_id := next(iter(self._waiting)))
            granted = jobs.popleft()
            if jobs:
                self._waiting[guild_id] = jobs
            if not granted.cancelled():
                granted.set_result(None)
                return
        self._idle += 1
