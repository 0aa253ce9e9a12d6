"""Calendar days in UTC, numbered as by `date.toordinal`."""

from datetime import UTC, datetime


def day_of(time: float) -> int:
    return datetime.fromtimestamp(time, UTC).toordinal()


def start_of(day: int) -> float:
    return datetime.fromordinal(day).replace(tzinfo=UTC).timestamp()
