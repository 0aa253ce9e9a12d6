"""Measures the time that must count against nobody's clock.

That is time in which the bot was stopped, asleep, cut off from Discord or unable to save, and whatever the
host's clock has jumped by, which is negative if it was set back.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.store.database import Database, Repositories
from bot.store.errors import WriteFailed
from bot.store.shards import Shards

LONGEST_SLEEP = 900
"""The most seconds between two heartbeats. After a crash, all time since the last one counts as lost."""

_SHORTEST_BEAT = 10
_NOTICEABLE = 1

_PULSE, _LONGEST_STALL = 1, 4
"""Seconds between two looks of `watch`, and the longest gap between two in which the bot was still there."""

_CONNECTION_LASTS, _RECONNECTING = 45, 100
"""Discord drops a connection that is silent for so many seconds, and so many more pass until it is missed."""


class Downtime:
    def __init__(self, now: Callable[[], float], monotonic: Callable[[], float], shards: Shards) -> None:
        self.connected = False
        self._now = now
        self._monotonic = monotonic
        self._shards = shards
        self._writable = True
        self._watched = False
        self._measured = now(), monotonic()
        self._unrecorded = 0.0
        self._beaten = float("-inf")

    async def count_from_last_heartbeat(self, repos: Repositories) -> None:
        if (last := await repos.uptime.last_beat(self._shards)) is not None:
            self._measured = last, self._monotonic()

    async def watch(self) -> None:
        """Notices even a short sleep of the machine, during which some monotonic clocks run on."""
        while True:
            self._measure()
            self._watched = True
            await asyncio.sleep(_PULSE)

    def set_connected(self, connected: bool) -> None:
        self._measure()
        self.connected = connected

    def is_unrecorded(self) -> bool:
        """Whether time has been lost that no transaction has recorded yet."""
        self._measure()
        return abs(self._unrecorded) >= _NOTICEABLE

    @asynccontextmanager
    async def write(self, database: Database) -> AsyncIterator[Repositories]:
        """A write transaction that first records the lost time, so that no clock can run out in it."""
        lost, beaten = 0.0, self._beaten
        try:
            async with database.write() as repos:
                now, monotonic = self._now(), self._monotonic()
                if self.is_unrecorded():
                    lost, self._unrecorded = self._unrecorded, 0.0
                    await repos.uptime.add_lost_time(self._shards, lost, now)
                if lost or monotonic - beaten >= _SHORTEST_BEAT:
                    await repos.uptime.beat(self._shards, now)
                    beaten = monotonic
                yield repos
        except BaseException as error:
            self._measure()
            self._unrecorded += lost
            self._writable &= not isinstance(error, WriteFailed)
            raise
        self._measure()
        self._writable, self._beaten = True, beaten

    def _measure(self) -> None:
        (then, monotonic_then), (now, monotonic) = self._measured, (self._now(), self._monotonic())
        passed = monotonic - monotonic_then
        # A longer gap means that the machine slept, or that the process was stopped and continued.
        awake = passed <= (_LONGEST_STALL if self._watched else 2 * LONGEST_SLEEP)
        self._unrecorded += now - then - (passed if self.connected and self._writable and awake else 0)
        if self._watched and self.connected and now - then > _CONNECTION_LASTS:
            self._unrecorded += _RECONNECTING
        self._measured = now, monotonic
