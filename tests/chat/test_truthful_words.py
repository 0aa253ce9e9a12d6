"""The names, rankings and questions that people read when seats change hands and games end."""

import pytest

from bot.core.time import HOUR
from tests.chat.server import answer, controls, said


@pytest.fixture
def server(server):
    server.use_text_boards()
    return server


async def test_the_log_the_replay_and_the_list_name_who_held_a_seat_at_the_time(server):
    await server.start()
    first, other = await server.in_order()
    await server.both_move()
    question = answer(await server.slash(first, "game replace", person=server.gold))
    assert "A substitute is not rated" in question.content
    assert "ranks below everybody who stays" in question.content
    await server.press(first, "Pass the seat on", question)
    await server.press(server.gold, "Take the seat")
    await server.pass_turn()
    before, _, after = (await server.ask(other, "log")).partition("takes over from")
    assert f"**{first.name}** is offered to **Gold**" in before
    assert (f"**{first.name}** rolls" in before, "**Gold** rolls" in before) == (True, False)
    assert (f"**{first.name}** rolls" in after, "**Gold** rolls" in after) == (False, True)
    replay = await server.ask(other, "game replay")
    assert (first.name in replay, "Gold" in replay) == (True, False)
    assert f"{first.name} → Gold" in await server.ask(other, "game list")


async def test_a_computer_that_stands_in_is_marked_and_resigning_asks_first(server):
    await server.start(server.red, server.blue, server.gold)
    mover = await server.mover()
    question = answer(await server.slash(mover, "game resign"))
    assert "a computer plays your seat on" in question.content
    assert await server.mover() is mover
    await server.press(mover, "Resign", question)
    log = await server.ask(server.green, "log")
    assert f"**{mover.name}** resigns" in log
    assert (f"**CPU for {mover.name}** rolls" in log, f"**{mover.name}** rolls" in log) == (True, False)
    assert f"CPU for {mover.name}" in await server.ask(server.green, "game list")
    assert "the game ends at once" in await server.ask(await server.mover(), "game resign")


async def test_a_level_that_one_plays_out_alone_has_one_ranking(server):
    await server.slash(server.red, "campaign new", name="Saga", game="neutronium")
    await server.start()
    await server.both_move()
    await server.confirmed(server.blue, "game resign")
    assert "All journals stay as they are" in said(await server.press(server.red, "Stop here"))
    await server.slash(server.red, "orders", away="yes")
    await server.env.advance_time(60)
    assert sum(message.content.count("🥇") for message in server.messages()[1:]) == 1
    assert "🥇 ⭐ **Red**" in server.board().content
    assert "given up" in await server.ask(server.blue, "campaign journal")


async def test_a_guests_journal_never_says_given_up(server):
    await server.slash(server.red, "campaign new", name="Saga", game="neutronium")
    await server.start(server.red, computers=1)
    await server.confirmed(server.red, "game end")
    server.sql("UPDATE results SET place = 1, played_out = 1, score = 7")
    server.sql("UPDATE members SET tally = NULL")
    await server.slash(server.blue, "campaign join")
    await server.start(server.blue, server.red)
    assert (await server.table()).occupants[1].guest
    await server.confirmed(server.red, "game resign")
    assert "given up" not in await server.ask(server.red, "campaign journal")


async def test_a_manager_is_told_that_nobody_else_will_be_asked(server):
    await server.start()
    panel = answer(await server.press(server.red, "More"))
    assert "once every other player agrees" in said(await server.press(server.red, "End the game", panel))
    assert "Nobody else will be asked" in await server.ask(server.manager, "game end")
    assert (await server.table()).status == "running"


async def test_a_confirmation_that_is_out_of_date_asks_again(server):
    await server.start()
    panel = answer(await server.press(server.red, "More"))
    question = answer(await server.press(server.red, "End the game", panel))
    await server.slash(server.blue, "game end")
    assert "End this game now" in said(await server.press(server.red, "Ask the others", question))
    assert (await server.table()).status == "running"


async def test_a_seat_is_never_chosen_by_a_part_of_a_name_or_a_shared_one(server):
    await server.start(server.red, server.blue, server.add("Blue"))
    for typed in ("Re", "Blue"):
        assert "Which seat?" in await server.ask(server.manager, "game replace", seat=typed, skill="easy")


async def test_manage_server_runs_a_table_whose_settings_anyone_can_read(server):
    await server.slash(server.red, "game new", game="ascending", modules="mines")
    panel = answer(await server.slash(server.manager, "game settings"))
    panel = answer(await server.press(server.manager, "Add a computer", panel))
    assert any(control.label.startswith("Remove Vega") for control in controls(panel))
    await server.slash(server.manager, "game start")
    await server.slash(server.manager, "game settings", setting="clock", value="1d")
    await server.slash(server.manager, "game pause")
    assert "**Manager** sets **Turn clock** to **1 day**" in server.text()
    assert "**Manager** pauses the game" in server.text()
    listed = answer(await server.slash(server.green, "game settings"))
    assert ("mines" in listed.content.lower(), "1 day" in listed.content) == (True, True)
    assert not listed.components


async def test_the_leaderboard_shows_a_nickname_that_has_changed_since_the_game(server):
    await server.start()
    await server.both_move()
    await server.confirmed(server.red, "game resign")
    await server.env.bot.http.edit_member(server.guild.id, server.blue.id, nick="Azure")
    board = await server.ask(server.gold, "leaderboard")
    assert ("**Azure**" in board, "Blue" in board) == (True, False)


async def test_an_ordinary_member_frees_a_channel_whose_only_player_has_left_the_server(server):
    await server.start(server.red, computers=1)
    server.guild.remove_member(server.red)

    await server.confirmed(server.gold, "game end")
    assert f"open in <#{server.channel.id}>" in await server.ask(server.gold, "game new", game="neutronium")


async def test_a_host_clock_that_is_set_back_locks_nobody_out(server, monkeypatch):
    assert "`UTC+05:00`" in await server.ask(server.red, "me", timezone="GMT+5")
    now = server.tables.now
    monkeypatch.setattr(server.tables, "now", lambda: now() - HOUR)
    assert "`UTC+05:00`" in await server.ask(server.red, "me")
