"""An `expert`, which takes its time, holds up neither people nor other computers."""

import asyncio

from bot.tables.delivery import runner
from bot.tables.lobby import seating
from bot.tables.play import moves
from bot.tables.seats import pauses
from engine.dice import Dice
from engine.selfplay import choose
from tests.tables.harness import BLUE, GOLD, GREEN, RED


class HeldThinker:
    """One worker that takes its jobs in order, and does not begin until it is released."""

    def __init__(self):
        self.skills, self.queued = [], 0
        self.asked, self.released, self._worker = asyncio.Event(), asyncio.Event(), asyncio.Lock()

    async def __call__(self, job, snapshot, auto_move, seed):
        self.queued += 1
        self.asked.set()
        async with self._worker:
            await self.released.wait()
            self.skills.append(auto_move.skill)
            return choose(snapshot.game, snapshot.load(), auto_move.seat, "easy", Dice(seed))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


async def play_until_the_computer_is_to_move(bot, person, skill):
    """Returns the table without waiting for its task."""
    table_id = await bot.open(person, computers=[skill], length="level-1")
    await bot.service.apply(table_id, seating.start)
    while not (table := await bot.table(table_id)).occupants[table.wait.seat].skill:
        snapshot = await bot.service.snapshot(table)
        action = choose(snapshot.game, snapshot.load(), table.wait.seat, "easy", Dice("person"))
        await bot.service.apply(table_id, moves.move, person, table.decision, action)
    return table


async def test_a_quick_computer_waits_for_one_slow_decision(bot, monkeypatch):
    bot.thinker, deciding = HeldThinker(), []
    decide = runner.computer_moves.Computers.decide

    async def counting(computers, table, auto_move):
        deciding.append(table.id)
        return await decide(computers, table, auto_move)

    async def not_waiting():
        pass

    monkeypatch.setattr(runner.computer_moves.Computers, "decide", counting)
    with monkeypatch.context() as patch:
        patch.setattr(bot, "settle", not_waiting)
        for person, skill in ((RED, "expert"), (BLUE, "expert"), (GOLD, "expert"), (GREEN, "normal")):
            await play_until_the_computer_is_to_move(bot, person, skill)
    await until(lambda: len(deciding) == 4 and bot.thinker.queued >= 2)
    bot.thinker.released.set()
    await bot.settle()
    assert bot.thinker.skills[:2] == ["expert", "normal"]


async def test_a_persons_change_is_shown_while_the_computer_thinks(bot, monkeypatch):
    monkeypatch.setattr(runner, "LOOK_EVERY", 0.001)
    bot.thinker = HeldThinker()
    table = await play_until_the_computer_is_to_move(bot, RED, "expert")
    await bot.thinker.asked.wait()
    await bot.service.apply(table.id, pauses.pause, RED)
    paused = await bot.table(table.id)
    await until(lambda: bot.discord.boards[table.id].status == "paused")
    bot.thinker.released.set()
    await bot.settle()
    assert (await bot.table(table.id)).last_entry == paused.last_entry
