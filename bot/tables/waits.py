"""Whom a table waits on, and since when."""

from typing import Any

from bot.store.records import Wait
from bot.tables.customs import clock_of
from bot.tables.hall import Change
from engine.game import AnyGame
from engine.moves import Seat


def follow(change: Change, game: AnyGame, state: Any, *, undone: bool = False) -> None:
    """Brings the waits up to date after a move. One that goes on keeps its clock."""
    table = change.table
    seat, turn, resting = game.waiting_on(state), game.turn(state), game.at_rest(state)

    def goes_on(wait: Wait | None) -> bool:
        return wait is not None and (wait.seat, wait.turn, wait.resting) == (seat, turn, resting)

    if undone and goes_on(table.earlier_wait):
        table.wait, table.earlier_wait = table.earlier_wait, None
    elif not goes_on(table.wait):
        table.earlier_wait = table.wait
        table.wait = None if seat is None else _begin(change, seat, turn, resting)
    standing = {invitation.seat: invitation for invitation in table.invitations}
    table.invitations = [
        standing.get(invited) or Wait(invited, turn, table.last_entry, change.now)
        for invited in game.invited(state)
    ]


def restart(change: Change) -> None:
    """Gives the seat waited on a whole clock and a new call."""
    table = change.table
    if wait := table.wait:
        table.wait, table.earlier_wait = _begin(change, wait.seat, wait.turn, wait.resting), None


def restart_if_on(change: Change, seat: Seat) -> None:
    if change.table.wait and change.table.wait.seat == seat:
        restart(change)


def welcome_back(change: Change, seat: Seat) -> None:
    """Forgets a person's misses, and takes back what others did about them."""
    sitter, wait = change.table.sitters[seat], change.table.wait
    if sitter.misses:
        sitter.offered_to = None
    if wait and (wait.seat, wait.turn, wait.deadline) == (seat, sitter.timed_out, None):
        # The computer no longer finishes this turn, so without a clock nobody might.
        restart(change)
    sitter.misses, sitter.timed_out = 0, None


def _begin(change: Change, seat: Seat, turn: int, resting: bool) -> Wait:
    clock = None if resting else clock_of(change.table)
    deadline = None if clock is None else change.now + clock
    return Wait(seat, turn, change.table.last_entry, change.now, deadline, change.now, resting)
