"""What format version 2 makes of the full version-1 sample, which tests/samples/README.md describes."""

import json
import shutil
from pathlib import Path

import pytest

from bot.core.identity import Person
from bot.features.results import ratings
from bot.features.results.store import Results
from tests.tables.harness import GAMES, Harness
from tests.tables.steps import show_up, time_left

SAMPLE = Path(__file__).parents[1] / "samples" / "full-v1"


@pytest.fixture
async def old(tmp_path):
    harness = Harness(Path(shutil.copy(SAMPLE / "database.db", tmp_path)))
    harness.now = json.loads((SAMPLE / "server.json").read_text())["saved_at"] + 5000
    await harness.start_up()
    yield harness
    await harness.shut_down()


def tenures(table):
    return [
        [("a computer" if o.is_computer else o.name, o.since) for o in last.history]
        for last in table.occupants
    ]


async def test_each_seat_gets_the_history_that_its_log_tells(old):
    for table_id, green, violet in (("9x26a44v", 9, 28), ("ka8qau7p", 11, 27)):
        assert tenures(await old.table(table_id)) == [
            [("Red", 0), ("a computer", 16)],
            [("Blue", 0), ("Green", green)],
            [("Gold", 0)],
            [("a computer", 0), ("Violet", violet)],
        ]
    assert (await old.table("ka8qau7p")).mentions[39].name == "White"
    erased = await old.table("q3vbutgw")
    assert tenures(erased)[0] == [("", 0), ("a computer", 6)]
    assert erased.occupants[0].predecessors[0].user_id is None


async def test_a_running_clock_keeps_its_balance_through_an_old_outage_and_the_upgrade(old):
    # Its 15 minutes began as the sample's outage did, and the last heartbeat is the end of that outage.
    await show_up(old, "7f5zjdrv", Person((await old.table("7f5zjdrv")).user_ids[0], "Red", "red"))
    assert await time_left(old, "7f5zjdrv") == 900
    await old.wait(899)
    assert (await old.table("7f5zjdrv")).occupants[0].misses == 0
    await old.wait(1)
    assert (await old.table("7f5zjdrv")).occupants[0].misses == 1


async def test_the_old_ratings_follow_from_the_migrated_ledger(old):
    guild_id = (await old.table("9x26a44v")).guild_id
    for game in GAMES:
        stored = await old.read[Results].leaders(guild_id, game)
        afresh = ratings.from_ledger(await old.read[Results].rated(guild_id, game))
        assert {r.name: (r.games, ratings.points(r)) for r in stored} == {
            r.name: (afresh[r.user_id].games, ratings.points(afresh[r.user_id])) for r in stored
        }
