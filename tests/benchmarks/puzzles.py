"""Makes and checks a year of daily puzzles: `python -m tests.benchmarks.puzzles [DAYS [GAME]]`.

With a game, the other game's days are left out.
"""

import sys
from collections import Counter, defaultdict
from datetime import date
from itertools import pairwise
from statistics import mean, median
from time import process_time

import msgspec

from bot.core.snapshot import stored_default
from bot.features.daily.puzzle_maker import generate
from engine.puzzle_generator import game_of_day
from engine.puzzles import Puzzle, best_moves
from tests.benchmarks.stage import verdict
from tests.puzzles.properties import GAMES, faults
from tests.puzzles.referee import referee

FIRST_DAY = date(2027, 1, 1).toordinal()
MOST_SECONDS = 20


def spread(values):
    return f"{min(values):g} to {max(values):g}, median {median(values):g}"


def report(game, puzzles, seconds):
    lines = [best_moves(game, puzzle) for puzzle in puzzles]
    decisions = [referee(game, p).decisions(line) for p, line in zip(puzzles, lines, strict=True)]
    kinds = [frozenset(getattr(m, "intent", None) or type(m).__name__ for m in line) for line in lines]
    lucky = sum(referee(game, p).played_by_normal("other").score >= p.best_score for p in puzzles)
    print(f"{game.key}: {len(puzzles)} puzzles")
    print(f"  CPU: mean {mean(seconds):.1f} s, most {max(seconds):.1f} s")
    print(f"  best score: {spread([p.best_score for p in puzzles])}")
    print(f"  lead over the greedy line: {spread([p.best_score - p.greedy_score for p in puzzles])}")
    print(f"  lead over normal: {spread([p.best_score - p.normal_score for p in puzzles])}")
    print(f"  matched by normal when it thinks with other dice: {lucky}")
    print(f"  decisions: {spread(decisions)}; moves: {spread([*map(len, lines)])}")
    print(
        f"  best lines with each kind of move: {dict(Counter(k for ks in kinds for k in ks).most_common())}"
    )
    print(f"  sets of kinds: {len(set(kinds))}; the commonest is in {max(Counter(kinds).values())} lines")


def main(days=365, only=None):
    packs = [(type(game), stored_default(type(game))) for game in GAMES.values()]
    turns = {day: game_of_day(GAMES.values(), day).key for day in range(FIRST_DAY, FIRST_DAY + int(days))}
    wanted = [day for day, key in turns.items() if only in (None, key)]
    puzzles, seconds, broken = [], defaultdict(list), 0
    for day in wanted:
        began = process_time()
        key, content = generate(packs, day)
        seconds[key].append(process_time() - began)
        puzzles.append(msgspec.json.decode(content, type=Puzzle))
        for promise in faults(puzzles[-1]):
            broken += 1
            print(f"{date.fromordinal(day)}, {key}: not true that {promise}", flush=True)
        print(f"\r{len(puzzles)} of {len(wanted)} days", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    for key, taken in seconds.items():
        report(GAMES[key], [puzzle for puzzle in puzzles if puzzle.game == key], taken)
    targets = {
        "every puzzle has every property": not broken,
        "the games alternate": all(a != b for a, b in pairwise(turns.values()))
        and [puzzle.game for puzzle in puzzles] == [turns[day] for day in wanted],
        "no position comes twice": len({bytes(puzzle.start) for puzzle in puzzles}) == len(wanted),
        f"each takes under {MOST_SECONDS} s of CPU": max(map(max, seconds.values())) < MOST_SECONDS,
    }
    for target, met in targets.items():
        print(f"{target}: {verdict(met)}")
    return all(targets.values())


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
