"""The bot's periodic work: starting due tables, recording its uptime, and erasing expired data."""

from collections.abc import Collection
from contextlib import suppress

from bot.store import quotas
from bot.store.errors import WriteFailed
from bot.store.shards import Shards
from bot.tables import seats
from bot.tables.common_settings import DAY
from bot.tables.runner import TableRunner
from bot.tables.scheduler import TableScheduler
from bot.tables.service import TableService

LONGEST_SLEEP = 900
"""Seconds between heartbeats. After a crash, clocks are credited from the last one."""

_OUTAGES_KEPT = 30 * DAY


class Maintenance:
    def __init__(
        self, service: TableService, runner: TableRunner, scheduler: TableScheduler, shards: Shards
    ) -> None:
        self._service = service
        self._runner = runner
        self._scheduler = scheduler
        self._shards = shards
        self._beaten = 0.0
        self._tidied = 0.0
        self._online = False
        runner.connected = False

    def connect(self) -> None:
        """Notes that Discord is connected. The next sweep records the outage that has ended."""
        self._online = True

    async def _book_outage(self) -> None:
        """Records the time since the last heartbeat as an outage, before any clock can run out."""
        now = self._service.now()
        async with self._service.write() as transaction:
            repos = transaction.repos
            last = await repos.uptime.last_beat(self._shards)
            if last is not None and last < now:
                await repos.uptime.add_outage(self._shards, last, now)
            await repos.uptime.beat(self._shards, now)
        self._beaten, self._runner.connected = now, self._online

    async def disconnect(self) -> None:
        self._online = False
        if self._runner.connected:
            self._runner.connected = False
            # Without this beat the outage only counts from an earlier one.
            with suppress(WriteFailed):
                await self._beat()

    async def sweep(self) -> float:
        """Does the work that is due, and returns when to sweep again."""
        now = self._service.now()
        if not self._online:
            return now + LONGEST_SLEEP
        if now - self._beaten > 2 * LONGEST_SLEEP:
            # The machine slept, or the process was stopped and continued.
            self._runner.connected = False
        if not self._runner.connected:
            await self._book_outage()
        for table_id in await self._service.read.tables.due(now, self._shards):
            self._scheduler.schedule_due(table_id)
        if now - self._beaten >= LONGEST_SLEEP / 2:
            await self._beat()
        if now - self._tidied >= DAY / 4:
            await self._tidy(now)
        return min(
            await self._service.read.tables.next_due(now, self._shards) or now + DAY, now + LONGEST_SLEEP
        )

    async def reconcile_guilds(self, present: Collection[int]) -> None:
        """Catches up with the servers that were joined or left while the bot was down."""
        for guild_id, removed_at in (await self._service.read.servers.removals(self._shards)).items():
            if (guild_id in present) == (removed_at is not None):
                await self.mark(guild_id, present=guild_id in present)

    async def mark(self, guild_id: int, *, present: bool) -> None:
        async with self._service.write() as transaction:
            await transaction.repos.servers.set_removed(guild_id, None if present else self._service.now())

    async def removed_from(self, guild_id: int) -> None:
        await self.mark(guild_id, present=False)
        for table in await self._service.read.tables.of_server(guild_id, live=True):
            await self._service.apply(table.id, seats.lose_channel)

    async def channel_deleted(self, channel_id: int) -> None:
        if table := await self._service.read.tables.live_in(channel_id):
            await self._service.apply(table.id, seats.lose_channel)

    async def _beat(self) -> None:
        self._beaten = self._service.now()
        async with self._service.write() as transaction:
            await transaction.repos.uptime.beat(self._shards, self._beaten)

    async def _tidy(self, now: float) -> None:
        self._tidied = now
        async with self._service.write() as transaction:
            repos = transaction.repos
            await repos.uptime.forget_outages(now - _OUTAGES_KEPT)
            for guild_id, removed_at in (await repos.servers.removals(self._shards)).items():
                if removed_at is not None and now - removed_at >= quotas.DAYS_KEPT_AFTER_REMOVAL * DAY:
                    await repos.servers.erase(guild_id)
