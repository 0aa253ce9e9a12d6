"""Time zones as people type them, and the quiet hours that are kept in them."""

from datetime import datetime

import pytest

from bot.core import preferences, time
from bot.core.time import HOUR, after_quiet_hours
from bot.store.preferences import Preferences
from tests.tables.harness import RED
from tests.tables.steps import refused


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("GMT+5", "UTC+05:00"),
        ("utc - 8", "UTC-08:00"),
        ("UTC−3:30", "UTC-03:30"),
        ("+0545", "UTC+05:45"),
        ("GMT+14", "UTC+14:00"),
        ("GMT+0", "UTC"),
        ("utc", "UTC"),
        ("europe/berlin", "Europe/Berlin"),
        ("New York", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Etc/GMT+5", "UTC-05:00"),
    ],
)
def test_a_time_zone_is_read_as_people_mean_it(typed, label):
    assert time.label(time.read(typed)) == label


@pytest.mark.parametrize("typed", ["GMT+15", "UTC+5.5", "5", "Atlantis", "../etc/passwd", ""])
def test_what_names_no_time_zone_is_refused(typed):
    with refused("timezone"):
        time.read(typed)


@pytest.mark.parametrize(
    ("zone", "quiet", "due", "sent"),
    [
        ("UTC", (22, 7), "2026-01-01T21:59Z", "2026-01-01T21:59Z"),
        ("UTC", (22, 7), "2026-01-01T22:00Z", "2026-01-02T07:00Z"),
        ("UTC", (22, 7), "2026-01-02T03:30Z", "2026-01-02T07:00Z"),
        ("UTC", (22, 7), "2026-01-02T07:01Z", "2026-01-02T07:01Z"),
        ("UTC", (1, 9), "2026-01-01T00:59Z", "2026-01-01T00:59Z"),
        ("UTC", (1, 9), "2026-01-01T08:59Z", "2026-01-01T09:00Z"),
        ("GMT+5", (22, 7), "2026-01-01T18:00Z", "2026-01-02T02:00Z"),
        ("GMT+5", (22, 7), "2026-01-01T04:00Z", "2026-01-01T04:00Z"),
        ("Berlin", (22, 8), "2026-03-28T23:00+01:00", "2026-03-29T08:00+02:00"),
    ],
)
def test_a_ping_in_quiet_hours_waits_until_they_end(zone, quiet, due, sent):
    chosen = Preferences(quiet=quiet, timezone=time.read(zone))
    due, sent = (datetime.fromisoformat(time).timestamp() for time in (due, sent))
    assert after_quiet_hours(due, chosen) == sent


async def test_a_table_holds_its_ping_until_the_morning(bot):
    await preferences.update(bot.service, RED.id, lambda chosen: setattr(chosen, "quiet", (22, 7)))
    await bot.start(RED, computers=["easy"])
    await bot.wait(7 * HOUR - 1)
    assert not bot.discord.reasons(RED)
    await bot.wait(1)
    assert bot.discord.reasons(RED) == ["turn"]
