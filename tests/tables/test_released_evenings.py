"""What format version 2 stored of evenings, which were levels 1 to 3 and were ranked by their goals."""

import shutil
from pathlib import Path

import pytest

from bot.features.archive import exports, imports
from bot.features.archive.verify import verify
from bot.features.tournaments import entries
from bot.features.tournaments.standings import standings_of
from bot.tables.lobby import seating
from engine.neutronium.game import Neutronium
from engine.setup import places
from tests.tables.harness import GAMES, GUILD, Harness

SAMPLE = Path(__file__).parents[1] / "samples" / "evenings-v2.db"
RUNNING, LOBBY = "2j7mcdua", "jda3ts2z"


@pytest.fixture
async def bot(tmp_path):
    await (harness := Harness(Path(shutil.copy(SAMPLE, tmp_path)))).start_up()
    yield harness
    await harness.shut_down()


async def universe_of(bot, table_id):
    return (await bot.service.snapshot(await bot.table(table_id))).load().universe


async def verifies(bot, table):
    """Whether the game verifies, both as it is stored and after an export and an import."""
    stored = table, await bot.read.packs.get(table.pack), await bot.read.log.packed(table.id)
    read = imports.read(exports.write(table, Neutronium, *stored[1:]), GAMES, GUILD)
    again = read.table, read.pack, [row for block in read.blocks for row in imports.rows(read.table, block)]
    verdicts = [verify(game, Neutronium, pack, log) for game, pack, log in (stored, again)]
    return {(v.wrong_draw, v.wrong_move, v.wrong_result) for v in verdicts} == {(None, None, False)}


async def test_a_running_evening_ends_by_the_rules_that_it_began_with(bot):
    table = await bot.play_out(RUNNING)
    universe = await universe_of(bot, RUNNING)
    assert (universe.level, len(universe.journal)) == (3, 3)
    records = list(zip(*universe.journal, strict=True))
    by_goals = places([(sum(level.goal_met for level in record), record[-1].end) for record in records])
    assert [result.place for result in table.outcome.results] == by_goals
    assert [result.score for result in table.outcome.results] == [player.nn for player in universe.players]
    assert await verifies(bot, table)


async def test_a_lobby_begins_todays_evening_with_the_servers_stored_pack(bot):
    await bot.apply(LOBBY, seating.start)
    universe, pack = await universe_of(bot, LOBBY), (await bot.service.game(await bot.table(LOBBY))).pack
    assert (universe.level, universe.turn, universe.players[0].nn, pack.money.loot) == (2, 1, 90, 3)
    assert await verifies(bot, await bot.play_out(LOBBY))


async def test_a_tournament_ends_its_round_by_the_old_rules_and_seats_the_next_by_todays(bot):
    async def tables():
        standings = await standings_of(bot.read, await entries.find(bot.read, GUILD, None))
        return [seated[0].table_id for seated in standings.tables().values()]

    for table_id in await tables():
        assert (await universe_of(bot, table_id)).options.last_level == 3
        assert await verifies(bot, await bot.play_out(table_id))
    assert [(await universe_of(bot, table_id)).options.last_level for table_id in await tables()] == [4, 4]
