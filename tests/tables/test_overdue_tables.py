"""After a long outage, overdue tables are worked through a few at a time."""

import asyncio

from bot.core.time import DAY
from bot.tables.delivery import scheduler
from bot.tables.play import moves
from engine.neutronium.actions import Roll


async def test_a_move_is_shown_while_overdue_tables_wait_and_all_of_them_follow(bot, monkeypatch):
    monkeypatch.setattr(scheduler, "OVERDUE_AT_ONCE", 2)
    table_ids = []
    for _ in range(5):
        table_ids.append(await bot.start(clock="1d"))
        await bot.wait(1)
    await bot.shut_down()
    bot.now += 2 * DAY
    tried, show, go_on, settle = asyncio.Queue(), bot.discord.show, asyncio.Event(), bot.settle

    async def show_late(table, *given):
        tried.put_nowait(table.id)
        await go_on.wait()
        return await show(table, *given)

    monkeypatch.setattr(bot.discord, "show", show_late)
    monkeypatch.setattr(bot, "settle", lambda: asyncio.sleep(0))
    await bot.start_up()
    assert {await tried.get() for _ in range(2)} == set(table_ids[:2])
    last = await bot.table(table_ids[-1])
    await bot.apply(last.id, moves.move, await bot.mover(last.id), last.decision, Roll())
    assert await tried.get() == last.id
    go_on.set()
    await settle()
    for table_id in table_ids:
        assert bot.discord.boards[table_id].deadline == (await bot.table(table_id)).deadline > bot.now
