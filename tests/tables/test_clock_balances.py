"""A clock runs only while the table waits on that person and they can move."""

import pytest

from bot.core.tasks import NoAccess, Unreachable
from bot.core.time import DAY, HOUR
from bot.tables.delivery.publisher import repost_board
from bot.tables.lobby import table_settings
from bot.tables.play import moves
from bot.tables.seats import pauses
from engine.ascending.actions import EndTurn
from tests.tables.harness import BLUE, GOLD, MANAGER, RED
from tests.tables.steps import (
    agree_on,
    all_move,
    effect_of_end,
    in_order,
    miss_turns,
    show_up,
    time_left,
    to_person,
)

pytestmark = pytest.mark.usefixtures("few_heartbeats")


async def test_a_pause_with_an_hour_of_a_day_left_leaves_an_hour(bot):
    table_id = await bot.start(clock="1d")
    mover, other = await in_order(bot, table_id)
    await bot.wait(23 * HOUR)
    await bot.apply(table_id, pauses.pause, mover)
    await bot.wait(3 * DAY)
    assert await time_left(bot, table_id) is None
    await bot.apply(table_id, pauses.resume, other, 555)
    await show_up(bot, table_id, mover)
    assert await time_left(bot, table_id) == HOUR
    await bot.wait(HOUR - 1)
    assert await bot.mover(table_id) is mover
    await bot.wait(1)
    assert await bot.mover(table_id) is other


@pytest.mark.parametrize("jump", [600, -HOUR])
async def test_a_jump_of_the_hosts_clock_neither_drains_nor_refills(bot, jump):
    table_id = await bot.start(clock="5m")
    mover, other = await in_order(bot, table_id)
    await bot.wait(100)
    bot.skew += jump
    await bot.apply(table_id, repost_board)
    assert await time_left(bot, table_id) == 200
    await bot.set_host_clock(0)
    await bot.wait(199)
    assert await bot.mover(table_id) is mover
    await bot.wait(1)
    assert await bot.mover(table_id) is other


async def test_the_time_in_which_the_bot_is_down_counts_against_nobody(bot):
    table_id = await bot.start(clock="5m")
    await bot.wait(100)
    await bot.restart(down_for=600)
    assert await time_left(bot, table_id) == 200
    await bot.restart(down_for=DAY)
    assert await time_left(bot, table_id) is None
    await show_up(bot, table_id, await bot.mover(table_id))
    assert await time_left(bot, table_id) == 200
    assert await time_left(bot, await bot.start(clock="5m")) == 300


@pytest.mark.parametrize("failure", [NoAccess(), Unreachable()], ids=["no access", "unreachable"])
async def test_the_clock_stands_while_the_board_cannot_be_shown(bot, failure):
    table_id = await bot.start(clock="5m")
    await bot.wait(100)
    bot.discord.failure = failure
    await bot.apply(table_id, repost_board)
    await bot.wait(600)
    bot.discord.failure = None
    await bot.apply(table_id, repost_board)
    assert await time_left(bot, table_id) == 200


async def test_an_undo_leads_back_to_the_same_balance(bot):
    table_id = await bot.start(game="ascending", clock="5m")
    mover = await bot.mover(table_id)
    await bot.wait(100)
    while await bot.mover(table_id) is mover:
        await bot.move(table_id, EndTurn())
    await bot.wait(30)
    await bot.apply(table_id, moves.undo, mover)
    assert await time_left(bot, table_id) == 200


async def test_switching_the_clock_off_and_on_does_not_refill_it(bot):
    table_id = await bot.start(clock="5m")
    await bot.wait(100)
    for value in ("off", "5m"):
        await bot.wait(0 if value == "off" else HOUR)
        await agree_on(bot, table_id, clock=value)
    await show_up(bot, table_id, RED, BLUE)
    assert await time_left(bot, table_id) == 200


async def test_a_longer_clock_applies_at_once_and_a_shorter_one_from_the_next_turn(bot):
    async def set_clock(clock):
        await agree_on(bot, table_id, clock=clock)
        await show_up(bot, table_id, RED, BLUE)

    table_id = await bot.start(clock="5m")
    await bot.wait(200)
    await set_clock("2m")
    assert await time_left(bot, table_id) == 100
    await bot.pass_turn(table_id)
    assert await time_left(bot, table_id) == 120
    await set_clock("15m")
    await bot.wait(400)
    assert await time_left(bot, table_id) == 500
    await set_clock("2m")
    assert await time_left(bot, table_id) == 120


async def test_a_substitute_gets_a_full_clock(bot):
    table_id = await bot.start(clock="5m")
    await bot.wait(290)
    await to_person(bot, table_id, await bot.mover(table_id), GOLD)
    assert await time_left(bot, table_id) == 300


async def test_a_shortened_clock_counts_in_full_once_a_person_has_played_under_it(bot):
    table_id = await bot.start(board="large")
    await bot.apply(table_id, table_settings.configure, MANAGER, {"clock": "2m"})
    await all_move(bot, table_id)
    await miss_turns(bot, table_id, BLUE, 3)
    assert await effect_of_end(bot, table_id, RED) == "win"
