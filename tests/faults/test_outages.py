"""Discord fails for a long time, on a simulated clock."""

import pytest

from bot.core.time import HOUR, MINUTE
from tests.chat import knobs


def attempts(server):
    return sum(request.path.startswith("/channels/") for request in server.env.http_requests)


@pytest.mark.parametrize("status", [401, 429, 503])
async def test_an_hour_of_errors_brings_no_storm_and_costs_no_turn(server, status):
    server.use_text_boards()
    await server.start(clock="2m")
    server.env.inject_error("*", "/channels/*", status=status, times=None)
    before = attempts(server)
    await server.slash(await server.mover(), "roll")
    await server.env.advance_time(HOUR)
    assert attempts(server) - before < 20
    server.env.backend.faults.clear()
    while "rolls" not in server.text():
        assert attempts(server) - before < 20
        await server.env.advance_time(MINUTE)
    table = await server.table()
    assert (table.status, table.last_entry) == ("running", 1)
    assert table.wait.deadline is None, "after so long, the clock waits until its player is back"
    assert server.text().count("rolls") == 1


async def test_the_clock_stands_still_while_the_gateway_is_down(server):
    server.use_text_boards()
    await server.start(clock="2m")
    await server.env.advance_time(MINUTE)
    knobs.tell_the_bot(server.env, "shard_disconnect", 0)
    await server.env.advance_time(10 * MINUTE)
    knobs.tell_the_bot(server.env, "shard_resumed", 0)
    await server.env.advance_time(MINUTE - 5)
    assert (await server.table()).last_entry == 0
    await server.env.advance_time(10)
    assert (await server.table()).wait.turn == 2


async def test_a_board_that_fails_is_not_tried_again_at_once(server):
    server.use_text_boards()
    await server.start(clock="2m")
    server.env.inject_error("*", "/channels/*", status=503, times=None)
    before = attempts(server)
    await server.slash(await server.mover(), "roll")
    assert attempts(server) - before == 1
    server.env.backend.faults.clear()
    await server.env.advance_time(10)
    assert "rolls" in server.text()
    assert (await server.table()).wait.deadline - server.tables.now() > 110
