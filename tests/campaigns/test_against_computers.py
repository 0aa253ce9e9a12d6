"""What counts in a person's record against each skill of computer."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from bot.core.transaction import TableRequest
from bot.features.results import records, voiding
from bot.store.migrations import tables_of_version_1
from bot.tables.lobby import opening, seating
from bot.tables.play import ending
from bot.tables.seats import seat_handover
from engine.setup import Outcome, Result
from tests.tables.harness import BLUE, GOLD, GUILD, MANAGER, RED, Harness
from tests.tables.steps import all_move, end, pass_on, to_computer, to_person

SAMPLE = Path(__file__).parents[1] / "samples/full-v1/database.db"


async def under_way(bot, *people, computers):
    await all_move(bot, table_id := await bot.start(*people, computers=computers))
    return table_id


async def finish(bot, table_id, **places):
    """Ends the game with these places, by a person's name or by a computer's skill."""
    left = {who: list(given) if isinstance(given, tuple) else [given] for who, given in places.items()}
    seats = (await bot.table(table_id)).occupants
    results = [Result(left[o.skill if o.is_computer else o.name].pop(), 0) for o in seats]
    await bot.apply(table_id, ending.finish, Outcome("points", results))


async def record(bot, person, game="neutronium"):
    found = await records.record_of(bot.read, person.id, GUILD, game)
    return {skill: dict(games) for skill, games in found.items()}


@pytest.mark.parametrize(
    ("places", "verdicts"),
    [
        ({"Blue": 1, "Red": 2, "easy": (3, 4), "hard": 5}, {"easy": "won", "hard": "won"}),
        ({"easy": (1, 4), "Red": 2, "hard": 3, "Blue": 5}, {"easy": "lost", "hard": "won"}),
        ({"Red": 1, "hard": 1, "easy": (3, 3), "Blue": 5}, {"easy": "won", "hard": "drawn"}),
    ],
)
async def test_a_mixed_table_counts_once_against_the_best_of_each_skill(bot, places, verdicts):
    table_id = await under_way(bot, RED, BLUE, computers=["hard", "easy", "easy"])
    await finish(bot, table_id, **places)
    assert await record(bot, RED) == {skill: {verdict: 1} for skill, verdict in verdicts.items()}
    assert await record(bot, RED, "ascending") == {}
    stored = msgspec.json.decode(msgspec.json.encode(await bot.table(table_id)))
    stored["sitters"] = [{"predecessors": []} | occupant for occupant in stored["sitters"]]
    upgraded = tables_of_version_1.against_computers(msgspec.json.encode(stored), RED.id)
    assert msgspec.json.decode(upgraded) == verdicts


async def test_resigning_loses_once_one_has_moved_and_a_voided_or_ended_game_does_not_count(bot):
    await bot.apply(await bot.start(RED, computers=["easy"]), seat_handover.resign, RED)
    await end(bot, await under_way(bot, RED, computers=["easy"]), RED)
    assert await record(bot, RED) == {}
    for _ in range(2):
        await bot.apply(table_id := await under_way(bot, RED, computers=["easy"]), seat_handover.resign, RED)
    assert await record(bot, RED) == {"easy": {"lost": 2}}
    await voiding.void(bot.service, GUILD, table_id, MANAGER, 100)
    assert await record(bot, RED) == {"easy": {"lost": 1}}


async def test_a_seat_that_is_passed_on_loses_for_whoever_began_it(bot):
    table_id = await under_way(bot, RED, computers=["hard"])
    await to_person(bot, table_id, RED, GOLD)
    await all_move(bot, table_id)
    await finish(bot, table_id, Gold=1, hard=2)
    assert [await record(bot, person) for person in (RED, GOLD)] == [{"hard": {"lost": 1}}, {}]


async def test_only_a_computer_that_played_the_whole_game_is_an_opponent(bot):
    table_id = await under_way(bot, RED, BLUE, GOLD, computers=["easy", "hard"])
    await bot.apply(table_id, seat_handover.resign, BLUE)
    await to_computer(bot, table_id, GOLD)
    seat = [occupant.skill for occupant in (await bot.table(table_id)).occupants].index("easy", 3)
    await pass_on(bot, table_id, MANAGER, seat, "normal")
    await finish(bot, table_id, Red=1, Blue=2, easy=3, normal=4, hard=5)
    assert await record(bot, RED) == {"hard": {"won": 1}}
    assert await record(bot, BLUE) == await record(bot, GOLD) == {"hard": {"lost": 1}}


async def test_a_tutorial_does_not_count(bot):
    table = await opening.open_table(
        bot.service, TableRequest(GUILD, "neutronium", RED, {}, tutorial=True), 1
    )
    await bot.apply(table.id, seating.start)
    await all_move(bot, table.id)
    await finish(bot, table.id, Red=1, easy=2)
    assert await record(bot, RED) == {}


async def test_the_games_of_version_1_count_after_the_upgrade(tmp_path):
    """The sample has no finished game against a computer, so one takes Gold's seat in this copy."""
    with closing(sqlite3.connect(path := shutil.copy(SAMPLE, tmp_path), isolation_level=None)) as old:
        ((guild_id, data),) = old.execute("SELECT guild_id, data FROM games WHERE id = 'wzc4hbu3'")
        table = msgspec.json.decode(data)
        table["sitters"][2] = {"name": "Vega", "skill": "hard"}
        for result, place in zip(table["outcome"]["results"], (1, 3, 2), strict=True):
            result["place"] = place
        old.execute("UPDATE games SET data = ? WHERE id = 'wzc4hbu3'", (msgspec.json.encode(table),))
    await (bot := Harness(Path(path))).start_up()
    found = [
        await records.record_of(bot.read, person["user_id"], guild_id, "neutronium")
        for person in table["sitters"][:2]
    ]
    await bot.shut_down()
    assert found == [{"hard": {"won": 1}}, {"hard": {"lost": 1}}]
