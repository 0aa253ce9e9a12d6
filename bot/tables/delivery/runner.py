"""Does whatever a table is owed after a change: its board, automatic moves, notifications and the clock.

Everything is worked out from what is stored, so running a table is also how it recovers from a crash.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.core import clocks
from bot.core.service import Service
from bot.core.tasks import ChannelGone, NoAccess, Unreachable, Worker, backoff
from bot.core.time import DAY, after_quiet_hours
from bot.core.transaction import TableTransaction
from bot.store.errors import CorruptTable, WriteFailed
from bot.store.published_state import PublishedState
from bot.store.table_data import Table, Wait
from bot.tables.delivery import reminders
from bot.tables.delivery.notifier import Notifier
from bot.tables.delivery.publisher import Publisher
from bot.tables.lobby import lobby_timers
from bot.tables.play import computer_moves
from bot.tables.play.orders import follow_orders
from bot.tables.seats import absence, seat_handover

log = logging.getLogger(__name__)

MOVES_IN_A_ROW = 60
"""After this many moves by computers the table is shown and rests, so that people can step in."""

REST = 10

LOOK_EVERY = 0.2
"""Seconds between looks for a person's change to show while a computer is thinking."""

Loader = Callable[[], Awaitable[Table | None]]


class TableRunner:
    def __init__(self, service: Service, publisher: Publisher, thinker: Worker, thinkers: int = 1) -> None:
        self.notifier = Notifier(service, publisher)
        self.stopping = False
        self._service = service
        self._publisher = publisher
        self._computers = computer_moves.Computers(service, thinker, thinkers)
        self._unsaved: dict[str, PublishedState] = {}

    async def run(self, table_id: str, load: Loader) -> float | None:
        """Does the table's work, and stores and returns when it is next due. `load` gives its newest data."""
        if table_id in self._unsaved:
            # Nothing more is sent until it can be recorded, or the same board would go out again and again.
            await self._save(table_id, self._unsaved[table_id])
        published = await self._service.read.tables.published(table_id)
        try:
            return await self._attempt(table_id, load, published)
        except WriteFailed as error:
            log.error("Game %s waits, since the database refused a write: %s", table_id, error)
            self._unsaved[table_id] = published
            raise

    async def _save(self, table_id: str, published: PublishedState) -> None:
        await self.notifier.save(table_id, published)
        self._unsaved.pop(table_id, None)

    async def _attempt(self, table_id: str, load: Loader, published: PublishedState) -> float | None:
        service, revision = self._service, None
        try:
            if published.leftovers and not published.blocked:
                await self._publisher.clear_leftovers(published)
            due, revision = await self._work(load, published)
            published.failures, published.stuck = 0, False
        except WriteFailed:
            raise
        except ChannelGone:
            log.info("Game %s: its channel is gone", table_id)
            self.notifier.status.forget(table_id)
            await service.apply(table_id, absence.lose_channel)
            return None
        except Exception as error:
            self.notifier.status.record_failure(table_id, stuck=not isinstance(error, Unreachable))
            due = await after_failure(service, self._publisher, table_id, published, error)
            with suppress(CorruptTable):
                if (table := await service.read.tables.get(table_id)) and _is_timed(table):
                    await service.apply(table_id, absence.set_interrupted, True)
                    # A change that has not been loaded would bring the next try at once.
                    await load()
        async with service.write() as transaction:
            await transaction.repos.tables.save_published(table_id, published)
            await transaction.repos.tables.set_due(table_id, due, revision)
        return due

    async def _work(self, load: Loader, published: PublishedState) -> tuple[float | None, int | None]:
        """Returns when the table is next due, and the revision for which that holds."""
        service, moves, order_steps = self._service, 0, 0
        after_computer: int | None = None
        while table := await load():
            auto_move = computer_moves.pending_auto_move(table)
            if not (auto_move or self.stopping) and await follow_orders(service, table, order_steps):
                # Nothing is shown until orders are done, or their players would be called for nothing.
                order_steps += 1
                continue
            if self.stopping and order_steps:
                return service.now(), None
            if moves >= MOVES_IN_A_ROW or self.stopping:
                await self.notifier.show(table, published)
                return service.now() + (0 if self.stopping else REST), None
            if auto_move:
                # A person's move is shown before a computer thinks; automatic moves are shown together.
                only_automatic = table.revision == after_computer or (order_steps and not auto_move.is_slow)
                if not only_automatic and await self.notifier.show(table, published):
                    await self._save(table.id, published)
                after_computer = await self._move_computer(table, auto_move, load, published)
            elif not (await lobby_timers.run_due(service, table) or await self._run_timers(table, published)):
                await self.notifier.show(table, published)
                ping_times = await self.notifier.send_due(table, published)
                await self.notifier.send_result(table, published)
                if published.blocked == table.interrupted or not (table.interrupted or _is_timed(table)):
                    return self._plan_next_run(table, published, ping_times), table.revision
                await service.apply(table.id, absence.set_interrupted, published.blocked)
            moves += 1
        return None, None

    async def _move_computer(
        self, table: Table, auto_move: computer_moves.AutoMove, load: Loader, published: PublishedState
    ) -> int | None:
        """Makes a computer's move, and returns the table's revision after it if it still applied."""
        thinking = asyncio.create_task(self._computers.decide(table, auto_move))
        try:
            while not (await asyncio.wait([thinking], timeout=LOOK_EVERY))[0]:
                newest = await load() or table
                if newest.revision != table.revision and await self.notifier.show(newest, published):
                    await self._save(table.id, published)
        finally:
            thinking.cancel()
        return await self._computers.submit(table, auto_move, thinking.result())

    async def _run_timers(self, table: Table, published: PublishedState) -> bool:
        """Takes the step that a clock, an excuse or a claim calls for, and returns whether there was one."""
        service, now = self._service, self._service.now()
        if table.deadline and clocks.was_down_for_long(table):
            await service.apply(table.id, absence.after_outage)
            return True
        step: Callable[[TableTransaction], Awaitable[None]]
        if table.wait and table.deadline is not None and table.deadline <= now:
            step = partial(
                absence.run_out, called_at=await self._call_held_until(table, table.wait, published)
            )
        elif any(time <= now for time in absence.excuses_end(table)):
            step = absence.end_excuses
        elif seat_handover.due_for_computers(table, now):
            step = seat_handover.seat_computers
        else:
            return False
        if not await self.notifier.look_for_people(table):
            await service.apply(table.id, step)
        return True

    async def _call_held_until(self, table: Table, wait: Wait, published: PublishedState) -> float | None:
        """When the quiet hours end that have kept the player from being called, if any have."""
        preferences = await self._service.read.preferences.get(table.occupants[wait.seat].person or 0)
        if preferences.pings == "off" or published.notified.get(reminders.turn_key(wait)):
            return None
        now = self._service.now()
        return end if (end := after_quiet_hours(now, preferences)) > now else None

    def _plan_next_run(
        self, table: Table, published: PublishedState, ping_times: list[float]
    ) -> float | None:
        """When a ping is due, a clock or a lobby's timer runs out, or a refused post is tried again."""
        now, times = self._service.now(), [*ping_times, *lobby_timers.due_times(table)]
        times += absence.excuses_end(table)
        if table.wait and table.wait.silent_at and table.wait.silent_at > now:
            times.append(table.wait.silent_at)
        if table.deadline is not None:
            times.append(table.deadline if table.deadline > now else now + REST)
        if published.blocked:
            # The board counts as unshown from here on, so every later run tries it once.
            published.board_revision = -1
        if published.blocked or published.leftovers:
            if (retry := after_refusal(table, now)) is not None:
                times.append(retry)
            else:
                self.notifier.status.forget(table.id)
        return min(times, default=None)


def _is_timed(table: Table) -> bool:
    return bool(table.wait and (table.wait.deadline or table.wait.silent_at))


log = logging.getLogger(__name__)

LONGEST_RETRY = 300
STUCK_RETRY = 3600
FIRST_RETRY_AFTER_REFUSAL = 60
LONGEST_RETRY_AFTER_REFUSAL = 540


def after_refusal(table: Table, now: float) -> float | None:
    """When to try a refused post or deletion again. The pauses grow for as long as the table is idle."""
    idle = now - table.changed_at
    if table.channel_id is None or (not table.live and idle > DAY):
        return None
    return now + min(max(idle, FIRST_RETRY_AFTER_REFUSAL), LONGEST_RETRY_AFTER_REFUSAL)


async def after_failure(
    service: Service, publisher: Publisher, table_id: str, published: PublishedState, error: Exception
) -> float:
    """Logs and counts the failure, and returns the time of the next try."""
    if isinstance(error, Unreachable):
        log.warning("Game %s: Discord is unreachable (%s)", table_id, error)
        longest = LONGEST_RETRY
    else:
        log.error("Game %s: it cannot go on", table_id, exc_info=error)
        longest = STUCK_RETRY
        # The players are told once, since they would otherwise wait for a board that never comes.
        with suppress(CorruptTable, ChannelGone, NoAccess, Unreachable):
            if not published.stuck and (table := await service.read.tables.get(table_id)) and table.live:
                await publisher.report_failure(table, damaged=isinstance(error, CorruptTable))
                published.stuck = True
    published.failures += 1
    return service.now() + backoff(published.failures - 1, longest)
