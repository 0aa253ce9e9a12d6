"""Whom a table waits on, and since when."""

from typing import Any

from bot.store.records import Table, Wait
from bot.tables.transaction import TableTransaction
from engine.game import AnyGame
from engine.moves import Seat


def follow(tx: TableTransaction, game: AnyGame, state: Any) -> None:
    """Brings the wait and the invitations up to date after a move."""
    table, wait = tx.table, tx.table.wait
    seat, turn, resting = game.waiting_on(state), game.turn(state), game.at_rest(state)
    if wait is None or (wait.seat, wait.turn, wait.resting) != (seat, turn, resting):
        table.wait = None if seat is None else Wait(seat, turn, table.last_entry, tx.now, resting=resting)
    standing = {invitation.seat: invitation for invitation in table.invitations}
    table.invitations = [
        standing.get(invited) or Wait(invited, turn, table.last_entry, tx.now)
        for invited in game.invited(state)
        if not _only_computers_ask_a_person(table, invited, game.inviters(state, invited))
    ]


def _only_computers_ask_a_person(table: Table, invited: Seat, inviters: list[Seat]) -> bool:
    """Whether an invitation calls nobody. A person finds a computer's offer on the board in their turn."""
    from_computers = bool(inviters) and all(table.occupants[seat].skill for seat in inviters)
    return from_computers and not table.occupants[invited].skill


def renew(tx: TableTransaction, seat: Seat | None = None) -> None:
    """Begins the waits on a seat, or on any seat, anew, so that its person is pinged again."""
    for wait in (tx.table.wait, *tx.table.invitations):
        if wait and seat in (None, wait.seat):
            wait.opened, wait.since = tx.table.last_entry, tx.now


def welcome_back(tx: TableTransaction, seat: Seat) -> None:
    """Forgets a person's misses, and takes back what others did about them."""
    occupant = tx.table.occupants[seat]
    if not occupant.passing and (occupant.misses or occupant.offer_lapses):
        occupant.offered_to = None
    if occupant.misses:
        tx.table.news = [news for news in tx.table.news if news.user_id != occupant.user_id]
    occupant.misses, occupant.timed_out, occupant.left, occupant.excused = 0, None, 0, False
