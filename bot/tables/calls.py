"""When to call a person to the table."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from bot.store.people import Preferences
from bot.store.records import Display, Table, Wait
from bot.tables.customs import DAY, answerable, clock_of, is_away
from engine.moves import Seat

GRACE = 45
"""Seconds after their last click in which a person counts as being at the table."""

REMINDER_DAYS = 7

Reason = Literal["turn", "offer", "seat", "clock", "reminder"]


@dataclass(frozen=True)
class Call:
    user_id: int
    seat: Seat
    reason: Reason
    at: float
    direct: bool
    """By direct message, as they asked."""

    key: str
    count: int
    """What `Display.called` holds under the key once this call is made."""


@dataclass(frozen=True)
class Summons:
    """Somebody whom the table needs, and the times at which they are told so."""

    key: str
    user_id: int
    seat: Seat
    times: list[tuple[float, Reason]]


class Presence:
    """Who has just been at which table. Losing it in a restart only brings a call forward."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, int], float] = {}

    def saw(self, game_id: str, user_id: int, now: float) -> None:
        self._seen.pop((game_id, user_id), None)
        self._seen[game_id, user_id] = now
        while self._seen[oldest := next(iter(self._seen))] < now - GRACE:
            del self._seen[oldest]

    def gone_at(self, game_id: str, user_id: int) -> float:
        return self._seen.get((game_id, user_id), 0) + GRACE


def summonses(table: Table) -> list[Summons]:
    found = [
        Summons(f"seat {seat} {sitter.offered_to}", sitter.offered_to, seat, [(0, "seat")])
        for seat, sitter in enumerate(table.sitters)
        if sitter.offered_to
    ]
    if table.status != "running" or table.wait is None:
        return found
    for wait in [table.wait, *answerable(table)]:
        sitter = table.sitters[wait.seat]
        if sitter.person is None or sitter.departed or is_away(sitter):
            continue
        if wait is not table.wait:
            found.append(
                Summons(f"offer {wait.seat} {wait.opened}", sitter.person, wait.seat, [(wait.since, "offer")])
            )
        elif sitter.timed_out != wait.turn and not wait.resting:
            found.append(Summons(f"turn {wait.opened}", sitter.person, wait.seat, _turn_times(table, wait)))
    return found


def _turn_times(table: Table, wait: Wait) -> list[tuple[float, Reason]]:
    times: list[tuple[float, Reason]] = [(wait.since, "turn")]
    times += [(wait.since + day * DAY, "reminder") for day in range(1, REMINDER_DAYS + 1)]
    if wait.deadline is not None and (clock := clock_of(table)):
        warning = wait.deadline - clock / 4
        times = [*(time for time in times if time[0] < warning), (warning, "clock")]
    return times


def next_call(summons: Summons, display: Display, wishes: Preferences, not_before: float) -> Call | None:
    """Calls that fell due together, as after quiet hours, are made as one."""
    made = display.called.get(summons.key, 0)
    if wishes.pings == "off" or made >= len(summons.times):
        return None
    at = after_quiet_hours(max(summons.times[made][0], not_before), wishes)
    count = sum(time <= at for time, _ in summons.times)
    reason = summons.times[count - 1][1]
    return Call(summons.user_id, summons.seat, reason, at, wishes.pings == "dm", summons.key, count)


def after_quiet_hours(at: float, wishes: Preferences) -> float:
    if wishes.quiet is None:
        return at
    start, end = wishes.quiet
    local = datetime.fromtimestamp(at, ZoneInfo(wishes.timezone))
    if (local.hour - start) % 24 >= (end - start) % 24:
        return at
    morning = local.replace(hour=end, minute=0, second=0, microsecond=0)
    return (morning if morning > local else morning + timedelta(days=1)).timestamp()
