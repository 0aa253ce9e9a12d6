"""Whom a table notifies, why and when."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from bot.store.preferences import Preferences
from bot.store.records import PublishedState, Table, Wait
from bot.tables.common_settings import DAY, clock_of
from engine.moves import Seat

GRACE = 45
"""Seconds after their last click in which a person counts as being at the table."""

REMINDER_DAYS = 7

Reason = Literal["turn", "offer", "seat", "clock", "reminder"]


@dataclass(frozen=True)
class Notification:
    user_id: int
    seat: Seat
    reason: Reason
    at: float
    direct: bool
    """Whether it goes by direct message."""

    key: str
    count: int
    """What `PublishedState.notified` holds under the key once this notification is sent."""


@dataclass(frozen=True)
class ReminderSchedule:
    """Somebody whom the table needs, and the times at which they are told so."""

    key: str
    user_id: int
    seat: Seat
    times: list[tuple[float, Reason]]


class Presence:
    """Who has just been at which table. Losing it in a restart only brings a ping forward."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, int], float] = {}

    def saw(self, table_id: str, user_id: int, now: float) -> None:
        self._seen.pop((table_id, user_id), None)
        self._seen[table_id, user_id] = now
        while self._seen[oldest := next(iter(self._seen))] < now - GRACE:
            del self._seen[oldest]

    def gone_at(self, table_id: str, user_id: int) -> float:
        return self._seen.get((table_id, user_id), 0) + GRACE


def schedules(table: Table) -> list[ReminderSchedule]:
    found = [
        ReminderSchedule(f"seat {seat} {occupant.offered_to}", occupant.offered_to, seat, [(0, "seat")])
        for seat, occupant in enumerate(table.occupants)
        if occupant.offered_to
    ]
    if table.status != "running" or table.wait is None:
        return found
    for wait in [table.wait, *table.answerable_invitations]:
        occupant = table.occupants[wait.seat]
        if occupant.person is None or occupant.departed or occupant.away:
            continue
        if wait is not table.wait:
            found.append(
                ReminderSchedule(
                    f"offer {wait.seat} {wait.opened}", occupant.person, wait.seat, [(wait.since, "offer")]
                )
            )
        elif occupant.timed_out != wait.turn and not wait.resting:
            found.append(
                ReminderSchedule(f"turn {wait.opened}", occupant.person, wait.seat, _turn_times(table, wait))
            )
    return found


def _turn_times(table: Table, wait: Wait) -> list[tuple[float, Reason]]:
    times: list[tuple[float, Reason]] = [(wait.since, "turn")]
    times += [(wait.since + day * DAY, "reminder") for day in range(1, REMINDER_DAYS + 1)]
    if wait.deadline is not None and (clock := clock_of(table)):
        warning = wait.deadline - clock / 4
        times = [*(time for time in times if time[0] < warning), (warning, "clock")]
    return times


def next_notification(
    schedule: ReminderSchedule, published: PublishedState, preferences: Preferences, not_before: float
) -> Notification | None:
    """The schedule's next notification. Those that fell due together, as in quiet hours, become one."""
    made = published.notified.get(schedule.key, 0)
    if preferences.pings == "off" or made >= len(schedule.times):
        return None
    at = after_quiet_hours(max(schedule.times[made][0], not_before), preferences)
    count = sum(time <= at for time, _ in schedule.times)
    reason = schedule.times[count - 1][1]
    return Notification(
        schedule.user_id, schedule.seat, reason, at, preferences.pings == "dm", schedule.key, count
    )


def after_quiet_hours(at: float, preferences: Preferences) -> float:
    if preferences.quiet is None:
        return at
    start, end = preferences.quiet
    local = datetime.fromtimestamp(at, ZoneInfo(preferences.timezone))
    if (local.hour - start) % 24 >= (end - start) % 24:
        return at
    morning = local.replace(hour=end, minute=0, second=0, microsecond=0)
    return (morning if morning > local else morning + timedelta(days=1)).timestamp()
