"""What a finished four-player `full` Neutronium game adds to the database file.

TMPDIR=/dev/shm uv run python -m tests.benchmarks.game_size [GAMES]

The games are played at real tables, by people who choose as `easy`, `normal` and `hard` computers do.
"""

import asyncio
import random
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

from bot.features.archive.verify import verify
from bot.tables.lobby import seating
from bot.tables.play import moves
from engine.dice import Dice
from engine.selfplay import choose
from tests.benchmarks.stage import verdict
from tests.tables.harness import GAMES, PEOPLE, Harness

MOST_BYTES = 10**6


async def play(bot, seed, skill):
    table_id, dice, pauses = await bot.open(*PEOPLE, length="full"), Dice(f"{seed}"), random.Random(seed)
    with patch.object(seating, "new_seed", lambda: f"{seed:064x}"):
        await bot.apply(table_id, seating.start)
    while (table := await bot.table(table_id)).status == "running":
        snapshot = await bot.service.snapshot(table)
        state = snapshot.load()
        seat = next(iter(snapshot.game.invited(state)), table.wait.seat)
        person = next(person for person in PEOPLE if person.id == table.occupants[seat].user_id)
        bot.now += pauses.uniform(1, 60)  # Times with all their digits take more room.
        action = choose(snapshot.game, state, seat, skill, dice)
        await bot.apply(table_id, moves.move, person, table.decision, action)
    return table


async def file_size(bot):
    """The size while the bot is stopped, when the file holds everything."""
    await bot.shut_down()
    size = bot.path.stat().st_size
    await bot.start_up()
    return size


async def main(games="6"):
    sizes = []
    with tempfile.TemporaryDirectory() as folder:
        await (bot := Harness(Path(folder) / "starwarden.db")).start_up()
        for seed, skill in zip(range(int(games)), cycle(["normal", "hard", "easy"])):
            before = await file_size(bot)
            table = await play(bot, seed, skill)
            sizes.append(await file_size(bot) - before)
            pack, log = await bot.read.packs.get(table.pack), await bot.read.log.packed(table.id)
            found = verify(table, GAMES[table.game], pack, log)
            assert (found.wrong_draw, found.wrong_move, found.wrong_result) == (None, None, False)
            print(f"{skill}: {len(log)} entries, {sizes[-1] / 1e6:.2f} MB, verified", flush=True)
        await bot.shut_down()
    met = max(sizes) <= MOST_BYTES
    print(f"largest {max(sizes) / 1e6:.2f} MB; target {MOST_BYTES / 1e6:g} MB: {verdict(met)}")
    return not met


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])))
