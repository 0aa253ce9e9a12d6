"""The bot's memory over 20,000 moves: `python -m tests.benchmarks.memory [MOVES]`.

One table in four has pictures, and after every tenth move its player opens a private panel.
"""

import asyncio
import sys

from tests.benchmarks.stage import megabytes, open_tables, stage, verdict

MOVES, SAMPLES, AT_ONCE = 20_000, 10, 8
MOST_GROWTH = 1.05
"""Over the second half. In the first, bounded caches are still filling."""


async def play(crowd, numbers):
    for number in numbers:
        click = None
        while not click:
            place = crowd.random.choice(crowd.places)
            click = crowd.plan(place, flick=place.kind == "ascending" and number % 4 == 0)
        await crowd.send(click)
        # A table looks settled until its click has been stored.
        await crowd.fake.until(lambda click=click: click.shown)
        await crowd.settle([place])
        if number % 10 == 0:
            await click.actor.slash(place.channel, "hand")


async def main(moves=MOVES):
    stretch, totals = int(moves) // SAMPLES, []
    async with stage() as (crowd, bot):
        for game, number in ("neutronium", 80), ("ascending", 40):
            await open_tables(crowd, number, game)
            await open_tables(crowd, 3 * number, game, pictures=False)
            await open_tables(crowd, 10, game, ["easy"], pictures=False)
        async with bot:
            await crowd.settle()
            for sample in range(1, SAMPLES + 1):
                numbers = iter(range(stretch))
                await asyncio.gather(*(play(crowd, numbers) for _ in range(AT_ONCE)))
                crowd.fake.requests.clear()
                own, *children = megabytes(bot)
                totals.append(own + sum(children))
                print(f"{sample * stretch:6} moves: bot {own:.1f} MB, with its workers {totals[-1]:.1f} MB")
    growth = totals[-1] / totals[SAMPLES // 2 - 1]
    print(f"The second half added {growth - 1:.1%}: {verdict(growth < MOST_GROWTH)}")
    return growth >= MOST_GROWTH


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])))
