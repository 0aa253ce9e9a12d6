"""Nobody gains by leaving, and nobody loses because another left."""

import pytest

from bot.core.time import DAY
from bot.features.results import ratings
from bot.features.results.store import Results
from bot.tables.lobby import rematch, seating
from bot.tables.seats import absence, seat_handover
from tests.tables.harness import BLUE, GOLD, GREEN, GUILD, MANAGER, RED
from tests.tables.steps import (
    all_move,
    end,
    in_order,
    leave_server,
    miss_turns,
    pass_on,
    ranking,
    rating_changes,
    refused,
    to_computer,
    to_person,
)

pytestmark = pytest.mark.usefixtures("few_heartbeats")

WON = {"Red": 105, "Blue": -105}

WAYS_OUT = {
    "to a computer": lambda bot, table_id: to_computer(bot, table_id, BLUE),
    "to a person": lambda bot, table_id: to_person(bot, table_id, BLUE, GOLD),
    "by a manager": lambda bot, table_id: to_computer(bot, table_id, BLUE, by=MANAGER),
    "to the clock": lambda bot, table_id: miss_turns(bot, table_id, BLUE, 3),
    "off the server": lambda bot, table_id: leave_server(bot, table_id, BLUE),
}


@pytest.mark.parametrize("way", WAYS_OUT)
async def test_whoever_gives_up_a_seat_after_moving_ranks_last(bot, way):
    table_id = await bot.start(clock="2m", board="large")
    await all_move(bot, table_id)
    await WAYS_OUT[way](bot, table_id)
    await end(bot, table_id, MANAGER)
    assert await rating_changes(bot) == WON


async def test_a_substitutes_win_rates_neither_them_nor_the_one_who_left(bot):
    table_id = await bot.start()
    await all_move(bot, table_id)
    await to_person(bot, table_id, BLUE, GOLD)
    await all_move(bot, table_id)
    await to_person(bot, table_id, RED, GREEN)
    await bot.apply(table_id, seat_handover.resign, GREEN)
    assert await ranking(bot, table_id) == [(1, "Gold"), (2, "Green"), (3, "Red"), (4, "Blue")]
    assert await rating_changes(bot) == WON
    assert (await bot.read[Results].record_of(GOLD.id, GUILD, "neutronium")).games == 0


async def test_taking_a_seat_back_does_not_undo_having_left_it(bot):
    table_id = await bot.start(length="level-1")
    await all_move(bot, table_id)
    await to_computer(bot, table_id, BLUE)
    await pass_on(bot, table_id, BLUE, 1, BLUE)
    await bot.play_out(table_id)
    assert await rating_changes(bot) == WON
    assert len(await bot.read[Results].all_of_person(BLUE.id)) == 1


async def test_whoever_is_back_before_the_end_has_given_up_nothing(bot):
    table_id = await bot.start(clock="2m", board="large")
    await all_move(bot, table_id)
    await miss_turns(bot, table_id, BLUE, 3)
    await bot.apply(table_id, absence.come_back, BLUE)
    assert await end(bot, table_id, MANAGER) == "end"
    assert await rating_changes(bot) == {}


async def test_those_who_stay_in_a_game_without_a_result_gain_alike(bot):
    table_id = await bot.start(RED, BLUE, GOLD)
    await all_move(bot, table_id)
    await bot.apply(table_id, seat_handover.resign, BLUE)
    assert [await end(bot, table_id, person) for person in (RED, GOLD)] == ["vote", "end"]
    changes = await rating_changes(bot)
    assert changes["Red"] == pytest.approx(changes["Gold"], abs=10)
    assert changes["Blue"] < 0 < changes["Gold"]


async def test_nobody_is_rated_who_never_moved(bot):
    table_id = await bot.start(RED, BLUE, GOLD, clock="3d")
    mover, *_ = await in_order(bot, table_id)
    await bot.pass_turn(table_id)
    second = await bot.mover(table_id)
    await bot.pass_turn(table_id)
    idle = await bot.mover(table_id)
    await bot.wait(3 * DAY)
    for person in (idle, second):
        await bot.apply(table_id, seat_handover.resign, person)
    assert await rating_changes(bot) == {mover.name: 105, second.name: -105}


async def test_a_rematch_seats_only_those_who_accept(bot):
    table_id = await bot.start(RED, BLUE, GOLD, computers=["hard"], clock="1d")
    await end(bot, table_id, MANAGER)
    with refused("not-seated"):
        await rematch.open_rematch(bot.service, await bot.table(table_id), GREEN, 555)
    again = await rematch.open_rematch(bot.service, await bot.table(table_id), BLUE, 555)
    await bot.wait(3 * DAY)
    assert [(o.name, o.skill) for o in again.occupants] == [("Blue", None), ("Vega", "hard")]
    assert bot.discord.reasons(RED)[-1] == bot.discord.reasons(GOLD)[-1] == "invited"
    await bot.apply(again.id, seating.join, GOLD)
    await bot.apply(again.id, seating.start, BLUE)
    again = await bot.table(again.id)
    assert (again.user_ids, again.invited, again.common_settings["clock"]) == ([BLUE.id, GOLD.id], [], "1d")


async def test_a_rating_is_provisional_until_its_tenth_game(bot):
    marks = []
    for _ in range(10):
        table_id = await bot.start()
        await all_move(bot, table_id)
        await bot.apply(table_id, seat_handover.resign, BLUE)
        marks.append((await bot.table(table_id)).occupants[0].provisional)
    assert marks == [True] * 9 + [False]
    rating = await bot.read[Results].rating(GUILD, "neutronium", RED.id)
    assert (rating.games, rating.wins, ratings.is_provisional(rating)) == (10, 10, False)


async def assert_one_ranking(bot, table_id, winner, loser):
    """Medals, ratings and both records have this winner and this loser."""
    assert await ranking(bot, table_id) == [(1, winner.name), (2, loser.name)]
    first, second = await bot.read[Results].leaders(GUILD, "neutronium")
    assert [(r.name, r.wins, r.change > 0) for r in (first, second)] == [
        (winner.name, 1, True),
        (loser.name, 0, False),
    ]
    records = [await bot.read[Results].record_of(p.id, GUILD, "neutronium") for p in (winner, loser)]
    assert [(record.games, record.wins) for record in records] == [(1, 1), (1, 0)]


async def test_resigning_after_the_other_has_given_up_wins(bot):
    await all_move(bot, table_id := await bot.start())
    await to_computer(bot, table_id, RED)
    assert await bot.apply(table_id, seat_handover.resign, BLUE) == "win"
    await assert_one_ranking(bot, table_id, BLUE, RED)


async def test_taking_a_seat_back_does_not_undo_giving_it_up(bot):
    await all_move(bot, table_id := await bot.start(length="level-1"))
    await to_computer(bot, table_id, RED)
    await pass_on(bot, table_id, RED, 0, RED)
    await bot.play_out(table_id)
    await assert_one_ranking(bot, table_id, BLUE, RED)


async def test_a_resignation_does_only_what_its_question_said(bot):
    await all_move(bot, table_id := await bot.start(RED, BLUE, GOLD))
    await bot.apply(table_id, seat_handover.resign, GOLD, "leave")
    assert await bot.apply(table_id, seat_handover.resign, RED, "leave") == "end"
    assert (await bot.table(table_id)).user_ids == [RED.id, BLUE.id]
