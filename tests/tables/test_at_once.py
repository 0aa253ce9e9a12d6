"""Neutronium's level 1, played out at once."""

from bot.features.campaigns import membership, seasons
from bot.features.campaigns.standings import standings_of
from bot.tables.lobby import seating, table_settings
from bot.tables.play import moves
from engine.neutronium.actions import NextLevel
from tests.tables.harness import BLUE, GAMES, GUILD, RED
from tests.tables.steps import refused
from tests.tables.test_exports_and_verify import exported, is_sound

AT_ONCE = {"level-one": "at-once"}


async def agreed_start(bot, **options):
    table_id = await bot.open(RED, BLUE, **options)
    with refused("not-agreed"):
        await bot.apply(table_id, seating.start)
    for person in (RED, BLUE):
        await bot.apply(table_id, table_settings.agree, person)
    await bot.apply(table_id, seating.start)
    return await bot.table(table_id)


async def test_a_lone_level_is_a_journal_entry_for_everybody_that_verifies_and_moves_no_rating(bot):
    campaign = await seasons.found(
        bot.service, GUILD, "neutronium", "Saga", RED, seasons.Season(settings=AT_ONCE)
    )
    await membership.join(bot.service, GUILD, campaign.id, BLUE)
    table = await agreed_start(bot, campaign=campaign.id, computers=["hard"])
    assert table.status == "finished"
    standings = await standings_of(bot.read, campaign, GAMES["neutronium"])
    for seat, person in enumerate((RED, BLUE)):
        record = standings.record_of(person.id).tally
        assert (record.reached, record.carried) == (1, table.outcome.results[seat].score)
    assert [occupant.rating for occupant in table.occupants] == [None] * 3
    assert is_sound(await exported(bot, table.id))


async def test_a_longer_game_rests_before_level_two_which_people_play_themselves(bot):
    table = await agreed_start(bot, length="intro", clock="2m", **AT_ONCE)
    entries = await bot.read.log.entries(table.id, 2, table.last_entry)
    assert {(entry.kind, entry.actor) for entry in entries} == {("move", "at-once")}
    assert (table.wait.resting, table.deadline) == (True, None)
    with refused("nothing-to-undo"):
        await bot.apply(table.id, moves.undo, RED)
    await bot.move(table.id, NextLevel())
    later = await bot.table(table.id)
    assert later.last_entry == table.last_entry + 1
    assert (await bot.service.snapshot(later)).load().universe.level == 2


async def test_a_game_without_level_one_needs_no_consent_and_is_played_by_turns(bot):
    table_id = await bot.start(length="level-2", **AT_ONCE)
    assert (await bot.table(table_id)).last_entry == 0
