"""One broken game touches no other table, and can still be ended."""

import zlib

import discord
import pytest

from bot.core.snapshot import game_with
from bot.core.time import DAY, HOUR
from bot.games.neutronium.presenter import NeutroniumPresenter
from engine.neutronium.game import Neutronium
from tests.chat import knobs
from tests.chat.server import answer

NO_STATE = zlib.compress(b"{}").hex()
DAMAGE = {
    "table": "UPDATE games SET data = x'7bff' WHERE id = '{game}'",
    "table of another type": "UPDATE games SET data = 7 WHERE id = '{game}'",
    "log entry": "UPDATE log SET entry = '[' WHERE game_id = '{game}'",
    "missing log": "DELETE FROM log WHERE game_id = '{game}'",
    "compressed state": "UPDATE log SET state = x'00' WHERE game_id = '{game}'",
    "state": f"UPDATE log SET state = x'{NO_STATE}' WHERE game_id = '{{game}}'",
    "pack": "UPDATE packs SET content = x'7b7d' WHERE digest = (SELECT pack FROM games WHERE id = '{game}')",
}


@pytest.fixture
async def other(server):
    """The channel of a game of Ascending Empires, beside one of Neutronium in the server's own."""
    server.use_text_boards()
    channel = server.channel_without("attach_files")
    await server.start(server.red, server.gold, channel=channel, game="ascending")
    return channel


def broken(*_):
    raise RuntimeError("a bug")


async def plays_on(server, channel):
    before = server.board(channel).components
    await server.move_by_command(channel)
    return server.board(channel).components != before


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_game_says_so_and_can_be_ended(server, other, complaints, damage):
    await server.start()
    game, mover = (await server.table()).id, await server.mover()
    server.sql(DAMAGE[damage].format(game=game))
    assert "saved data is damaged" in await server.ask(mover, "roll")
    await server.env.advance_time(DAY + 60)
    assert len(server.pings(await server.mover(other))) == 2
    assert await plays_on(server, other)
    for command in ("turns", "game list"):
        assert "Ascending Empires" in await server.ask(server.red, command)
    assert "has been ended" not in await server.confirmed(server.green, "game end")
    await server.confirmed(server.red, "game end")
    if damage == "pack":
        await server.confirmed(server.blue, "game end")
    await server.start()
    assert await plays_on(server, server.channel)
    assert all(game in complaint for complaint in complaints())


async def test_a_damaged_record_of_what_was_shown_costs_only_a_new_board(server):
    server.use_text_boards()
    await server.start()
    server.sql("UPDATE games SET display = 7")
    assert await plays_on(server, server.channel)


async def test_an_error_in_a_move_changes_nothing(server, other, monkeypatch, complaints):
    await server.start()
    before, apply = await server.table(), Neutronium.apply
    with monkeypatch.context() as patch:
        patch.setattr(Neutronium, "apply", lambda *given: (apply(*given), broken()))
        assert "went wrong" in await server.ask(await server.mover(), "roll")
        assert await server.table() == before
        assert await plays_on(server, other)
    assert complaints() == [f"Game {before.id}: an interaction failed"]
    assert await plays_on(server, server.channel)


@pytest.mark.parametrize(("owner", "method"), [(Neutronium, "__init__"), (NeutroniumPresenter, "board")])
async def test_a_stuck_game_says_so_once_and_can_be_ended(
    server, other, monkeypatch, complaints, owner, method
):
    await server.start()
    with monkeypatch.context() as patch:
        patch.setattr(owner, method, broken)
        game_with.cache_clear()
        await server.slash(server.red, "board")
        await server.env.advance_time(3 * HOUR)
        assert server.text().count("this game is stuck") == 1
        assert len(complaints()) < 15
        assert await plays_on(server, other)
        for person in (server.red, server.blue):
            await server.confirmed(person, "game end")
        assert (await server.table()).status == "abandoned"
        assert len(complaints()) == 1
    await server.start()


async def test_a_computer_whose_move_fails_goes_on_once_the_fault_is_mended(server, monkeypatch, complaints):
    server.use_text_boards()
    await server.start(server.red, computers=1)
    apply = Neutronium.apply
    with monkeypatch.context() as patch:
        patch.setattr(Neutronium, "apply", lambda *given: (broken if given[2] else apply)(*given))
        while (await server.table()).wait.seat == 0:
            await server.move_by_command()
    assert "this game is stuck" in server.text()
    assert complaints()
    await server.env.advance_time(10)
    assert (await server.table()).wait.seat == 0


async def test_when_standing_orders_fail_their_player_decides(server, monkeypatch, complaints):
    server.use_text_boards()
    await server.start()
    monkeypatch.setattr(Neutronium, "follow_orders", broken)
    await server.slash(await server.mover(), "orders", roll="always")
    assert await plays_on(server, server.channel)
    assert all("standing orders failed" in complaint for complaint in complaints())


async def test_a_picture_that_fails_leaves_a_board_in_words(server, monkeypatch, complaints):
    monkeypatch.setattr(NeutroniumPresenter, "draw", broken)
    await server.start()
    assert await plays_on(server, server.channel)
    assert not server.board().attachments
    assert all("could not be drawn" in complaint for complaint in complaints())


async def test_a_damaged_game_does_not_stand_in_the_way_of_erasing_a_person(server, other):
    await server.start()
    game = (await server.table()).id
    server.sql(DAMAGE["log entry"].format(game=game))
    await server.press(
        server.red, "Erase my data", answer(await server.slash(server.red, "me", data="erase"))
    )
    assert server.sql(f"SELECT * FROM seats WHERE user_id = {server.red.id}") == []
    assert (await server.tables.read.tables.get(game)).status == "abandoned"
    assert (await server.table(other)).status == "running"


async def test_every_game_pauses_when_the_bot_is_removed_even_if_one_is_damaged(server, other):
    await server.start()
    games = [(await server.table(channel)).id for channel in (server.channel, other)]
    server.sql(DAMAGE["log entry"].format(game=games[0]))
    knobs.tell_the_bot(server.env, "guild_remove", discord.Object(server.guild.id))
    await server.env.settle()
    assert [(await server.tables.read.tables.get(game)).status for game in games] == ["paused", "paused"]
