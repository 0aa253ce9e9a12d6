"""What "Play my routine turns" saves and costs, at real tables that are driven through `tables/`.

TMPDIR=/dev/shm uv run python -m tests.benchmarks.hand_offs [GAMES] [ROW...]

People play as `normal` computers do. A hand-off is a decision by another person than the one who made the
last, and the game's first decision is one too.
"""

import asyncio
import math
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

import aiosqlite

from bot.core.time import HOUR
from bot.tables.lobby import seating
from bot.tables.play import moves, orders
from engine.dice import Dice
from engine.selfplay import choose
from tests.tables.harness import PEOPLE, Harness

LEAST_WINS = 0.44


async def play(bot, seed, length, routines):
    """Plays a game between people with or without the routine. Returns its hand-offs and its winners."""
    people = PEOPLE[: len(routines)]
    await bot.wait(HOUR)  # A member may not open tables without a break.
    table_id = await bot.open(*people, length=length)
    for person, routine in zip(people, routines, strict=True):
        await bot.apply(table_id, orders.give_orders, person, {"routine": "yes" if routine else "no"})
    with patch.object(seating, "new_seed", lambda: f"{seed:064x}"):
        await bot.apply(table_id, seating.start)
    hand_offs, last, dice = 0, None, Dice(f"people {seed}")
    by_id = {person.id: person for person in people}
    while (table := await bot.table(table_id)).status == "running":
        seat, snapshot = table.wait.seat, await bot.service.snapshot(table)
        hand_offs, last = hand_offs + (seat != last), seat
        action = choose(snapshot.game, snapshot.load(), seat, "normal", dice)
        await bot.apply(table_id, moves.move, by_id[table.occupants[seat].person], table.decision, action)
    return hand_offs, [by_id[table.occupants[seat].person] for seat in table.outcome.winners]


async def hand_offs(bot, games, length, routine, most):
    counts = []
    for seed in range(games):
        counts.append((await play(bot, seed, length, [routine] * 4))[0])
        print(f"{len(counts)} games: median {statistics.median(counts):g}", end="\r", file=sys.stderr)
    median, deciles = statistics.median(counts), statistics.quantiles(counts, n=10)
    return f"median {median:g} hand-offs (80% from {deciles[0]:.0f} to {deciles[-1]:.0f})", median <= most


async def wins(bot, games, length):
    won = 0
    for seed in range(games):
        _, winners = await play(bot, seed, length, [seed % 2 == 0, seed % 2 == 1])
        won += (PEOPLE[seed % 2] in winners) / len(winners)
    share = won / games
    return f"wins {share:.1%} ± {1.96 * math.sqrt(share * (1 - share) / games):.1%}", share >= LEAST_WINS


ROWS = {
    "evening": partial(hand_offs, length="evening", routine=True, most=26),
    "full": partial(hand_offs, length="full", routine=True, most=250),
    "evening-wins": partial(wins, length="evening"),
    "level-4-wins": partial(wins, length="level-4"),
    "evening-without": partial(hand_offs, length="evening", routine=False, most=math.inf),
    "full-without": partial(hand_offs, length="full", routine=False, most=math.inf),
}


async def _query_inline(connection, function, *args, **kwargs):
    return function(*args, **kwargs)


# Handing each query to a thread takes nearly half of the time, and changes no game.
@patch.object(aiosqlite.Connection, "_execute", _query_inline)
@patch.object(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
async def main(games="200", *rows):
    missed = False
    for row in rows or ROWS:
        with tempfile.TemporaryDirectory() as folder:
            await (bot := Harness(Path(folder) / "starwarden.db")).start_up()
            began = time.process_time()
            result, met = await ROWS[row](bot, int(games))
            await bot.shut_down()
        seconds = time.process_time() - began
        print(f"{row}, {games} games: {result}{'' if met else ' MISSED'} [{seconds:.0f} s CPU]", flush=True)
        missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])))
