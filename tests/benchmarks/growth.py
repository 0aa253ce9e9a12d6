"""A large database against a small one, and a long game against a short one.

python -m tests.benchmarks.growth

The two sides take turns, so that both meet the same noise. Boards are text: a picture would hide the rest.
"""

import asyncio
import random
import sys
import time
from itertools import cycle, islice
from statistics import median

from msgspec.structs import replace

from bot.store.records import PublishedState
from bot.store.results import GameResult, Rating
from bot.tables.ids import new_id
from tests.benchmarks.stage import SEATS, SETTINGS, positions, stage, verdict

STORED, MOVES = (1000, 10_000), (200, 2000)
LIVE_SHARE, ENTRIES_A_GAME = 25, 20
STARTS, TRIES = 5, 40
MOST_RATIO = 1.5
GAME = "neutronium"


async def open_table(crowd, moves):
    """However long its log, it ends on the same position and has the same dice."""
    history = [*islice(cycle(positions(GAME)), moves - 1), positions(GAME)[0]]
    async with crowd.furnishing():
        place = await crowd.open_table(GAME, SEATS, history=history, pictures=False, **SETTINGS[GAME])
    async with crowd.furnishing() as repos:
        await repos.tables.save(replace(crowd.table(place), seed="0" * 64))
    return place


async def store_games(crowd, place, number):
    """All on this table's server, each with a newly rated player. Its own host played every finished one."""
    model, log = crowd.table(place), crowd.log(place)[:ENTRIES_A_GAME]
    async with crowd.furnishing() as repos:
        for n in range(1, number + 1):
            live = n % LIVE_SHARE == 0
            occupants = [replace(s, user_id=SEATS * n + seat) for seat, s in enumerate(model.occupants)]
            occupants[0] = occupants[0] if live else model.occupants[0]
            table = replace(model, id=new_id(), channel_id=n, occupants=occupants, last_entry=len(log) - 1)
            table.status = "running" if live else "finished"
            await repos.tables.save(table)
            await repos.tables.save_published(table.id, PublishedState(board_revision=table.board_revision))
            await repos.tables.set_due(table.id, time.time() + 86_400 if live else None)
            await repos.log.append_packed(table, log)
            await repos.results.save_rating(Rating(table.guild_id, GAME, n, "P", random.gauss(25, 4), 8))
            for rank, occupant in enumerate([] if live else occupants, 1):
                where = table.id, table.guild_id, occupant.user_id, GAME, None, None, SEATS
                await repos.results.save(GameResult(*where, rank, 0, None, False, False, False, n))


class Side:
    def __init__(self, crowd, bot, place):
        self.crowd, self.bot, self.place = crowd, bot, place
        self.host = next(iter(place.actors.values()))
        self.choices = random.Random(1)

    async def start_up(self):
        await self.bot.stop()
        began = time.monotonic()
        await self.bot.start()
        await self.command("turns")
        return time.monotonic() - began

    async def move(self):
        self.crowd.random = self.choices
        return (await self.crowd.play(self.place)).shown

    async def command(self, name):
        began = time.monotonic()
        await self.host.slash(self.place.channel, name)
        return time.monotonic() - began


async def compare(name, sides, measure, tries=TRIES):
    times = [[], []]
    for _ in range(tries):
        for side, taken in zip(sides, times, strict=True):
            taken.append(await measure(side))
            await asyncio.sleep(0.02)
    small, large = map(median, times)
    met = large / small <= MOST_RATIO
    print(
        f"{name}: {1000 * large:.1f} ms against {1000 * small:.1f} ms, {large / small:.2f}x: {verdict(met)}"
    )
    return met


async def main():
    async with stage() as small, stage() as large:
        sides = []
        for (crowd, bot), number in zip((small, large), STORED, strict=True):
            sides.append(Side(crowd, bot, await open_table(crowd, ENTRIES_A_GAME)))
            await store_games(crowd, sides[-1].place, number)
        games = [Side(*small, await open_table(small[0], moves)) for moves in MOVES]
        async with small[1], large[1]:
            await asyncio.gather(*(side.crowd.settle() for side in sides))
            await large[0].fake.until(lambda: "Backed up" in large[1].output)
            print(f"{STORED[1]} stored games against {STORED[0]}")
            met = [
                await compare("a move", sides, Side.move),
                await compare("/turns", sides, lambda side: side.command("turns")),
                await compare("/leaderboard", sides, lambda side: side.command("leaderboard")),
                await compare(f"move {MOVES[1]} against move {MOVES[0]}", games, Side.move),
                await compare("start-up", sides, Side.start_up, STARTS),
            ]
    return not all(met)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
