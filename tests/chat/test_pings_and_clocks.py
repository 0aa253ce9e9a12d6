"""Pings, reminders and the turn clock, on the simulated clock."""

import discord

from bot.core.time import DAY, HOUR
from tests.chat.server import answer


async def test_someone_at_the_table_is_pinged_after_45_seconds_and_someone_away_at_once(server):
    await server.start()
    mover, other = await server.in_order()
    await server.env.advance_time(44)
    assert not server.pings(mover)
    await server.env.advance_time(2)
    assert server.pings(mover) == [f"<@{mover.id}>, it is your move."]
    await server.pass_turn()
    assert server.board().content.endswith(f"<@{other.id}>, it is your move.")
    assert len(server.pings(other)) == 1
    assert f"<@{mover.id}>" not in server.text()


async def test_a_click_puts_the_ping_off(server):
    await server.start()
    mover = await server.mover()
    await server.env.advance_time(30)
    await server.press(mover, "My cards")
    await server.env.advance_time(40)
    assert not server.pings(mover)
    await server.env.advance_time(6)
    assert server.pings(mover)


async def test_a_week_of_reminders_across_a_restart(server):
    server.use_text_boards()
    await server.start()
    mover, other = await server.in_order()
    await server.env.advance_time(60)
    for day in range(1, 9):
        await server.env.advance_time(DAY)
        assert len(server.pings(mover)) == 1 + min(day, 7)
        if day == 3:
            await server.restart()
    assert "still waiting" in server.board().content
    (told,) = server.pings(other)
    assert "`/game replace` passes their seat on" in told


async def test_quiet_hours_hold_a_ping_until_they_end(server):
    for person in (server.red, server.blue):
        await server.slash(person, "me", quiet="22 - 8", timezone="berlin")
    assert server.env.now().isoformat().startswith("2026-01-01T00:00")
    await server.start()
    mover = await server.mover()
    await server.env.advance_time(7 * HOUR - 10)
    assert not server.pings(mover)
    await server.env.advance_time(20)
    assert len(server.pings(mover)) == 1


async def test_me_refuses_what_it_cannot_read(server):
    assert "such as `22-8`" in await server.ask(server.red, "me", quiet="25-3")
    assert "time zone “Atlantis”" in await server.ask(server.red, "me", pings="off", timezone="Atlantis")
    assert (await server.tables.read.preferences.get(server.red.id)).pings == "channel"


async def test_pings_can_be_switched_off_from_the_panel(server):
    await server.start()
    mover = await server.mover()
    await server.press(mover, "Pings: None", answer(await server.slash(mover, "me")))
    await server.env.advance_time(DAY + HOUR)
    assert not server.pings(mover)


async def test_a_ping_by_dm_falls_back_to_the_channel_when_dms_are_closed(server):
    await server.start()
    mover, other = await server.in_order()
    for person in (mover, other):
        await server.slash(person, "me", pings="dm")
    await server.env.advance_time(60)
    assert f"/{server.channel.id}/" in mover.user.dm_channel.last_message.content
    assert not server.pings(mover)
    server.env.inject_error("POST", f"/channels/{other.user.dm_channel.id}/messages", status=403, code=50007)
    await server.pass_turn()
    assert len(server.pings(other)) == 1


async def test_turns_links_the_games_that_wait_on_me(server):
    await server.start()
    mover, other = await server.in_order()
    assert f"{server.channel.id}/{server.board().id}" in await server.ask(mover, "turns")
    assert "No game on this server is waiting" in await server.ask(other, "turns")


async def test_when_the_clock_runs_out_the_computer_finishes_that_turn(server):
    await server.start(clock="5m")
    mover, other = await server.in_order()
    assert f"<t:{server.env.now().timestamp() + 300:.0f}:R>" in server.board().content
    await server.env.advance_time(299)
    assert "running out" in server.pings(mover)[-1]
    assert await server.mover() is mover
    await server.env.advance_time(2)
    assert await server.mover() is other
    assert "is out of time" in server.text()
    await server.pass_turn()
    assert await server.mover() is mover


async def test_after_three_misses_the_computer_keeps_the_seat_until_its_player_is_back(server):
    server.use_text_boards()
    await server.start(clock="2m", board="large")
    sleeper, other = await server.in_order()
    for _ in range(3):
        assert await server.mover() is sleeper
        await server.env.advance_time(121)
        await server.pass_turn()
    assert await server.mover() is other
    await server.press(sleeper, "I'm back")
    await server.pass_turn()
    assert await server.mover() is sleeper


async def test_a_table_that_everyone_has_left_pauses(server):
    server.use_text_boards()
    await server.start(clock="2m", board="large")
    await server.env.advance_time(HOUR)
    table = await server.table()
    assert (table.status, table.wait.turn) == ("paused", 6)


async def test_a_clock_survives_a_restart(server):
    await server.start(clock="5m")
    mover, other = await server.in_order()
    await server.env.advance_time(200)
    await server.restart()
    await server.env.advance_time(99)
    assert await server.mover() is mover
    await server.env.advance_time(2)
    assert await server.mover() is other


async def test_the_bots_downtime_costs_nobody_a_turn(server):
    await server.start(clock="5m")
    mover, other = await server.in_order()
    await server.env.advance_time(200)
    await server.env.bot.wake_timer.stop()
    server.env.backend.advance_clock(3 * HOUR)
    await server.restart()
    await server.env.advance_time(HOUR)
    assert "The clock waits until" in server.board().content
    await server.slash(mover, "orders", away="no")
    await server.env.advance_time(99)
    assert await server.mover() is mover
    await server.env.advance_time(2)
    assert await server.mover() is other


async def test_a_pause_stops_the_clock(server):
    await server.start(clock="2m")
    mover, other = await server.in_order()
    await server.slash(other, "game pause")
    assert "paused" in await server.ask(mover, "roll")
    await server.env.advance_time(HOUR)
    await server.press(other, "Resume")
    await server.env.advance_time(119)
    assert await server.mover() is mover


async def test_a_clock_is_set_during_play_once_the_other_agrees(server):
    await server.start()
    mover, other = await server.in_order()
    assert "once the other players agree" in await server.ask(
        server.red, "game settings", setting="clock", value="2m"
    )
    await server.env.advance_time(600)
    assert "needs everybody's consent" in server.pings(server.blue)[-1]
    await server.press(server.blue, "Agree: Turn clock 2 minutes")
    await server.slash(mover, "orders", away="no")
    await server.env.advance_time(121)
    assert await server.mover() is other


async def test_a_game_cannot_be_moved_out_of_sight_and_its_old_channel_says_where_it_went(server):
    await server.start()
    table, denied = await server.table(), discord.PermissionOverwrite(view_channel=False)
    hidden = server.guild.create_text_channel("hidden", overwrites={server.blue: denied})
    assert "**Blue** cannot read this channel" in await server.ask(
        server.red, "game resume", hidden, table=table.id
    )
    await server.slash(
        server.red, "game resume", there := server.guild.create_text_channel("open"), table=table.id
    )
    assert f"This game has moved to <#{there.id}>" in server.text()


async def test_turns_shows_no_clock_but_ones_own(server):
    await server.start(clock="1d", length="level-2")
    mover, other = await server.in_order()
    await server.press(mover, "Send", answer(await server.slash(mover, "trade", player=other, give_nn=1)))
    assert "<t:" in await server.ask(mover, "turns")
    listed = await server.ask(other, "turns")
    assert "discord.com/channels" in listed
    assert "<t:" not in listed
