"""The host's machine sleeps. On some systems the monotonic clock then stops, and on others it runs on."""

import asyncio

import pytest

from bot.core.time import MINUTE
from tests.tables.conftest import bot

__all__ = ["bot"]


@pytest.mark.parametrize("monotonic_runs_on", [True, False])
@pytest.mark.parametrize(("slept", "to_reconnect"), [(30, 0), (10 * MINUTE, 100)])
async def test_a_sleep_is_charged_to_no_clock(bot, monotonic_runs_on, slept, to_reconnect):
    table_id = await bot.start(clock="2m")
    await bot.wait(100)
    watching = asyncio.create_task(bot.service.downtime.watch())
    await asyncio.sleep(0)
    bot.now += slept * monotonic_runs_on
    await bot.set_host_clock(0 if monotonic_runs_on else slept)
    watching.cancel()
    table = await bot.table(table_id)
    assert table.last_entry == 0
    assert table.wait.deadline - bot.service.now() == 20 + to_reconnect
