"""Sends a table's board and its pings, and records what has gone out."""

import asyncio
import logging
from contextlib import suppress
from typing import Literal

from bot.core.service import Service
from bot.core.tasks import ChannelGone, NoAccess
from bot.store.published_state import PublishedState
from bot.store.table_data import Table
from bot.tables.delivery import reminders
from bot.tables.delivery.publisher import Publisher
from bot.tables.delivery.reminders import Notification, RecentClicks
from bot.tables.seats import absence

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


log = logging.getLogger(__name__)

_DEADLINE_TOLERANCE = 5
"""Seconds by which the deadline on a board may be off before the board is drawn again."""


class Notifier:
    def __init__(self, service: Service, publisher: Publisher) -> None:
        self.presence = RecentClicks(service.monotonic)
        self.status = BoardDelivery()
        self.access_seen: set[str] = set()
        """Blocked tables whose next board is tried whatever the cache says of the bot's permissions."""

        self._service = service
        self._publisher = publisher

    async def show(self, table: Table, published: PublishedState) -> bool:
        """Shows the newest board, with the pings that are due. Returns whether the board was behind."""
        access_seen = published.blocked and table.id in self.access_seen
        self.access_seen.discard(table.id)
        if behind := table.channel_id is not None and (access_seen or _is_behind(table, published)):
            if not published.blocked or access_seen or self._publisher.may_post(table):
                await self._try_to_show(table, published)
            # Narration that was refused stays untold, and goes out with the first board that gets through.
            published.board_revision, published.deadline = table.board_revision, table.deadline
        self.status.record(table, refused=published.blocked)
        return behind

    async def save(self, table_id: str, published: PublishedState) -> None:
        async with self._service.write() as transaction:
            await transaction.repos.tables.save_published(table_id, published)

    async def send_due(self, table: Table, published: PublishedState) -> list[float]:
        """Sends the notifications that are due, and returns the times of the next ones."""
        now = self._service.now()
        upcoming = await self._upcoming(table, published, now)
        if due := [n for n in upcoming if n.at <= now and (n.direct or not published.blocked)]:
            await self._send(table, published, due)
            upcoming = await self._upcoming(table, published, now)
        current = {schedule.key for schedule in reminders.schedules(table, self._service.games[table.game])}
        published.notified = {key: count for key, count in published.notified.items() if key in current}
        # In a blocked channel the pings wait for the board, which has its own times for trying again.
        return [n.at for n in upcoming if not published.blocked or (n.direct and n.at > now)]

    async def send_result(self, table: Table, published: PublishedState) -> None:
        """Posts a finished game's result in the feed once. A feed that refuses it goes without."""
        if table.for_feed and not published.in_feed:
            try:
                await self._publisher.post_result(table)
            except (ChannelGone, NoAccess):
                log.info("Game %s: no access to its server's feed", table.id)
            published.in_feed = True

    async def look_for_people(self, table: Table) -> bool:
        """Asks Discord who can still be reached, which it does not announce. Returns whether it was news."""
        found = await self._publisher.reach(table.guild_id, table.channel_id, table.user_ids)
        if is_news := absence.is_news(table, found):
            await self._service.apply(table.id, absence.notice, found)
        return is_news

    def _record(self, published: PublishedState, sent: list[Notification]) -> None:
        published.notified |= {notification.key: notification.count for notification in sent}
        for sender_and_user in {(n.by, n.user_id) for n in sent if n.by}:
            self._service.allowances.pings.spend(sender_and_user)

    async def _try_to_show(self, table: Table, published: PublishedState) -> None:
        now = self._service.now()
        due = [n for n in await self._upcoming(table, published, now) if n.at <= now and not n.direct]
        try:
            self._record(published, await self._publisher.show(table, published, due))
            published.blocked = False
        except NoAccess:
            self._block(table, published)
        if any(not leftover.tries for leftover in published.leftovers):
            await self.save(table.id, published)
            await self._publisher.clear_leftovers(published)

    def _block(self, table: Table, published: PublishedState) -> None:
        if not published.blocked:
            log.info("Game %s: no access to its channel", table.id)
        published.blocked = True
        self.status.record(table, refused=True)

    async def _upcoming(self, table: Table, published: PublishedState, now: float) -> list[Notification]:
        unsent = []
        for schedule in reminders.schedules(table, self._service.games[table.game]):
            present_for = self.presence.seconds_left(table.id, schedule.user_id)
            if present_for and schedule.asks_nothing:
                published.notified[schedule.key] = len(schedule.times)
            if published.notified.get(schedule.key, 0) < len(schedule.times):
                unsent.append((schedule, now + present_for))
        preferences = await self._service.read.preferences.of_all({each.user_id for each, _ in unsent})
        wait_for = self._service.allowances.pings.wait_for
        found = (
            reminders.next_notification(
                each, published, preferences[each.user_id], earliest, wait_for((each.by, each.user_id))
            )
            for each, earliest in unsent
        )
        return [notification for notification in found if notification]

    async def _send(self, table: Table, published: PublishedState, due: list[Notification]) -> None:
        if any(n.reason in ("reminder", "unattended") for n in due) and await self.look_for_people(table):
            return
        if any(notification.reason == "reminder" and not notification.direct for notification in due):
            # By now the board is buried, or deleted, so the reminder brings a new one.
            published.board_revision = min(table.board_revision, table.reposted) - 1
            await self.show(table, published)
        for notification in due:
            if notification.direct and await self._publisher.notify_directly(table, published, notification):
                self._record(published, [notification])
        unsent = [n for n in due if published.notified.get(n.key, 0) < n.count]
        if unsent and not published.blocked:
            try:
                await self._publisher.notify(table, published, unsent)
                self._record(published, unsent)
            except NoAccess:
                self._block(table, published)


def _is_behind(table: Table, published: PublishedState) -> bool:
    clock_moved = abs((table.deadline or 0) - (published.deadline or 0)) >= _DEADLINE_TOLERANCE
    return published.board_revision != table.board_revision or (clock_moved and not published.blocked)
