"""A tournament that begins by itself."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.time import DAY, HOUR, moment_named
from bot.features.tournaments import entries, organiser
from bot.features.tournaments.entries import Terms
from tests.tables.harness import CROWD, GUILD, MANAGER, RED
from tests.tables.steps import refused

pytestmark = pytest.mark.usefixtures("few_heartbeats")

BERLIN = ZoneInfo("Europe/Berlin")
THURSDAY_NOON = datetime(2027, 3, 25, 12, tzinfo=BERLIN).timestamp()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (text, "03-25 19:00")
            for text in ("19:00", "7pm", "7:00 PM", "19 Uhr", "today 19.00", " heute  um 19:00")
        ),
        *((text, "03-26 09:30") for text in ("9:30", "tomorrow at 9:30am", "Fr 9.30 Uhr", "in 1 day 09:30")),
        *(
            (text, "03-31 19:00")
            for text in ("2027-03-31 19:00", "2027-03-31T19:00", "31.3. 19:00", "Wed, 7 pm")
        ),
        ("Donnerstag 11:00", "04-01 11:00"),
        ("12am", "03-26 00:00"),
        *(
            (text, None)
            for text in ("", "7", "31.3", "2027-03-31", "25:00", "19:60", "13pm", "3/4 19:00", "soon")
        ),
    ],
)
def test_a_start_time_is_read_as_people_type_it(typed, meant):
    moment = moment_named(typed, THURSDAY_NOON, BERLIN)
    assert (moment and datetime.fromtimestamp(moment, BERLIN).strftime("%m-%d %H:%M")) == meant


async def plan(bot, entrants=4, clock="5m", starts="in 3 days 00:00"):
    terms = Terms("neutronium", "Cup", settings={"clock": clock, "length": "level-1"}, starts=starts)
    await entries.announce(bot.service, GUILD, 7, RED, terms)
    for person in CROWD[:entrants]:
        await entries.join(bot.service, GUILD, None, person)


async def status(bot):
    await bot.settle()
    return (await entries.find(bot.read, GUILD, None)).status


def called(bot, reason):
    return {user_id for user_id, why in bot.discord.calls if why == reason}


@pytest.mark.parametrize(("clock", "notice"), [("5m", HOUR), ("1d", DAY)])
async def test_entrants_are_reminded_and_it_begins_at_its_time_and_no_sooner(bot, clock, notice):
    await plan(bot, clock=clock)
    with refused("tournament-is-planned"):
        await organiser.start(bot.service, GUILD, None, RED)
    await bot.wait(3 * DAY - notice - 60)
    assert not called(bot, "soon")
    await bot.restart()
    await bot.wait(notice)
    assert (called(bot, "soon"), await status(bot)) == ({person.id for person in CROWD[:4]}, "open")
    await bot.wait(60)
    assert await status(bot) == "running"
    assert await bot.read.tables.of_server(GUILD, live=True)


async def test_with_too_few_it_stays_open_and_says_so(bot):
    await plan(bot, entrants=2)
    await bot.wait(3 * DAY + 60)
    assert (called(bot, "postponed"), await status(bot)) == ({RED.id, CROWD[0].id, CROWD[1].id}, "open")


async def test_a_live_start_that_an_outage_has_missed_calls_the_roll(bot):
    await plan(bot)
    await bot.restart(down_for=3 * DAY + 5 * HOUR)
    await bot.wait(60)
    assert (len(called(bot, "ready")), called(bot, "soon"), await status(bot)) == (4, set(), "open")


async def test_manage_server_may_begin_sooner_and_nobody_may_plan_the_past(bot):
    with refused("start-time-range"):
        await plan(bot, starts="2020-01-01 19:00")
    await plan(bot, clock="1d")
    await organiser.start(bot.service, GUILD, None, MANAGER)
    assert await status(bot) == "running"
