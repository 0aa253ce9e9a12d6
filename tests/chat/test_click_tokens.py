"""A click's own token edits its board, which spares Discord's global rate limit."""

import pytest

from bot.core.time import MINUTE


@pytest.fixture
async def server(server):
    server.use_text_boards()
    await server.start()
    return server


async def counted_during(server, step):
    """The methods of the requests that count against Discord's 50 a second."""
    before = len(server.env.http_requests)
    await step
    requests = server.env.http_requests[before:]
    return [r.method for r in requests if not r.path.startswith(("/interactions/", "/webhooks/"))]


async def test_a_move_by_a_button_within_a_turn_counts_no_request(server):
    board = server.board().id
    assert await counted_during(server, server.press(await server.mover(), "Roll")) == []
    assert (server.board().id, "rolls" in server.board().content) == (board, True)


@pytest.mark.parametrize(("minutes", "counted"), [(10, []), (15, ["PATCH"])])
async def test_an_earlier_click_serves_until_its_token_expires(server, minutes, counted):
    await server.press(server.gold, "More")
    await server.env.advance_time(minutes * MINUTE)
    assert await counted_during(server, server.slash(await server.mover(), "roll")) == counted
    assert "rolls" in server.board().content


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_token_that_discord_refuses_leaves_the_edit_to_the_channel(server, status, code):
    server.env.inject_error("PATCH", "/webhooks/*", status=status, code=code)
    assert await counted_during(server, server.press(await server.mover(), "Roll")) == ["PATCH"]
    assert "rolls" in server.board().content


async def test_the_board_follows_after_a_restart_has_lost_the_tokens(server):
    await server.press(server.gold, "More")
    await server.restart()
    assert await counted_during(server, server.slash(await server.mover(), "roll")) == ["PATCH"]
