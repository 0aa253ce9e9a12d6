"""Turn clocks."""

from bot.tables.seats import absence, pauses


async def test_whoever_returns_before_the_computer_has_finished_their_turn_is_on_the_clock_again(bot):
    table_id = await bot.start(clock="2m")
    late = await bot.mover(table_id)

    async def time_out_and_return(tx):
        tx.table.wait.deadline = tx.now
        await absence.run_out(tx)
        await pauses.resume(tx, late, 555)

    await bot.apply(table_id, time_out_and_return)
    assert await bot.mover(table_id) is late
    await bot.wait(121)
    assert await bot.mover(table_id) is not late
