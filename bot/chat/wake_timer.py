"""The bot's one background loop. It sleeps until the next table is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from discord.ext import tasks

from bot.store.errors import WriteFailed

log = logging.getLogger(__name__)

SHORTEST_SLEEP = 0.5
SLEEP_AFTER_A_FAULT = 30


class WakeTimer:
    def __init__(self, now: Callable[[], float], monotonic: Callable[[], float]) -> None:
        self._now = now
        self._monotonic = monotonic
        self._offset: float | None = None
        """The difference between the two clocks when the loop began. It is None until its first round."""

        self._restarting = False
        self._loop: tasks.Loop[Any] | None = None

    def start(
        self, sweep: Callable[[], Awaitable[float]], at_end: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        """Starts the loop. `sweep` returns when it wants to run again, and `at_end` runs when it stops."""

        async def tick() -> None:
            assert self._loop is not None
            if self._offset is None:
                self._offset = self._now() - self._monotonic()
            self._loop.change_interval(hours=24)
            await self.run_once(sweep)

        async def after_loop() -> None:
            if not self._restarting:
                await at_end()
            self._restarting = False

        self._loop = tasks.loop(hours=24)(tick)
        self._loop.after_loop(after_loop)
        self._loop.start()

    async def run_once(self, sweep: Callable[[], Awaitable[float]]) -> None:
        try:
            self.wake_at(await sweep())
        except Exception as error:
            log.error(
                "The round over the tables failed: %s", error, exc_info=not isinstance(error, WriteFailed)
            )
            self.wake_at(self._now() + SLEEP_AFTER_A_FAULT)

    def wake_at(self, time: float) -> None:
        """Brings the next round forward to this time, unless it is planned for an earlier one."""
        if self._loop is None or self._offset is None or (planned := self._loop.next_iteration) is None:
            return
        if abs(self._now() - self._monotonic() - self._offset) > 1:
            # The loop plans by the host's clock, which has jumped.
            self._offset, self._restarting = None, True
            self._loop.restart()
            return
        interval = (self._loop.seconds or 0) + 3600 * (self._loop.hours or 0)
        early = planned.timestamp() - max(time, self._now() + SHORTEST_SLEEP)
        if early > 0:
            # An interval counts from the last round. The millisecond keeps rounding from waking it too soon.
            self._loop.change_interval(seconds=max(interval - early, 0) + 0.001)

    async def stop(self) -> None:
        if self._loop and (task := self._loop.get_task()) and not task.done():
            self._loop.cancel()
            await asyncio.wait([task])
