"""From a click to the new board, on a bot with nothing else to do: `python -m tests.benchmarks.clicks`."""

import asyncio
import sys

from tests.benchmarks.stage import encoding_seconds, ms, open_tables, percentile, stage, verdict

TABLES, WARMING, MEASURED = 12, 20, 100
MOST_ENCODINGS, LONGEST_FLICK = 3, 0.6


async def time_clicks(crowd, places, flick):
    times = []
    while len(times) < WARMING + MEASURED:
        click = await crowd.play(crowd.random.choice(places), flick=flick)
        if click and click.is_flick == flick:
            times.append(click.shown)
        # The old board is still being put away.
        await asyncio.sleep(0.03)
    return times[WARMING:]


async def main():
    encoding, missed = encoding_seconds(), False
    async with stage() as (crowd, bot):
        places = {game: await open_tables(crowd, TABLES, game) for game in encoding}
        async with bot:
            await crowd.settle()
            for game, flick in ("neutronium", False), ("ascending", False), ("ascending", True):
                times = await time_clicks(crowd, places[game], flick)
                slow = percentile(times, 95)
                target = LONGEST_FLICK if flick else MOST_ENCODINGS * encoding[game]
                print(
                    f"{'flick' if flick else game}: median {ms(percentile(times, 50))}, 95th percentile "
                    f"{ms(slow)}, slowest {ms(max(times))}; target {ms(target)}: {verdict(slow < target)}"
                )
                missed |= slow >= target
    return missed


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
