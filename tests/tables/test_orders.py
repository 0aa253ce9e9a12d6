"""The mechanism of orders, with a plan that exists only here: roll so many times, and then stop."""

import pytest

from bot.tables.play import orders
from bot.tables.seats import seat_handover
from engine.moves import Refused
from engine.neutronium.actions import NextLevel, Roll
from engine.neutronium.game import Neutronium
from engine.plans import Plan, Step, Stop
from tests.tables.harness import BLUE, GOLD, RED
from tests.tables.steps import pass_on


class Rolls(Plan, frozen=True):
    left: int


def follow_rolls(game, view, given, plan):
    if plan is None:
        return None
    if plan.left == 0:
        return Step(Stop("rolled-out"))
    return Step(Roll() if plan.left > 0 else NextLevel(), Rolls(plan.left - 1))


@pytest.fixture(autouse=True)
def rolls(monkeypatch):
    monkeypatch.setattr(Neutronium, "plan_type", Rolls)
    monkeypatch.setattr(Neutronium, "follow_plan", follow_rolls)
    monkeypatch.setattr(Neutronium, "check_plan", lambda *_: None)


async def start(bot):
    """A table at which every roll could be rerolled, and its people in turn order."""
    table_id = await bot.start(length="level-4")
    first = await bot.mover(table_id)
    return table_id, first, BLUE if first == RED else RED


async def actors(bot, table_id):
    return [entry.actor for entry in await bot.read.log.entries(table_id, 1, 10_000)]


async def test_a_plan_given_off_turn_survives_a_restart_moves_as_an_order_and_stops_with_a_reason(bot):
    table_id, _, second = await start(bot)
    before = await bot.table(table_id)
    await bot.apply(table_id, orders.give_plan, second, Rolls(1))
    table, seat = await bot.table(table_id), before.seat_of(second.id)
    assert (table.board_revision, table.last_entry) == (before.board_revision, before.last_entry)
    await bot.restart()
    await bot.pass_turn(table_id)
    table = await bot.table(table_id)
    assert (await actors(bot, table_id))[-1] == "order"
    assert (orders.stop_for(table, seat), orders.stop_for(table, 1 - seat)) == (Stop("rolled-out"), None)
    assert (table.occupants[seat].plan, table.occupants[seat].moved) == ("", True)
    assert bot.discord.reasons(second) == ["turn"]
    await bot.pass_turn(table_id)
    assert orders.stop_for(await bot.table(table_id), seat) is None


async def test_a_plan_can_be_withdrawn_until_it_runs(bot):
    table_id, _, second = await start(bot)
    await bot.apply(table_id, orders.give_plan, second, Rolls(1))
    await bot.apply(table_id, orders.give_plan, second, None)
    await bot.pass_turn(table_id)
    assert "order" not in await actors(bot, table_id)


async def test_an_illegal_step_calls_its_player_and_is_no_move(bot):
    table_id, first, _ = await start(bot)
    await bot.apply(table_id, orders.give_plan, first, Rolls(-1))
    table = await bot.table(table_id)
    assert (table.wait.stop, table.last_entry) == (Stop("failed"), 0)
    assert not any(occupant.moved or occupant.plan for occupant in table.occupants)


async def test_a_successor_learns_neither_the_plan_nor_why_it_stopped(bot):
    table_id, first, _ = await start(bot)
    await bot.apply(table_id, orders.give_plan, first, Rolls(0))
    seat = (await bot.table(table_id)).seat_of(first.id)
    await pass_on(bot, table_id, first, seat, GOLD)
    await bot.apply(table_id, seat_handover.take_seat, GOLD)
    assert orders.stop_for(await bot.table(table_id), seat) is None
    with pytest.raises(Refused, match="not-seated"):
        await bot.apply(table_id, orders.give_plan, first, Rolls(1))


async def test_orders_that_were_only_brought_along_do_not_count_as_having_moved(bot):
    for person in (RED, BLUE):
        await orders.keep_orders(bot.service, person.id, {"neutronium": {"roll": "always"}})
    table_id, first, _ = await start(bot)
    assert await actors(bot, table_id) == ["order"]
    assert not any(occupant.moved for occupant in (await bot.table(table_id)).occupants)
    await bot.apply(table_id, orders.give_orders, first, {"away": "no"})
    assert not any(occupant.gave_orders for occupant in (await bot.table(table_id)).occupants)
