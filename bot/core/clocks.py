"""Turn clocks. Each is a balance that runs down only while the table waits on a person who can move.

Where no clock runs for that person, a balance of a week runs in its place, and then their seat is unattended.
"""

from bot.core.common_settings import clock_of
from bot.core.time import DAY, HOUR, MINUTE, WEEK
from bot.store.presence import Awaited, Playing
from bot.store.table_data import Clock, Occupant, Table
from engine.moves import Seat

CLOCKS_KEPT = 24
"""How many recent balances are kept, for an undo or a fight that leads back to their turns."""

AT_THE_TABLE = 15 * MINUTE
"""For this long after their last click, a person is taken to be there and ready to move."""


def long_break(table: Table) -> int:
    """The seconds of standstill after which nobody can be expected to be at the table."""
    return max(clock_of(table) or DAY, AT_THE_TABLE)


def pause_left(table: Table, occupant: Occupant) -> float:
    """For how much longer a person may hold up the game without the others' consent."""
    allowed = long_break(table) if table.punctual else max(long_break(table), HOUR)
    return max(0, allowed - occupant.paused_alone)


def settle(table: Table, now: float) -> None:
    """Charges the time that has passed, and runs the one balance that should run now, if there is one."""
    _stop(table, now)
    if table.status not in ("running", "paused"):
        return
    if was_down_for_long(table):
        await_the_absent(table, now)
    table.lost_since_saved = 0
    if not _stands_still(table):
        end_standstill(table, now)
    if _stands_still(table) and table.still_since is None:
        table.still_since = now
    _start(table, now)


def was_down_for_long(table: Table) -> bool:
    """Whether the bot has been away from a live game for a long break since the table was last saved."""
    return long_break(table) == AT_THE_TABLE < table.lost_since_saved


def end_standstill(table: Table, now: float, but: Seat | None = None) -> None:
    if table.still_since is not None and now - table.still_since >= long_break(table):
        await_the_absent(table, now, but)
    table.still_since = None


def await_the_absent(table: Table, now: float, but: Seat | None = None) -> None:
    """Makes the clock wait for everybody who is not at the table, since they did not choose this moment."""
    for seat, occupant in enumerate(table.occupants if clock_of(table) else ()):
        if seat != but and now - occupant.seen_at >= AT_THE_TABLE:
            wait_for(occupant, now + AT_THE_TABLE if table.punctual else None)


def wait_for(occupant: Occupant, until: float | None = None, *, own_pause: bool = False) -> None:
    if occupant.person is not None and isinstance(was := occupant.presence, Playing):
        occupant.presence = Awaited(
            was.misses, was.excused_until, was.timed_out, until, own_pause, handover=was.handover
        )


def stop_awaiting(table: Table, seat: Seat, now: float) -> None:
    occupant = table.occupants[seat]
    if isinstance(was := occupant.presence, Awaited):
        if was.own_pause and was.until:
            occupant.paused_alone -= max(0, was.until - now)
        occupant.presence = Playing(was.misses, was.excused_until, was.timed_out, handover=was.handover)


def discard(table: Table, seat: Seat) -> None:
    """Drops a seat's balances, because its clock has run out or somebody else now sits there."""
    table.clocks = [clock for clock in table.clocks if clock.seat != seat]


def keep_playable(table: Table, now: float, old_length: int | None) -> None:
    """Keeps a shortened setting from ending, on the spot, a turn that had been given more time."""
    _stop(table, now)
    if length := clock_of(table):
        for clock in table.clocks:
            if not clock.silence and clock.used >= max(clock.allowed, length):
                clock.allowed = min(clock.used + length, old_length or float("inf"))


def _stands_still(table: Table) -> bool:
    wait = table.wait
    if table.status != "running" or wait is None or wait.resting or table.interrupted:
        return True
    awaited = isinstance(table.occupants[wait.seat].presence, Awaited) and wait.seat not in table.stand_ins
    return awaited and not table.punctual


def _start(table: Table, now: float) -> None:
    wait = table.wait
    if table.status != "running" or wait is None or wait.resting or table.interrupted:
        return
    occupant, length = table.occupants[wait.seat], clock_of(table)
    if occupant.person is None or wait.seat in table.stand_ins:
        return
    start = occupant.presence.until if isinstance(occupant.presence, Awaited) else now
    silence = length is None or start is None
    allowed, key = WEEK if silence or not length else length, (wait.seat, wait.turn, silence)
    clock = next((c for c in table.clocks if (c.seat, c.turn, c.silence) == key), None)
    if clock is None:
        clock = Clock(wait.seat, wait.turn, allowed, silence=silence)
        table.clocks = [*table.clocks[1 - CLOCKS_KEPT :], clock]
    clock.started = max(now, start or now)
    # A longer setting applies at once, and a shorter one from the next turn.
    end = clock.started + max(clock.allowed, allowed) - clock.used
    wait.deadline, wait.silent_at = (None, end) if silence else (end, None)


def _stop(table: Table, now: float) -> None:
    for clock in table.clocks:
        if clock.started is not None:
            clock.used, clock.started = clock.used + max(0, now - clock.started), None
    if table.wait:
        table.wait.deadline = table.wait.silent_at = None
