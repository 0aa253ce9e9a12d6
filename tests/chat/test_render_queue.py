"""Servers take turns at the drawing workers."""

import asyncio

from bot.chat import render_queue
from bot.chat.render_queue import RenderQueue
from tests.chat import knobs

BUSY, QUIET = 1, 2


async def pool(job, *args):
    await asyncio.sleep(0)
    return job(*args)


async def test_a_quiet_servers_job_waits_for_one_turn_of_a_busy_one():
    queue, done = RenderQueue(pool, 1), []
    await asyncio.gather(*(queue.for_server(server)(done.append, server) for server in [BUSY] * 9 + [QUIET]))
    assert done == [BUSY, BUSY, QUIET, *[BUSY] * 7]


async def test_a_job_that_is_cancelled_or_fails_gives_up_its_turn():
    queue = RenderQueue(pool, 1)
    async with queue.turn(BUSY):
        granted, waiting, failing, last = [
            asyncio.create_task(queue.for_server(BUSY)(int, text)) for text in ("1", "2", "three", "4")
        ]
        await asyncio.sleep(0)
        waiting.cancel()
    granted.cancel()
    assert await last == 4
    assert isinstance(failing.exception(), ValueError)
    assert await queue.for_server(QUIET)(int, "5") == 5


async def test_boards_are_hurried_only_while_others_queue(server, monkeypatch):
    monkeypatch.setattr(render_queue, "BACKLOG", 2)
    channels = [server.guild.create_text_channel(f"table-{number}") for number in range(4)]
    for channel in channels:
        await server.start(channel=channel, length="level-1")
    movers = [await server.mover(channel) for channel in channels]
    queue = server.env.bot.render_queue
    with knobs.at_once(server.env):
        async with queue.turn(QUIET):
            for mover, channel in zip(movers, channels, strict=True):
                await server.press(mover, "Roll", channel=channel)
            while queue.waiting < len(channels):  # noqa: ASYNC110
                await asyncio.sleep(0)
    await server.env.settle()
    kinds = sorted(server.board(channel).attachments[0].filename for channel in channels)
    assert kinds == ["board.jpg"] * 2 + ["board.png"] * 2
