"""Whom a table waits on, and since when."""

from typing import Any

from bot.store.records import Wait
from bot.tables.common_settings import clock_of
from bot.tables.transaction import TableTransaction
from engine.game import AnyGame
from engine.moves import Seat


def follow(tx: TableTransaction, game: AnyGame, state: Any, *, undone: bool = False) -> None:
    """Brings the waits up to date after a move. One that goes on keeps its clock."""
    table = tx.table
    seat, turn, resting = game.waiting_on(state), game.turn(state), game.at_rest(state)

    def goes_on(wait: Wait | None) -> bool:
        return wait is not None and (wait.seat, wait.turn, wait.resting) == (seat, turn, resting)

    if undone and goes_on(table.earlier_wait):
        table.wait, table.earlier_wait = table.earlier_wait, None
    elif not goes_on(table.wait):
        table.earlier_wait = table.wait
        table.wait = None if seat is None else _begin(tx, seat, turn, resting)
    standing = {invitation.seat: invitation for invitation in table.invitations}
    table.invitations = [
        standing.get(invited) or Wait(invited, turn, table.last_entry, tx.now)
        for invited in game.invited(state)
    ]


def restart(tx: TableTransaction) -> None:
    """Gives the seat waited on a whole clock and a new ping."""
    table = tx.table
    if wait := table.wait:
        table.wait, table.earlier_wait = _begin(tx, wait.seat, wait.turn, wait.resting), None


def restart_if_on(tx: TableTransaction, seat: Seat) -> None:
    if tx.table.wait and tx.table.wait.seat == seat:
        restart(tx)


def welcome_back(tx: TableTransaction, seat: Seat) -> None:
    """Forgets a person's misses, and takes back what others did about them."""
    occupant, wait = tx.table.occupants[seat], tx.table.wait
    if occupant.misses:
        occupant.offered_to = None
    if wait and (wait.seat, wait.turn, wait.deadline) == (seat, occupant.timed_out, None):
        # The computer no longer finishes this turn, so without a clock nobody might.
        restart(tx)
    occupant.misses, occupant.timed_out = 0, None


def _begin(tx: TableTransaction, seat: Seat, turn: int, resting: bool) -> Wait:
    clock = None if resting else clock_of(tx.table)
    deadline = None if clock is None else tx.now + clock
    return Wait(seat, turn, tx.table.last_entry, tx.now, deadline, tx.now, resting)
