"""`/daily`, through Discord."""

import json

import pytest
from msgspec.structs import replace

from bot.core.time import DAY
from bot.games.registry import PRESENTERS
from engine import codec
from engine.ascending.actions import EndTurn, Shot
from tests.chat import knobs
from tests.chat.server import Server, answer, control, controls, said
from tests.daily.samples import FOLDER, Generator, best_line, sample, weaker_line

NEUTRONIUM = sample("neutronium").puzzle


@pytest.fixture(autouse=True)
def generator(monkeypatch):
    return Generator(monkeypatch)


async def press(actor, message, label):
    return answer(await control(message, label).use(actor))


def leading_to(message, ending):
    return next((c for c in controls(message) if c.meaning.endswith(ending)), None)


async def make(actor, message, move):
    """Makes a move with the controls that a player has, going through a panel where it takes one."""
    wanted = f":{codec.encode(move).decode()}"
    if isinstance(move, EndTurn):
        (ending,) = (c for c in controls(message) if "end-turn" in c.meaning)
        return answer(await ending.use(actor))
    if isinstance(move, Shot):
        launch = "null" if move.launch is None else move.launch
        ship = f":aim:[{move.ship},{launch},"
        for draft in (ship, f'{ship}"{move.intent}",{move.target},'):
            message = answer(await next(c for c in controls(message) if draft in c.meaning).use(actor))
        if leading_to(message, f":{codec.encode(replace(move, land=not move.land)).decode()}"):
            switch = next(c for c in controls(message) if c.meaning.endswith(f"{str(move.land).lower()}]"))
            message = answer(await switch.use(actor))
    elif not leading_to(message, wanted):
        panel = leading_to(message, ":moves:move")
        message = answer(await panel.use(actor))
    return answer(await leading_to(message, wanted).use(actor))


async def play(server, actor, moves, message=None):
    message = message or answer(await server.slash(actor, "daily"))
    for move in moves:
        message = await make(actor, message, move)
    return message


async def pass_time(server, seconds):
    server.env.backend.advance_clock(seconds)
    await server.restart()


@pytest.mark.parametrize("game", PRESENTERS)
async def test_the_best_line_is_played_and_replayed_in_one_private_message(server, generator, game):
    generator.daily = sample(game)
    assert answer(await server.slash(server.red, "daily")).attachments
    server.use_text_boards()
    first = answer(await server.slash(server.red, "daily"))
    assert "Goal" in first.content
    assert "Score so far" in first.content
    assert not [c for c in controls(first) if c.label.startswith(("Hint", "Trade", "Routes", "Best line"))]

    result = await play(server, server.red, best_line(game), first)
    assert result.id == first.id
    assert "perfect" in result.content
    assert "🥇 **Red**" in result.content
    assert "Streak: 1 day" in result.content

    replay = await press(server.red, result, "Best line")
    to_the_end = control(replay, "Next").custom_id.replace(":1", ":99")
    replay = answer(await knobs.click_as_remembered(server.red, server.channel, replay, to_the_end))
    assert f"Final score: **{generator.daily.puzzle.best_score} " in replay.content
    assert [c.label for c in controls(replay)] == ["Back", "My result"]
    assert server.messages() == []


@pytest.mark.parametrize("game", PRESENTERS)
async def test_every_panel_works_as_text_in_german_and_leads_back(server, generator, monkeypatch, game):
    generator.daily = sample(game)
    server.use_text_boards()
    knobs.speak(monkeypatch, users={server.red.id: "de"})
    board = answer(await server.slash(server.red, "daily"))
    text = board.content
    assert "Ziel" in text
    for opener in [c for c in controls(board) if c.meaning.startswith("ddaily|")]:
        panel = answer(await opener.use(server.red))
        assert not panel.attachments
        assert panel.content != text
        assert all(c.meaning.startswith("ddaily") for c in controls(panel))
        assert (await press(server.red, panel, "^Zurück")).content == text


async def test_neutronium_shows_the_coming_rolls_and_no_chances(server):
    server.use_text_boards()
    board = answer(await server.slash(server.red, "daily"))
    rolls = next(line for line in board.content.splitlines() if line.startswith("🎲"))
    assert [int(letter) for letter in rolls if letter.isdigit()] == list(NEUTRONIUM.rolls)
    assert control(board, f"^Roll: .{NEUTRONIUM.rolls[0]} → ")
    assert not [word for word in ("%", "decree", "Paradox") if word in board.content + str(board.components)]


async def test_an_attempt_survives_a_double_click_a_restart_and_another_server(server):
    other = Server(server.env, server.database, "Other", [person.user for person in server.people])
    for place in (server, other):
        place.use_text_boards()
    first, *rest = best_line("neutronium")
    board = answer(await server.slash(server.red, "daily"))
    button = leading_to(board, f":{codec.encode(first).decode()}")
    with knobs.at_once(server.env):
        for _ in "12":
            await knobs.click_as_remembered(
                server.red, server.channel, board, button.value or button.custom_id
            )
    await server.env.settle()
    assert server.sql("SELECT revision FROM puzzle_attempts") == [(1,)]

    await server.restart()
    assert "perfect" in (await play(other, other.red, rest)).content
    assert "🥇 **Red**" in await server.ask(server.red, "daily")


async def test_practice_is_told_apart_and_sharing_spoils_nothing(server, strict_discord):
    server.use_text_boards()
    result = await play(server, person := server.add("*@everyone*"), weaker_line("neutronium"))
    gap = NEUTRONIUM.best_score - NEUTRONIUM.normal_score
    assert f"{NEUTRONIUM.best_score} Nn, which is {gap} Nn more" in result.content
    practice = await press(person, result, "Practise")
    assert "practice" in practice.content
    result = await play(server, person, best_line("neutronium"), practice)
    assert f"Practice: {NEUTRONIUM.best_score} Nn" in result.content
    assert f"You scored {NEUTRONIUM.normal_score} Nn" in result.content

    for _ in "12":
        result = await press(person, result, "Share")
    (shared,) = server.messages()
    line = f"**\\*@everyone\\*** came within {gap} Nn of the best known line."
    assert (shared.content.splitlines()[1:], shared.message.mention_everyone) == ([line], False)
    own = await press(server.blue, shared, "Daily puzzle")
    assert own.ephemeral
    assert "first attempt" in own.content


async def test_beating_the_best_known_line_is_honoured(server, generator):
    generator.daily = sample("neutronium", best_score=NEUTRONIUM.best_score - 1)
    server.use_text_boards()
    result = await play(server, server.red, best_line("neutronium"))
    assert "You beat the best known line" in result.content
    assert f"🥇 **Red** · {NEUTRONIUM.best_score} Nn 🌟" in result.content


async def test_the_best_line_stays_hidden_and_bad_controls_change_nothing(server):
    server.use_text_boards()
    board = answer(await server.slash(server.red, "daily"))
    ((day,),) = server.sql("SELECT day FROM puzzle_attempts")
    refusals = {
        f"daily-line|0|{day}:1": "Finish your first attempt",
        f"daily-share|0|{day}": "Finish your first attempt",
        f"daily-resume|0|{day + 1}": "closed",
        f"daily-move|0|{day}:0:[1]": "out of date",
        f'daily-move|0|{day}:0:["sell-card","none"]': "no longer hold that card",
        "daily|0|x": "out of date",
    }
    for meaning, refusal in refusals.items():
        clicked = await knobs.click_as_remembered(server.red, server.channel, board, f"1||0|0|d{meaning}")
        assert refusal in clicked.followups[0].content
    assert server.sql("SELECT revision FROM puzzle_attempts") == [(0,)]


async def test_the_turn_cannot_be_ended_with_nothing_played(server, generator):
    generator.daily = sample("ascending")
    server.use_text_boards()
    board = answer(await server.slash(server.red, "daily"))
    assert not [c for c in controls(board) if "end-turn" in c.meaning]
    ((day,),) = server.sql("SELECT day FROM puzzle_attempts")
    older_button = f"1||0|0|ddaily-move|0|{day}:0:{codec.encode(EndTurn()).decode()}"
    clicked = await knobs.click_as_remembered(server.red, server.channel, board, older_button)
    assert "your attempt goes on" in clicked.followups[0].content
    assert not server.sql("SELECT * FROM puzzle_results")
    assert control(await play(server, server.red, best_line("ascending")[:1], board), "End turn")


async def test_an_attempt_begun_before_midnight_is_finished_after_it(server):
    server.use_text_boards()
    first, *rest = best_line("neutronium")
    await play(server, server.red, [first])
    await pass_time(server, DAY)
    yesterdays = await press(server.red, answer(await server.slash(server.red, "daily")), "Finish yesterday")
    todays = await press(server.red, await play(server, server.red, rest, yesterdays), "Daily puzzle")
    assert "Streak: 2 days" in (await play(server, server.red, best_line("neutronium"), todays)).content


async def test_a_past_puzzle_is_played_from_the_result_and_ranks_nobody(server):
    server.use_text_boards()
    result = await play(server, server.red, weaker_line("neutronium"))
    past = [c for c in controls(result) if "daily-past" in c.meaning]
    assert len(past) == 7
    board = answer(await past[2].use(server.red))
    assert "unranked" in board.content
    ended = await play(server, server.red, best_line("neutronium"), board)
    assert "perfect" in ended.content
    assert not [
        word for word in ("Streak", "Top ten", "Share") if word in ended.content + str(ended.components)
    ]
    line = await press(server.red, ended, "Best line")
    again = await press(server.red, await press(server.red, line, "My result"), "Start over")
    assert "Score so far" in again.content


async def test_help_and_an_empty_list_of_turns_lead_to_it(server):
    server.use_text_boards()
    for command in ("help", "turns"):
        board = await press(server.red, answer(await server.slash(server.red, command)), "Daily puzzle")
        assert "Score so far" in board.content


async def test_a_manager_has_it_posted_in_the_home_without_a_ping(server):
    server.use_text_boards()
    home = server.guild.create_text_channel("home")
    await play(server, server.red, best_line("neutronium"))
    panel = answer(await server.manager.slash(server.channel, "server channel", channel=home))
    panel = await press(server.manager, panel, "Post the daily puzzle")
    await pass_time(server, DAY)
    today, tomorrow = server.messages(home)
    assert "Yesterday" not in today.content
    assert f"🥇 Red · {NEUTRONIUM.best_score} Nn" in tomorrow.content
    assert server.pings(server.red) == []

    await press(server.manager, panel, "Stop posting")
    await pass_time(server, DAY)
    assert len(server.messages(home)) == 2


async def test_a_member_is_reminded_by_direct_message_until_they_stop_it(server):
    server.use_text_boards()
    red, direct = server.red, server.red.user.dm_channel
    result = await play(server, red, best_line("neutronium"))
    server.env.inject_error("POST", f"/channels/{direct.id}/messages", status=403, code=50007, times=1)
    assert "cannot send you" in said(await control(result, "Remind me").use(red))
    await press(red, result, "Remind me")
    assert control(answer(await server.slash(red, "me")), "Stop puzzle reminders")

    await pass_time(server, DAY)
    _, reminder = server.messages(direct)
    assert server.channel.mention in reminder.content
    assert "no more reminders" in said(await control(reminder, "Stop").use(red.user))
    await pass_time(server, DAY)
    assert len(server.messages(direct)) == 2


@pytest.mark.parametrize("game", PRESENTERS)
async def test_the_controls_of_version_2_still_work(server, generator, game):
    generator.daily = sample(game)
    server.use_text_boards()
    message = answer(await server.slash(server.red, "help"))
    for custom_id in json.loads((FOLDER / "controls-v2.json").read_text())[game]:
        clicked = await knobs.click_as_remembered(server.red, server.channel, message, custom_id)
        assert not clicked.followups, custom_id
    assert server.sql("SELECT score FROM puzzle_results") == [(generator.daily.puzzle.best_score,)]
    assert server.sql("SELECT moves FROM puzzle_attempts") == [("[]",)]
    assert "matched the best known line" in server.text()
