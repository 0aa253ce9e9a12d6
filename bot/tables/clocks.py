"""Turn clocks. Each is a balance that runs down only while the table waits on a person who can move."""

from bot.store.records import Clock, Table
from bot.tables.common_settings import clock_of
from engine.moves import Seat

CLOCKS_KEPT = 12
"""How many recent turns keep their balances, for an undo or a fight that leads back to them."""


def settle(table: Table, now: float) -> None:
    """Charges the time that has passed, and runs the one clock that should run now, if there is one."""
    _stop(table, now)
    wait, length = table.wait, clock_of(table)
    if wait is None or length is None or not _may_run(table, wait.seat) or wait.resting:
        return
    clock = next((c for c in table.clocks if (c.seat, c.turn) == (wait.seat, wait.turn)), None)
    if clock is None:
        table.clocks = [*table.clocks[1 - CLOCKS_KEPT :], clock := Clock(wait.seat, wait.turn, length)]
    clock.started = now
    # A longer setting applies at once, and a shorter one from the next turn.
    wait.deadline = now + max(clock.allowed, length) - clock.used


def discard(table: Table, seat: Seat) -> None:
    """Drops a seat's balances, because its clock has run out or somebody else now sits there."""
    table.clocks = [clock for clock in table.clocks if clock.seat != seat]


def keep_playable(table: Table, now: float, old_length: int | None) -> None:
    """Keeps a shortened setting from ending, on the spot, a turn that had been given more time."""
    _stop(table, now)
    if length := clock_of(table):
        for clock in table.clocks:
            if clock.used >= max(clock.allowed, length):
                clock.allowed = min(clock.used + length, old_length or float("inf"))


def _stop(table: Table, now: float) -> None:
    for clock in table.clocks:
        if clock.started is not None:
            clock.used, clock.started = clock.used + now - clock.started, None
    if table.wait:
        table.wait.deadline = None


def _may_run(table: Table, seat: Seat) -> bool:
    by_a_person = table.occupants[seat].person is not None and seat not in table.stand_ins
    return table.status == "running" and by_a_person and not table.interrupted
