"""Sends a table's board and its pings, and records what has gone out."""

import logging

from bot.store.records import PublishedState, Table
from bot.tables import reminders, seats
from bot.tables.publishing import NoAccess, Publisher
from bot.tables.reminders import Notification, Presence
from bot.tables.service import TableService

log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, service: TableService, publisher: Publisher) -> None:
        self.presence = Presence()
        self._service = service
        self._publisher = publisher

    async def show(self, table: Table, published: PublishedState) -> bool:
        """Shows the newest board, with the pings that are due. Returns whether the board was behind."""
        if published.board_revision == table.board_revision or table.channel_id is None:
            return False
        now = self._service.now()
        due = [n for n in await self._upcoming(table, published, now) if n.at <= now and not n.direct]
        try:
            for sent in await self._publisher.show(table, published, due):
                published.notified[sent.key] = sent.count
            published.blocked = False
        except NoAccess:
            log.info("Game %s: no access to its channel", table.id)
            # The narration stays unshown, and goes out with the first board that gets through.
            published.blocked, published.board_revision = True, table.board_revision
        return True

    async def send_due(self, table: Table, published: PublishedState) -> list[float]:
        """Sends the notifications that are due, and returns the times of the next ones."""
        now = self._service.now()
        upcoming = await self._upcoming(table, published, now)
        if due := [notification for notification in upcoming if notification.at <= now]:
            for notification in due:
                await self._send(table, published, notification)
                published.notified[notification.key] = notification.count
            upcoming = await self._upcoming(table, published, now)
        current = {schedule.key for schedule in reminders.schedules(table)}
        published.notified = {key: count for key, count in published.notified.items() if key in current}
        return [notification.at for notification in upcoming]

    async def _upcoming(self, table: Table, published: PublishedState, now: float) -> list[Notification]:
        found = []
        for schedule in reminders.schedules(table):
            preferences = await self._service.read.preferences.get(schedule.user_id)
            not_before = max(now, self.presence.gone_at(table.id, schedule.user_id))
            found.append(reminders.next_notification(schedule, published, preferences, not_before))
        return [notification for notification in found if notification]

    async def _send(self, table: Table, published: PublishedState, notification: Notification) -> None:
        reminder = notification.reason == "reminder"
        # Without the members intent nobody announces a departure, so a reminder is the time to look.
        if reminder and await self._publisher.has_left(table.guild_id, notification.user_id):
            await self._service.apply(table.id, seats.mark_departed, notification.user_id)
        elif reminder and not notification.direct:
            # By now the board is buried, or deleted, so the reminder brings a new one.
            published.board_revision, published.posted_for = table.board_revision - 1, None
            await self.show(table, published)
        else:
            try:
                await self._publisher.notify(table, published, notification)
            except NoAccess:
                published.blocked = True
