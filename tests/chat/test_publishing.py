"""Boards and pings on a Discord that refuses, forgets and remembers nonces."""

from datetime import datetime

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.http import router

from bot import create_bot
from bot.chat.publisher import access
from bot.core.time import HOUR, MINUTE
from bot.store import backups
from tests.chat.server import said

pytestmark = pytest.mark.usefixtures("strict_discord")


@pytest.fixture
async def server(server):
    server.use_text_boards()
    return server


def boards(server):
    return [m for m in server.messages() if m.components and not m.content.startswith("<@")]


def requests(server):
    return sum(request.path.startswith("/channels/") for request in server.env.http_requests)


def refuse(server, code=50001):
    server.env.inject_error("*", "/channels/*", status=403, code=code, times=None)


async def deny(server, **permissions):
    denied = discord.Permissions(attach_files=True, **permissions).value
    overwrite = Overwrite(target_id=server.env.bot.user.id, type=1, allow=0, deny=denied)
    server.env.backend.set_overwrite(server.channel.id, overwrite)
    await server.env.settle()


def mentioned(server, actor):
    return any(f"<@{actor.id}>" in message.content for message in server.messages())


@pytest.mark.parametrize("seconds", [MINUTE, 2 * HOUR])
async def test_board_and_ping_follow_within_ten_minutes_of_access_returning(server, seconds):
    await server.start(clock="12h")
    _, other = await server.in_order()
    refuse(server)
    await server.pass_turn()
    await server.env.advance_time(seconds)
    server.env.backend.faults.clear()
    before = len(server.pings(other))
    await server.env.advance_time(10 * MINUTE)
    assert len(server.pings(other)) == before + 1
    assert "rolls" in server.text()
    assert len(boards(server)) == 1
    assert (await server.table()).deadline > server.tables.now() + 11.8 * HOUR


async def test_a_refused_ping_stops_the_clock_and_is_sent_later(server):
    await server.start(clock="2m")
    mover = await server.mover()
    await server.slash(mover, "hand")
    refuse(server)
    await server.env.advance_time(20 * MINUTE)
    assert (await server.table()).last_entry == 0
    server.env.backend.faults.clear()
    before = len(server.pings(mover))
    await server.slash(server.gold, "help")
    assert len(server.pings(mover)) == before + 1


@pytest.mark.parametrize("restart", [False, True])
async def test_any_interaction_brings_the_board_back_at_once(server, restart):
    await server.start()
    refuse(server)
    await server.slash(await server.mover(), "roll")
    if restart:
        await server.restart()
    server.env.backend.faults.clear()
    await server.slash(server.gold, "help")
    assert "rolls" in server.board().content


async def test_no_request_is_spent_while_the_cache_says_that_it_would_be_refused(server):
    await server.start()
    await deny(server, view_channel=True)
    await server.slash(await server.mover(), "roll")
    before = requests(server)
    await server.pass_turn()
    await server.env.advance_time(HOUR)
    assert requests(server) == before
    await deny(server)
    await server.env.advance_time(10 * MINUTE)
    assert mentioned(server, await server.mover())


async def test_refusals_that_the_cache_cannot_explain_have_a_budget(server, monkeypatch):
    monkeypatch.setattr(access, "REFUSALS_ALLOWED", 3)
    await server.restart()
    await server.start()
    refuse(server)
    await server.slash(await server.mover(), "roll")
    before = requests(server)
    for _ in range(8):
        await server.slash(server.gold, "help")
    assert requests(server) - before == 2
    server.env.backend.faults.clear()
    await server.env.advance_time(20 * MINUTE)
    assert "rolls" in server.text()


async def test_a_ping_after_an_undo_does_not_reuse_a_nonce(server):
    await server.start(game="ascending")
    mover = await server.mover()
    await server.slash(mover, "hand")
    await server.env.advance_time(46)
    await server.press(mover, "Pass")
    assert said(await server.slash(mover, "game undo")) == "Your move is taken back."
    await server.env.advance_time(46)
    assert server.messages()[-1].content.startswith(f"<@{mover.id}>")


async def test_the_boards_of_a_discarded_future_go_after_a_restore(server, tmp_path):
    await server.start()
    backups.back_up(server.database, backup := tmp_path / "backup.db")
    await server.both_move()
    backups.restore(backup, restored := tmp_path / "restored.db", datetime(2030, 1, 1))
    await server.env.restart_bot(create_bot(restored))
    assert [board.id for board in boards(server)] == [server.messages()[-1].id]
    await server.press(await server.mover(), "Roll")
    assert (await server.table()).last_entry == 1


async def test_an_unrecorded_board_goes_only_once_its_successor_is_recorded(
    server, strict_discord, monkeypatch
):
    """Until then a crash leaves the unrecorded board as the only way to find its successor."""
    await server.start()
    recorded = server.sql("SELECT display FROM games")
    await server.both_move()
    server.sql(f"UPDATE games SET display = X'{recorded[0][0].hex()}'")
    table, stored_at_deletion = await server.table(), []

    def watch(backend, method, path, **rest):
        if method == "DELETE":
            stored_at_deletion.append(server.sql("SELECT display FROM games")[0][0])
        return strict_discord.dispatch(backend, method, path, **rest)

    monkeypatch.setattr(router, "dispatch", watch)
    await server.slash(server.red, "board")
    (board,) = boards(server)
    assert (await server.tables.read.tables.published(table.id)).message_id == board.id
    assert str(board.id).encode() in stored_at_deletion[-1]


@pytest.mark.parametrize("narrated", [False, True])
async def test_a_board_that_could_not_be_retired_is_retired_later(server, narrated):
    await server.start()
    if narrated:
        await server.pass_turn()
    await server.slash(server.red, "board")
    if narrated:
        await server.move_by_command()
        await server.slash(server.red, "board")
        await server.env.advance_time(1)
    old = server.board().id
    server.env.inject_error("*", f"/channels/*/messages/{old}", status=503, times=None)
    await server.slash(server.red, "board")
    assert len(boards(server)) == 2
    server.env.backend.faults.clear()
    await server.env.advance_time(2 * MINUTE)
    assert len(boards(server)) == 1
    assert ("rolls" in server.text()) == narrated


@pytest.mark.parametrize("code", [0, 10008])
async def test_a_404_on_posting_is_tried_again_without_alarm(server, code):
    await server.start()
    old = server.board().id
    server.env.inject_error("POST", "/channels/*/messages", status=404, code=code, times=6)
    await server.slash(server.red, "board")
    await server.env.advance_time(10 * MINUTE)
    assert [board.id > old for board in boards(server)] == [True]


async def test_a_server_whose_uploads_are_limited_gets_the_board_in_words(server):
    server.channel = server.guild.create_text_channel("pictures")
    await server.start()
    server.env.inject_error("PATCH", "/channels/*", status=403, code=400001)
    await server.slash(await server.mover(), "roll")
    assert "rolls" in server.board().content
    assert not server.board().attachments
