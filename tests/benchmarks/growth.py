"""A large database against a small one, and a long game against a short one.

python -m tests.benchmarks.growth [tables] [records]

The two sides take turns, so that both meet the same noise. Boards are text: a picture would hide the rest.
"""

import asyncio
import json
import random
import sys
import time
from functools import partial
from itertools import cycle, islice
from statistics import median

from msgspec.structs import replace

from bot.core.identity import Person, new_id
from bot.features.campaigns import membership
from bot.features.campaigns.standings import update_tallies
from bot.features.campaigns.store import Campaign, Campaigns
from bot.features.results.store import GameResult, Rating, Results
from bot.features.tournaments.store import Tournament, Tournaments
from bot.store.published_state import PublishedState
from engine.ascending.settings import TREMOR
from engine.game import SKILLS
from engine.setup import Outcome, Result
from tests.benchmarks.stage import SEATS, SETTINGS, positions, stage, verdict
from tests.faults.crowd import RULES

STORED, MOVES = (1000, 10_000), (200, 2000)
LIVE_SHARE, ENTRIES_A_GAME = 25, 20
STARTS, TRIES = 5, 40
RECORDS_TRIES = 15
"""Few enough that looking up nicknames stays under the gateway's limit of 120 requests a minute."""

MOST_RATIO, MOST_RECORDS_RATIO = 1.5, 2
MEMBERS, SEASON_GAMES = 300, (500, 5000)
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
            await repos[Results].save_rating(Rating(table.guild_id, GAME, n, "P", random.gauss(25, 4), 8))
            for rank, occupant in enumerate([] if live else occupants, 1):
                where = table.id, table.guild_id, occupant.user_id, GAME, None, None, SEATS
                await repos[Results].save(GameResult(*where, rank, 0, None, False, False, False, n))


async def store_season(crowd, place, number):
    """A league and a journal of 300 members with this many games each, all of them with the table's host."""
    table, chance = crowd.table(place), random.Random(1)
    host = Person(table.host, "Host", "host")
    async with crowd.furnishing() as repos:
        for game, rules in RULES.items():
            campaign = Campaign(
                game[:8], table.guild_id, game, game, host.id, 0, scoring="people", best_of=10
            )
            await repos[Campaigns].save(campaign)
            members = [host, *(Person(10**6 + n, f"M{n}", f"m{n}") for n in range(1, MEMBERS))]
            for person in members:
                await membership.add_member(repos, campaign, person)
            for n in range(number):
                game_id, stage_played = new_id(), 1 + n * 5 // number if rules.campaign == "journal" else None
                for rank, person in enumerate(chance.sample([host, *chance.sample(members[1:], 3)], 4), 1):
                    where = game_id, table.guild_id, person.id, game, campaign.id, stage_played, 4
                    facts = chance.randrange(99), None, False, False, False, n, True, rank, 133 - 33 * rank
                    against = json.dumps({chance.choice(SKILLS): chance.choice(["won", "lost"])})
                    result = GameResult(*where, rank, *facts, name=person.name, against_computers=against)
                    await repos[Results].save(result)
            await update_tallies(repos, campaign, rules, [person.id for person in members])
        cup = Tournament("cup", table.guild_id, GAME, "Cup", host.id, 1, "{}", 3, 4, False, "finished", 3)
        await repos[Tournaments].save(cup)


async def store_solo_wins(crowd, place, number):
    """So many wins in the six scenarios, with every tremor. One in ten is by the table's host."""
    host, chance = crowd.table(place).host, random.Random(1)
    async with crowd.furnishing() as repos:
        model = await repos.tables.get(
            (await crowd.open_table("ascending", 1, pictures=False, mode="solo")).id
        )
        for n in range(number):
            scenario, user_id, score = 1 + n // 10 % 6, n if n % 10 else host, chance.randrange(99)
            chosen = {"scenario": str(scenario), "tremor": chance.choice(TREMOR.values)}
            table = replace(
                model, id=new_id(), channel_id=None, status="finished", settings=model.settings | chosen
            )
            table.outcome = Outcome("won", [Result(1, score, True)])
            await repos.tables.save(table)
            await repos.tables.set_due(table.id, None)
            where = table.id, table.guild_id, user_id, table.game, None, scenario, 1
            await repos[Results].save(GameResult(*where, 1, score, None, True, False, False, n, True))


async def records():
    """The screens that read a server's results."""
    async with stage() as small, stage() as large:
        sides = []
        for (crowd, bot), number in zip((small, large), SEASON_GAMES, strict=True):
            sides.append(Side(crowd, bot, await open_table(crowd, ENTRIES_A_GAME)))
            await store_season(crowd, sides[-1].place, number // len(RULES))
            await store_solo_wins(crowd, sides[-1].place, number // 5)
        async with small[1], large[1]:
            await asyncio.gather(*(side.crowd.settle() for side in sides))
            await large[0].fake.until(lambda: "Backed up" in large[1].output)
            print(f"{SEASON_GAMES[1]} results against {SEASON_GAMES[0]}")
            screens = [(name, {}) for name in ("stats", "leaderboard", "campaign list", "tournament show")]
            screens += [(f"campaign {n}", {"campaign": game}) for n in ("show", "journal") for game in RULES]
            return [
                await compare(
                    " ".join([f"/{name}", *options.values()]),
                    sides,
                    partial(Side.command, name=name, **options),
                    tries=RECORDS_TRIES,
                    most=MOST_RECORDS_RATIO,
                )
                for name, options in screens
            ]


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

    async def command(self, name, **options):
        began = time.monotonic()
        await self.host.slash(self.place.channel, name, **options)
        return time.monotonic() - began


async def compare(name, sides, measure, tries=TRIES, most=MOST_RATIO):
    times = [[], []]
    for _ in range(tries):
        for side, taken in zip(sides, times, strict=True):
            taken.append(await measure(side))
            await asyncio.sleep(0.02)
    small, large = map(median, times)
    met = large / small <= most
    print(
        f"{name}: {1000 * large:.1f} ms against {1000 * small:.1f} ms, {large / small:.2f}x: {verdict(met)}"
    )
    return met


async def tables():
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
    return met


async def main(*parts):
    met = [await globals()[part]() for part in parts or ("tables", "records")]
    return not all(map(all, met))


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])))
