"""Plays Ascending Empires between computer players and reports on its balance.

python -m tests.benchmarks.ascending_balance normal,random --games 200 mode=classic
"""

import argparse
import time
from collections import Counter
from statistics import mean, median, quantiles

from bot.packs import default_pack
from engine.ascending.actions import Shot
from engine.ascending.events import Built, Developed
from engine.ascending.game import Ascending
from engine.selfplay import Match, choose

CLICKS_A_SHOT = 3


class Tally:
    def __init__(self):
        self.endings, self.used, self.actions, self.sources = Counter(), Counter(), Counter(), Counter()
        self.wins, self.entries = Counter(), Counter()
        self.rounds, self.clicks, self.thinking = [], [], {}

    def play(self, game, opponents, seed, settings):
        match = Match(game, opponents, seed, settings)
        state, clicks = match.state, Counter()
        while (seat := game.waiting_on(state)) is not None:
            began = time.process_time()
            action = choose(game, state, seat, opponents[seat], match.thought)
            self.thinking.setdefault(opponents[seat], []).append(time.process_time() - began)
            clicks[game.turn(state)] += CLICKS_A_SHOT if isinstance(action, Shot) else 1
            self.actions[type(action).__name__] += 1
            for event in game.apply(state, seat, action, match.dice):
                if isinstance(event, Built | Developed):
                    self.used[event.building if isinstance(event, Built) else event.colour] += 1
        outcome, board = game.outcome(state), state.board
        self.endings[outcome.ending] += 1
        self.rounds.append(board.round)
        self.clicks += clicks.values()
        for seat, player in enumerate(board.players):
            self.sources.update(board.sheets[seat])
            order = (seat - board.first) % len(opponents)
            for group in (
                ("level", opponents[seat]),
                ("seat", seat),
                ("order", order),
                ("empire", player.empire),
            ):
                self.entries[group] += 1
                self.wins[group] += (seat in outcome.winners) / max(len(outcome.winners), 1)

    def report(self):
        games = len(self.rounds)
        print("endings", dict(self.endings), f"rounds {mean(self.rounds):.1f}")
        for kind in "level", "seat", "order", "empire":
            groups = sorted(group for group in self.entries if group[0] == kind and group[1] is not None)
            if groups:
                print(f"wins by {kind}:", *(f"{g[1]} {self.wins[g] / self.entries[g]:.1%}" for g in groups))
        for name, counts in ("built or developed", self.used), ("moves", self.actions), ("VP", self.sources):
            print(f"{name}, a game:", *(f"{key} {n / games:.1f}" for key, n in counts.most_common()))
        print(f"clicks a turn: median {median(self.clicks)}, mean {mean(self.clicks):.1f}")
        for level, times in self.thinking.items():
            print(f"{level} decides in {quantiles(times, n=20)[-1] * 1000:.1f} ms at the 95th percentile")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", help="one for each seat, joined by commas; they rotate")
    parser.add_argument("settings", nargs="*", help="key=value")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", default="0")
    args = parser.parse_intermixed_args()
    game, tally, opponents = Ascending(default_pack(Ascending)), Tally(), args.opponents.split(",")
    settings = dict(setting.split("=") for setting in args.settings)
    began = time.process_time()
    for n in range(args.games):
        shift = n % len(opponents)
        tally.play(game, opponents[shift:] + opponents[:shift], f"{args.seed}:{n}", settings)
    print(args.opponents, *args.settings, f"{(time.process_time() - began) / args.games:.2f} s of CPU a game")
    tally.report()


if __name__ == "__main__":
    main()
