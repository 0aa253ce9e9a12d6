"""What a channel sees of a level that is played out at once."""

import pytest


@pytest.mark.parametrize("length", ["level-1", "intro"])
async def test_the_channel_gets_the_summary_and_the_log_every_move(server, length):
    server.use_text_boards()
    await server.slash(server.red, "game new", game="neutronium", length=length, level_one="at-once")
    await server.slash(server.blue, "game join")
    assert "mostly luck" in server.text()
    await server.press(server.blue, "Agree")
    await server.slash(server.red, "game start")
    assert "this level is played out at once" in server.text()
    assert " rolls " not in server.text()
    assert " rolls " in await server.ask(server.red, "log")
