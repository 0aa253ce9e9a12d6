"""Whom a table notifies, why and when."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Literal

from bot.core.common_settings import clock_of
from bot.core.time import DAY, after_quiet_hours
from bot.store.preferences import Preferences
from bot.store.published_state import PublishedState
from bot.store.table_data import LobbyNews, NewsReason, Occupant, Table, Wait
from bot.tables.lobby.table_settings import holdouts
from bot.tables.permissions import IDLE_LOBBY, SILENT_DAYS
from bot.tables.play import wishes
from engine.game import AnyGame

GRACE = 45
"""Seconds after their last click in which a person counts as being at the table."""

Reason = (
    Literal["turn", "offer", "seat", "clock", "reminder", "break", "agree", "idle", "end-vote", "wish"]
    | Literal["claimed", "followed"]
    | NewsReason
    | LobbyNews
)

_ASKS_NOTHING = ("closed", "paused", "resumed", "changed", "over", "started")

_FOLLOWERS_AFTER = 5
"""Seconds from a game's end until its followers are told, since the closing message has no room for them."""


@dataclass(frozen=True)
class Notification:
    user_id: int
    reason: Reason
    at: float
    direct: bool
    """Whether it goes by direct message."""

    key: str
    count: int
    """What `PublishedState.notified` holds under the key once this notification is sent."""

    by: int | None = None


@dataclass(frozen=True)
class ReminderSchedule:
    """A person whom the table needs or has news for, and the times at which they are told so."""

    key: str
    user_id: int
    times: list[tuple[float, Reason]]
    asks_nothing: bool = False
    """Whether it is mere news, which a person who is at the table need not be told."""

    by: int | None = None
    """Who has caused the first notification, if they could do so again and again."""


class RecentClicks:
    """Who has just been at which table. Losing it in a restart only brings a ping forward."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._seen: dict[tuple[str, int], float] = {}

    def saw(self, table_id: str, user_id: int) -> None:
        self._seen.pop((table_id, user_id), None)
        self._seen[table_id, user_id] = now = self._monotonic()
        while self._seen[oldest := next(iter(self._seen))] < now - GRACE:
            del self._seen[oldest]

    def seconds_left(self, table_id: str, user_id: int) -> float:
        """For how much longer the person counts as being at the table."""
        seen = self._seen.get((table_id, user_id))
        return 0 if seen is None else max(0, round(seen + GRACE - self._monotonic(), 2))


def schedules(table: Table, rules: type[AnyGame]) -> list[ReminderSchedule]:
    found = [
        ReminderSchedule(
            f"news {news.revision} {news.user_id}",
            news.user_id,
            [(0, news.reason)],
            news.reason in _ASKS_NOTHING,
            news.by,
        )
        for news in table.news
    ]
    if table.status == "lobby":
        return [*found, *_in_lobby(table, rules)]
    if table.live:
        found += _questions(table)
    else:
        found += _followers(table)
    if table.status == "running" and table.wait:
        found += _in_play(table, table.wait)
    return found


def _reachable(occupants: list[Occupant]) -> Iterator[int]:
    return (o.person for o in occupants if o.person is not None and not (o.departed or o.away))


def _in_lobby(table: Table, rules: type[AnyGame]) -> Iterator[ReminderSchedule]:
    for user_id in _reachable(holdouts(table, rules)):
        yield ReminderSchedule(f"agree {user_id}", user_id, [(0, "agree")], by=table.host)
    if table.host is not None and len(table.people) > 1:
        idle_at = table.changed_at + IDLE_LOBBY
        for user_id in table.user_ids:
            reason: Reason = "reminder" if user_id == table.host else "idle"
            yield ReminderSchedule(f"lobby {table.changed_at} {user_id}", user_id, [(idle_at, reason)])


def _followers(table: Table) -> Iterator[ReminderSchedule]:
    for user_id in table.followers:
        if user_id not in table.user_ids:
            at = table.changed_at + _FOLLOWERS_AFTER
            yield ReminderSchedule(f"followed {user_id}", user_id, [(at, "followed")])


def _questions(table: Table) -> Iterator[ReminderSchedule]:
    """The questions that stay open in a pause: the handover of a seat, and wishes that need consent."""
    for seat, occupant in enumerate(table.occupants):
        if (handover := occupant.handover) is None:
            continue
        pending = handover.kind == "claimed" and occupant.person is not None and not occupant.left
        silent_at = table.wait.silent_at if table.wait and table.wait.seat == seat else None
        if (to := occupant.offered_to) and (silent_at or not pending):
            at = silent_at if pending and silent_at else 0
            yield ReminderSchedule(f"seat {seat} {to}", to, [(at, "seat")], by=handover.by)
        if pending and (holder := occupant.person):
            yield ReminderSchedule(f"claimed {holder}", holder, [(0, "claimed")], by=handover.by)
    for key, value in wishes.open_wishes(table).items():
        by = next(occupant.person for occupant in table.people if key in occupant.wishes)
        for user_id in filter(None, (occupant.person for occupant in wishes.holdouts(table, key, value))):
            reason: Reason = "end-vote" if key == wishes.END else "wish"
            yield ReminderSchedule(f"{key} {user_id}", user_id, [(0, reason)], by=by)


def _in_play(table: Table, wait: Wait) -> Iterator[ReminderSchedule]:
    for offer in table.answerable_side_waits:
        for user_id in _reachable([table.occupants[offer.seat]]):
            key = f"offer {offer.seat} {offer.opened}"
            yield ReminderSchedule(key, user_id, [(offer.since, "offer")], by=offer.by)
    occupant = table.occupants[wait.seat]
    if wait.resting:
        for user_id in _reachable(table.people):
            key = f"break {wait.opened} {user_id}"
            yield ReminderSchedule(key, user_id, _times(table, wait, "break"), by=wait.by)
    elif occupant.person is not None and wait.seat not in table.stand_ins:
        for user_id in _reachable([occupant]):
            yield ReminderSchedule(turn_key(wait), user_id, _times(table, wait, "turn"), by=wait.by)
        if at := wait.silent_at:
            for user_id in _reachable([other for other in table.people if other is not occupant]):
                yield ReminderSchedule(f"unattended {wait.opened} {user_id}", user_id, [(at, "unattended")])


def turn_key(wait: Wait) -> str:
    return f"turn {wait.opened}"


def _times(table: Table, wait: Wait, first: Reason) -> list[tuple[float, Reason]]:
    times: list[tuple[float, Reason]] = [(wait.since, first)]
    times += [(wait.since + day * DAY, "reminder") for day in range(1, SILENT_DAYS + 1)]
    if wait.deadline is not None and (clock := clock_of(table)):
        warning = wait.deadline - clock / 4
        times = [*(time for time in times if time[0] < warning), (warning, "clock")]
    return times


def next_notification(
    schedule: ReminderSchedule,
    published: PublishedState,
    preferences: Preferences,
    not_before: float,
    allowed_in: float = 0,
) -> Notification | None:
    """The schedule's next notification. Those that fell due together, as in quiet hours, become one.

    `allowed_in` is the seconds until whoever has caused the first may have this person pinged again.
    """
    made, times, by = published.notified.get(schedule.key, 0), schedule.times, schedule.by
    if preferences.pings == "off" or made >= len(times):
        return None
    at = max(times[made][0], not_before)
    if by and not made:
        # The later ones are the table's own, so no sender can keep them back.
        own = max(times[1][0], not_before) if times[1:] else inf
        at = min(inf if by in preferences.avoided else max(at, not_before + allowed_in), own)
    if at == inf:
        return None
    at = after_quiet_hours(at, preferences)
    count = sum(time <= at for time, _ in times)
    direct = preferences.pings == "dm"
    return Notification(
        schedule.user_id, times[count - 1][1], at, direct, schedule.key, count, by if count == 1 else None
    )
