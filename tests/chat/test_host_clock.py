"""The host's clock jumps under the real client."""

import pytest

from bot.core.time import HOUR, MINUTE
from tests.chat import knobs


@pytest.mark.parametrize("jumps", [[10 * MINUTE], [-HOUR], [10 * MINUTE, -HOUR]])
@pytest.mark.parametrize("noticed_by_a_click", [False, True])
async def test_a_jump_costs_no_time_and_gives_none(server, jumps, noticed_by_a_click):
    server.use_text_boards()
    await server.start(clock="2m")
    mover = await server.mover()
    await server.env.advance_time(30)
    for jump in jumps:
        knobs.set_host_clock(server.env, jump)
        if noticed_by_a_click:
            assert await server.ask(mover, "board") == "Here is the board."
        await server.env.advance_time(20 / len(jumps))
    await server.env.advance_time(65)
    assert (await server.table()).last_entry == 0
    await server.env.advance_time(10)
    assert (await server.table()).wait.turn == 2
    await server.env.advance_time(2 * MINUTE)
    assert (await server.table()).wait.turn == 3
