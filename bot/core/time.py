"""Time: its units, days in UTC, time zones as people type them, and quiet hours."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.store.preferences import Preferences
from bot.text.sanitize import clean, fold
from engine.moves import Refused

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY


def day_of(time: float) -> int:
    return datetime.fromtimestamp(time, UTC).toordinal()


def start_of(day: int) -> float:
    return datetime.fromordinal(day).replace(tzinfo=UTC).timestamp()


_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+−–])\s*(\d{1,2})(?::?([0-5]\d))?", re.IGNORECASE)
_LARGEST_OFFSET = timedelta(hours=14)


@cache
def named_zones() -> list[str]:
    """The zones to suggest. Those called `Etc/GMT+5` are left out, since their sign is reversed."""
    return sorted(zone for zone in available_timezones() if not re.search(r"GMT[-+]", zone))


def read(text: str) -> str:
    """The stored form of the zone that the text names."""
    if (offset := _offset(text)) is not None and abs(offset) <= _LARGEST_OFFSET:
        return str(timezone(offset))
    wanted = fold(text).replace(" ", "_")
    found = [zone for zone in available_timezones() if zone.lower() == wanted] or [
        zone for zone in named_zones() if zone.lower().rpartition("/")[2] == wanted
    ]
    if not found:
        raise Refused("timezone", text=clean(text))
    now = datetime.now(UTC)
    if len({now.astimezone(ZoneInfo(zone)).utcoffset() for zone in found}) > 1:
        raise Refused("timezone-ambiguous", zones=", ".join(sorted(found)))
    return min(sorted(found), key=len)


def zone_of(stored: str) -> tzinfo:
    offset = _offset(stored)
    return ZoneInfo(stored) if offset is None else timezone(offset)


def label(stored: str) -> str:
    """The zone as it is shown, which for `Etc/GMT+5` is its true offset, `UTC-05:00`."""
    if stored.startswith("Etc/GMT"):
        return str(timezone(datetime.now(ZoneInfo(stored)).utcoffset() or timedelta()))
    return stored


def _offset(text: str) -> timedelta | None:
    if match := _OFFSET.fullmatch(text):
        return timedelta(hours=int(match[2]), minutes=int(match[3] or 0)) * (1 if match[1] == "+" else -1)
    return None


def after_quiet_hours(at: float, preferences: Preferences) -> float:
    """The time itself or, if it falls into the person's quiet hours, their end."""
    if preferences.quiet is None:
        return at
    start, end = preferences.quiet
    local = datetime.fromtimestamp(at, zone_of(preferences.timezone))
    if (local.hour - start) % 24 >= (end - start) % 24:
        return at
    morning = local.replace(hour=end, minute=0, second=0, microsecond=0)
    return (morning if morning > local else morning + timedelta(days=1)).timestamp()
