"""Plays each computer skill against the next weaker one, for the table in docs/computer-players.md.

python -m tests.benchmarks.ladder
python -m tests.benchmarks.ladder --row classic --rung expert-hard --games 50 --seed trial
"""

import argparse
import sys
import time
from math import sqrt
from statistics import NormalDist, quantiles

from bot.packs import default_pack
from engine.ascending.game import Ascending
from engine.neutronium.game import Neutronium
from engine.selfplay import Match, choose
from tests.benchmarks.stage import percentile, verdict

ROWS = {
    "new-era": (Ascending, {"mode": "new-era"}),
    "classic": (Ascending, {"mode": "classic"}),
    "by-eye": (Ascending, {"mode": "new-era", "aim": "by-eye"}),
    "full": (Neutronium, {"length": "full"}),
    "level-4": (Neutronium, {"length": "level-4"}),
}
GAMES_BY_RUNG = {"easy-random": 100, "normal-easy": 100, "hard-normal": 100, "expert-hard": 400}
LEAST_WINS, LEAST_WINS_OF_EXPERT = 0.6, {"new-era": 0.7, "classic": 0.65}
LONGEST_DECISION = 1.0
REPORT_EVERY = 20
Z_95 = NormalDist().inv_cdf(0.975)


def interval(wins, games):
    """Wilson's 95% interval for a share of wins, which stays honest near 100%."""
    share, pull = wins / games, Z_95**2 / games
    half = Z_95 * sqrt(share * (1 - share) / games + pull / games / 4)
    return max(share + pull / 2 - half, 0) / (1 + pull), (share + pull / 2 + half) / (1 + pull)


def play(match, seat):
    """Plays a game. Returns the seat's share of the win, and the CPU seconds of each of its decisions."""
    game, state, thinking = match.game, match.state, []
    while (mover := match.next_seat()) is not None:
        began = time.process_time()
        action = choose(game, state, mover, match.opponents[mover], match.thought)
        if mover == seat:
            thinking.append(time.process_time() - began)
        game.apply(state, mover, action, match.dice)
    winners = game.outcome(state).winners
    return (seat in winners) / len(winners) if winners else 0.5, thinking


def measure(row, rung, numbers, seed):
    """Plays the games with these numbers, in which the stronger skill takes each seat in turn.

    Returns whether it met its targets.
    """
    kind, settings = ROWS[row]
    game, (stronger, weaker) = kind(default_pack(kind)), rung.split("-")
    wins, thinking, began = 0.0, [], time.process_time()
    for games, number in enumerate(numbers, 1):
        seat = number % 2
        skills = [weaker, stronger] if seat else [stronger, weaker]
        won, decisions = play(Match(game, skills, f"{seed}:{number}", settings), seat)
        wins += won
        thinking += decisions
        if games % REPORT_EVERY == 0 or games == len(numbers):
            low, high = interval(wins, games)
            print(
                f"{row} {rung}: {wins:g} of {games}, {wins / games:.1%} ({low:.1%} to {high:.1%});",
                f"{stronger} decides in {quantiles(thinking, n=20, method='inclusive')[-1] * 1000:.0f} ms",
                f"at the 95th percentile, {max(thinking) * 1000:.0f} ms at most;",
                f"{(time.process_time() - began) / games:.2f} s of CPU a game",
                flush=True,
            )
    least = LEAST_WINS_OF_EXPERT.get(row, LEAST_WINS) if stronger == "expert" else LEAST_WINS
    met = wins / len(numbers) >= least and percentile(thinking, 95) < LONGEST_DECISION
    print(
        f"{row} {rung}: wins at least {least:.0%}, and decides within {LONGEST_DECISION:g} s: {verdict(met)}"
    )
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--row", choices=ROWS, nargs="+", default=ROWS)
    parser.add_argument("--rung", choices=GAMES_BY_RUNG, nargs="+", default=GAMES_BY_RUNG)
    parser.add_argument("--games", type=int, help="by default 400 for `expert`, and 100 for the others")
    parser.add_argument("--first", type=int, default=0, help="the first game's number, to go on with a run")
    parser.add_argument("--seed", default="ladder", help="the prefix of every seed; tune on another")
    args = parser.parse_args()
    met = [
        measure(row, rung, range(args.first, args.first + (args.games or GAMES_BY_RUNG[rung])), args.seed)
        for row in args.row
        for rung in args.rung
    ]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
