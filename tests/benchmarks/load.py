"""500 live tables: `python -m tests.benchmarks.load [release | limits | overload] [SECONDS]`.

`release` finds the highest rate that holds, and times a burst, for the first release and then for today.
`limits` finds that rate with Discord's rate limits and a network's delay. `overload` has one server click
far too fast beside a quiet one.
"""

import asyncio
import gc
import json
import sys

from tests.benchmarks import release
from tests.benchmarks.load_steps import (
    SLOWEST_ACKNOWLEDGEMENT,
    SLOWEST_BOARD,
    furnish,
    rising_rates,
    steady_clicks,
)
from tests.benchmarks.stage import ms, open_tables, percentile, stage, verdict
from tests.loopback.rate_limits import RateLimits

SECONDS_A_STEP = 30
LEAST_RATE, MOST_BURST, MOST_MEGABYTES = 2.5, 0.35, 400
DISCORDS_PATIENCE, DELAY = 3.0, 0.08
TOO_FAST = 80


def against_the_release(seconds):
    with release.unpacked("load_steps") as tree:
        then = json.loads(release.run(tree, "load_steps", "busy", 8, 1.12, seconds))
    old_rate = max(step["rate"] for step in then["held"])
    # Today's steps are wider, which can only lower the ratio.
    now = json.loads(release.run(release.CHECKOUT, "load_steps", "busy", 2.7 * old_rate, 1.2, seconds))
    best, burst = max(now["held"], key=lambda step: step["rate"]), now["burst"]
    rate, waited = best["rate"] / old_rate, burst["shown"] / then["burst"]["shown"]
    checks = {
        f"{best['rate']:.1f} moves/s against {old_rate:.1f}, {rate:.2f}x": rate >= LEAST_RATE,
        f"{best['megabytes']:.0f} MB at that rate": best["megabytes"] < MOST_MEGABYTES,
        f"A burst in {burst['shown']:.1f} s against {then['burst']['shown']:.1f}, {waited:.2f}x": (
            waited <= MOST_BURST and burst["acknowledged"] < DISCORDS_PATIENCE
        ),
    }
    for text, met in checks.items():
        print(f"{text}: {verdict(met)}")
    return not all(checks.values())


async def with_limits(seconds):
    async with stage() as (crowd, bot):
        crowd.fake.rate_limits, crowd.fake.latency = RateLimits(), DELAY
        places = await furnish(crowd)
        async with bot:
            await crowd.settle()
            gc.disable()
            held = await rising_rates(crowd, bot, places, 20, 1.2, seconds)
    print(f"With rate limits and {ms(DELAY)} of delay, {max(step['rate'] for step in held):.1f} moves/s hold")


async def overloaded(seconds):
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


def main(part="release", seconds=SECONDS_A_STEP):
    if part == "release":
        return against_the_release(int(seconds))
    return asyncio.run({"limits": with_limits, "overload": overloaded}[part](int(seconds)))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
