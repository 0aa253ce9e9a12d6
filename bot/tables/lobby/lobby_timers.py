"""What a lobby does by itself: alerting, offering computers, checking on people, starting and expiring."""

from collections.abc import Awaitable, Callable, Iterator

from bot.core.service import Service
from bot.core.time import MINUTE
from bot.core.transaction import TableTransaction
from bot.store.table_data import Table
from bot.tables.lobby import alerts, seating
from bot.tables.lobby.matchmaking import PATIENCE, last_seen, pace_of
from bot.tables.play import ending
from engine.moves import Refused

COMPUTERS_AFTER = 5 * MINUTE
"""Seconds without a click after which a live lobby offers computers for its empty seats."""

LONG_AGO = 10 * MINUTE
"""Seconds without a click after which a person is asked whether they are there, before a live game starts."""

TIME_TO_ANSWER = 3 * MINUTE

_AT_ONCE = 0.0

TimerStep = Callable[[TableTransaction], Awaitable[None]]


async def run_due(service: Service, table: Table) -> bool:
    """Takes the lobby's next step if one is due, and returns whether it did."""
    if _due_step(table, service.now()) is None:
        return False
    try:
        await service.apply(table.id, _take_step)
    except Refused:
        # A full lobby that cannot start says why, and is tried again when it changes.
        return False
    return True


def due_times(table: Table) -> list[float]:
    """When the lobby's timers run out."""
    return [time for time, _ in _timers(table) if time != _AT_ONCE]


def answer_deadline(table: Table) -> float | None:
    """When those who have been asked whether they are there lose their seats."""
    asked = [occupant.asked_at for occupant in table.people if occupant.asked_at is not None]
    return max(asked) + TIME_TO_ANSWER if asked else None


def _timers(table: Table) -> Iterator[tuple[float, TimerStep]]:
    """Each step with its time. Of several that are due, the first is taken."""
    if table.status != "lobby" or table.host is None:
        return
    live = table.seats_wanted is not None and pace_of(table) == "now"
    full = len(table.occupants) == table.seats_wanted
    if seen := last_seen(table):
        yield seen + PATIENCE["now" if live else "daily"], _expire
    if table.alert_at is not None:
        yield table.alert_at, alerts.send
    if live and not (full or table.computers_offered):
        yield seen + COMPUTERS_AFTER, _offer_computers
    if (deadline := answer_deadline(table)) is not None:
        yield deadline, _drop_the_silent
    elif full:
        yield _AT_ONCE, _ask_or_start


def _due_step(table: Table, now: float) -> TimerStep | None:
    return next((step for time, step in _timers(table) if time <= now), None)


async def _take_step(tx: TableTransaction) -> None:
    if step := _due_step(tx.table, tx.now):
        await step(tx)


async def _expire(tx: TableTransaction) -> None:
    await ending.abandon(tx)
    tx.tell("expired", tx.table.user_ids)


async def _offer_computers(tx: TableTransaction) -> None:
    tx.table.computers_offered = True
    tx.tell("computers", tx.table.user_ids)


async def _ask_or_start(tx: TableTransaction) -> None:
    table = tx.table
    await seating.require_ready(tx.repos, tx.hooks, table, await tx.game())
    doubtful = [occupant for occupant in table.people if tx.now - occupant.seen_at > LONG_AGO]
    if doubtful and pace_of(table) == "now":
        for occupant in doubtful:
            occupant.asked_at = tx.now
        tx.tell("still-there", [occupant.user_id for occupant in doubtful])
        return
    await seating.start(tx)
    # The first to move is pinged for that.
    first = table.occupants[table.wait.seat].user_id if table.wait else None
    tx.tell("started", [user_id for user_id in table.user_ids if user_id != first])


async def _drop_the_silent(tx: TableTransaction) -> None:
    table = tx.table
    silent = {seat: o.user_id for seat, o in enumerate(table.occupants) if o.asked_at is not None}
    for seat in reversed(silent):
        await seating.vacate(tx, seat)
    tx.tell("dropped", silent.values())
