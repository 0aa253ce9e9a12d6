"""Whether play decides Neutronium's `evening`, whether it has fights, and whether its turn order is fair.

uv run python -m tests.benchmarks.evening [ROW...] [--games 400] [--seed SEED] [--players 2 3 4 5 6]

The rows are `tables` and `expert`. The preset was tuned on other seeds than the default.
"""

import argparse
import statistics
import sys
from collections import Counter
from typing import NamedTuple

from bot.packs import default_pack
from engine.neutronium import scoring
from engine.neutronium.events import Attacked, CaptureBegan, LevelEnded
from engine.neutronium.game import Neutronium
from engine.selfplay import Match

GAME = Neutronium(default_pack(Neutronium))

MOST_WINS_OF_FIRST_LEADER = 0.60
MOST_CERTAIN = 0.05
LEAST_GOAL_MET = 0.35
LEAST_FIGHTS = 0.50
MOST_TURNS = 90
LEAST_EXPERT_WINS = 0.78
MOST_OFF_FAIR_SHARE = 0.06


class Played(NamedTuple):
    first: int
    """The seat that began the game."""

    totals: list[list[int]]
    """After each level, what each seat would be ranked by."""

    goals: list[bool]
    """For each level, whether anybody met its goal."""

    fought: bool
    turns: int
    winners: list[int]

    def share(self, seat):
        return (seat in self.winners) / len(self.winners)

    def lead(self, level):
        """The first seat's lead over the second."""
        return self.totals[level][0] - self.totals[level][1]


def play(opponents, seed):
    match = Match(GAME, opponents, seed, {"length": "evening"})
    universe, totals, fought = match.state.universe, [], False
    first = universe.active
    for event in (event for _, _, told in match.play() for event in told):
        fought |= isinstance(event, Attacked | CaptureBegan)
        if isinstance(event, LevelEnded):
            totals.append([total for (total,) in scoring.ranks(GAME.pack, universe)])
    goals = [any(statement.goal_met for statement in level) for level in universe.journal]
    return Played(first, totals, goals, fought, universe.turn, GAME.outcome(match.state).winners)


def leads_kept(games):
    """Whether the leader before the last level won, for each game, the largest lead first."""
    by_lead = sorted(games, key=lambda game: -abs(game.lead(-2)))
    return [game.lead(-2) * game.lead(-1) > 0 for game in by_lead]


def share_of_certain_winners(kept):
    """No rule limits what the last level can bring, so no lead is certain in the strict sense. The largest
    leads count as certain here, as far down as 19 in 20 of them win."""
    return max(n for n in range(len(kept) + 1) if sum(kept[:n]) >= 0.95 * n) / len(kept)


def tables(args):
    """Yields each figure for tables of `hard` players, and whether it meets its target if it has one."""
    for players in args.players:
        games = [play(["hard"] * players, f"{args.seed}:{players}:{n}") for n in range(args.games)]
        name, duel = f"{players} hard", players == 2
        if duel:
            held = statistics.mean(game.share(int(game.lead(0) < 0)) for game in games if game.lead(0))
            yield f"{name}: the first level's leader wins {held:.1%}", held <= MOST_WINS_OF_FIRST_LEADER
            certain = share_of_certain_winners(kept := leads_kept(games))
            yield f"{name}: certain before the last level in {certain:.1%}", certain <= MOST_CERTAIN
            clearest = statistics.mean(kept[: len(kept) // 4])
            yield f"{name}: the largest quarter of the leads before it win {clearest:.1%}", True
            turned = statistics.mean(game.lead(-2) * game.lead(-1) < 0 for game in games)
            yield f"{name}: the last level changes the leader in {turned:.1%}", True
        goals = [statistics.mean(level) for level in zip(*(game.goals for game in games), strict=True)]
        yield f"{name}: goals met in {shares(goals)}", not duel or min(goals) >= LEAST_GOAL_MET
        fights = statistics.mean(game.fought for game in games)
        yield f"{name}: an attack or a capture in {fights:.1%}", not duel or fights >= LEAST_FIGHTS
        turns = [game.turns for game in games]
        median = statistics.median(turns)
        yield f"{name}: median {median:g} turns, at most {max(turns)}", median <= MOST_TURNS
        wins = Counter()
        for game in games:
            wins.update({place: game.share((game.first + place) % players) for place in range(players)})
        by_place = [wins[place] / len(games) for place in range(players)]
        fair = all(abs(share - 1 / players) <= MOST_OFF_FAIR_SHARE for share in by_place)
        yield f"{name}: wins by place in the turn order {shares(by_place)}", fair


def expert(args):
    seatings = (["expert", "normal"], ["normal", "expert"])
    wins = statistics.mean(
        play(seatings[n % 2], f"{args.seed}:expert:{n}").share(n % 2) for n in range(args.games)
    )
    yield f"expert beats normal in {wins:.1%}", wins >= LEAST_EXPERT_WINS


def shares(values):
    return " / ".join(f"{value:.1%}" for value in values)


def main():
    rows = {row.__name__: row for row in (tables, expert)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", nargs="*", default=list(rows))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--players", type=int, nargs="+", default=range(2, 7))
    args, missed = parser.parse_args(), False
    for row in args.rows:
        for figure, met in rows[row](args):
            print(figure if met else f"{figure} MISSED", flush=True)
            missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
