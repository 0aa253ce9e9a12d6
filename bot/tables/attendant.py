"""Does whatever a table is owed after a change: its board, computers' moves, calls and the clock.

Everything is worked out from what is stored, so attending to a table is also how it recovers from a crash.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from bot.store.database import NotSaved
from bot.store.records import Actor, Display, Table
from bot.store.shards import Shards
from bot.store.shelf import Damaged
from bot.tables import calls, clocks, computers, play, seats
from bot.tables.calls import Call, Presence
from bot.tables.hall import Hall, Worker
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
    async def show(self, table: Table, display: Display, ping: Sequence[Call]) -> list[Call]:
        """Brings the channel and `display` up to date, and returns the calls that the board made."""

    async def call(self, table: Table, display: Display, call: Call) -> None: ...

    async def apologise(self, table: Table, *, damaged: bool) -> None: ...

    async def has_left(self, guild_id: int, user_id: int) -> bool: ...


class Attendant:
    def __init__(
        self,
        hall: Hall,
        publisher: Publisher,
        thinker: Worker,
        shards: Shards,
        wake_at: Callable[[float], None],
    ) -> None:
        self.presence = Presence()
        self.connected = True
        self._hall = hall
        self._publisher = publisher
        self._thinker = thinker
        self._shards = shards
        self._wake_at = wake_at
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._again: set[str] = set()
        self._unsaved: dict[str, Display] = {}
        self._stopping = False

    def attend(self, game_id: str) -> None:
        """One short-lived task a table, which goes round again if the table changes meanwhile."""
        if game_id in self._tasks:
            self._again.add(game_id)
        else:
            self._tasks[game_id] = asyncio.create_task(self._keep_attending(game_id), name=f"table {game_id}")

    def attend_due(self, game_id: str) -> None:
        """A table stays due while it is attended to. Going round again would cut its rest short."""
        if game_id not in self._tasks and not self._stopping:
            self.attend(game_id)

    async def finish(self, patience: float) -> None:
        """Lets the boards in flight go out. What is left stays due."""
        self._stopping = True
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=patience)
        for task in (tasks := list(self._tasks.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _keep_attending(self, game_id: str) -> None:
        try:
            while True:
                self._again.discard(game_id)
                await self._attend(game_id)
                if game_id not in self._again:
                    return
        except Exception as fault:
            if not isinstance(fault, NotSaved):
                log.exception("Game %s: it could not be attended to", game_id)
            self._wake_at(self._hall.now() + REST)
        finally:
            del self._tasks[game_id]
            self._again.discard(game_id)

    async def _attend(self, game_id: str) -> None:
        guild_id = await self._hall.read.games.server_of(game_id)
        # A person's wishes and their erasure reach across servers, and so into other processes' tables.
        if guild_id is None or not self._shards.holds(guild_id):
            return
        if game_id in self._unsaved:
            # Nothing more is sent until it can be recorded, or the same board would go out again and again.
            await self._keep(game_id, self._unsaved[game_id])
        display = await self._hall.read.games.display(game_id)
        try:
            await self._step(game_id, display)
        except NotSaved as fault:
            log.error("Game %s waits, since the database refused a write: %s", game_id, fault)
            display.failures += 1
            self._unsaved[game_id] = display
            raise

    async def _keep(self, game_id: str, display: Display) -> None:
        async with self._hall.database.write() as shelves:
            await shelves.games.save_display(game_id, display)
        self._unsaved.pop(game_id, None)

    async def _step(self, game_id: str, display: Display) -> None:
        revision = None
        try:
            await self._spare_the_clock(game_id, display)
            due, revision = await self._serve(game_id, display)
            display.failures, display.stuck = 0, False
        except NotSaved:
            raise
        except ChannelGone:
            log.info("Game %s: its channel is gone", game_id)
            async with self._hall.change(game_id) as change:
                await seats.lose_channel(change)
            return
        except Exception as fault:
            if isinstance(fault, Unreachable):
                log.warning("Game %s: Discord is unreachable (%s)", game_id, fault)
            else:
                log.exception("Game %s: it cannot go on", game_id)
                await self._apologise(game_id, display, fault)
            longest = LONGEST_RETRY if isinstance(fault, Unreachable) else STUCK_RETRY
            due = self._hall.now() + min(FIRST_RETRY * 2 ** min(display.failures, 20), longest)
            display.failures += 1
        async with self._hall.database.write() as shelves:
            await shelves.games.save_display(game_id, display)
            await shelves.games.set_due(game_id, due, revision)
        if due is not None:
            self._wake_at(due)

    async def _spare_the_clock(self, game_id: str, display: Display) -> None:
        if display.failures and (table := await self._hall.read.games.get(game_id)) and _deadline(table):
            async with self._hall.change(game_id) as change:
                clocks.make_up_for_a_fault(change)

    async def _apologise(self, game_id: str, display: Display, fault: Exception) -> None:
        """Once, since the players would otherwise wait for a board that never comes."""
        with suppress(Damaged, ChannelGone, NoAccess, Unreachable):
            if not display.stuck and (table := await self._hall.read.games.get(game_id)) and table.live:
                await self._publisher.apologise(table, damaged=isinstance(fault, Damaged))
                display.stuck = True

    async def _serve(self, game_id: str, display: Display) -> tuple[float | None, int | None]:
        """When the table is next due, and the revision for which that holds."""
        # A person's move is shown before a computer thinks; computers' own moves are shown together.
        moves, computer_has_moved = 0, False
        while True:
            self._again.discard(game_id)
            if (table := await self._hall.read.games.get(game_id)) is None:
                return None, None
            if moves >= MOVES_IN_A_ROW or self._stopping:
                await self._show(table, display)
                return self._hall.now() + (0 if self._stopping else REST), None
            if duty := computers.duty_at(table):
                if not computer_has_moved:
                    await self._show(table, display, keep=True)
                position = await self._hall.position(table)
                seed = computers.thought_seed(table, "computer")
                action = await self._thinker(computers.think, position, duty, seed)
                await self._submit(table, duty.seat, action, duty.actor)
                computer_has_moved = True
            elif not (await self._follow_orders(table) or await self._check_clock(table, display)):
                await self._show(table, display)
                return await self._make_calls(table, display), table.revision
            moves += 1

    async def _submit(self, table: Table, seat: Seat, action: Action, actor: Actor) -> None:
        with suppress(play.Stale):
            async with self._hall.change(table.id) as change:
                # Anything at all may have made the move wrong: a trade, a pause, its player's return.
                if change.table.revision != table.revision:
                    raise play.Stale
                await play.submit(change, seat, table.decision, action, actor)

    async def _follow_orders(self, table: Table) -> bool:
        wait = table.wait
        if table.status != "running" or wait is None or not (orders := table.sitters[wait.seat].orders):
            return False
        action = computers.obey(await self._hall.position(table), wait.seat, orders)
        if action is not None:
            await self._submit(table, wait.seat, action, "order")
        return action is not None

    async def _check_clock(self, table: Table, display: Display) -> bool:
        deadline = _deadline(table)
        if deadline is None or deadline > self._hall.now() or not self.connected:
            return False
        async with self._hall.change(table.id) as change:
            await clocks.run_out(change, self._shards, board_blocked=display.blocked)
        return True

    async def _show(self, table: Table, display: Display, *, keep: bool = False) -> None:
        if display.edition == table.edition or table.channel_id is None:
            return
        now = self._hall.now()
        due = [
            call for call in await self._next_calls(table, display, now) if call.at <= now and not call.direct
        ]
        try:
            for call in await self._publisher.show(table, display, due):
                display.called[call.key] = call.count
            display.blocked = False
        except NoAccess:
            log.info("Game %s: no access to its channel", table.id)
            # The narration stays unshown, and goes out with the first board that gets through.
            display.blocked, display.edition = True, table.edition
        if keep:
            await self._keep(table.id, display)

    async def _next_calls(self, table: Table, display: Display, now: float) -> list[Call]:
        found = []
        for summons in calls.summonses(table):
            wishes = await self._hall.read.people.get(summons.user_id)
            not_before = max(now, self.presence.gone_at(table.id, summons.user_id))
            found.append(calls.next_call(summons, display, wishes, not_before))
        return [call for call in found if call]

    async def _make_calls(self, table: Table, display: Display) -> float | None:
        """Makes the calls that are due, and returns when the next one, or the clock, is."""
        now = self._hall.now()
        pending = await self._next_calls(table, display, now)
        if due := [call for call in pending if call.at <= now]:
            for call in due:
                await self._call(table, display, call)
                display.called[call.key] = call.count
            pending = await self._next_calls(table, display, now)
        current = {summons.key for summons in calls.summonses(table)}
        display.called = {key: count for key, count in display.called.items() if key in current}
        times = [call.at for call in pending]
        if (deadline := _deadline(table)) is not None:
            times.append(deadline if deadline > now else now + REST)
        return min(times, default=None)

    async def _call(self, table: Table, display: Display, call: Call) -> None:
        # Without the members intent nobody announces a departure, so a reminder is the time to look.
        if call.reason == "reminder" and await self._publisher.has_left(table.guild_id, call.user_id):
            async with self._hall.change(table.id) as change:
                await seats.mark_departed(change, call.user_id)
            return
        if call.reason == "reminder" and not call.direct:
            # By now the board is buried, or deleted, so the reminder brings a new one.
            display.edition, display.posted_for = table.edition - 1, None
            await self._show(table, display)
            return
        try:
            await self._publisher.call(table, display, call)
        except NoAccess:
            display.blocked = True


def _deadline(table: Table) -> float | None:
    return table.wait.deadline if table.status == "running" and table.wait else None
