"""Who hears how a game has ended: the server's feed, and spectators."""

import json

import pytest

from bot.core import preferences
from bot.core.tasks import Unreachable
from bot.core.time import HOUR, MINUTE
from bot.features.privacy import personal_data
from bot.store import quotas
from bot.tables.lobby import alerts
from bot.tables.play import ending
from bot.tables.seats import pauses, seat_handover
from engine.moves import Refused
from tests.tables.harness import GOLD, GREEN, GUILD, RED


async def test_a_result_reaches_the_feed_once_across_an_outage_and_a_restart(bot):
    await preferences.set_home(bot.service, GUILD, 7)
    table_id = await bot.start()
    bot.discord.failure = Unreachable("down")
    await bot.apply(table_id, seat_handover.resign, RED)
    bot.discord.failure = None
    await bot.restart()
    await bot.wait(HOUR)
    await personal_data.erase_person(bot.service, RED.id)
    await bot.restart()
    assert bot.discord.results == [table_id]


async def test_the_feed_gets_neither_older_results_nor_games_without_one(bot):
    await bot.apply(await bot.start(), seat_handover.resign, RED)
    await preferences.set_home(bot.service, GUILD, 7)
    await bot.apply(await bot.start(), ending.abandon)
    await personal_data.erase_person(bot.service, RED.id)
    await bot.settle()
    assert bot.discord.results == []


async def test_a_follower_is_told_once_and_only_at_the_end(bot):
    table_id = await bot.start()
    for person in (GOLD, GOLD, GREEN):
        await bot.apply(table_id, alerts.follow, person)
    await bot.apply(table_id, alerts.unfollow, GREEN)
    await bot.pass_turn(table_id)
    await bot.apply(table_id, pauses.pause, RED)
    await bot.apply(table_id, seat_handover.resign, RED)
    for _ in range(2):
        await bot.restart()
        await bot.wait(MINUTE)
    assert (bot.discord.reasons(GOLD), bot.discord.reasons(GREEN)) == (["followed"], [])


async def test_following_is_for_spectators_of_a_game_under_way(bot, monkeypatch):
    monkeypatch.setattr(quotas, "FOLLOWERS", 1)
    await bot.apply(running := await bot.start(), alerts.follow, GOLD)
    for table_id, person, cause in [
        (running, RED, "already-seated"),
        (running, GREEN, "too-many-followers"),
        (await bot.open(), GOLD, "not-started"),
    ]:
        with pytest.raises(Refused, match=cause):
            await bot.apply(table_id, alerts.follow, person)


async def test_following_is_exported_and_erased(bot):
    await bot.apply(table_id := await bot.start(), alerts.follow, GOLD)
    assert json.loads(await personal_data.person_export(bot.service, GOLD.id))["games"][0]["following"]
    assert json.loads(await personal_data.server_export(bot.service, GUILD))["games"][0]["followers"] == [
        GOLD.id
    ]
    await personal_data.erase_person(bot.service, GOLD.id)
    assert (await bot.table(table_id)).followers == await bot.read.tables.mentioning_user(GOLD.id) == []
