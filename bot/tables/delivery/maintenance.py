"""The bot's periodic work: starting due tables, recording its uptime, and erasing expired data."""

from collections.abc import Collection
from contextlib import suppress

from bot.core.downtime import LONGEST_SLEEP
from bot.core.service import Service
from bot.core.time import DAY
from bot.store import quotas
from bot.store.errors import WriteFailed
from bot.store.shards import Shards
from bot.tables.delivery.scheduler import TableScheduler
from bot.tables.seats import absence

OVERDUE = 60
"""Seconds after its due time from which a table waits its turn among the other late ones."""


class Maintenance:
    def __init__(self, service: Service, scheduler: TableScheduler, shards: Shards) -> None:
        self._service = service
        self._scheduler = scheduler
        self._shards = shards
        self._beaten = self._tidied = float("-inf")

    def connect(self) -> None:
        self._service.downtime.set_connected(True)
        self._beaten = float("-inf")

    async def disconnect(self) -> None:
        if self._service.downtime.connected:
            self._service.downtime.set_connected(False)
            # Without this beat, an outage that ends in a restart counts from an earlier one.
            with suppress(WriteFailed):
                await self._beat()

    async def sweep(self) -> float:
        """Does the work that is due, and returns when to sweep again."""
        service = self._service
        if not service.downtime.connected:
            return service.now() + LONGEST_SLEEP
        if service.monotonic() - self._beaten >= LONGEST_SLEEP / 2:
            await self._beat()
        elif service.downtime.is_unrecorded():
            with suppress(WriteFailed):
                await self._beat()
        now = service.now()
        due = await service.read.tables.due(now, self._shards)
        self._scheduler.schedule_overdue(table_id for table_id, at in due.items() if at < now - OVERDUE)
        for table_id, at in due.items():
            if at >= now - OVERDUE:
                self._scheduler.schedule_due(table_id)
        if service.monotonic() - self._tidied >= DAY / 4:
            await self._erase_expired(now)
        return min(await service.read.tables.next_due(now, self._shards) or now + DAY, now + LONGEST_SLEEP)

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
            await self._service.apply(table.id, absence.lose_channel)

    async def channel_deleted(self, channel_id: int) -> None:
        if table := await self._service.read.tables.live_in(channel_id):
            await self._service.apply(table.id, absence.lose_channel)

    async def _beat(self) -> None:
        async with self._service.write() as transaction:
            await transaction.repos.uptime.beat(self._shards, transaction.now)
        self._beaten = self._service.monotonic()

    async def _erase_expired(self, now: float) -> None:
        self._tidied = self._service.monotonic()
        async with self._service.write() as transaction:
            repos = transaction.repos
            for guild_id, removed_at in (await repos.servers.removals(self._shards)).items():
                if removed_at is not None and now - removed_at >= quotas.DAYS_KEPT_AFTER_REMOVAL * DAY:
                    await repos.servers.erase(guild_id)
                    await repos.erasures.record("server", guild_id, now)
            for hook in transaction.hooks:
                await hook.tidy(transaction)
