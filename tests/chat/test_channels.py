"""Channels vanish, lock and refuse, and no game is stranded."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.core.time import DAY, HOUR
from tests.chat import knobs
from tests.chat.server import answer, controls, said


def posts(server):
    return [
        r for r in server.env.http_requests if r.path.startswith(f"/channels/{server.channel.id}/messages")
    ]


async def test_a_game_is_resumed_elsewhere_after_its_channel_was_deleted(server):
    await server.start()
    await server.pass_turn()
    before, game = await server.state(), (await server.table()).id
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    server.channel = server.guild.create_text_channel("new")
    assert "paused" in await server.ask(server.gold, "game list")
    assert "no seat" in await server.ask(server.gold, "game resume", table=game)
    await server.slash(server.blue, "game resume")
    assert await server.state() == before
    await server.move_by_buttons()
    assert await server.state() != before


async def test_a_running_game_moves_only_to_a_free_channel(server):
    taken, free = (server.guild.create_text_channel(name) for name in ("taken", "free"))
    await server.start()
    await server.start(server.gold, server.green, channel=taken)
    (choice,) = await server.red.autocomplete(free, "game resume", "table", "")
    assert "already has a game" in await server.ask(server.red, "game resume", taken, table=choice["value"])
    await server.slash(server.red, "game resume", free, table=choice["value"])
    assert server.board(free).attachments
    assert not any(message.components for message in server.messages())


async def test_a_channel_that_went_while_the_bot_was_down_pauses_its_game(server):
    await server.start()
    game = (await server.table()).id
    server.env.inject_error("*", f"/channels/{server.channel.id}/*", status=404, code=10003, times=None)
    await server.env.advance_time(60)
    table = await server.tables.read.tables.get(game)
    assert (table.status, table.channel_id) == ("paused", None)


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_board_that_cannot_be_edited_is_posted_anew(server, status, code):
    await server.start()
    old = server.board().id
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code)
    await server.slash(await server.mover(), "roll")
    assert server.board().id != old
    assert "rolls" in server.board().content


async def test_a_reminder_brings_a_deleted_board_back(server):
    await server.start()
    server.env.backend.delete_message(server.channel.id, server.board().id)
    await server.env.advance_time(DAY + 60)
    await server.move_by_buttons()
    assert (await server.table()).last_entry == 1


async def test_a_locked_thread_costs_no_turn_and_stops_no_other_ping(server):
    other = server.guild.create_text_channel("other")
    await server.start(clock="2m")
    await server.start(server.gold, server.green, channel=other)
    server.env.inject_error("*", f"/channels/{server.channel.id}/*", status=403, code=160005, times=None)
    before = len(posts(server))
    await server.env.advance_time(HOUR)
    table = await server.table()
    assert (table.status, table.wait.turn) == ("running", 1)
    assert len(posts(server)) - before <= 12
    assert len(server.pings(await server.mover(other))) == 1


async def test_with_a_permission_lost_it_is_named_and_play_goes_on_in_private(server):
    await server.start()
    mover = await server.mover()
    server.env.backend.set_overwrite(server.channel.id, _denial(server, view_channel=True))
    reply = answer(await server.slash(mover, "roll"))
    assert "View Channel" in reply.content
    await controls(reply)[0].use(mover)
    assert (await server.table()).last_entry == 2
    server.env.backend.set_overwrite(server.channel.id, _denial(server))
    await server.slash(mover, "board")
    assert "rolls" in server.board().content


def _denial(server, **permissions):
    return Overwrite(
        target_id=server.env.bot.user.id, type=1, allow=0, deny=discord.Permissions(**permissions).value
    )


async def test_what_automod_blocks_is_sent_again_without_names(server):
    await server.slash(server.add("Rudeword"), "game new", game="neutronium")
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=200000)
    await server.slash(server.blue, "game join")
    assert "Players (2/6)" in server.board().content
    assert "Rudeword" not in server.board().content


async def test_a_board_that_discord_failed_to_take_follows_later_with_its_narration(server):
    await server.start()
    server.env.inject_error("*", "/channels/*/messages*", status=503, times=3)
    await server.slash(await server.mover(), "roll")
    await server.env.advance_time(30)
    assert "rolls" not in server.text()
    await server.env.advance_time(10)
    assert server.text().count("rolls") == 1


async def test_a_click_acknowledged_too_late_does_not_happen(server):
    await server.start()
    server.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    server.unanswered = 1
    await server.press(await server.mover(), "Roll")
    assert (await server.table()).last_entry == 0


async def test_a_move_stands_when_its_answer_is_lost(server):
    await server.start()
    server.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    server.unanswered = 1
    await server.slash(await server.mover(), "roll")
    assert "rolls" in server.board().content


async def test_a_control_of_an_unknown_version_brings_the_current_board(server):
    await server.start()
    result = await knobs.click_as_remembered(server.red, server.channel, server.board(), "0/roll")
    assert "out of date" in said(result)
    assert answer(result).attachments
