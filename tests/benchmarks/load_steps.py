"""The steps of `clicks` and `load`. They also run on the last release, so they use only what it has too.

As a script it plays a round of one step for each line that it reads, and prints the figures as JSON.
"""

import asyncio
import gc
import json
import os
import sys
import time
from pathlib import Path

from tests.benchmarks.stage import megabytes, ms, open_tables, percentile, stage

GAMES = ("neutronium", "ascending")
IDLE_TABLES, CLICKS_A_ROUND = 12, 10
STEADY_RATE, SECONDS_A_ROUND = 6, 10
FLICKS, HARD_DECISIONS_A_SECOND = 0.1, 0.5
SLOWEST_ACKNOWLEDGEMENT, SLOWEST_BOARD = 0.25, 1.0
BURST = 200


def report(text):
    print(text, file=sys.stderr, flush=True)


async def asked_for_a_round():
    return await asyncio.to_thread(sys.stdin.readline)


def answer(figures):
    print(json.dumps(figures), flush=True)


def cpu_seconds(bot):
    """Of the bot and its workers."""
    fields = [
        Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in (bot.pid, *bot.children())
    ]
    return sum(int(stat[11]) + int(stat[12]) for stat in fields) / os.sysconf("SC_CLK_TCK")


async def single_clicks(crowd, bot, places, *, flick):
    """One click at a time. Moves that are no flicks come without an animation."""
    times, counted, sizes, cpu = [], [], [], 0
    while len(times) < CLICKS_A_ROUND:
        first, before = len(crowd.fake.requests), cpu_seconds(bot)
        click = await crowd.play(crowd.random.choice(places), flick=flick)
        # The old board is still being put away.
        await asyncio.sleep(0.05)
        if click and click.is_flick == flick:
            times.append(click.shown)
            cpu += cpu_seconds(bot) - before
            requests = crowd.fake.requests[first:]
            sizes += [size for r in requests for name, size in r.uploaded.items() if name.startswith("board")]
            methods = [r.method for r in requests if r.path.startswith("/channels/")]
            counted += [] if "POST" in methods else [len(methods)]
    return {"cpu": cpu / len(times), "shown": times, "bytes": max(sizes), "counted": max(counted, default=0)}


async def idle_bot():
    async with stage() as (crowd, bot):
        places = {game: await open_tables(crowd, IDLE_TABLES, game) for game in GAMES}
        async with bot:
            await crowd.settle()
            while await asked_for_a_round():
                figures = {game: await single_clicks(crowd, bot, places[game], flick=False) for game in GAMES}
                answer(figures | {"flick": await single_clicks(crowd, bot, places["ascending"], flick=True)})


async def furnish(crowd):
    hard = [await open_tables(crowd, 10, game, ["hard"], kind="hard") for game in GAMES]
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


async def all_shown(crowd, clicks):
    """A table looks settled until its click has been stored, so the clicks' own boards are awaited first."""
    waiting = list(clicks)

    def none_is_left():
        while waiting and waiting[-1].shown:
            waiting.pop()
        return not waiting

    await crowd.fake.until(none_is_left)
    await crowd.settle()


async def steady_clicks(crowd, bot, places, rate, seconds):
    """Clicks at random times, without waiting for the bot. Returns them, and the figures."""
    clicks, sending, peak, flicks = [], [], 0, 0
    people_only, first = places["neutronium"] + places["ascending"], len(crowd.fake.requests)
    thought_before, began, due = computers_moves(places["hard"]), time.monotonic(), 0
    cpu_before = cpu_seconds(bot)
    while (due := due + crowd.random.expovariate(rate)) < seconds:
        await asyncio.sleep(began + due - time.monotonic())
        click = None
        if flicks < FLICKS * len(clicks):
            click = next_click(crowd, places["ascending"], flick=True)
        elif computers_moves(places["hard"]) - thought_before < HARD_DECISIONS_A_SECOND * (due + 2):
            click = next_click(crowd, places["hard"])
        if click := click or next_click(crowd, people_only):
            clicks.append(click)
            flicks += click.is_flick
            sending.append(crowd.send(click))
        if len(clicks) % 20 == 0:
            peak = max(peak, sum(megabytes(bot)))
    took = max(seconds, time.monotonic() - began)
    await asyncio.gather(*sending)
    await all_shown(crowd, clicks)
    requests = crowd.fake.requests[first:]
    boards = [name for request in requests for name in request.uploaded if name.startswith("board")]
    figures = {
        "rate": len(clicks) / took,
        "acknowledged": percentile([click.acknowledged for click in clicks], 99),
        "shown": percentile([click.shown for click in clicks], 95),
        "megabytes": peak,
        "cpu": (cpu_seconds(bot) - cpu_before) / len(clicks),
    }
    figures["holds"] = figures["acknowledged"] < SLOWEST_ACKNOWLEDGEMENT and figures["shown"] < SLOWEST_BOARD
    report(
        f"{figures['rate']:5.1f} moves/s for {took:.0f} s: acknowledged in {ms(figures['acknowledged'])} "
        f"(99th), boards in {ms(figures['shown'])} (95th), {peak:.0f} MB, "
        f"{ms(figures['cpu'])} of CPU a move; {flicks} flicks, "
        f"{computers_moves(places['hard']) - thought_before} hard decisions, "
        f"{sum(name.endswith('.jpg') for name in boards) / len(boards):.0%} hurried, "
        f"{sum(sum(r.uploaded.values()) for r in requests) * 8e-6 / took:.0f} Mbit/s, "
        f"{sum(r.path.startswith('/channels/') for r in requests) / took:.1f} counted requests/s, "
        f"{sum(r.status == 429 for r in requests)} refused"
    )
    return clicks, figures


async def burst(crowd, bot):
    plans = (crowd.plan(place) for place in crowd.random.sample(crowd.places, len(crowd.places)))
    clicks = list(filter(None, plans))[:BURST]
    assert len(clicks) == BURST
    began, cpu_before = time.monotonic(), cpu_seconds(bot)
    await asyncio.gather(*map(crowd.send, clicks))
    await all_shown(crowd, clicks)
    took = time.monotonic() - began
    last = percentile([c.acknowledged and c.sent + c.acknowledged - began for c in clicks], 100)
    report(f"{BURST} clicks at once: all acknowledged in {ms(last)}, every newest board after {took:.1f} s")
    return {"acknowledged": last, "cpu": (cpu_seconds(bot) - cpu_before) / BURST}


async def busy_bot():
    async with stage() as (crowd, bot):
        places = await furnish(crowd)
        async with bot:
            await crowd.settle()
            # A pause of this process to collect its garbage would be counted against the bot.
            gc.disable()
            while await asked_for_a_round():
                gc.collect()
                _, steady = await steady_clicks(crowd, bot, places, STEADY_RATE, SECONDS_A_ROUND)
                answer({"steady": steady, "burst": await burst(crowd, bot)})


if __name__ == "__main__":
    asyncio.run({"idle": idle_bot, "busy": busy_bot}[sys.argv[1]]())
