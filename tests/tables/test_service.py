"""Transactions, their listeners and hooks, and tables that the bot runs by itself."""

import pytest

from bot.core import common_settings
from bot.core.transaction import Hooks, TableRequest
from bot.features.results.store import Results
from bot.tables.lobby import opening, seating
from bot.tables.occupants import computer_for
from bot.tables.play import ending
from bot.tables.seats import seat_handover
from engine.moves import Refused
from engine.setup import Setting
from tests.tables.harness import BLUE, GAMES, GOLD, GUILD, RED


async def test_a_table_without_a_host_is_opened_in_a_thread_started_handed_over_and_ended(bot):
    request = TableRequest(GUILD, "ascending", people=[RED, BLUE], computers=["easy"])
    table = await opening.open_in_thread(bot.service, bot.discord, request, 7, "Round 1")
    assert bot.discord.threads == {table.channel_id: (7, "Round 1", [RED.id, BLUE.id])}
    await bot.apply(table.id, seating.start)
    await bot.apply(table.id, seat_handover.hand_over, 0, computer_for(table, "hard"))
    table = await bot.table(table.id)
    assert (table.status, table.host, table.user_ids) == ("running", None, [BLUE.id])
    await bot.apply(table.id, ending.abandon)
    assert bot.discord.boards[table.id].status == "abandoned"


async def test_a_refused_lobby_leaves_no_thread(bot):
    request = TableRequest(GUILD, "ascending", RED, {"mode": "solo"}, people=[BLUE])
    with pytest.raises(Refused, match="table-full"):
        await opening.open_in_thread(bot.service, bot.discord, request, 7, "Solo")
    assert not bot.discord.threads


async def test_listeners_hear_of_a_commit_but_not_of_a_refusal(bot):
    table_id, heard = await bot.open(), []
    bot.service.on_commit.append(lambda table: heard.append(table.user_ids))
    await bot.apply(table_id, seating.join, BLUE)
    with pytest.raises(Refused, match="host-only"):
        await bot.apply(table_id, seating.start, GOLD)
    assert heard == [[RED.id, BLUE.id]]


async def test_a_hook_that_fails_takes_the_ending_back(bot):
    class Failing(Hooks):
        async def ended(self, tx):
            raise Refused("stale")

    table_id = await bot.start()
    bot.service.hooks = [*bot.service.hooks, Failing()]
    with pytest.raises(Refused):
        await bot.apply(table_id, seat_handover.resign, RED)
    assert (await bot.table(table_id)).status == "running"
    assert await bot.read[Results].all_of_person(RED.id) == []


async def test_a_stored_table_gets_the_defaults_of_new_settings(bot, monkeypatch):
    table_id, rules = await bot.open(), GAMES["neutronium"]
    monkeypatch.setattr(rules, "settings", (*rules.settings, Setting("fog", ("thin", "thick"), "thin")))
    added = (*common_settings.COMMON_SETTINGS, Setting("music", ("on", "off"), "off"))
    monkeypatch.setattr(common_settings, "COMMON_SETTINGS", added)
    table = await bot.table(table_id)
    assert (table.settings["fog"], table.common_settings["music"]) == ("thin", "off")
