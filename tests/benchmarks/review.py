"""Measures whether a review's verdicts on decisions and luck hold, on games that nothing was fitted to.

python -m tests.benchmarks.review verdicts evening --games 12 --points 20 --pairs 120
python -m tests.benchmarks.review blunders evening --points 10 --pairs 100
python -m tests.benchmarks.review speed full --players 4

`verdicts` reviews games between `easy`, `normal` and `hard`, and plays out the mistakes that it finds.
`blunders` plants a bad move in games of two `normal` players, and looks for it in the review.
`speed` reviews games in which every seat counts as a person's. tests.benchmarks.review_fit measures chances.
"""

import argparse
from collections import defaultdict
from itertools import count, permutations
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from engine import codec
from engine.dice import Dice
from engine.review.analysis import Decision, chances
from engine.review.report import Played, Review, Reviewer
from engine.selfplay import Match
from tests.benchmarks.review_games import ROWS
from tests.benchmarks.stage import verdict

SKILLS = ("easy", "normal", "hard")
BLUNDER = 0.15


def log_of(match, moves=(), states=()):
    """Plays the game on, and returns its moves and the encoded state after each step."""
    moves, states = list(moves), list(states) or [codec.encode(match.state)]
    for seat, move, _ in match.play():
        moves.append(Played(len(states), seat, move))
        states.append(codec.encode(match.state))
    return moves, states


def state_of(game, encoded):
    return codec.decode(type(game), "state", encoded)


def reviewed(game, moves, states):
    review = Review(game.version)
    for _ in Reviewer(game, review, moves, lambda number: state_of(game, states[number])).steps():
        pass
    return review


def playouts(game, state, seat, better, played, pairs, seed):
    """By how much the better move wins more often, when `normal` plays both to the end with the same luck."""
    view, turn = Decision(game, state, seat, seed).view, game.turn(state)

    def win(move, seed):
        dice = {turn: Dice(seed)}
        state = game.imagine(view, dice[turn])
        game.apply(state, seat, move, dice[turn])
        while (mover := game.waiting_on(state)) is not None:
            now = dice.setdefault(game.turn(state), Dice(f"{seed}:{game.turn(state)}"))
            game.apply(state, mover, game.advise(game.view(state, mover), "normal", now).action, now)
        return chances(game, state)[seat]

    return fmean(win(better, f"{seed}:{n}") - win(played, f"{seed}:{n}") for n in range(pairs))


def mean_and_error(values):
    return 100 * fmean(values), 100 * stdev(values) / sqrt(len(values))


def tally(name, gains, stated):
    if not gains:
        return
    wins = sum(gain > 0 for gain in gains)
    print(
        f"  {name} won more often in {wins} of {len(gains)}, with {gains.count(0)} ties,",
        verdict(wins >= 0.75 * len(gains)),
    )
    if gains[1:]:
        mean, error = mean_and_error(gains)
        print(f"    by {mean:.1f} ± {error:.1f} points, where the review stated {100 * fmean(stated):.1f}")


def verdicts(game, settings, args):
    costs, lucks, gains, stated = (defaultdict(list) for _ in range(4))
    tables = list(permutations(SKILLS)) if game.seat_range(settings)[0] > 1 else [[skill] for skill in SKILLS]
    for number in range(args.games):
        skills, seed = tables[number % len(tables)], f"{args.seed}:verdicts:{number}"
        moves, states = log_of(Match(game, skills, seed, settings))
        # Only a person's decisions get the closer look.
        wanted = len(gains["better"]) < args.points
        for account in reviewed(game, [move._replace(by_person=wanted) for move in moves], states).accounts:
            costs[skills[account.seat]].append(account.mean_cost)
            lucks[skills[account.seat]].append(account.luck)
            for finding in filter(None, [*account.mistakes, account.best]):
                kind = "best" if finding is account.best else "better"
                pair = codec.decode_action(type(game), finding.other), moves[finding.number - 1].move
                before, luck = state_of(game, states[finding.number - 1]), f"{seed}:{finding.number}"
                gain = playouts(game, before, account.seat, *pair, args.pairs, luck)
                gains[kind].append(-gain if kind == "best" else gain)
                stated[kind].append(finding.size)
                print(
                    f"    game {number}, {kind}: stated {finding.size:.2f}, played out {gains[kind][-1]:+.2f}"
                )
    cost, luck = ([mean_and_error(figures[skill]) for skill in SKILLS] for figures in (costs, lucks))
    print(
        "  cost of a decision:",
        *(f"{mean:.2f} ± {error:.2f}," for mean, error in cost),
        verdict(cost[0] > cost[1] > cost[2]),
    )
    print(
        "  luck:",
        *(f"{mean:+.0f} ± {error:.0f}," for mean, error in luck),
        verdict(all(abs(mean) <= 2 * error for mean, error in luck)),
    )
    tally("the better move", gains["better"], stated["better"])
    tally("the best decision", gains["best"], stated["best"])


def blunder_in(game, moves, states, random, pairs):
    """A decision of the last quarter with a random move that playouts show to be a blunder, if one is found.

    A game that is as good as decided has none, and is skipped. Beyond that the review has no part in the
    choice. A few playouts sift the tries, and fresh ones decide.
    """
    late = [move for move in moves[3 * len(moves) // 4 :] if not move.move.aside]
    for played in random.sample(late, min(len(late), 8)):
        state = state_of(game, states[played.number - 1])
        others = [move for move in game.moves(state, played.seat) if move != played.move and not move.aside]
        is_open = 0.15 < chances(game, state)[played.seat] < 0.9
        if others and is_open and not game.at_rest(state) and not game.invited(state):
            trial = game, state, played.seat, played.move, (bad := random.choice(others))
            if all(
                playouts(*trial, n, str(random.random())) >= least
                for n, least in ((4, 0.25), (10, 0.2), (pairs, BLUNDER))
            ):
                return played._replace(move=bad)
    return None


def blunders(game, settings, args):
    found, skills = [], ["normal"] * min(2, game.seat_range(settings)[-1])
    for number in count():
        if len(found) == args.points:
            break
        match = Match(game, skills, seed := f"{args.seed}:blunders:{number}", settings)
        moves, states = log_of(match)
        if planted := blunder_in(game, moves, states, Random(seed), args.pairs):
            match.state = state_of(game, states[planted.number - 1])
            game.apply(match.state, planted.seat, planted.move, match.dice)
            before = moves[: planted.number - 1]
            moves, states = log_of(
                match, [*before, planted], [*states[: planted.number], codec.encode(match.state)]
            )
            (account,) = reviewed(
                game, [move for move in moves if move.seat == planted.seat], states
            ).accounts
            found.append(planted.number in [mistake.number for mistake in account.mistakes])
            print(f"    game {number}: {planted.move} was {'named' if found[-1] else 'missed'}")
    print(
        f"  {sum(found)} of {len(found)} planted blunders were named,",
        verdict(bool(found) and fmean(found) >= 0.7),
    )


def speed(game, settings, args):
    seconds = []
    for number in range(args.games):
        log = log_of(Match(game, ["normal"] * args.players, f"{args.seed}:speed:{number}", settings))
        began = process_time()
        reviewed(game, *log)
        seconds.append(process_time() - began)
    print(f"  {args.players} people: {fmean(seconds):.1f} s of CPU on average, at most {max(seconds):.1f} s")


def main():
    steps = {step.__name__: step for step in (verdicts, blunders, speed)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=steps)
    parser.add_argument("row", choices=ROWS)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--pairs", type=int, default=60, help="how often two moves are played out")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--points", type=int, default=20, help="how many mistakes or blunders are wanted")
    parser.add_argument("--seed", default="held-out")
    args = parser.parse_args()
    game, settings, _ = ROWS[args.row]
    print(args.step, args.row, f"--games {args.games} --points {args.points} --pairs {args.pairs}")
    steps[args.step](game, settings, args)
    print(f"  {process_time():.0f} s of CPU in all")


if __name__ == "__main__":
    main()
