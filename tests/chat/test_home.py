"""A server's home channel, its feed, and following a game."""

import json

import discord
import pytest

from tests.chat.server import answer, said


async def name_home(server, channel, actor=None):
    return answer(await (actor or server.manager).slash(server.channel, "server channel", channel=channel))


async def finish_a_game(server, home):
    """Blue resigns a game against Red, whose thread is returned."""
    await server.slash(server.red, "game new", game="neutronium", seats="2")
    thread = home.threads[-1]
    await server.press(server.blue, "Join", channel=thread)
    await server.both_move(thread)
    await server.confirmed(server.blue, "game resign", thread)
    return thread


@pytest.mark.parametrize("kind", ["text", "forum"])
async def test_every_new_table_opens_as_a_thread_in_the_home(server, kind):
    home = getattr(server.guild, f"create_{kind}_channel")("games")
    assert home.mention in (await name_home(server, home)).content
    await server.restart()
    replies = [
        await server.slash(server.red, "game new", game="neutronium"),
        await server.press(server.blue, "Learn Ascending", answer(await server.slash(server.blue, "help"))),
        await server.press(server.gold, "Now.*Ascending", answer(await server.slash(server.gold, "play"))),
    ]
    for reply, thread, host in zip(replies, home.threads, ("Red", "Blue", "Gold"), strict=True):
        assert thread.mention in said(reply)
        assert f"**{host}** · host" in server.board(thread).content
    assert not server.messages()


async def test_a_result_goes_to_a_text_home_and_a_rematch_stays_in_its_thread(server):
    await name_home(server, home := server.guild.create_text_channel("games"))
    thread = await finish_a_game(server, home)
    (result,) = [message for message in server.messages(home) if message.components]
    assert "**Red**" in result.content
    assert thread.mention in result.content
    assert answer(await server.press(server.gold, "Replay", result)).attachments
    await server.press(server.red, "Rematch", channel=thread)
    assert (await server.table(thread)).status == "lobby"


async def test_a_forum_has_one_post_for_results_which_is_made_again_if_deleted(server):
    await name_home(server, home := server.guild.create_forum_channel("games"))
    for results in (1, 2, 1):
        await finish_a_game(server, home)
        (feed,) = [thread for thread in home.threads if thread.name == "Results"]
        assert server.text(feed).count("**Red**") == results
        if results == 2:
            server.env.backend.delete_channel(feed.id)
        await server.restart()


async def test_the_rematch_of_an_older_game_moves_to_the_home_once(server):
    await server.start()
    await server.confirmed(server.blue, "game resign")
    await name_home(server, home := server.guild.create_text_channel("games"))
    assert "no seat" in said(await server.press(server.gold, "Rematch"))
    replies = [said(await server.press(person, "Rematch")) for person in (server.red, server.blue)]
    (thread,) = home.threads
    assert all(thread.mention in reply for reply in replies)


async def test_a_home_that_cannot_work_is_refused_with_the_cause(server):
    server.offer_server_commands_to_all()
    assert "Manage Server" in (await name_home(server, server.channel, server.red)).content
    (option,) = server.env.bot.tree.get_command("server").get_command("channel").parameters
    assert option.channel_types == [discord.ChannelType.text, discord.ChannelType.forum]
    threadless = server.channel_without("create_public_threads")
    assert "Create Public Threads" in (await name_home(server, threadless)).content
    hidden = {server.blue: discord.PermissionOverwrite(view_channel=False)}
    await name_home(server, home := server.guild.create_text_channel("staff", overwrites=hidden))
    assert "cannot see" in await server.ask(server.blue, "game new", game="neutronium")
    assert not home.threads


async def test_without_its_home_a_server_is_as_it_was(server):
    await name_home(server, home := server.guild.create_text_channel("games"))
    export = json.loads(await server.file(answer(await server.slash(server.manager, "server export"))))
    assert export["home_channel_id"] == home.id
    await server.press(
        server.manager, "Stop using", answer(await server.slash(server.manager, "server channel"))
    )
    assert server.channel.mention in await server.ask(server.red, "game new", game="neutronium")
    await name_home(server, home)
    server.env.backend.delete_channel(home.id)
    await server.env.settle()
    assert await server.tables.read.servers.home(server.guild.id) is None


async def test_spectators_follow_a_game_from_its_board_or_the_list_and_hear_who_won(server):
    await server.start()
    await server.press(server.gold, "Follow", answer(await server.press(server.gold, "More")))
    await server.press(server.green, "Red, Blue", answer(await server.slash(server.green, "game list")))
    await server.slash(server.green, "me", pings="dm", language="de")
    await server.both_move()
    await server.confirmed(server.blue, "game resign")
    await server.restart()
    await server.env.advance_time(60)
    (ping,) = server.pings(server.gold)
    assert ping.endswith("that you follow is over: **Red** has won.")
    direct = [r.json["content"] for r in server.env.http_requests if "gewonnen" in str(r.json)]
    assert len(direct) == 1
    assert not server.pings(server.green)


async def test_a_void_corrects_the_closing_message_and_the_feed_and_calls_the_players(server):
    await name_home(server, home := server.guild.create_text_channel("games"))
    table = await server.table(thread := await finish_a_game(server, home))
    await server.confirmed(server.manager, "campaign void", result=table.id)
    for channel in (home, thread):
        assert "🥇" not in server.text(channel)
        assert "has been voided, and counts for nothing" in server.text(channel)
    assert "you played in that game" in server.pings(server.red)[-1]
