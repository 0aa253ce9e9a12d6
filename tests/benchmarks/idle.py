"""5,000 live tables that move once a day, against 500: `TMPDIR=/dev/shm python -m tests.benchmarks.idle`.

Half of the tables have a clock of one day, and are pinged after 18 hours. The rest have one of three days,
and are reminded with a new board after 24. Waits are spread evenly, so that each table has one ping a day.
"""

import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from statistics import median
from unittest.mock import patch

from simcord.backend import serializers

from bot.core.time import DAY, HOUR
from bot.store.published_state import PublishedState
from bot.tables.delivery.reminders import schedules
from tests.benchmarks.load_steps import cpu_seconds
from tests.benchmarks.stage import SEATS, SETTINGS, megabytes, positions, stage, verdict
from tests.faults.crowd import RULES

TABLES = (500, 5000)
IDLE_SECONDS, STARTS = 300, 3
MOST_OF_A_CORE, MOST_RATIO = 0.02, 1.5
PINGED_AFTER = {"1d": 18 * HOUR, "3d": DAY}
KINDS = [(game, clock) for game in SETTINGS for clock in PINGED_AFTER]


async def furnish(crowd, tables):
    """Opens tables whose boards are up, and whose next pings fall due evenly over the coming day."""
    async with crowd.furnishing() as repos:
        now = time.time()
        for number in range(tables):
            game, clock = KINDS[number % len(KINDS)]
            waited = (PINGED_AFTER[clock] - DAY * (number + 1) / tables) % DAY
            # Its player moves before the clock runs out.
            crowd.transaction.now = now - (min(waited, 23 * HOUR) if clock == "1d" else waited)
            history = [crowd.random.choice(positions(game))]
            place = await crowd.open_table(
                game, SEATS, kind=game, history=history, clock=clock, **SETTINGS[game]
            )
            await mark_shown(crowd, repos, place, now)
    # The tables began in the past, and the bot is to have run ever since.
    rewrite(crowd, "UPDATE servers SET time_lost = 0")


async def mark_shown(crowd, repos, place, now):
    """Stores what the bot would after showing a board. Drawing 5,000 would take most of the run."""
    table, backend = await repos.tables.get(place.id), crowd.fake.backend
    board = backend.create_message(place.channel.id, backend.bot_user.id, "The board", broadcast=False)
    place.message_id, place.shown = board.id, table.decision
    published = PublishedState(
        table.channel_id,
        board.id,
        table.board_revision,
        table.last_entry,
        table.deadline,
        (table.wait.seat, table.wait.turn),
        told=table.last_entry,
    )
    times = [table.deadline]
    for schedule in schedules(table, RULES[table.game]):
        published.notified[schedule.key] = sum(at <= now for at, _ in schedule.times)
        times += [at for at, _ in schedule.times if at > now]
    await repos.tables.save_published(table.id, published)
    await repos.tables.set_due(table.id, min(filter(None, times)))


def rewrite(crowd, script):
    with closing(sqlite3.connect(crowd.database)) as database:
        database.executescript(script)


def pretend_down_for(crowd, seconds):
    """Moves all stored times back. A table's own follow its server's lost time when it is read."""
    rewrite(
        crowd,
        f"""UPDATE notes SET value = value - {seconds} WHERE key LIKE 'heartbeat %';
        UPDATE servers SET time_lost = time_lost - {seconds};
        UPDATE games SET due_at = due_at - {seconds}, display = CAST(json_set(CAST(display AS TEXT),
            '$.deadline', json_extract(CAST(display AS TEXT), '$.deadline') - {seconds}) AS BLOB)""",
    )


def prepare_guilds(*crowds):
    """Has the fake describe its servers once and not at each start, which takes it longer than the bot."""
    backends = [crowd.fake.backend for crowd in crowds]
    payloads = {
        (id(backend), guild.id): serializers.guild_create_payload(backend, guild)
        for backend in backends
        for guild in backend.guilds.values()
    }
    return patch.object(
        serializers, "guild_create_payload", lambda backend, guild: payloads[id(backend), guild.id]
    )


async def start_up(crowd, bot):
    """Seconds, and seconds of CPU, from the launch until the bot is ready and has shown a move."""
    ready_before, began = bot.output.count("Ready on shards"), time.monotonic()
    await bot.start()
    await crowd.fake.until(lambda: bot.output.count("Ready on shards") > ready_before)
    assert (await crowd.play(crowd.places[-1])).shown
    return time.monotonic() - began, cpu_seconds(bot)


async def compare_start_ups(sides, down_for):
    runs = [[], []]
    for _ in range(STARTS):
        for (crowd, bot), taken in zip(sides, runs, strict=True):
            pretend_down_for(crowd, down_for)
            try:
                taken.append(await start_up(crowd, bot))
            finally:
                await bot.kill()
    (wall_few, cpu_few), (wall, cpu) = (map(median, zip(*taken, strict=True)) for taken in runs)
    met = max(wall / wall_few, cpu / cpu_few) <= MOST_RATIO
    print(
        f"start-up after {down_for / HOUR:g} hours down: {wall:.2f} s against {wall_few:.2f} s, "
        f"{wall / wall_few:.2f}x; CPU {cpu:.2f} s against {cpu_few:.2f} s, {cpu / cpu_few:.2f}x: "
        f"{verdict(met)}",
        flush=True,
    )
    return met


async def idle(crowd, bot, seconds):
    async with bot:
        await crowd.fake.until(lambda: "Ready on shards" in bot.output)
        await crowd.fake.until(lambda: "Backed up" in bot.output)
        await asyncio.sleep(10)  # For the pings that fell due while the tables were being opened.
        first, cpu = len(crowd.fake.requests), cpu_seconds(bot)
        await asyncio.sleep(seconds)
        share, requests = (cpu_seconds(bot) - cpu) / seconds, crowd.fake.requests[first:]
        pings = sum(r.method == "POST" and "<@" in (r.json or {}).get("content", "") for r in requests)
        print(
            f"idle for {seconds} s with {pings} pings ({len(crowd.places) * seconds / DAY:.0f} expected) and "
            f"{sum(bool(r.uploaded) for r in requests)} boards, {sum(megabytes(bot)):.0f} MB: "
            f"{share:.2%} of a core: {verdict(share < MOST_OF_A_CORE)}",
            flush=True,
        )
        assert pings, "no reminder fell due"
        await bot.stop()
    return share < MOST_OF_A_CORE


async def main(seconds=IDLE_SECONDS):
    async with stage() as few, stage() as many:
        for (crowd, _), tables in zip((few, many), TABLES, strict=True):
            await furnish(crowd, tables)
        print(f"{TABLES[1]} live tables against {TABLES[0]}", flush=True)
        with prepare_guilds(few[0], many[0]):
            met = [await idle(*many, int(seconds))]
            met += [await compare_start_ups((few, many), down_for) for down_for in (0, DAY)]
    return not all(met)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])))
