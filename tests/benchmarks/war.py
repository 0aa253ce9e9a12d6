"""Plays whole wars through the pure rules: `python -m tests.benchmarks.war`.

The servers are those of `tests/engine/war/servers.py`. Every row meets the same servers, maps and weeks. Each
war's last week is played in 20 ways: a row's figure is the share of them that win, and a war is open if some
win and some lose. The rules were tuned with `--seed tune`, and for six chapters.
"""

import argparse
import asyncio
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import process_time

import msgspec
from msgspec.structs import replace

from bot.features.campaigns import seasons
from bot.features.campaigns.store import WAR, Effort, Member, Wars
from bot.features.campaigns.war import efforts, screens
from bot.features.campaigns.war.situation import situation_of
from bot.features.results.store import GameResult
from bot.render.war.pictures import war_map, whole_war
from bot.text.i18n import Translator
from engine.war.chapters import DEFAULT_LENGTH, close, finale, found
from engine.war.tally import Contribution, strength_of
from tests.engine.war.servers import RULES, Server, deploy, fight
from tests.render.war_scenes import dispatch, live, states
from tests.tables.harness import GUILD, MANAGER, Harness

SIZES, TAKES = (3, 12, 60, 300), 20
WINS, LEAD_OVER_CHANCE, HALVING_WINS, OPEN, HEAVY_SHARE = (60, 80), 25, 15, 80, 25
RESULT_MS, MAP_MS = 50, 200
A_WIN = GameResult(
    "", GUILD, 0, "ascending", None, None, 2, 1, 9, None, False, False, False, 0, True, 1, source="box"
)


def without(week, away):
    return [played for played in week if away.isdisjoint(played.members)]


def absences(weeks, size):
    """The weeks before the last, under each way of staying away to lower a later meter."""
    half, everybody = set(range(0, size, 2)), set(range(size))
    plans = {
        "Half stay away in the first week": (0, half),
        "All stay away in the first week": (0, everybody),
        "Half stay away in the week before the last": (len(weeks) - 1, half),
        "All stay away in the week before the last": (len(weeks) - 1, everybody),
    }
    return {
        name: [without(week, away) if number == when else week for number, week in enumerate(weeks)]
        for name, (when, away) in plans.items()
    } | {"All stay away until the last week": [[] for _ in weeks]}


def last_weeks(server, length, share=1.0):
    """The strength that each take of the last week gives."""
    war = found(RULES, server.seed)
    war = replace(war, chapter=replace(war.chapter, fronts=(finale(war),)))
    takes = (deploy(war, server.week(length, share, take), Random(take)) for take in range(TAKES))
    return [strength_of(RULES.strength, week) for week in takes]


def chance_to_win(wars, strengths):
    last = wars[-2].chapter
    if last.number < wars[-2].length:
        return 0
    (front,) = last.fronts
    return mean(front.head_start + strength >= front.meter for strength in strengths)


def heavy_share(server, length):
    """The share of the war's strength that comes from one who plays ten times as much as the others do."""
    server.habits[0] = tuple(10 * mean(rates) for rates in zip(*server.habits[1:], strict=True))
    war = fight(server.seed, [server.week(number + 1) for number in range(length)])[-1]
    own = sum(s.strength for record in war.records for s in record.services if s.member == 0)
    return own / sum(record.strength for record in war.records)


def play(size, seed, length):
    """One server's figure in each row."""
    server = Server(size, seed)
    before, finales = server.best_week_before(RULES), last_weeks(server, length)
    weeks = [server.week(number) for number in range(1, length)]

    def wins(weeks, finales=finales, **how):
        return chance_to_win(fight(seed, [*weeks, []], before, **how), finales)

    halving = [server.week(number, 0.5 ** (number - 1)) for number in range(1, length)]
    agreed = wins(weeks)
    return {
        "agreed": agreed,
        "open": 0 < agreed < 1,
        "chance": wins(weeks, follows=0),
        "halving": wins(halving, last_weeks(server, length, 0.5 ** (length - 1))),
        **{name: wins(played) for name, played in absences(weeks, size).items()},
        "hidden": wins([without(week, set(range(size // 2 + 1, size))) for week in weeks]),
        "heavy": heavy_share(server, length),
    }


def report(name, figures, target, met):
    verdict = "" if met is None else "met" if met else "MISSED"
    print(
        f"| {name} | {' | '.join(f'{figure:.1f}' for figure in figures)} | {target} | {verdict} |", flush=True
    )
    return met is not False


def whole_wars(sizes, seeds, length):
    rows = defaultdict(list)
    for size in sizes:
        servers = [play(size, seed, length) for seed in seeds]
        for name in servers[0]:
            rows[name].append(100 * mean(server[name] for server in servers))
    agreed, chance, halving, still_open, heavy, hidden = map(
        rows.pop, ("agreed", "chance", "halving", "open", "heavy", "hidden")
    )
    lead = [a - b for a, b in zip(agreed, chance, strict=True)]
    shares = [share for size, share in zip(sizes, heavy, strict=True) if size >= 12]
    print(f"| Members | {' | '.join(map(str, sizes))} | Target | |")
    in_range = WINS[0] <= min(agreed) and max(agreed) <= WINS[1]
    modest = max(shares, default=0) <= HEAVY_SHARE
    met = [
        report("Keeps playing and agrees: wins, %", agreed, "60 to 80", in_range),
        report("Fronts by chance: points fewer", lead, "25 or more", min(lead) >= LEAD_OVER_CHANCE),
        report("Play halves every week: wins, %", halving, "under 15", max(halving) < HALVING_WINS),
        report("Open at the last chapter, %", still_open, "80 or more", min(still_open) >= OPEN),
        report("Share of one who plays tenfold, %", heavy, "25 at most, from 12", modest),
    ]
    for name, row in rows.items():
        gains = [a - b for a, b in zip(row, agreed, strict=True)]
        met.append(report(f"{name}: points gained", gains, "0 at most", max(gains) <= 0))
    # Meters that follow a server's size cannot tell this from a server that doubles in its last week.
    gains = [a - b for a, b in zip(hidden, agreed, strict=True)]
    report("Almost half first play in the last week: points gained", gains, "a known limit", None)
    return all(met)


def cheats(seeds, length):
    """Members 0 and 1 of twelve cheat 30 times a week. Their strength is set against honest play's."""
    pair = (0, 1)
    resigned = [Contribution("table", pair, (won,), gave_up=(1 - won,), played_out=False) for won in pair]
    easy_wins = [Contribution("table", (member,), (member,), computer="easy") for member in pair]
    traded = [Contribution("table", pair, (won,)) for won in pair]
    lost = [Contribution("table", (member,), computer="normal") for member in pair]
    tricks = [
        ("Resigning to each other", resigned, "not playing", []),
        ("Farming easy", easy_wins, "one loss to normal", lost),
        ("Trading quick wins", traded, "one game together and one loss to normal", [traded[0], *lost]),
    ]

    def weekly(games):
        given = []
        for seed in seeds:
            server, war = Server(12, seed), found(RULES, seed, length)
            while war.chapter:
                week = without(server.week(war.chapter.number), set(pair))
                war = close(war, deploy(war, week, Random(seed)) + games)
                given.append(sum(s.strength for s in war.records[-1].services if s.member in pair) / 2)
        return mean(given)

    print("| Strength for each, a week | Cheating | Honest | Target | |")
    met = []
    for name, games, instead, fair in tricks:
        figures = weekly(30 * games), weekly(fair)
        met.append(report(name, figures, f"at most {instead}", figures[0] <= figures[1]))
    return all(met)


def milliseconds(work):
    start = process_time()
    work()
    return 1000 * (process_time() - start)


async def stored(seed, folder):
    """The milliseconds of CPU for one more result, and for the public message, in a war of 300 members.

    All 5,000 results lie in the open chapter, which is the dearest case.
    """
    await (bot := Harness(Path(folder) / "war.db")).start_up()
    campaign = await seasons.found(bot.service, GUILD, WAR, "The Long Night", MANAGER)
    war, server = (await situation_of(bot.read, campaign)).war, Server(301, seed)
    weeks = [played for take in range(12) for played in deploy(war, server.week(1, take=take), Random(take))]
    async with bot.service.write() as transaction:
        wars, results = transaction.repos[Wars], 0
        for number in range(1, 301):
            await wars.enlist(Member(campaign.id, GUILD, 1000 + number, f"Member {number}", ""))
        while results < 5000:
            if 0 not in (played := weeks.pop()).members:
                results += len(played.members)
                text = msgspec.json.encode(played).decode()
                await wars.save_effort(Effort(campaign.id, GUILD, str(results), 1, text, "{}"))
    counting, showing = [], []
    for number in range(21):
        first = replace(A_WIN, table_id=f"box {number}", user_id=1001 + number)
        start = process_time()
        async with bot.service.write() as transaction:
            await efforts.follow_results(transaction, [first, replace(first, user_id=1300 - number)])
        counted = process_time()
        screens.overview(await situation_of(bot.read, campaign), Translator(), bot.now, pictures=True)
        counting.append(1000 * (counted - start))
        showing.append(1000 * (process_time() - counted))
    await bot.shut_down()
    return median(counting), median(showing)


def speed(seeds):
    wars = [war for seed in seeds[:10] for war in states(seed, 60)]
    scenes = [live(war) for war in wars if war.chapter] + [dispatch(war) for war in wars if war.records]
    first, *drawing = (milliseconds(partial(war_map, scene, "")) for scene in scenes)
    slow = quantiles(drawing, n=20)[-1]
    film = [dispatch(war) for war in states(seeds[0], 60)[1:]]
    with TemporaryDirectory() as folder:
        counting, showing = asyncio.run(stored(seeds[0], folder))
    print("| CPU | ms | Target | |")
    return all([
        report("One more result after 5,000, median", [counting], "under 50", counting < RESULT_MS),
        report("That war's message with its map, median", [showing], "under 200", showing < MAP_MS),
        report("Maps of ten wars, 95th percentile", [slow], "under 200", slow < MAP_MS),
        report("A process's first map, which fills its caches", [first], "", None),
        report("The finale's animation", [milliseconds(partial(whole_war, film, ""))], "", None),
    ])  # fmt: skip


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wars", type=int, default=200)
    parser.add_argument("--seed", default="report")
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    parser.add_argument("--chapters", type=int, default=DEFAULT_LENGTH)
    options = parser.parse_args()
    seeds = [f"{options.seed}-{number}" for number in range(options.wars)]
    met = whole_wars(options.sizes, seeds, options.chapters), cheats(seeds, options.chapters), speed(seeds)
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
