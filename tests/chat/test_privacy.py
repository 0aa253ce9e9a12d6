import json

from bot.core.time import DAY
from tests.chat.server import Server, answer


def stored(server):
    """Every value in the database, as one text."""
    tables = [name for (name,) in server.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return repr([server.sql(f"SELECT * FROM {table}") for table in tables])


async def with_a_history(server):
    person = server.add("Zaphod")
    await server.slash(person, "me", pings="dm")
    await server.slash(person, "campaign new", name="Saga", game="neutronium")
    await server.start(person, server.blue)
    await server.both_move()
    await server.confirmed(server.blue, "game resign")
    await server.confirmed(person, "game end")
    return person


async def test_me_hands_out_my_data_and_nobody_elses(server):
    person = await with_a_history(server)
    data = await server.file(answer(await server.slash(person, "me", data="export")))
    mine = json.loads(data)
    assert mine["preferences"]["pings"] == "dm"
    assert [len(mine[part]) for part in ("games", "results", "ratings", "campaigns")] == [1, 1, 1, 1]
    assert b"Blue" not in data
    assert str(server.blue.id).encode() not in data


async def test_erasing_leaves_anonymous_seats_and_whole_games(server):
    person = await with_a_history(server)
    ended = await server.table()
    lobby = server.guild.create_text_channel("lobby")
    await server.start(person, server.gold, length="intro")
    await server.slash(person, "game new", lobby, game="ascending")
    await server.press(person, "Erase my data", answer(await server.slash(person, "me", data="erase")))

    assert not [trace for trace in ("Zaphod", person.name, str(person.id)) if trace in stored(server)]
    assert await server.mover() is server.gold
    await server.pass_turn()
    assert "✅" in await server.ask(server.blue, "game verify", table=ended.id)
    assert "Former player" in await server.ask(server.blue, "game list")
    (standings,) = answer(await server.slash(server.blue, "campaign show")).attachments
    assert "Former player: Points 1" in standings.description


async def test_manage_server_exports_and_erases_one_server_alone(server):
    await with_a_history(server)
    other = Server(server.env, server.database, "Other")
    await other.start()
    server.offer_server_commands_to_all()
    for command in ("server export", "server erase"):
        assert "Manage Server" in await server.ask(server.red, command)
    data = json.loads(await server.file(answer(await server.slash(server.manager, "server export"))))
    assert [len(data[part]) for part in ("games", "campaigns", "ratings")] == [1, 1, 2]
    await server.press(
        server.manager, "Erase everything", answer(await server.slash(server.manager, "server erase"))
    )
    assert str(server.guild.id) not in stored(server)
    await other.move_by_buttons()
    assert (await other.table()).last_entry == 1


async def test_a_servers_data_goes_30_days_after_the_bot_was_removed(server):
    await server.start()
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.env.settle()
    server.env.backend.advance_clock(29 * DAY)
    await server.env.advance_time(3600)
    assert str(server.guild.id) in stored(server)
    server.env.backend.advance_clock(DAY)
    await server.env.advance_time(3600)
    assert str(server.guild.id) not in stored(server)


async def test_an_outage_of_a_server_is_no_removal(server):
    await server.start()
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.env.settle()
    assert server.sql("SELECT removed_at FROM servers") == [(None,)]
    assert (await server.table()).status == "running"


async def test_a_member_avoids_somebody_who_is_not_told_and_stops_again(server):
    panel = answer(await server.slash(server.red, "me", avoid=server.blue))
    await server.slash(server.red, "game new", game="neutronium")
    refusal = await server.ask(server.blue, "game join")
    assert ("You avoid Blue" in panel.content, "cannot take a seat" in refusal, "Red" in refusal) == (
        True,
        True,
        False,
    )
    await server.press(server.red, "^Blue$", panel)
    assert await server.ask(server.blue, "game join") == "You have a seat."


async def test_a_manager_clears_up_after_one_member(server):
    await server.slash(server.red, "campaign new", name="Junk", game="ascending")
    await server.slash(server.red, "game new", game="neutronium")
    server.offer_server_commands_to_all()
    assert "Manage Server" in await server.ask(server.blue, "server erase", member=server.red)
    await server.confirmed(server.manager, "server erase", member=server.red)
    assert await server.table() is None
    assert "no campaign yet" in await server.ask(server.blue, "campaign list")
