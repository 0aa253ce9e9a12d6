"""What a lobby does by itself, and who is told of it."""

import json

import pytest

from bot.core import preferences
from bot.core.time import DAY, HOUR, MINUTE
from bot.core.transaction import TableRequest
from bot.features.privacy import personal_data
from bot.store import quotas
from bot.store.server_transfer import move_servers
from bot.tables.lobby import alerts, matchmaking, opening, seating, table_settings
from engine.moves import Refused
from tests.tables.harness import BLUE, GOLD, GREEN, GUILD, MANAGER, MOVED_ROWS, RED


async def status(bot, table_id):
    return (await bot.table(table_id)).status


async def fitting(bot, pace):
    return [
        table.id for table in await matchmaking.fitting(bot.service, GUILD, MANAGER.id, "neutronium", pace)
    ]


async def open_with_alerts(bot, channel_id, game="neutronium"):
    table = await opening.open_table(bot.service, TableRequest(GUILD, game, RED, alerts=True), channel_id)
    await bot.settle()
    return table.id


async def test_a_lobby_starts_when_its_seats_are_taken_and_everybody_hears_of_it(bot):
    table_id = await bot.open(seats="3", clock="1d")
    await bot.apply(table_id, matchmaking.join, BLUE)
    await bot.wait(HOUR)
    assert await status(bot, table_id) == "lobby"
    await bot.apply(table_id, matchmaking.join, GOLD)
    assert await status(bot, table_id) == "running"
    assert sorted(bot.discord.reasons(p)[-1] for p in (RED, BLUE, GOLD)) == ["started", "started", "turn"]


async def test_a_full_lobby_waits_for_consent_and_takes_nobody_else(bot):
    table_id = await bot.open(game="ascending", seats="2", modules="sublight")
    await bot.apply(table_id, matchmaking.join, BLUE)
    with pytest.raises(Refused, match="table-full"):
        await bot.apply(table_id, matchmaking.join, GOLD)
    await bot.apply(table_id, table_settings.agree, BLUE)
    assert await status(bot, table_id) == "running"


async def test_seats_have_to_suit_the_game_and_the_people(bot):
    table_id = await bot.open(RED, BLUE, GOLD, game="ascending")
    for by, seats, cause in [(RED, "5", "seats-beyond"), (RED, "2", "too-many"), (BLUE, "4", "host-only")]:
        with pytest.raises(Refused, match=cause):
            await bot.apply(table_id, table_settings.configure, by, {"seats": seats})
    alone = await bot.open(GREEN, game="ascending", seats="2")
    await bot.apply(alone, table_settings.configure, GREEN, {"mode": "solo"})
    table = await bot.table(alone)
    assert (table.status, table.seats_wanted) == ("lobby", None)


async def test_a_live_lobby_starts_once_those_who_joined_long_ago_have_answered(bot):
    table_id = await bot.open(seats="2", clock="5m")
    await bot.wait(11 * MINUTE)
    await bot.apply(table_id, matchmaking.join, BLUE)
    assert (bot.discord.reasons(RED), bot.discord.reasons(BLUE)) == (["computers", "still-there"], [])
    await bot.restart(down_for=10 * MINUTE)
    await bot.wait(2 * MINUTE)
    await bot.apply(table_id, matchmaking.confirm_presence, RED)
    # The outage cost Red nothing, but by now it is Blue who joined long ago.
    assert bot.discord.reasons(BLUE) == ["still-there"]
    await bot.apply(table_id, matchmaking.confirm_presence, BLUE)
    assert await status(bot, table_id) == "running"


async def test_who_does_not_answer_loses_the_seat_and_the_lobby_goes_on(bot):
    table_id = await bot.open(RED, BLUE, seats="3", clock="5m")
    await bot.wait(11 * MINUTE)
    await bot.apply(table_id, matchmaking.join, GOLD)
    await bot.restart()
    await bot.wait(3 * MINUTE)
    table = await bot.table(table_id)
    assert (table.status, table.host, table.user_ids) == ("lobby", GOLD.id, [GOLD.id])
    assert [bot.discord.reasons(person)[-1] for person in (RED, BLUE, GOLD)] == ["dropped", "dropped", "host"]
    assert await fitting(bot, "now") == [table_id]


async def test_after_a_wait_any_of_its_people_may_fill_a_live_lobby_with_computers(bot):
    table_id = await bot.open(RED, BLUE, seats="4", clock="5m")
    with pytest.raises(Refused, match="host-only"):
        await bot.apply(table_id, matchmaking.fill_with_computers, BLUE)
    await bot.restart()
    await bot.wait(5 * MINUTE)
    assert bot.discord.reasons(BLUE) == ["computers"]
    with pytest.raises(Refused, match="not-seated"):
        await bot.apply(table_id, matchmaking.fill_with_computers, GOLD)
    await bot.apply(table_id, matchmaking.fill_with_computers, BLUE)
    table = await bot.table(table_id)
    assert (table.status, [o.skill for o in table.occupants]) == ("running", [None, None, "normal", "normal"])


@pytest.mark.parametrize(
    ("settings", "lifetime"),
    [
        ({"seats": "3", "clock": "5m"}, HOUR),
        ({"seats": "3", "clock": "1d"}, 7 * DAY),
        ({"clock": "5m"}, 7 * DAY),
    ],
)
async def test_a_lobby_expires_when_nobody_has_done_anything_in_it(bot, settings, lifetime):
    table_id = await bot.open(**settings)
    await bot.wait(30 * MINUTE)
    await bot.apply(table_id, matchmaking.join, BLUE)
    await bot.restart(down_for=lifetime - MINUTE)
    assert await status(bot, table_id) == "lobby"
    await bot.wait(MINUTE)
    assert await status(bot, table_id) == "abandoned"
    assert bot.discord.reasons(RED)[-1] == bot.discord.reasons(BLUE)[-1] == "expired"


async def test_a_table_that_the_bot_runs_is_never_offered_joined_or_expired(bot):
    table_id = await bot.open(None, RED, BLUE, clock="1d")
    assert await fitting(bot, "daily") == []
    with pytest.raises(Refused, match="seats-assigned"):
        await bot.apply(table_id, matchmaking.join, GOLD)
    await bot.restart(down_for=30 * DAY)
    await bot.apply(table_id, seating.start)
    assert await status(bot, table_id) == "running"


async def test_the_lobbies_that_fit_a_pace_come_with_the_soonest_to_start_first(bot):
    unclocked, slow = await bot.open(), await bot.open(clock="3d")
    large, small = await bot.open(clock="5m", seats="4"), await bot.open(clock="2m", seats="2")
    await bot.open(game="ascending", clock="5m")
    await bot.start(clock="15m")
    assert await fitting(bot, "now") == [small, large, unclocked]
    await bot.wait(HOUR)
    assert await fitting(bot, "now") == []
    assert set(await fitting(bot, "daily")) == {unclocked, slow}


async def test_a_member_is_told_of_their_games_lobbies_at_most_once_an_hour(bot):
    for person, games in [(RED, ["neutronium"]), (BLUE, ["neutronium", "ascending"]), (GOLD, ["ascending"])]:
        await alerts.choose(bot.service, GUILD, person.id, games)
    await open_with_alerts(bot, 1)
    await bot.restart()
    await bot.wait(MINUTE)
    assert [len(bot.discord.reasons(person)) for person in (RED, BLUE, GOLD)] == [0, 1, 0]
    await alerts.choose(bot.service, GUILD, BLUE.id, ["ascending"])
    for channel_id, told in [(2, 1), (3, 2)]:
        await bot.wait(50 * MINUTE)
        await open_with_alerts(bot, channel_id, "ascending")
        await bot.wait(MINUTE)
        assert bot.discord.reasons(BLUE) == ["new-lobby"] * told
    assert not any(ping.direct for _, ping in bot.discord.pings)


async def test_nobody_is_told_in_or_after_quiet_hours_nor_of_a_game_that_has_begun(bot):
    await alerts.choose(bot.service, GUILD, BLUE.id, ["neutronium"])
    await preferences.update(bot.service, BLUE.id, lambda chosen: setattr(chosen, "quiet", (22, 2)))
    await open_with_alerts(bot, 1)
    await bot.wait(3 * HOUR)
    await bot.apply(table_id := await open_with_alerts(bot, 2), seating.add_computer, RED, "easy")
    await bot.apply(table_id, seating.start, RED)
    await bot.wait(HOUR)
    assert bot.discord.reasons(BLUE) == []


async def test_with_more_members_than_one_message_holds_they_take_turns(bot, monkeypatch):
    monkeypatch.setattr(quotas, "ALERTS_A_LOBBY", 2)
    for person in (BLUE, GOLD, GREEN):
        await alerts.choose(bot.service, GUILD, person.id, ["neutronium"])
    for channel_id in (1, 2):
        await open_with_alerts(bot, channel_id)
        await bot.wait(2 * HOUR)
    assert sorted(len(bot.discord.reasons(person)) for person in (BLUE, GOLD, GREEN)) == [1, 1, 2]


async def test_alerts_are_exported_moved_with_their_quiet_hours_and_erased(bot, tmp_path):
    await alerts.choose(bot.service, GUILD, BLUE.id, ["neutronium"])
    await preferences.update(bot.service, BLUE.id, lambda chosen: setattr(chosen, "quiet", (10, 12)))
    await bot.shut_down()
    move_servers(bot.path, tmp_path / "other.db", lambda guild_id: True, MOVED_ROWS)
    bot.path = tmp_path / "other.db"
    await bot.start_up()
    mine = json.loads(await personal_data.person_export(bot.service, BLUE.id))
    assert (mine["lobby_alerts"][0]["game"], mine["preferences"]["quiet"]) == ("neutronium", [10, 12])
    servers = json.loads(await personal_data.server_export(bot.service, GUILD))
    assert servers["lobby_alerts"] == [{"game": "neutronium", "user_id": BLUE.id}]
    table_id = await open_with_alerts(bot, 1)
    await bot.wait(MINUTE)
    await personal_data.erase_person(bot.service, BLUE.id)
    assert await bot.read.lobby_alerts.of_server(GUILD) == (await bot.table(table_id)).news == []
