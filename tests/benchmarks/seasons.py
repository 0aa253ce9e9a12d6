"""Who becomes champion in simulated seasons of twelve members of known strength.

python -m tests.benchmarks.seasons
python -m tests.benchmarks.seasons --seed trial --seasons 300

Strengths are evenly spaced. In the computers' ladder, the median rung from `easy` to `expert` is won 77% of
the time, and the members span those three rungs. Activity is dealt without regard to strength. The pair that
colludes is any two of the weaker six, and one throws games to the other besides their usual play. Equal
points go to the most wins, and a title that is still level is shared.
"""

import argparse
import math
import random
import sys
from collections import Counter
from functools import partial
from itertools import permutations
from typing import NamedTuple

from bot.features.results.ranks import Record, people_to_meet, points, share_beaten
from tests.benchmarks.stage import verdict

STRONG_WIN_AT_LEAST, PAIR_WINS_AT_MOST = 0.70, 0.05
MEMBERS = range(12)
"""The weakest first."""

RUNG = math.log(77 / 23)
THROWN_GAMES = 20
UNEVEN = [round(3 * (40 / 3) ** (member / 11)) for member in MEMBERS]
FEW = [5 + member // 2 for member in MEMBERS]
TWOS, MIXED = [2], [2, 3, 4, 5, 6]


class Club(NamedTuple):
    name: str
    rungs: float
    games: list[int]
    table_sizes: list[int]
    has_targets: bool


CLUBS = [
    Club("Ladder's spread, 3-40 games, twos", 3, UNEVEN, TWOS, True),
    Club("Ladder's spread, 3-40 games, mixed", 3, UNEVEN, MIXED, True),
    Club("Ladder's spread, 5-10 games, twos", 3, FEW, TWOS, False),
    Club("Ladder's spread, 5-10 games, mixed", 3, FEW, MIXED, False),
    Club("Half the spread, 3-40 games, twos", 1.5, UNEVEN, TWOS, False),
    Club("Half the spread, 3-40 games, mixed", 1.5, UNEVEN, MIXED, False),
]


def season(club, chance):
    """Each game's finishing order, by the Plackett-Luce model, until nobody has anybody left to play."""
    strength = [club.rungs * RUNG * member / MEMBERS[-1] for member in MEMBERS]
    left, games = chance.sample(club.games, len(MEMBERS)), []
    while (willing := sum(map(bool, left))) > 1:
        weights, table = left.copy(), []
        for _ in range(min(chance.choice(club.table_sizes), willing)):
            [member] = chance.choices(MEMBERS, weights)
            weights[member] = 0
            left[member] -= 1
            table.append(member)
        games.append(sorted(table, key=lambda member: math.log(chance.expovariate(1)) - strength[member]))
    return games


def by_head_to_head(games, best_of=None):
    """The points of those who may be champion."""
    ahead = Counter((a, b) for game in games for place, a in enumerate(game) for b in game[place + 1 :])
    records = {member: {} for game in games for member in game}
    for a, b in permutations(records, 2):
        if (a, b) in ahead or (b, a) in ahead:
            records[a][b] = Record(ahead[a, b], 0, ahead[b, a])
    return {
        member: points(own, best_of)
        for member, own in records.items()
        if len(own) >= people_to_meet(len(records) - 1)
    }


def by_share_beaten(games):
    """The points in a league that was founded under format version 2."""
    total = Counter()
    for game in games:
        for place, member in enumerate(game):
            total[member] += share_beaten(place, range(len(game)))
    return total


RULES = {
    "Head to head": by_head_to_head,
    "With best-of 5": partial(by_head_to_head, best_of=5),
    "Share beaten": by_share_beaten,
}


def share_of_title(members, games, rule):
    wins = Counter(game[0] for game in games)
    ranks = {member: (total, wins[member]) for member, total in rule(games).items()}
    best = max(ranks.values())
    champions = [member for member, rank in ranks.items() if rank == best]
    return sum(member in members for member in champions) / len(champions)


def measure(club, seed, seasons):
    """By rule, the share of titles for the strongest three, and for a weak pair if it colludes."""
    chance, strong, colluding = random.Random(f"{seed} {club.name}"), Counter(), Counter()
    for _ in range(seasons):
        games, pair = season(club, chance), chance.sample(MEMBERS[:6], 2)
        for name, rule in RULES.items():
            strong[name] += share_of_title(MEMBERS[-3:], games, rule)
            colluding[name] += share_of_title(pair, games + [pair] * THROWN_GAMES, rule)
    return {name: (strong[name] / seasons, colluding[name] / seasons) for name in RULES}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", default="report")
    parser.add_argument("--seasons", type=int, default=1000)
    options = parser.parse_args()
    print(f"{'Strongest three / colluding pair':36}", *(f"{name:>15}" for name in RULES))
    results = []
    for club in CLUBS:
        shares = measure(club, options.seed, options.seasons)
        cells = [f"{strong:7.1%} /{pair:6.1%}" for strong, pair in shares.values()]
        if club.has_targets:
            strong, pair = shares["Head to head"]
            results.append(strong >= STRONG_WIN_AT_LEAST and pair <= PAIR_WINS_AT_MOST)
            cells.append(verdict(results[-1]))
        print(f"{club.name:36}", *cells)
    return all(results)


if __name__ == "__main__":
    sys.exit(not main())
