"""Tables at which people let Neutronium's routine play for them."""

import asyncio

from bot.tables.lobby import seating
from bot.tables.play import moves, orders
from bot.tables.seats import pauses
from engine.plans import Stop
from tests.tables.harness import BLUE, GOLD, GREEN, PEOPLE, RED


async def with_routine(bot, people, using=None, **settings):
    table_id = await bot.open(*people, **settings)
    for person in people if using is None else using:
        await bot.apply(table_id, orders.give_orders, person, {"routine": "yes"})
    return table_id


def record_boards(bot, monkeypatch):
    shown, show = [], bot.discord.show

    async def record(table, published, due):
        shown.append(table.last_entry)
        return await show(table, published, due)

    monkeypatch.setattr(bot.discord, "show", record)
    return shown


async def test_a_run_of_routine_turns_is_one_update_that_calls_only_who_must_decide(bot, monkeypatch):
    table_id = await with_routine(bot, PEOPLE, length="intro")
    shown = record_boards(bot, monkeypatch)
    await bot.apply(table_id, seating.start)
    table = await bot.table(table_id)
    assert (await bot.service.snapshot(table)).load().universe.level == 2
    assert shown == [table.last_entry]
    assert table.wait.stop.reason in ("base", "port")
    assert [ping.user_id for _, ping in bot.discord.pings] == [table.occupants[table.wait.seat].user_id]
    assert all(occupant.moved for occupant in table.occupants)


async def test_a_break_between_levels_waits_for_a_person_without_the_routine(bot):
    table_id = await with_routine(bot, (RED, BLUE), [RED], length="intro")
    await bot.apply(table_id, seating.start)
    while not (await bot.table(table_id)).wait.resting:
        await bot.move(table_id)
    await bot.apply(table_id, orders.give_orders, BLUE, {"routine": "yes"})
    assert not (await bot.table(table_id)).wait.resting


async def test_orders_that_would_run_on_and_on_call_a_person(bot, monkeypatch):
    monkeypatch.setattr(orders, "MOST_IN_A_ROW", 5)
    await bot.apply(table_id := await with_routine(bot, (RED, BLUE)), seating.start)
    table = await bot.table(table_id)
    assert (table.last_entry, table.wait.stop) == (5, Stop("long-run", {"moves": 5}))


async def test_a_table_of_orders_ends_by_itself_and_lets_other_tables_move_meanwhile(bot):
    other = await bot.start(GOLD, GREEN)
    busy = await with_routine(bot, (RED, BLUE), length="level-1")
    commits = []
    bot.service.on_commit.append(lambda table: commits.append(table.id))
    await asyncio.gather(bot.apply(busy, seating.start), bot.move(other))
    assert (await bot.table(busy)).status == "finished"
    assert commits.index(other) < len(commits) / 2


async def test_orders_given_in_a_pause_wait_until_the_game_is_resumed(bot):
    table_id = await bot.start(RED, BLUE, length="evening")
    await bot.apply(table_id, pauses.pause, RED)
    paused = await bot.table(table_id)
    for person in (RED, BLUE):
        await bot.apply(table_id, orders.give_orders, person, {"routine": "yes"})
    assert (await bot.table(table_id)).decision == paused.decision
    await bot.apply(table_id, pauses.resume, RED, paused.channel_id)
    assert (await bot.table(table_id)).wait.stop


async def test_after_an_undo_the_routine_leaves_the_decision_to_its_player(bot):
    await bot.apply(table_id := await with_routine(bot, (RED, BLUE), [RED], length="evening"), seating.start)
    while True:
        before = await bot.table(table_id)
        await bot.move(table_id)
        if before.wait.stop and (await bot.table(table_id)).undoable[-1:] == [before.last_entry + 1]:
            break
    await bot.apply(table_id, moves.undo, RED)
    after = await bot.table(table_id)
    assert (await bot.service.snapshot(after)).saved == (await bot.service.snapshot(before)).saved
    assert (after.wait.seat, bool(after.wait.stop)) == (before.wait.seat, True)
