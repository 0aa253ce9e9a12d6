"""Seating 128 entrants, and opening their tables in the real process.

python -m tests.benchmarks.tournaments
"""

import asyncio
import random
import sys
import time
from bisect import bisect_left
from collections import Counter
from itertools import combinations

import discord

from bot.features.tournaments.entries import MOST_ENTRANTS, MOST_ROUNDS
from bot.features.tournaments.pairing import seat_round
from bot.features.tournaments.store import Enrolment, Pairing, Tournament, Tournaments
from tests.benchmarks.stage import ms, stage, verdict

MOST_SECONDS = 1
GLOBAL_LIMIT, CHANNEL_LIMIT = 50, 5
"""Discord's requests a second in all, and its new messages in one channel in five seconds."""


def seating(size):
    """The slowest of ten rounds, each won at random, and the repeat meetings in all of them."""
    chance, earlier, points, met, slowest = random.Random(size), [], Counter(), Counter(), 0
    for number in range(1, MOST_ROUNDS + 1):
        ranked = sorted(range(1, MOST_ENTRANTS + 1), key=lambda user: -points[user])
        began = time.process_time()
        tables, _ = seat_round(ranked, size, earlier)
        slowest = max(slowest, time.process_time() - began)
        for n, table in enumerate(tables, 1):
            earlier += [Pairing("", 0, number, n, seat, user) for seat, user in enumerate(table)]
            met.update(map(frozenset, combinations(table, 2)))
            points.update({user: beaten for beaten, user in enumerate(chance.sample(table, len(table)))})
    repeats = sum(met.values()) - len(met)
    print(f"Tables of {size}: {ms(slowest)} of CPU, {repeats} repeats: {verdict(slowest < MOST_SECONDS)}")
    return slowest < MOST_SECONDS


def most_within(times, seconds):
    return max(bisect_left(times, at + seconds) - index for index, at in enumerate(times))


async def opening(size):
    """Text boards make the bot as fast as it can be, which is the hardest case for the limits."""
    async with stage() as (crowd, bot):
        fake = crowd.fake
        guild = fake.env.create_guild()
        plain = {guild.default_role: discord.PermissionOverwrite(attach_files=False)}
        channel = guild.create_text_channel("cup", overwrites=plain)
        people = [guild.add_member(fake.env.create_user(f"E{n}")) for n in range(MOST_ENTRANTS)]
        async with crowd.furnishing() as repos:
            await repos.servers.enrol(guild.id)
            cup = Tournament(
                "cup",
                guild.id,
                "neutronium",
                "Cup",
                people[0].id,
                channel.id,
                '{"clock":"1d"}',
                3,
                size,
                False,
            )
            await repos[Tournaments].save(cup)
            for lot, person in enumerate(people):
                await repos[Tournaments].save_entry(
                    Enrolment("cup", guild.id, person.id, person.name, person.name, lot)
                )
        async with bot:
            await people[0].slash(channel, "tournament start")
            began, before = time.monotonic(), len(fake.requests)
            await fake.until(lambda: fake.board(channel), 200)
            took = time.monotonic() - began
            await asyncio.sleep(3)
        sent = [request for request in fake.requests[before:] if request.path.startswith("/channels/")]
    posts = {}
    for request in (
        request for request in sent if request.method == "POST" and request.path.endswith("/messages")
    ):
        posts.setdefault(request.path, []).append(request.at)
    in_all = most_within(sorted(request.at for request in sent), 1)
    in_one = max(most_within(times, 5) for times in posts.values())
    met = in_all <= GLOBAL_LIMIT and in_one <= CHANNEL_LIMIT
    print(
        f"{len(posts) - 1} tables in {took:.0f} s: at most {in_all} requests in a second, "
        f"and {in_one} messages in a channel in five: {verdict(met)}"
    )
    return met


if __name__ == "__main__":
    results = [*map(seating, range(2, 7)), *(asyncio.run(opening(size)) for size in (2, 6))]
    sys.exit(not all(results))
