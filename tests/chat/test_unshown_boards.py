"""No reply claims what the channel does not show, and `/server check` finds out why it does not."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.chat import replies
from tests.chat import knobs
from tests.chat.server import answer, control, said


@pytest.fixture
async def private_thread(server, strict_discord):
    parent = server.env.bot.get_channel(server.channel.id)
    thread = await parent.create_thread(name="secret", type=discord.ChannelType.private_thread)
    for person in (*server.people, server.manager):
        await thread.add_user(discord.Object(person.id))
    await server.env.settle()
    strict_discord.private_threads.add(thread.id)
    server.channel = knobs.handle_of(server.env, server.guild, thread.id)


async def test_a_game_in_a_private_thread_is_played_on_private_copies(server, private_thread, strict_discord):
    lobby = answer(await server.slash(server.red, "game new", game="neutronium"))
    assert "lobby is open" not in lobby.content
    assert "Mention me in it" in lobby.content
    assert "Players (2/6)" in await server.ask(server.blue, "game join")
    lobby = answer(await server.slash(server.red, "board"))
    board = answer(await server.press(server.red, "Start", lobby))
    assert board.attachments
    assert control(board, "Roll")
    reply = answer(await server.slash(mover := await server.mover(), "board"))
    assert "Here is the board" not in reply.content
    assert "cannot post the board" in said(await server.press(mover, "Roll", reply))
    strict_discord.private_threads.clear()
    assert await server.ask(mover, "board") == "Here is the board."
    assert "rolls" in server.board().content


async def test_an_announcement_that_is_refused_is_given_in_private(server, private_thread):
    assert "Only you can see this" in await server.ask(server.red, "roll")


async def test_a_campaigns_message_that_is_refused_goes_to_another_channel(server, private_thread):
    reply = await server.ask(server.red, "campaign new", name="Winter Cup", game="ascending")
    assert "If I cannot post here" in reply
    assert "Winter Cup" in server.text(server.guild.channels["table"])


async def test_a_voice_chat_needs_connect(server):
    voice = server.guild.create_voice_channel("voice")
    denied = discord.Permissions(connect=True).value
    server.env.backend.set_overwrite(voice.id, Overwrite(server.env.bot.user.id, 1, 0, denied))
    assert "Connect" in await server.ask(server.red, "game new", voice, game="neutronium")
    assert await server.table(voice) is None


async def test_a_board_that_discord_failed_to_take_is_not_claimed(server):
    server.use_text_boards()
    await server.start()
    server.env.inject_error("POST", "/channels/*", status=503, times=2)
    reply = answer(await server.slash(server.red, "board"))
    assert "could not update the board" in reply.content
    assert control(reply, "Roll")


async def test_a_slow_board_is_not_claimed(server, monkeypatch):
    await server.start()
    monkeypatch.setattr(replies, "BOARD_PATIENCE", 0)
    assert "will follow" in await server.ask(server.red, "board")


async def test_a_reply_whose_picture_is_refused_comes_without_it(server):
    await server.start(game="ascending")
    server.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    assert "refused my attachment" in await server.ask(await server.mover(), "flick")


def posts(server):
    """The channel's messages, without the notice of a new thread, to which simcord gives an id of its own."""
    return [m for m in server.messages() if m.content != "Starwarden check"]


async def test_the_check_passes_and_clears_up(server):
    server.offer_server_commands_to_all()
    assert "Manage Server" in await server.ask(server.red, "server check")
    report = await server.ask(server.manager, "server check")
    assert (report.count("✅"), report.count("❌")) == (7, 0)
    assert len(server.pings(server.manager)) == 1
    (ping,) = posts(server)
    assert "Buttons work" in said(await server.press(server.manager, "Finish the check", ping))
    assert posts(server) == []


async def test_the_check_names_each_missing_permission(server):
    channel = server.channel_without("attach_files", "create_public_threads")
    failed = [
        line
        for line in (await server.ask(server.manager, "server check", channel)).split("\n")
        if "❌" in line
    ]
    assert [line.split("I lack: ")[1].split(".")[0] for line in failed] == [
        "Attach Files",
        "Create Public Threads",
    ]


async def test_the_check_finds_what_permissions_do_not_show(server, private_thread):
    report = await server.ask(server.manager, "server check")
    assert "❌ Posting: I am not a member of this private thread" in report
    assert "✅" not in report
