"""Whom a table waits on, and since when."""

from collections.abc import Iterable
from math import inf
from typing import Any

from bot.core.identity import Person
from bot.core.transaction import TableTransaction
from bot.store.table_data import Table, Wait
from engine.game import AnyGame
from engine.moves import Seat


def follow(tx: TableTransaction, game: AnyGame, state: Any, by: int | None = None) -> None:
    """Brings the wait and the invitations up to date after a move, which this person may have made."""
    table, wait = tx.table, tx.table.wait
    seat, turn, resting = game.waiting_on(state), game.turn(state), game.at_rest(state)
    if wait is None or (wait.seat, wait.turn, wait.resting) != (seat, turn, resting):
        # A turn that has had a balance comes up again after an undo, which can be repeated at will.
        again = table.undoable and any((clock.seat, clock.turn) == (seat, turn) for clock in table.clocks)
        cause = by if again else None
        table.wait = (
            None if seat is None else Wait(seat, turn, table.last_entry, tx.now, resting=resting, by=cause)
        )
    standing = {invitation.seat: invitation for invitation in table.side_waits}
    table.side_waits = [
        standing.get(invited) or Wait(invited, turn, table.last_entry, tx.now, by=by)
        for invited in game.invited(state)
        if not _only_computers_ask_a_person(table, invited, game.inviters(state, invited))
    ]


def _only_computers_ask_a_person(table: Table, invited: Seat, inviters: list[Seat]) -> bool:
    """Whether an invitation calls nobody. A person finds a computer's offer on the board in their turn."""
    from_computers = bool(inviters) and all(table.occupants[seat].skill for seat in inviters)
    return from_computers and not table.occupants[invited].skill


def renew(tx: TableTransaction, seat: Seat | None = None, by: Person | None = None) -> None:
    """Begins the waits on a seat, or on any seat, anew, so that its person is pinged again."""
    for wait in (tx.table.wait, *tx.table.side_waits):
        if wait and seat in (None, wait.seat):
            wait.opened, wait.since, wait.by = tx.table.last_entry, tx.now, by.id if by else None


def waits_on(table: Table, seat: Seat | None) -> Wait | None:
    """The table's wait for this seat's decision or answer, if it has one."""
    waits = [table.wait, *table.answerable_side_waits] if table.status == "running" else []
    return next((wait for wait in waits if wait and (wait.resting or wait.seat == seat)), None)


def by_urgency(tables: Iterable[Table], user_id: int) -> list[tuple[Table, Wait]]:
    """Those that wait on the person: the nearest deadline first, and then the longest wait."""
    waiting = [(table, wait) for table in tables if (wait := waits_on(table, table.seat_of(user_id)))]
    return sorted(waiting, key=lambda pair: (pair[1].deadline or inf, pair[1].since))
