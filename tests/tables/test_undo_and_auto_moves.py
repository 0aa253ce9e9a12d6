"""The limits of an undo, and of the moves that the bot makes by itself."""

from bot.store.shards import UNSHARDED
from bot.tables.delivery import runner
from bot.tables.play import computer_moves, moves, orders
from bot.tables.play.computer_moves import AutoMove
from bot.tables.seats import pauses
from engine.ascending.actions import EndTurn
from engine.neutronium.actions import Roll
from tests.tables.harness import RED
from tests.tables.steps import refused


async def test_a_move_that_shows_something_cannot_be_taken_back_though_it_draws_nothing(bot):
    table_id = await bot.start(length="level-2")
    while True:
        mover = await bot.mover(table_id)
        await bot.move(table_id)
        snapshot = await bot.service.snapshot(await bot.table(table_id))
        if not snapshot.entry.draws and any(event.reveals for event in snapshot.events_of(snapshot.entry)):
            break
    with refused("nothing-to-undo"):
        await bot.apply(table_id, moves.undo, mover)


async def test_a_computers_move_is_dropped_if_the_table_changed_while_it_thought(bot):
    table_id = await bot.start()
    before, mover = await bot.table(table_id), await bot.mover(table_id)

    async def think_while_the_player_acts(*_):
        await bot.apply(table_id, orders.give_orders, mover, {"away": "no"})
        return Roll()

    stand_in = AutoMove(before.wait.seat, "computer", "normal")
    computers = computer_moves.Computers(bot.service, think_while_the_player_acts, 1)
    assert await computers.submit(before, stand_in, await computers.decide(before, stand_in)) is None
    assert (await bot.table(table_id)).last_entry == before.last_entry


async def test_a_table_that_changed_during_its_work_stays_due(bot):
    table_id = await bot.open(RED)
    revision = (await bot.table(table_id)).revision

    async def due_after_setting_none(for_revision):
        async with bot.service.write() as transaction:
            await transaction.repos.tables.set_due(table_id, bot.now)
            await transaction.repos.tables.set_due(table_id, None, for_revision)
        return list(await bot.read.tables.due(bot.now, UNSHARDED))

    assert await due_after_setting_none(revision - 1) == [table_id]
    assert await due_after_setting_none(revision) == []


async def test_an_undo_reaches_across_a_pause(bot):
    table_id = await bot.start(game="ascending")
    mover = await bot.mover(table_id)
    before = await bot.service.snapshot(await bot.table(table_id))
    await bot.move(table_id, EndTurn())
    await bot.apply(table_id, pauses.pause, mover)
    await bot.apply(table_id, pauses.resume, mover, 555)
    await bot.apply(table_id, moves.undo, mover)
    assert (await bot.service.snapshot(await bot.table(table_id))).load() == before.load()


async def test_a_table_of_computers_is_shown_before_it_rests(bot, monkeypatch):
    monkeypatch.setattr(runner, "MOVES_IN_A_ROW", 4)
    table_id = await bot.start(RED, computers=["easy"])
    await bot.apply(table_id, orders.give_orders, RED, {"away": "yes"})
    table = await bot.table(table_id)
    assert computer_moves.pending_auto_move(table)
    assert bot.discord.boards[table_id].last_entry == table.last_entry
