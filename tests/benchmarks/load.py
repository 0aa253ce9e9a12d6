"""500 live tables: `python -m tests.benchmarks.load [release ROUNDS | limits SECONDS | overload SECONDS]`.

`release` compares the CPU time of a move with the last release's, at a steady rate and in a burst. `limits`
finds the highest rate that holds, with Discord's rate limits and a network's delay. `overload` has one server
click far too fast beside a quiet one.
"""

import asyncio
import gc
import sys

from tests.benchmarks import release
from tests.benchmarks.load_steps import (
    SLOWEST_ACKNOWLEDGEMENT,
    SLOWEST_BOARD,
    furnish,
    steady_clicks,
)
from tests.benchmarks.stage import ms, open_tables, percentile, stage, verdict
from tests.loopback.rate_limits import RateLimits

ROUNDS, SECONDS_A_STEP = 6, 30
MOST_MEGABYTES = 400
DISCORDS_PATIENCE, DELAY = 3.0, 0.08
TOO_FAST = 80


def against_the_release(rounds=ROUNDS):
    then, now = release.by_turns("busy", rounds)
    speeds = [
        release.is_no_slower(kind, [each[kind]["cpu"] for each in then], [each[kind]["cpu"] for each in now])
        for kind in ("steady", "burst")
    ]
    peak = max(each["steady"]["megabytes"] for each in now)
    acknowledged = max(each["burst"]["acknowledged"] for each in now)
    met = peak < MOST_MEGABYTES and acknowledged < DISCORDS_PATIENCE
    print(f"Up to {peak:.0f} MB, and every burst acknowledged in {ms(acknowledged)}: {verdict(met)}")
    return not (met and all(speeds))


async def rising_rates(crowd, bot, places, rate, factor, seconds):
    """The figures of every rate that held, up to the first that did not. A first that fails is lowered."""
    held = []
    while True:
        gc.collect()
        _, figures = await steady_clicks(crowd, bot, places, rate, seconds)
        if figures["holds"]:
            held.append(figures)
        if held and not figures["holds"]:
            return held
        rate = rate * factor if held else rate / factor**2


async def with_limits(seconds=SECONDS_A_STEP):
    async with stage() as (crowd, bot):
        crowd.fake.rate_limits, crowd.fake.latency = RateLimits(), DELAY
        places = await furnish(crowd)
        async with bot:
            await crowd.settle()
            gc.disable()
            held = await rising_rates(crowd, bot, places, 20, 1.2, seconds)
    print(f"With rate limits and {ms(DELAY)} of delay, {max(step['rate'] for step in held):.1f} moves/s hold")


async def overloaded(seconds=SECONDS_A_STEP):
    async with stage() as (crowd, bot):
        crowd.tables_a_server = 500
        busy, quiet = await furnish(crowd), await open_tables(crowd, 20, "neutronium")
        async with bot:
            await crowd.settle()
            gc.disable()
            flood = asyncio.create_task(steady_clicks(crowd, bot, busy, TOO_FAST, seconds))
            played = []
            while not flood.done():
                played.append(await crowd.play(crowd.random.choice(quiet)))
                await asyncio.sleep(0.2)
    clicks, figures = flood.result()
    assert figures["shown"] > SLOWEST_BOARD, "the bot was not overloaded"
    acknowledged = percentile([click.acknowledged for click in (*clicks, *filter(None, played))], 99)
    shown = percentile([click.shown for click in filter(None, played)], 95)
    met = acknowledged < SLOWEST_ACKNOWLEDGEMENT and shown < SLOWEST_BOARD
    print(
        f"Acknowledged in {ms(acknowledged)} (99th). Boards in {ms(figures['shown'])} on the busy server and "
        f"{ms(shown)} on the quiet one (95th): {verdict(met)}"
    )
    return not met


def main(part="release", *size):
    if part == "release":
        return against_the_release(*map(int, size))
    return asyncio.run({"limits": with_limits, "overload": overloaded}[part](*map(int, size)))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
