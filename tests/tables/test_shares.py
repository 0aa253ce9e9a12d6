"""One member cannot use up what the server shares."""

from pathlib import Path

from bot.core import preferences
from bot.core.time import HOUR
from bot.features.archive import export_file, imports
from bot.features.archive.store import Imports
from bot.features.campaigns import box_games, seasons
from bot.features.campaigns.store import Campaigns
from bot.features.privacy import personal_data
from bot.features.tournaments import entries
from bot.features.tournaments.entries import Terms
from bot.features.tournaments.store import Tournaments
from bot.store import quotas
from bot.tables.lobby import matchmaking, seating
from bot.tables.seats import seat_handover
from engine.setup import Result
from tests.tables.harness import BLUE, GAMES, GOLD, GUILD, MANAGER, RED
from tests.tables.steps import offer, refused

SAVED_GAME = Path(__file__).parents[1] / "saved_games" / "ascending-short-v2.json"


async def avoid(bot, person, other):
    await preferences.update(
        bot.service, person.id, lambda chosen: chosen.avoided.update({other.id: other.name})
    )


async def test_a_member_gets_a_tenth_of_the_tables_and_a_manager_clears_up(bot, monkeypatch):
    monkeypatch.setattr(quotas, "LIVE_GAMES", 30)
    shared, *_ = [await bot.start(), await bot.open(), await bot.start(RED, computers=["easy"])]
    with refused("share-of-games"):
        await bot.open()
    with refused("share-of-games"):
        await bot.apply(blues := await bot.open(BLUE), matchmaking.join, RED)
    await personal_data.clear_up(bot.service, GUILD, RED.id)
    assert {table.id for table in await bot.read.tables.of_server(GUILD, live=True)} == {shared, blues}


async def test_opening_and_closing_lobbies_is_slowed_down(bot):
    for _ in range(quotas.TABLES_OPENED_AT_ONCE):
        await bot.apply(await bot.open(), seating.leave, RED)
    with refused("opening-too-fast"):
        await bot.open()
    await bot.wait(quotas.SECONDS_FOR_A_TABLE)
    await bot.open()


async def test_erasing_her_data_gives_a_founder_no_second_share(bot):
    for number in range(2):
        await seasons.found(bot.service, GUILD, "ascending", f"League {number}", RED)
        await entries.announce(bot.service, GUILD, 7, RED, Terms("ascending", f"Cup {number}"))
    with refused("share-of-campaigns"):
        await seasons.found(bot.service, GUILD, "ascending", "More", RED)
    with refused("share-of-tournaments"):
        await entries.announce(bot.service, GUILD, 7, RED, Terms("ascending", "More"))
    await personal_data.erase_person(bot.service, RED.id)
    assert await bot.read[Campaigns].of_server(GUILD) == []
    assert not any(tournament.live for tournament in await bot.read[Tournaments].of_server(GUILD))


async def test_imports_have_shares_and_can_be_removed(bot, monkeypatch):
    async def import_as(person):
        imported = imports.read(SAVED_GAME.read_bytes(), GAMES, GUILD, person.id)
        await imports.store(bot.service, imported, person)
        return imported.table

    monkeypatch.setattr(export_file, "IMPORTED_GAMES", 10)
    reds, _ = await import_as(RED), await import_as(BLUE)
    with refused("share-of-imports"):
        await import_as(RED)
    await imports.remove(bot.service, GUILD, BLUE, reds.id)
    assert (await bot.read[Imports].count(GUILD))[0] == 2
    await imports.remove(bot.service, GUILD, RED, reds.id)
    assert (await bot.read.tables.get(reds.id), (await bot.read[Imports].count(GUILD))[0]) == (None, 1)
    await imports.remove(bot.service, GUILD, MANAGER)
    assert await bot.read[Imports].count(GUILD) == (0, 0)


async def test_offering_a_seat_back_and_forth_pings_five_times_and_stores_nothing(bot):
    table_id = await bot.start()
    for _ in range(20):
        await offer(bot, table_id, RED, GOLD)
        await bot.apply(table_id, seat_handover.withdraw_offer, RED, 0)
    assert (len(bot.discord.reasons(GOLD)), await bot.read.tables.mentioning_user(GOLD.id)) == (5, [])
    await offer(bot, table_id, RED, GOLD)
    await bot.wait(HOUR)
    assert len(bot.discord.reasons(GOLD)) == 6


async def test_somebody_who_is_avoided_cannot_join_be_matched_or_cause_a_ping(bot):
    await avoid(bot, GOLD, RED)
    golds, reds = await bot.open(GOLD), await bot.open(RED)
    with refused("no-seat-for-you"):
        await bot.apply(golds, matchmaking.join, RED)
    for person, own in ((RED, reds), (GOLD, golds)):
        offered = await matchmaking.fitting(bot.service, GUILD, person.id, "neutronium", "daily")
        assert [table.id for table in offered] == [own]
    await offer(bot, await bot.start(), RED, GOLD)
    league = await seasons.found(bot.service, GUILD, "ascending", "League", MANAGER)
    await box_games.record(bot.service, league.id, RED, None, [(RED, Result(1, 9)), (GOLD, Result(2, 8))])
    await bot.wait(HOUR)
    assert (bot.discord.reasons(GOLD), bot.discord.calls) == ([], [])
