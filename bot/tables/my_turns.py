"""The tables that wait on a person, and how urgently."""

from collections.abc import Iterable
from math import inf

from bot.store.records import Table, Wait
from engine.moves import Seat


def waits_on(table: Table, seat: Seat | None) -> Wait | None:
    """The table's wait for this seat's decision or answer, if it has one."""
    waits = [table.wait, *table.answerable_invitations] if table.status == "running" else []
    return next((wait for wait in waits if wait and (wait.resting or wait.seat == seat)), None)


def by_urgency(tables: Iterable[Table], user_id: int) -> list[tuple[Table, Wait]]:
    """Those that wait on the person: the nearest deadline first, and then the longest wait."""
    waiting = [(table, wait) for table in tables if (wait := waits_on(table, table.seat_of(user_id)))]
    return sorted(waiting, key=lambda pair: (pair[1].deadline or inf, pair[1].since))
