"""Games played to their end through Discord alone."""

import statistics
from collections import Counter

import pytest

from tests.chat.server import answer, controls


async def clicks_a_turn(server):
    """Plays to the end by buttons, staying in a panel for as long as it leads on."""
    clicks, panel, last = Counter(), None, None
    while (table := await server.table()).status == "running":
        turn = (table.wait.seat, table.wait.turn)
        made, panel = await server.move_by_buttons(panel=panel if turn == last else None)
        clicks[last := turn] += made
    return list(clicks.values())


async def test_two_levels_by_buttons_alone(server):
    await server.slash(server.red, "game new", game="neutronium", length="intro")
    await server.press(server.blue, "Join")
    await server.press(server.red, "Start")
    assert statistics.median(await clicks_a_turn(server)) <= 2
    assert (await server.state()).universe.level == 2
    assert "Game over" in server.board().content


async def test_two_levels_by_slash_commands_alone(server):
    server.use_text_boards()
    await server.start(server.red, computers=1, length="intro")
    while (await server.table()).status == "running":
        choices = await server.red.autocomplete(server.channel, "act", "action", "")
        if choices[0]["value"].endswith('["roll"]'):
            await server.slash(server.red, "roll")
        else:
            await server.slash(server.red, "act", action=choices[0]["value"])
    assert (await server.state()).universe.level == 2
    assert "Game over" in server.board().content


async def test_all_five_levels_to_the_victory_screen(server):
    server.use_text_boards()
    await server.start(server.red, computers=1)
    while (table := await server.table()).status == "running":
        if table.wait.resting:
            await server.move_by_buttons()
        else:
            await controls(answer(await server.slash(server.red, "hint")))[0].use(server.red)
    assert table.outcome.ending == "mega-structure"
    assert "Mega-Structure" in server.board().content
    assert (await server.state()).universe.level == 5


@pytest.mark.parametrize(("mode", "computers"), [("new-era", 1), ("classic", 1), ("solo", 0)])
async def test_ascending_empires_to_its_score_sheet_by_buttons_alone(server, mode, computers):
    server.use_text_boards()
    await server.start(server.red, game="ascending", mode=mode, computers=computers)
    assert statistics.median(await clicks_a_turn(server)) <= 6
    assert "Game over" in server.board().content
    final_board, sheet, _ = server.messages()[-3:]
    assert "The galaxy at the end" in final_board.content
    assert sheet.content.startswith("## ")
    assert "VP markers" in sheet.content
