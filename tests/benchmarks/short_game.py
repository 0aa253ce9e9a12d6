"""Holds Ascending Empires' short game to its targets: `python -m tests.benchmarks.short_game [SEATS ...]`.

It exits with 1 if a target is missed. `--plain` plays without the pack's `short-game` table, on the maps and
missions of a full game, which is what the limit on turns is measured against.
"""

import argparse
import sys
from collections import Counter
from statistics import mean

from msgspec.structs import replace

from bot.packs import default_pack
from engine.ascending.events import PlanetFell, Rammed, ShipDestroyed
from engine.ascending.game import Ascending
from engine.ascending.state import GUARDIANS, owner_of
from engine.selfplay import Match

LEAST_FIGHTING = 0.85
LEAST_CLAIMED = 0.25
MOST_OFF_SHARE = 0.06
PLAIN_TURNS = {2: 13.0, 3: 18.8, 4: 25.6}
MOST_TURNS = 4 / 3
"""As a multiple of `PLAIN_TURNS`, which are about the mean turns of `--plain --games 100`."""


def is_fight(event):
    """Whether one player rammed or attacked another. The guardians do not count."""
    match event:
        case Rammed() | ShipDestroyed():
            return GUARDIANS not in (event.seat, owner_of(event.victim))
        case PlanetFell():
            return GUARDIANS not in (event.seat, event.owner)
    return False


def figures(game, seats, seeds):
    """Each figure in words, with whether it meets its target."""
    fought, turns, wins, offered, claimed = [], [], [0.0] * seats, Counter(), Counter()
    for seed in seeds:
        match = Match(game, ["hard"] * seats, seed, {"length": "short"})
        fought.append(sum(is_fight(event) for _, _, events in match.play() for event in events) > 0)
        board, winners = match.state.board, game.outcome(match.state).winners
        turns.append(board.turns)
        for seat in winners:
            wins[(seat - board.first) % seats] += 1 / len(winners) / len(seeds)
        offered.update(list(board.missions))
        claimed.update(key for key, claimants in board.missions.items() if claimants)
    yield f"players fight each other in {mean(fought):.1%}", mean(fought) >= LEAST_FIGHTING
    yield f"{mean(turns):.1f} turns", mean(turns) <= MOST_TURNS * PLAIN_TURNS[seats]
    for place, share in enumerate(wins, 1):
        yield f"place {place} in the turn order wins {share:.1%}", abs(share - 1 / seats) <= MOST_OFF_SHARE
    for key, games in sorted(offered.items()):
        yield (
            f"{key} is claimed in {claimed[key] / games:.1%} of {games}",
            claimed[key] / games >= LEAST_CLAIMED,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seats", nargs="*", type=int, default=[*PLAIN_TURNS])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="benchmark", help="tune on another one")
    parser.add_argument("--plain", action="store_true")
    args = parser.parse_args()
    pack = default_pack(Ascending)
    game, missed = Ascending(replace(pack, short_game=None) if args.plain else pack), False
    for seats in args.seats:
        print(f"{seats} hard players, {args.games} games")
        for text, met in figures(game, seats, [f"{args.seed}:{n}" for n in range(args.games)]):
            print(f"  {text}{'' if met else ': MISSED'}", flush=True)
            missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
