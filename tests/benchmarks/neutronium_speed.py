"""Random play (list the legal actions, apply one with its checks) beside the catanatron package.

uv run --with catanatron python -m tests.benchmarks.neutronium_speed
"""

import itertools
import random
import statistics
import time

import catanatron

from bot.packs import default_pack
from engine.neutronium.game import Neutronium
from engine.selfplay import Match

PLAYERS = 4
ROUNDS = 5
SECONDS_A_ROUND = 1.5
TARGET = 2.0


def neutronium_games():
    game = Neutronium(default_pack(Neutronium))
    for seed in itertools.count():
        match, pick, actions = Match(game, ["random"] * PLAYERS, str(seed)), random.Random(seed).choice, 0
        while (seat := game.waiting_on(match.state)) is not None:
            game.apply(match.state, seat, pick(game.options(match.state, seat)), match.dice)
            actions += 1
        yield actions


def catanatron_games():
    for seed in itertools.count(1):
        game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
        game.play()
        yield len(game.state.actions)


def rate(games):
    """Actions a second of CPU time, over whole games with their set-up."""
    began, actions = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS_A_ROUND:
        actions += next(games)
    return actions / spent


def main():
    ours, theirs = neutronium_games(), catanatron_games()
    # Taking turns spreads any change in the machine's load over both.
    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    neutronium, catan = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    print(f"Neutronium  {neutronium:8,.0f} actions a second")
    print(f"catanatron  {catan:8,.0f} actions a second")
    print(f"ratio       {neutronium / catan:8.2f} (target {TARGET})")
    raise SystemExit(neutronium / catan < TARGET)


if __name__ == "__main__":
    main()
