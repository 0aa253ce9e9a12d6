"""Each state of a lobby and a game: who is told, and who can act if one person is silent or gone.

The tests follow the table in docs/playing.md, row by row.
"""

import pytest

from bot.core.tasks import NoAccess
from bot.core.time import DAY
from bot.tables.delivery.publisher import repost_board
from bot.tables.lobby import seating, table_settings
from bot.tables.seats import pauses, seat_handover
from engine.neutronium.actions import Offer, Roll
from engine.neutronium.state import Goods
from tests.tables.harness import BLUE, GOLD, GREEN, MANAGER, RED
from tests.tables.steps import (
    all_move,
    effect_of_end,
    end,
    in_order,
    leave_server,
    miss_turns,
    occupant,
    offer,
    refused,
    show_up,
    to_computer,
    to_person,
)

pytestmark = pytest.mark.usefixtures("few_heartbeats")


async def test_a_lobbys_host_hears_of_everybody_who_joins(bot):
    table_id = await bot.open()
    for person in (BLUE, GOLD, GREEN):
        await bot.apply(table_id, seating.join, person)
    assert [(ping.user_id, ping.reason) for _, ping in bot.discord.pings] == [(RED.id, "joined")] * 3


async def test_whoever_is_removed_from_a_lobby_is_told(bot):
    table_id = await bot.open(RED, BLUE)
    await bot.apply(table_id, seating.remove, RED, 1, (await bot.table(table_id)).revision)
    assert bot.discord.reasons(BLUE) == ["removed"]


async def test_after_a_day_the_players_of_a_silent_host_hear_that_they_may_start(bot):
    table_id = await bot.open(RED, BLUE)
    await bot.wait(DAY - 1)
    with refused("host-only"):
        await bot.apply(table_id, seating.start, BLUE)
    await bot.wait(1)
    assert (bot.discord.reasons(RED), bot.discord.reasons(BLUE)) == (["reminder"], ["idle"])
    with refused("host-only"):
        await bot.apply(table_id, seating.start, GOLD)
    await bot.apply(table_id, seating.start, BLUE)


async def test_anyone_may_close_an_idle_lobby_even_after_looking_at_it(bot):
    table_id = await bot.open(RED, BLUE)
    with refused("host-only"):
        await end(bot, table_id, GOLD)
    await bot.wait(DAY)
    await bot.apply(table_id, repost_board)
    assert await end(bot, table_id, GOLD) == "close"
    assert bot.discord.reasons(RED) == ["reminder", "closed"]


async def test_the_next_player_is_told_that_they_are_host_when_the_host_has_left_the_server(bot):
    table_id = await bot.open(RED, BLUE, GOLD)
    bot.discord.departed.add(RED.id)
    await bot.wait(DAY)
    assert "host" in bot.discord.reasons(BLUE)
    assert not bot.discord.reasons(RED)
    await bot.apply(table_id, seating.start, BLUE)
    assert (await bot.table(table_id)).user_ids == [BLUE.id, GOLD.id]


async def test_whoever_has_to_agree_is_asked_and_can_be_removed(bot):
    table_id = await bot.open(RED, BLUE, GOLD, game="ascending", modules="sublight")
    assert [bot.discord.reasons(person) for person in (RED, BLUE, GOLD)] == [[], ["agree"], ["agree"]]
    await bot.apply(table_id, table_settings.agree, GOLD)
    with refused("not-agreed"):
        await bot.apply(table_id, seating.start, RED)
    await bot.apply(table_id, seating.remove, RED, 1, (await bot.table(table_id)).revision)
    await bot.apply(table_id, seating.start, RED)


async def test_after_a_week_of_reminders_the_others_may_pass_a_silent_seat_on(bot):
    table_id = await bot.start()
    silent, other = await in_order(bot, table_id)
    await bot.wait(7 * DAY - 1)
    with refused("may-not-replace"):
        await to_computer(bot, table_id, silent, by=other)
    await bot.wait(3 * DAY)
    assert bot.discord.reasons(silent) == ["turn", *["reminder"] * 7]
    assert bot.discord.reasons(other) == ["unattended"]
    await to_computer(bot, table_id, silent, by=other)
    assert bot.discord.reasons(silent)[-1] == "replaced"


async def test_the_first_reminder_finds_that_the_mover_has_left_the_server(bot):
    table_id = await bot.start()
    gone, other = await in_order(bot, table_id)
    bot.discord.departed.add(gone.id)
    await bot.wait(DAY)
    assert (bot.discord.reasons(gone), bot.discord.reasons(other)) == (["turn"], ["unattended", "turn"])
    await to_person(bot, table_id, gone, GOLD, by=other)
    await bot.pass_turn(table_id)
    assert await bot.mover(table_id) is GOLD


async def test_anyone_can_free_the_channel_once_its_only_player_has_left_the_server(bot):
    table_id = await bot.start(RED, computers=["easy"])
    await bot.wait(8 * DAY)
    with refused("players-only"):
        await end(bot, table_id, GOLD)
    assert await effect_of_end(bot, table_id, MANAGER) == "end"
    await leave_server(bot, table_id, RED)
    await end(bot, table_id, GOLD)
    assert await bot.read.tables.live_in((await bot.table(table_id)).channel_id) is None


async def test_a_clock_warns_its_player_and_then_lets_the_others_go_on(bot):
    table_id = await bot.start(clock="2m")
    late, other = await in_order(bot, table_id)
    await bot.wait(89)
    assert bot.discord.reasons(late) == ["turn"]
    await bot.wait(31)
    assert (bot.discord.reasons(late), bot.discord.reasons(other)) == (["turn", "clock"], ["turn"])
    await to_computer(bot, table_id, late, by=other)


async def test_an_absent_player_is_told_and_holds_up_no_vote(bot):
    table_id = await bot.start(RED, BLUE, GOLD, clock="2m", board="large")
    await miss_turns(bot, table_id, BLUE, 3)
    assert bot.discord.reasons(BLUE)[-1] == "absent"
    assert [await end(bot, table_id, person) for person in (RED, GOLD)] == ["vote", "end"]


async def test_a_table_that_nobody_attends_pauses_and_its_last_absentee_hears_when_it_goes_on(bot):
    table_id = await bot.start(clock="2m", board="large")
    first, last = await in_order(bot, table_id)
    await bot.wait(3600)
    assert [bot.discord.reasons(person)[-1] for person in (first, last)] == ["paused", "paused"]
    with refused("everyone-absent"):
        await bot.apply(table_id, pauses.resume, MANAGER, 555)
    await bot.apply(table_id, pauses.resume, first, 555)
    assert bot.discord.reasons(last)[-1] == "absent"


async def test_the_recipient_of_a_trade_offer_is_told_and_the_turn_goes_on(bot):
    table_id = await bot.start(length="level-2", board="large")
    mover, other = await in_order(bot, table_id)
    await bot.move(table_id, Offer((RED, BLUE).index(other), Goods(nn=1), Goods()), mover)
    assert bot.discord.reasons(other) == ["offer"]
    await bot.move(table_id, Roll())


async def test_everybody_is_called_to_the_break_between_levels_and_any_of_them_goes_on(bot):
    table_id = await bot.start(length="intro", clock="2m")
    while not (await bot.table(table_id)).wait.resting:
        await bot.move(table_id)
    bot.discord.pings = [(table, ping) for table, ping in bot.discord.pings if ping.key.startswith("break")]
    await bot.wait(8 * DAY)
    assert bot.discord.reasons(RED) == bot.discord.reasons(BLUE) == ["break", *["reminder"] * 7]
    table = await bot.table(table_id)
    await bot.move(table_id, person=(BLUE, RED)[table.wait.seat])
    assert not (await bot.table(table_id)).wait.resting


async def test_a_seat_on_offer_is_played_on_and_the_offer_can_be_withdrawn(bot):
    table_id = await bot.start()
    mover = await bot.mover(table_id)
    await offer(bot, table_id, mover, GOLD)
    assert bot.discord.reasons(GOLD) == ["seat"]
    await bot.pass_turn(table_id)
    await bot.apply(table_id, seat_handover.withdraw_offer, mover, (RED, BLUE).index(mover))
    with refused("no-seat-offered"):
        await bot.apply(table_id, seat_handover.take_seat, GOLD)


@pytest.mark.parametrize("why", ["silent", "left the server"])
async def test_the_offer_of_an_unattended_seat_lapses_when_its_occupant_plays_again(bot, why):
    table_id = await bot.start()
    sleeper, other = await in_order(bot, table_id)
    if why == "silent":
        await bot.wait(7 * DAY)
    else:
        await leave_server(bot, table_id, sleeper)
    await offer(bot, table_id, sleeper, GOLD, by=other)
    await show_up(bot, table_id, sleeper)
    with refused("no-seat-offered"):
        await bot.apply(table_id, seat_handover.take_seat, GOLD)


async def test_a_managers_offer_of_an_attended_seat_outlasts_its_occupants_moves(bot):
    table_id = await bot.start()
    await offer(bot, table_id, mover := await bot.mover(table_id), GOLD, by=MANAGER)
    await bot.move(table_id)
    assert (await occupant(bot, table_id, mover)).offered_to == GOLD.id


async def test_a_wish_to_end_asks_the_others_once_and_the_game_goes_on(bot):
    table_id = await bot.start(RED, BLUE, GOLD)
    mover, second, third = await in_order(bot, table_id)
    assert await end(bot, table_id, mover) == "vote"
    await bot.wait(60)
    assert bot.discord.reasons(second) == bot.discord.reasons(third) == ["end-vote"]
    await leave_server(bot, table_id, third)
    assert await effect_of_end(bot, table_id, second) == "end"
    await bot.move(table_id)
    assert await effect_of_end(bot, table_id, second) == "vote"


@pytest.mark.parametrize(("pausing", "resuming"), [(RED, BLUE), (MANAGER, RED), (BLUE, MANAGER)])
async def test_everybody_hears_of_a_pause_and_any_player_or_manager_resumes(bot, pausing, resuming):
    table_id = await bot.start()
    mover, other = await in_order(bot, table_id)
    await bot.apply(table_id, pauses.pause, pausing)
    await bot.wait(2 * DAY)
    with refused("not-seated"):
        await bot.apply(table_id, pauses.resume, GOLD, 555)
    await bot.apply(table_id, pauses.resume, resuming, 555)
    assert bot.discord.reasons(mover) == ["turn", *["paused"] * (mover is not pausing), "turn"]
    assert bot.discord.reasons(other) == ["paused"] * (other is not pausing) + ["moved"] * (
        other is not resuming
    )


async def test_a_game_without_its_channel_goes_on_in_another(bot):
    table_id = await bot.start()
    await bot.maintenance.channel_deleted((await bot.table(table_id)).channel_id)
    await bot.settle()
    assert [bot.discord.reasons(person)[-1] for person in (RED, BLUE)] == ["paused", "paused"]
    await bot.apply(table_id, pauses.resume, BLUE, 555)
    assert (bot.discord.boards[table_id].status, bot.discord.boards[table_id].channel_id) == ("running", 555)


async def test_a_game_whose_board_cannot_be_posted_is_played_on_or_moved(bot):
    table_id = await bot.start()
    mover, other = await in_order(bot, table_id)
    bot.discord.failure = NoAccess()
    await bot.pass_turn(table_id)
    bot.discord.failure = None
    await bot.apply(table_id, pauses.resume, mover, 555)
    assert bot.discord.reasons(other) == ["turn"]


async def test_the_last_one_at_the_table_is_told_and_may_stop(bot):
    table_id = await bot.start()
    await all_move(bot, table_id)
    await to_computer(bot, table_id, BLUE)
    assert "alone" in bot.discord.reasons(RED)
    assert await end(bot, table_id, RED) == "win"


async def test_the_players_hear_that_the_game_is_over_and_then_nothing_more(bot):
    table_id = await bot.start()
    mover, other = await in_order(bot, table_id)
    await end(bot, table_id, MANAGER)
    await bot.wait(2 * DAY)
    assert (bot.discord.reasons(mover), bot.discord.reasons(other)) == (["turn", "over"], ["over"])
