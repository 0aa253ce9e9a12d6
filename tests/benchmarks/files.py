"""What one server's files cost another's game: `python -m tests.benchmarks.files [ENTRIES]`.

A person and three computers play while another server uploads a slow pack, and exports, imports and
verifies long games, by default of nearly the greatest length.
"""

import asyncio
import sys
import time
from contextlib import suppress
from itertools import pairwise

import discord
import msgspec

from bot.features.archive import export_file
from engine import codec
from engine.dice import Dice
from engine.selfplay import choose
from tests.benchmarks.stage import SEATS, SETTINGS, megabytes, ms, open_tables, stage, verdict
from tests.chat.server import answer

MOST_DELAY, MOST_MEGABYTES = 1.0, 400
IDLE_SECONDS = 20
ENTRIES = int(sys.argv[1]) if sys.argv[1:] else export_file.IMPORT_ENTRIES - 2000
SLOW_PACK = b"""
mat = { short-range = 5000, long-range = 5000 }
rules.new-era = { ships = 8, max-ships = 20 }
rules.classic = { ships = 8, max-ships = 20 }
"""


async def long_game(crowd, key):
    """A finished game whose players have tried and taken back many moves before each that they kept."""
    async with crowd.furnishing() as repos:
        place = await crowd.open_table(key, SEATS, **SETTINGS[key])
        tx = crowd.transaction.edit(table := await repos.tables.get(place.id))
        game, state, thought = await tx.game(), (await tx.snapshot()).load(), Dice("long")

        async def move(state, seat, action):
            dice = Dice(table.seed, table.drawn)
            events, saved = game.apply(state, seat, action, dice), msgspec.Raw(codec.encode(action))
            await tx.log(game, state, events, dice, kind="move", seat=seat, actor="person", action=saved)

        while (seat := next(iter(game.invited(state)), game.waiting_on(state))) is not None:
            if not game.invited(state) and table.last_entry < ENTRIES:
                # A move that draws cannot be taken back, and verification would stop at its undo.
                trial, dice = codec.copy_state(game, state), Dice(table.seed, table.drawn)
                game.apply(trial, seat, tried := choose(game, state, seat, "random", thought), dice)
                for _ in range(0 if dice.draws or tried.aside else 100):
                    await move(codec.copy_state(game, state), seat, tried)
                    await tx.log(game, state, [], kind="undo", seat=seat, undone=table.last_entry)
            await move(state, seat, choose(game, state, seat, "normal", thought))
        table.status, table.outcome, table.wait = "finished", game.outcome(state), None
        tx.needs_redraw, table.channel_id = False, None
    return table


async def beside(crowd, bot, places, job):
    """Plays while the job runs. Returns its result, the longest wait for a move, peak memory and time."""
    task, waits, memory, began = asyncio.ensure_future(job), [], [], time.time()

    async def watch_memory():
        while True:
            with suppress(OSError, IndexError):  # A worker has just ended.
                memory.append(megabytes(bot))
            await asyncio.sleep(0.1)

    watcher = asyncio.create_task(watch_memory())
    while not task.done():
        place = crowd.random.choice(places)
        first, clicked = crowd.table(place).last_entry + 1, time.time()
        await crowd.play(place)
        await crowd.settle([place])
        waits += [later - earlier for earlier, later in pairwise([clicked, *times(crowd, place, first)])]
    watcher.cancel()
    return task.result(), max(waits), max(memory, key=sum), time.time() - began


def times(crowd, place, first):
    return [entry.at for entry, _ in crowd.log(place)[first:]]


def in_words(memory):
    return f"{sum(memory):.0f} MB ({' + '.join(f'{process:.0f}' for process in memory)})"


async def main():
    async with stage(keep_uploads=True) as (crowd, bot):
        long_games = [await long_game(crowd, key) for key in SETTINGS]
        guild, channel = crowd.guild, crowd.places[0].channel
        role = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        manager = guild.add_member(crowd.fake.env.create_user("Manager"), roles=[role])
        crowd.tables_a_server = 1
        places = await open_tables(crowd, 6, "neutronium", ["normal"] * (SEATS - 1))
        delays, peaks = [], []

        async def measure(name, command, **options):
            job = manager.slash(channel, command, **options)
            result, wait, memory, seconds = await beside(crowd, bot, places, job)
            delays.append(wait - usual)
            print(f"{name}: {seconds:.0f} s, longest wait {ms(wait)}, {in_words(memory)}")
            peaks.append(sum(memory))
            return answer(result)

        async with bot:
            await crowd.settle(places)
            _, usual, memory, _ = await beside(crowd, bot, places, asyncio.sleep(IDLE_SECONDS))
            print(f"no job: longest wait {ms(usual)}, {in_words(memory)}")
            await measure("slow pack", "server pack", game="ascending", file=("slow.toml", SLOW_PACK))
            for table in long_games:
                name = f"{table.game}, {table.last_entry + 1} entries"
                (file,) = (await measure(f"{name}, export", "game export", table=table.id)).attachments
                data = crowd.fake.backend.cdn.get(file.url)
                print(f"{file.filename} has {len(data) / 2**20:.1f} MiB")
                await measure(f"{name}, import", "game import", file=(file.filename, data))
                verified = await measure(f"{name}, verify", "game verify", table=table.id)
                assert verified.content.startswith("✅"), verified.content
            print(f"afterwards: {sum(megabytes(bot)):.0f} MB")
    print(
        f"longest added wait {ms(max(delays))}; target {ms(MOST_DELAY)}: {verdict(max(delays) < MOST_DELAY)}"
    )
    print(f"most memory {max(peaks):.0f} MB; target {MOST_MEGABYTES}: {verdict(max(peaks) < MOST_MEGABYTES)}")
    return max(delays) >= MOST_DELAY or max(peaks) >= MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
