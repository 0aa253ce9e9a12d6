"""500 live tables: `python -m tests.benchmarks.load [PAINTERS [SECONDS]]`.

First the target's rate, then 200 clicks at once, then rising rates until one no longer holds. Clicks come at
random times, and never wait for the bot.
"""

import asyncio
import gc
import sys
import time
from itertools import count

from tests.benchmarks.stage import encoding_seconds, megabytes, ms, open_tables, percentile, stage, verdict

SECONDS, SECONDS_A_STEP, STEP = 120, 30, 2
FLICKS, HARD_DECISIONS_A_SECOND = 0.1, 0.5
SLOWEST_ACKNOWLEDGEMENT, SLOWEST_BOARD, MOST_MEGABYTES = 0.25, 1.0, 400
BURST, DISCORDS_PATIENCE = 200, 3.0


async def furnish(crowd):
    hard = [await open_tables(crowd, 10, game, ["hard"], kind="hard") for game in ("neutronium", "ascending")]
    return {
        "hard": hard[0] + hard[1],
        "neutronium": await open_tables(crowd, 320, "neutronium"),
        "ascending": await open_tables(crowd, 160, "ascending"),
    }


def computers_moves(places):
    """All that the boards show, less people's clicks."""
    return sum(place.shown - len(place.clicks) + bool(place.awaited) for place in places)


def next_click(crowd, places, *, flick=False):
    for place in crowd.random.sample(places, len(places)):
        if click := crowd.plan(place, flick=flick):
            return click
    return None


async def holds(crowd, bot, places, rate, seconds):
    clicks, sending, peak = [], [], 0
    people_only = places["neutronium"] + places["ascending"]
    thought_before, began, due = computers_moves(places["hard"]), time.monotonic(), 0
    while (due := due + crowd.random.expovariate(rate)) < seconds:
        click = None
        if sum(click.is_flick for click in clicks) < FLICKS * len(clicks):
            click = next_click(crowd, places["ascending"], flick=True)
        elif computers_moves(places["hard"]) - thought_before < HARD_DECISIONS_A_SECOND * (due + 2):
            click = next_click(crowd, places["hard"])
        clicks.append(click or next_click(crowd, people_only))
        await asyncio.sleep(began + due - time.monotonic())
        sending.append(crowd.send(clicks[-1]))
        if len(clicks) % 20 == 0:
            peak = max(peak, sum(megabytes(bot)))
    took = max(seconds, time.monotonic() - began)
    await asyncio.gather(*sending)
    await crowd.settle()
    acknowledged = percentile([click.acknowledged for click in clicks], 99)
    shown = percentile([click.shown for click in clicks], 95)
    met = acknowledged < SLOWEST_ACKNOWLEDGEMENT and shown < SLOWEST_BOARD and peak < MOST_MEGABYTES
    print(
        f"{len(clicks) / took:.1f} moves/s for {took:.0f} s, {sum(c.is_flick for c in clicks)} flicks, "
        f"{computers_moves(places['hard']) - thought_before} hard decisions: acknowledged in "
        f"{ms(acknowledged)} (99th), boards in {ms(shown)} (95th), {peak:.0f} MB: {verdict(met)}"
    )
    return met


async def burst(crowd):
    plans = (crowd.plan(place) for place in crowd.random.sample(crowd.places, len(crowd.places)))
    clicks = list(filter(None, plans))[:BURST]
    began = time.monotonic()
    await asyncio.gather(*map(crowd.send, clicks))
    await crowd.settle()
    last = percentile([c.acknowledged and c.sent + c.acknowledged - began for c in clicks], 100)
    newest = sum(bool(click.shown) and crowd.is_settled(click.place) for click in clicks)
    met = last < DISCORDS_PATIENCE and newest == BURST
    print(
        f"{len(clicks)} clicks at once: all acknowledged in {ms(last)}, {newest} tables up to date "
        f"after {time.monotonic() - began:.1f} s: {verdict(met)}"
    )
    return met


async def main(painters="1", seconds=SECONDS):
    encoding = encoding_seconds()
    rate = 0.5 / (sum(encoding.values()) / len(encoding))
    print(f"Encoding takes {' and '.join(map(ms, encoding.values()))}: {rate:.1f} moves a second")
    async with stage(STARWARDEN_PAINTERS=painters) as (crowd, bot):
        places = await furnish(crowd)
        async with bot:
            await crowd.settle()
            # A pause of this process to collect its garbage would be counted against the bot.
            gc.disable()
            met = [await holds(crowd, bot, places, rate, int(seconds)), await burst(crowd)]
            for higher in count(rate + STEP, STEP):
                gc.collect()
                if not await holds(crowd, bot, places, higher, min(int(seconds), SECONDS_A_STEP)):
                    break
    return not all(met)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])))
