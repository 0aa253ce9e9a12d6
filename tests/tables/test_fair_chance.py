"""Nobody loses a seat without a fair chance to move, and terms change only by consent."""

from contextlib import suppress

import pytest

from bot.core import preferences
from bot.core.time import DAY, HOUR, MINUTE
from bot.tables.delivery import publisher
from bot.tables.lobby import seating, table_settings
from bot.tables.play import orders
from bot.tables.seats import pauses, seat_handover
from engine.moves import Refused
from tests.tables.harness import BLUE, GOLD, MANAGER, NEW_YEAR, RED
from tests.tables.steps import (
    agree_on,
    all_move,
    end,
    miss_turns,
    occupant,
    offer,
    refused,
    show_up,
    time_left,
    to_computer,
    to_person,
)

pytestmark = pytest.mark.usefixtures("few_heartbeats")


async def sleep_until_eight(bot, person):
    """The harness begins at midnight."""
    await preferences.update(bot.service, person.id, lambda chosen: setattr(chosen, "quiet", (0, 8)))


async def blues_turn(bot, *people, **settings):
    """A rated game that waits on Blue."""
    await all_move(bot, table_id := await bot.start(*people, board="large", **settings))
    while await bot.mover(table_id) is not BLUE:
        await bot.pass_turn(table_id)
    return table_id


async def keeps_the_seat(bot, table_id):
    """Whether Blue is still in the game after all that Red may do about it."""
    with suppress(Refused):
        await to_computer(bot, table_id, BLUE, by=RED)
    with suppress(Refused):
        await end(bot, table_id, RED)
    table = await bot.table(table_id)
    return table.live and BLUE.id in table.user_ids


async def test_a_claim_after_one_miss_takes_effect_by_itself_after_three(bot):
    table_id = await blues_turn(bot, RED, BLUE, GOLD, clock="5m")
    await miss_turns(bot, table_id, BLUE, 1)
    assert await keeps_the_seat(bot, table_id)
    assert "claimed" in bot.discord.reasons(BLUE)
    await miss_turns(bot, table_id, BLUE, 2)
    while await bot.mover(table_id) is not BLUE:
        await bot.move(table_id)
    await bot.wait(5 * MINUTE)
    assert BLUE.id not in (await bot.table(table_id)).user_ids


async def test_a_claim_for_a_person_is_offered_only_then_and_lapses_with_a_move(bot):
    table_id = await blues_turn(bot, clock="5m")
    await miss_turns(bot, table_id, BLUE, 1)
    await offer(bot, table_id, BLUE, GOLD, by=RED)
    with refused("no-seat-offered"):
        await bot.apply(table_id, seat_handover.take_seat, GOLD)
    await all_move(bot, table_id)
    while (await occupant(bot, table_id, BLUE)).misses:
        await bot.move(table_id)
    await miss_turns(bot, table_id, BLUE, 3)
    assert (bot.discord.reasons(GOLD), await bot.read.tables.mentioning_user(GOLD.id)) == ([], [])
    await to_person(bot, table_id, BLUE, GOLD, by=RED)


async def test_resuming_days_later_starts_no_clock_on_the_other(bot):
    table_id = await blues_turn(bot, clock="5m")
    await sleep_until_eight(bot, BLUE)
    await bot.apply(table_id, pauses.pause, RED)
    await bot.wait(3 * DAY)
    await bot.apply(table_id, pauses.resume, RED, (await bot.table(table_id)).channel_id)
    await bot.wait(7 * DAY - 1)
    assert (await occupant(bot, table_id, BLUE)).misses == 0
    assert await keeps_the_seat(bot, table_id)
    await bot.wait(1)
    assert not await keeps_the_seat(bot, table_id)


async def test_coming_back_at_last_starts_no_clock_on_whoever_has_waited(bot):
    table_id = await blues_turn(bot, clock="5m")
    await bot.apply(table_id, pauses.pause, RED)
    await bot.wait(HOUR)
    await bot.apply(table_id, pauses.resume, RED, (await bot.table(table_id)).channel_id)
    await bot.wait(DAY)
    await bot.pass_turn(table_id)
    assert (await bot.mover(table_id), await time_left(bot, table_id)) == (RED, None)
    await bot.pass_turn(table_id)
    assert await time_left(bot, table_id) == 300


@pytest.mark.parametrize("trick", ["start hours later", "shorten the clock first"])
async def test_a_lobby_starts_no_clock_that_its_guest_did_not_choose(bot, trick):
    table_id = await bot.open(RED, BLUE, clock="5m" if trick == "start hours later" else "off")
    if trick == "start hours later":
        await bot.wait(3 * HOUR)
    else:
        await bot.apply(table_id, table_settings.configure, RED, {"clock": "12h"})
    await bot.apply(table_id, seating.start, RED)
    while await bot.mover(table_id) is RED:
        assert await time_left(bot, table_id)
        await bot.move(table_id)
    assert await time_left(bot, table_id) is None


async def test_clocks_missed_in_quiet_hours_forfeit_nothing_until_three_have_passed_after_the_call(bot):
    table_id = await blues_turn(bot, clock="5m")
    await sleep_until_eight(bot, BLUE)
    await bot.pass_turn(table_id)
    await miss_turns(bot, table_id, BLUE, 3)
    await agree_on(bot, table_id, clock="off")
    await bot.wait(NEW_YEAR + 8 * HOUR + 14 * MINUTE - bot.now)
    assert not (await occupant(bot, table_id, BLUE)).left
    await bot.wait(MINUTE)
    assert (await occupant(bot, table_id, BLUE)).left


async def test_an_excuse_does_not_run_out_in_a_pause(bot):
    table_id = await blues_turn(bot, clock="5m")
    await sleep_until_eight(bot, BLUE)
    await bot.pass_turn(table_id)
    await miss_turns(bot, table_id, BLUE, 3)
    await bot.apply(table_id, pauses.pause, RED)
    await bot.wait(NEW_YEAR + 12 * HOUR - bot.now)
    await bot.apply(table_id, pauses.resume, RED, (await bot.table(table_id)).channel_id)
    await agree_on(bot, table_id, clock="off")
    await bot.wait(14 * MINUTE)
    assert not (await occupant(bot, table_id, BLUE)).left
    assert "excused" in bot.discord.reasons(BLUE)
    await bot.wait(MINUTE)
    assert (await occupant(bot, table_id, BLUE)).left


async def test_quiet_hours_that_are_set_after_the_call_excuse_nothing(bot):
    table_id = await blues_turn(bot, clock="5m")
    await sleep_until_eight(bot, BLUE)
    await miss_turns(bot, table_id, BLUE, 3)
    assert not await keeps_the_seat(bot, table_id)


@pytest.mark.parametrize("setting", [{"clock": "12h"}, {"hints": "off"}, {"language": "de"}])
async def test_a_setting_changes_in_play_only_when_everybody_agrees(bot, setting):
    table_id = await blues_turn(bot)
    await bot.apply(table_id, table_settings.configure, RED, setting)
    assert bot.discord.reasons(BLUE)[-1] == "wish"
    await bot.move(table_id)
    with refused("host-only"):
        await bot.apply(table_id, table_settings.configure, BLUE, setting)
    assert not setting.items() <= (await bot.table(table_id)).common_settings.items()
    await agree_on(bot, table_id, **setting)
    assert setting.items() <= (await bot.table(table_id)).common_settings.items()


async def test_a_clock_that_manage_server_sets_waits_for_each_player(bot):
    table_id = await blues_turn(bot)
    await bot.apply(table_id, table_settings.configure, MANAGER, {"clock": "2m"})
    await bot.wait(DAY)
    assert (await time_left(bot, table_id), "changed" in bot.discord.reasons(RED)) == (None, True)
    await show_up(bot, table_id, BLUE)
    assert await time_left(bot, table_id) == 120


async def test_a_game_moves_only_to_a_channel_that_everybody_can_read(bot):
    table = await bot.table(await blues_turn(bot))
    bot.discord.hidden.add((BLUE.id, 555))
    await publisher.require_in_sight(bot.discord, table, 556)
    with refused("out-of-sight"):
        await publisher.require_in_sight(bot.discord, table, 555)


@pytest.mark.parametrize("clock", ["5m", "off"])
async def test_a_game_that_is_hidden_from_its_player_pauses(bot, clock):
    table_id = await blues_turn(bot, clock=clock)
    bot.discord.hidden.add((BLUE.id, (await bot.table(table_id)).channel_id))
    await bot.wait(10 * DAY)
    assert ((await bot.table(table_id)).status, bot.discord.reasons(RED)[-1]) == ("paused", "out-of-sight")
    assert await keeps_the_seat(bot, table_id)


async def test_pausing_against_the_others_will_buys_an_hour_in_all(bot):
    table_id = await blues_turn(bot, clock="5m")
    channel_id = (await bot.table(table_id)).channel_id
    await bot.apply(table_id, pauses.pause, BLUE)
    await bot.wait(MINUTE)
    await bot.apply(table_id, pauses.resume, RED, channel_id)
    assert await time_left(bot, table_id) == 59 * MINUTE + 300
    await bot.wait(59 * MINUTE)
    await bot.apply(table_id, pauses.pause, BLUE)
    assert ((await bot.table(table_id)).status, await time_left(bot, table_id)) == ("running", 300)
    await bot.apply(table_id, pauses.pause, RED)
    assert (await bot.table(table_id)).status == "paused"


async def test_short_pauses_add_up_to_an_hour(bot):
    table_id = await blues_turn(bot, clock="5m")
    for _ in range(6):
        await bot.apply(table_id, pauses.pause, BLUE)
        await bot.wait(10 * MINUTE)
        table = await bot.table(table_id)
        assert table.status == "paused"
        await bot.apply(table_id, pauses.resume, BLUE, table.channel_id)
    await bot.apply(table_id, pauses.pause, BLUE)
    assert (await bot.table(table_id)).status == "running"


async def test_friends_pause_as_often_as_they_like(bot):
    table_id = await blues_turn(bot, clock="5m")
    for seconds in [3 * MINUTE, 2 * HOUR] * 6:
        await bot.apply(table_id, pauses.pause, BLUE)
        await bot.wait(seconds)
        table = await bot.table(table_id)
        assert table.status == "paused"
        await bot.apply(table_id, pauses.resume, RED, table.channel_id)
        await show_up(bot, table_id, BLUE)


async def test_nothing_short_of_finishing_the_turn_restarts_the_week(bot):
    table_id = await blues_turn(bot)
    await bot.wait(6 * DAY)
    await bot.apply(table_id, pauses.pause, BLUE)
    await bot.apply(table_id, pauses.resume, BLUE, 555)
    await bot.apply(table_id, orders.give_orders, BLUE, {"away": "no"})
    await bot.wait(DAY)
    assert not await keeps_the_seat(bot, table_id)
