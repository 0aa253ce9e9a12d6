"""Does whatever a table is owed after a change: its board, computers' moves, calls and the clock.

Everything is worked out from what is stored, so attending to a table is also how it recovers from a crash.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from bot.store.errors import CorruptTable, WriteFailed
from bot.store.records import Actor, PublishedState, Table
from bot.store.shards import Shards
from bot.tables import auto_moves, clocks, moves, notifications, seats
from bot.tables.notifications import Notification, Presence
from bot.tables.service import TableService, Worker
from engine.moves import Action, Seat

log = logging.getLogger(__name__)

MOVES_IN_A_ROW = 60
"""After this many moves without a click the table is shown, and rests, so that people can step in."""

REST = 10
FIRST_RETRY = 5
LONGEST_RETRY = 300
STUCK_RETRY = 3600


class ChannelGone(Exception):
    """The channel or its server no longer exists."""


class NoAccess(Exception):
    """Trying again is useless until somebody changes a permission."""


class Unreachable(Exception):
    """Discord did not answer properly; later it may."""


class Publisher(Protocol):
    async def show(
        self, table: Table, published: PublishedState, ping: Sequence[Notification]
    ) -> list[Notification]:
        """Brings the channel and `display` up to date, and returns the calls that the board made."""

    async def call(self, table: Table, published: PublishedState, call: Notification) -> None: ...

    async def report_failure(self, table: Table, *, damaged: bool) -> None: ...

    async def has_left(self, guild_id: int, user_id: int) -> bool: ...


class TableRunner:
    def __init__(
        self,
        service: TableService,
        publisher: Publisher,
        thinker: Worker,
        shards: Shards,
        wake_at: Callable[[float], None],
    ) -> None:
        self.presence = Presence()
        self.connected = True
        self._service = service
        self._publisher = publisher
        self._thinker = thinker
        self._shards = shards
        self._wake_at = wake_at
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._again: set[str] = set()
        self._unsaved: dict[str, PublishedState] = {}
        self._stopping = False

    def schedule(self, table_id: str) -> None:
        """One short-lived task a table, which goes round again if the table changes meanwhile."""
        if table_id in self._tasks:
            self._again.add(table_id)
        else:
            self._tasks[table_id] = asyncio.create_task(
                self._keep_attending(table_id), name=f"table {table_id}"
            )

    def schedule_due(self, table_id: str) -> None:
        """A table stays due while it is attended to. Going round again would cut its rest short."""
        if table_id not in self._tasks and not self._stopping:
            self.schedule(table_id)

    async def finish(self, patience: float) -> None:
        """Lets the boards in flight go out. What is left stays due."""
        self._stopping = True
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=patience)
        for task in (tasks := list(self._tasks.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _keep_attending(self, table_id: str) -> None:
        try:
            while True:
                self._again.discard(table_id)
                await self._attend(table_id)
                if table_id not in self._again:
                    return
        except Exception as error:
            if not isinstance(error, WriteFailed):
                log.exception("Game %s: it could not be attended to", table_id)
            self._wake_at(self._service.now() + REST)
        finally:
            del self._tasks[table_id]
            self._again.discard(table_id)

    async def _attend(self, table_id: str) -> None:
        guild_id = await self._service.read.tables.server_of(table_id)
        # A person's wishes and their erasure reach across servers, and so into other processes' tables.
        if guild_id is None or not self._shards.holds(guild_id):
            return
        if table_id in self._unsaved:
            # Nothing more is sent until it can be recorded, or the same board would go out again and again.
            await self._keep(table_id, self._unsaved[table_id])
        published = await self._service.read.tables.published(table_id)
        try:
            await self._step(table_id, published)
        except WriteFailed as error:
            log.error("Game %s waits, since the database refused a write: %s", table_id, error)
            published.failures += 1
            self._unsaved[table_id] = published
            raise

    async def _keep(self, table_id: str, published: PublishedState) -> None:
        async with self._service.database.write() as repos:
            await repos.tables.save_published(table_id, published)
        self._unsaved.pop(table_id, None)

    async def _step(self, table_id: str, published: PublishedState) -> None:
        revision = None
        try:
            await self._spare_the_clock(table_id, published)
            due, revision = await self._serve(table_id, published)
            published.failures, published.stuck = 0, False
        except WriteFailed:
            raise
        except ChannelGone:
            log.info("Game %s: its channel is gone", table_id)
            async with self._service.transaction(table_id) as tx:
                await seats.lose_channel(tx)
            return
        except Exception as error:
            if isinstance(error, Unreachable):
                log.warning("Game %s: Discord is unreachable (%s)", table_id, error)
            else:
                log.exception("Game %s: it cannot go on", table_id)
                await self._report_failure(table_id, published, error)
            longest = LONGEST_RETRY if isinstance(error, Unreachable) else STUCK_RETRY
            due = self._service.now() + min(FIRST_RETRY * 2 ** min(published.failures, 20), longest)
            published.failures += 1
        async with self._service.database.write() as repos:
            await repos.tables.save_published(table_id, published)
            await repos.tables.set_due(table_id, due, revision)
        if due is not None:
            self._wake_at(due)

    async def _spare_the_clock(self, table_id: str, published: PublishedState) -> None:
        if (
            published.failures
            and (table := await self._service.read.tables.get(table_id))
            and _deadline(table)
        ):
            async with self._service.transaction(table_id) as tx:
                clocks.make_up_for_a_fault(tx)

    async def _report_failure(self, table_id: str, published: PublishedState, error: Exception) -> None:
        """Once, since the players would otherwise wait for a board that never comes."""
        with suppress(CorruptTable, ChannelGone, NoAccess, Unreachable):
            if (
                not published.stuck
                and (table := await self._service.read.tables.get(table_id))
                and table.live
            ):
                await self._publisher.report_failure(table, damaged=isinstance(error, CorruptTable))
                published.stuck = True

    async def _serve(self, table_id: str, published: PublishedState) -> tuple[float | None, int | None]:
        """When the table is next due, and the revision for which that holds."""
        # A person's move is shown before a computer thinks; computers' own moves are shown together.
        moves, computer_has_moved = 0, False
        while True:
            self._again.discard(table_id)
            if (table := await self._service.read.tables.get(table_id)) is None:
                return None, None
            if moves >= MOVES_IN_A_ROW or self._stopping:
                await self._show(table, published)
                return self._service.now() + (0 if self._stopping else REST), None
            if auto_move := auto_moves.pending_auto_move(table):
                if not computer_has_moved:
                    await self._show(table, published, keep=True)
                snapshot = await self._service.snapshot(table)
                seed = auto_moves.computer_seed(table, "computer")
                action = await self._thinker(auto_moves.think, snapshot, auto_move, seed)
                await self._submit(table, auto_move.seat, action, auto_move.actor)
                computer_has_moved = True
            elif not (await self._follow_orders(table) or await self._check_clock(table, published)):
                await self._show(table, published)
                return await self._make_calls(table, published), table.revision
            moves += 1

    async def _submit(self, table: Table, seat: Seat, action: Action, actor: Actor) -> None:
        with suppress(moves.StaleDecision):
            async with self._service.transaction(table.id) as tx:
                # Anything at all may have made the move wrong: a trade, a pause, its player's return.
                if tx.table.revision != table.revision:
                    raise moves.StaleDecision
                await moves.submit(tx, seat, table.decision, action, actor)

    async def _follow_orders(self, table: Table) -> bool:
        wait = table.wait
        if table.status != "running" or wait is None or not (orders := table.occupants[wait.seat].orders):
            return False
        action = auto_moves.standing_order_move(await self._service.snapshot(table), wait.seat, orders)
        if action is not None:
            await self._submit(table, wait.seat, action, "order")
        return action is not None

    async def _check_clock(self, table: Table, published: PublishedState) -> bool:
        deadline = _deadline(table)
        if deadline is None or deadline > self._service.now() or not self.connected:
            return False
        async with self._service.transaction(table.id) as tx:
            await clocks.run_out(tx, self._shards, board_blocked=published.blocked)
        return True

    async def _show(self, table: Table, published: PublishedState, *, keep: bool = False) -> None:
        if published.board_revision == table.board_revision or table.channel_id is None:
            return
        now = self._service.now()
        due = [
            call
            for call in await self._next_calls(table, published, now)
            if call.at <= now and not call.direct
        ]
        try:
            for call in await self._publisher.show(table, published, due):
                published.called[call.key] = call.count
            published.blocked = False
        except NoAccess:
            log.info("Game %s: no access to its channel", table.id)
            # The narration stays unshown, and goes out with the first board that gets through.
            published.blocked, published.board_revision = True, table.board_revision
        if keep:
            await self._keep(table.id, published)

    async def _next_calls(self, table: Table, published: PublishedState, now: float) -> list[Notification]:
        found = []
        for schedule in notifications.schedules(table):
            preferences = await self._service.read.preferences.get(schedule.user_id)
            not_before = max(now, self.presence.gone_at(table.id, schedule.user_id))
            found.append(notifications.next_notification(schedule, published, preferences, not_before))
        return [call for call in found if call]

    async def _make_calls(self, table: Table, published: PublishedState) -> float | None:
        """Makes the calls that are due, and returns when the next one, or the clock, is."""
        now = self._service.now()
        pending = await self._next_calls(table, published, now)
        if due := [call for call in pending if call.at <= now]:
            for call in due:
                await self._call(table, published, call)
                published.called[call.key] = call.count
            pending = await self._next_calls(table, published, now)
        current = {schedule.key for schedule in notifications.schedules(table)}
        published.called = {key: count for key, count in published.called.items() if key in current}
        times = [call.at for call in pending]
        if (deadline := _deadline(table)) is not None:
            times.append(deadline if deadline > now else now + REST)
        return min(times, default=None)

    async def _call(self, table: Table, published: PublishedState, call: Notification) -> None:
        # Without the members intent nobody announces a departure, so a reminder is the time to look.
        if call.reason == "reminder" and await self._publisher.has_left(table.guild_id, call.user_id):
            async with self._service.transaction(table.id) as tx:
                await seats.mark_departed(tx, call.user_id)
            return
        if call.reason == "reminder" and not call.direct:
            # By now the board is buried, or deleted, so the reminder brings a new one.
            published.board_revision, published.posted_for = table.board_revision - 1, None
            await self._show(table, published)
            return
        try:
            await self._publisher.call(table, published, call)
        except NoAccess:
            published.blocked = True


def _deadline(table: Table) -> float | None:
    return table.wait.deadline if table.status == "running" and table.wait else None
