"""Time: its units, days in UTC, dates and time zones as people type them, and quiet hours."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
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


_ISO_DATE = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)")
_DOTTED_DATE = re.compile(r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\.? ?(?P<year>\d{4}|\d\d)?")
_DURATION = re.compile(r"(?:in )?(\d{1,4}) ?(?:(d|days?|t|tage?n?)|w|weeks?|wochen?)")
_DAYS_AHEAD = {"today": 0, "heute": 0, "tomorrow": 1, "morgen": 1}
_WEEKDAYS = (
    *("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
    *("montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonntag"),
)
_MOMENT = re.compile(
    r"(?:(?P<day>.*?)(?:,? (?:at |um )?|(?<=\d)t))?"
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<suffix>am|pm|uhr|h)?"
)


def day_named(text: str, today: date) -> date | None:
    """The day that the text names: by its date, its weekday, or as a number of days or weeks from today."""
    typed = " ".join(text.lower().split())
    if typed in _DAYS_AHEAD:
        return today + timedelta(days=_DAYS_AHEAD[typed])
    if len(typed) > 1 and (weekdays := {n % 7 for n, name in enumerate(_WEEKDAYS) if name.startswith(typed)}):
        return today + timedelta(days=(weekdays.pop() - today.weekday()) % 7)
    if match := _DURATION.fullmatch(typed):
        return today + timedelta(days=int(match[1]) * (1 if match[2] else 7))
    if match := _ISO_DATE.fullmatch(typed) or _DOTTED_DATE.fullmatch(typed):
        month, number = int(match["month"]), int(match["day"])
        coming = today.year + ((month, number) < (today.month, today.day))
        with suppress(ValueError):
            return date(int(f"20{match['year']}"[-4:]) if match["year"] else coming, month, number)
    return None


def moment_named(text: str, now: float, zone: tzinfo) -> float | None:
    """The moment that a day and a time of day name. A time alone, or with a weekday, is its next coming."""
    match, local = _MOMENT.fullmatch(" ".join(text.lower().split())), datetime.fromtimestamp(now, zone)
    # Without a colon or a suffix, `9.01` or `7` might be a date, and `7:00` is taken on the 24-hour clock.
    if match is None or not (
        match["suffix"] in ("am", "pm", "uhr") or (match["minute"] and (match["day"] or ":" in text))
    ):
        return None
    hour, typed_day = int(match["hour"]), match["day"] or ""
    if match["suffix"] in ("am", "pm"):
        hour = hour % 12 + 12 * (match["suffix"] == "pm") if hour <= 12 else 24
    if (
        (day := day_named(typed_day or "today", local.date())) is None
        or hour > 23
        or int(match["minute"] or 0) > 59
    ):
        return None
    moment = datetime(day.year, day.month, day.day, hour, int(match["minute"] or 0), tzinfo=zone)
    if moment <= local and any(name.startswith(typed_day) for name in _WEEKDAYS):
        moment += timedelta(days=7 if typed_day else 1)
    return moment.timestamp()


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
