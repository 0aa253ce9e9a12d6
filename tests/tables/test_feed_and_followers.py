"""Who hears how a game has ended: the server's feed, and spectators."""

import json

import pytest

from bot.store import quotas
from bot.tables import ending, pauses, privacy, server_settings, spectators
from bot.tables.common_settings import HOUR, MINUTE
from bot.tables.publisher_interface import Unreachable
from engine.moves import Refused
from tests.tables.harness import GOLD, GREEN, GUILD, RED


async def test_a_result_reaches_the_feed_once_across_an_outage_and_a_restart(bot):
    await server_settings.set_home(bot.service, GUILD, 7)
    table_id = await bot.start()
    bot.discord.failure = Unreachable("down")
    await bot.apply(table_id, ending.resign, RED)
    bot.discord.failure = None
    await bot.restart()
    await bot.wait(HOUR)
    await privacy.erase_person(bot.service, RED.id)
    await bot.restart()
    assert bot.discord.results == [table_id]


async def test_the_feed_gets_neither_older_results_nor_games_without_one(bot):
    await bot.apply(await bot.start(), ending.resign, RED)
    await server_settings.set_home(bot.service, GUILD, 7)
    await bot.apply(await bot.start(), ending.abandon)
    await privacy.erase_person(bot.service, RED.id)
    await bot.settle()
    assert bot.discord.results == []


async def test_a_follower_is_told_once_and_only_at_the_end(bot):
    table_id = await bot.start()
    for person in (GOLD, GOLD, GREEN):
        await bot.apply(table_id, spectators.follow, person)
    await bot.apply(table_id, spectators.unfollow, GREEN)
    await bot.pass_turn(table_id)
    await bot.apply(table_id, pauses.pause, RED)
    await bot.apply(table_id, ending.resign, RED)
    for _ in range(2):
        await bot.restart()
        await bot.wait(MINUTE)
    assert (bot.discord.reasons(GOLD), bot.discord.reasons(GREEN)) == (["followed"], [])


async def test_following_is_for_spectators_of_a_game_under_way(bot, monkeypatch):
    monkeypatch.setattr(quotas, "FOLLOWERS", 1)
    await bot.apply(running := await bot.start(), spectators.follow, GOLD)
    for table_id, person, cause in [
        (running, RED, "already-seated"),
        (running, GREEN, "too-many-followers"),
        (await bot.open(), GOLD, "not-started"),
    ]:
        with pytest.raises(Refused, match=cause):
            await bot.apply(table_id, spectators.follow, person)


async def test_following_is_exported_and_erased(bot):
    await bot.apply(table_id := await bot.start(), spectators.follow, GOLD)
    assert json.loads(await privacy.person_export(bot.read, GOLD.id))["games"][0]["following"]
    assert json.loads(await privacy.server_export(bot.service, GUILD))["games"][0]["followers"] == [GOLD.id]
    await privacy.erase_person(bot.service, GOLD.id)
    assert (await bot.table(table_id)).followers == await bot.read.tables.mentioning_user(GOLD.id) == []
