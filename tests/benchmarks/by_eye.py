"""Measures what a good eye and a bank shot are worth, for docs/ascending-balance.md.

python -m tests.benchmarks.by_eye shots
python -m tests.benchmarks.by_eye games
"""

import argparse
import sys
import time
from collections import defaultdict
from itertools import product
from statistics import mean
from unittest.mock import patch

from msgspec.structs import replace

from bot.games.ascending.flick import feats, surroundings
from bot.packs import default_pack
from engine.ascending import aiming, tremor
from engine.ascending.actions import Flick
from engine.ascending.board_queries import Position
from engine.ascending.computer.shots import misjudged
from engine.ascending.computer.skills import EYES
from engine.ascending.events import Flicked
from engine.ascending.flicks import PreparedFlick, ship_at_start
from engine.ascending.game import Ascending
from engine.ascending.mat import SPOTS, along, bearing_to, distance
from engine.ascending.referee import is_legal
from engine.dice import Dice
from engine.selfplay import Match
from tests.benchmarks.ladder import interval
from tests.benchmarks.stage import verdict

GAME = Ascending(default_pack(Ascending))
SETTINGS = {"aim": "by-eye", "length": "short"}
GOOD, POOR = EYES["expert"], EYES["easy"]
TRIALS = 100
BANK_WITHIN = 450
"""Bank shots are sought for orbits up to so many millimetres away."""

LEAST_WINS = 0.6
LEAST_BANKED = 0.25
"""A good eye's chance with a bank shot, where no straight one reaches the orbit."""


def in_words(pos, shot):
    """The shot with the very figures that the surroundings in words give for its target."""
    start, there = ship_at_start(pos, shot).at, pos.locate(shot.target)
    bearing, power = surroundings.roughly(bearing_to(start, there), pos.mat.power(distance(start, there)))
    return replace(shot, bearing=bearing, power=power)


def chance(pos, shot, eye, dice, trials=TRIALS):
    """The share of tries with this eye, and then the tremor, that achieve the shot's target."""
    ship = ship_at_start(pos, shot)
    prepared, hits = PreparedFlick(pos, ship), 0
    for _ in range(trials):
        given = misjudged(shot, eye, dice) if eye else shot
        scatter = tremor.scatter(pos, ship, given.power)
        flight = prepared.fly(*scatter.shake(given.bearing, given.power, tremor.draw_slip(dice)))
        hits += prepared.achieves(flight, shot.intent, shot.target)
    return hits / trials


def starts(pos, shooter):
    """A flick from every spot that the ship may start from."""
    flicks = [replace(shooter.any_flick, spot=spot) for spot in SPOTS]
    return [flick for flick in flicks if is_legal(pos, flick)] or [shooter.any_flick]


def ways(pos, shooter, target):
    """Flicks that reach the orbit if nothing goes wrong: the straight ones, and those off another place."""
    there, straight, banked = pos.locate(target.id), [], []
    cushions = [n for n in pos.mat.nearest[target.id][:6] if pos.places[n].kind != "empty"]
    for start in starts(pos, shooter):
        ship = ship_at_start(pos, start)
        prepared = PreparedFlick(pos, ship)
        for place in (target.id, *cushions):
            centre = pos.mat.centres[place]
            way = distance(ship.at, centre) + distance(centre, there)
            for aside, more in product(range(-40, 41, 4), (0.9, 1.05, 1.2, 1.5)):
                bearing = bearing_to(ship.at, along(centre, bearing_to(ship.at, centre) + 90, aside))
                flight = prepared.fly(bearing, power := pos.mat.power(way * more))
                if len(flight.slide.paths) == 1 and prepared.achieves(flight, *target):
                    shot = replace(start, bearing=bearing, power=power, intent="orbit", target=target.id)
                    bounces = any(contact.other != target.id for contact in flight.slide.contacts)
                    (banked if bounces else straight).append(shot)
    return straight, banked


def best_chance(pos, shots, eye, dice):
    """The chance of the shot that does best in a few tries, measured anew so that luck does not count."""
    likely = sorted(dice.shuffled(shots)[:80], key=lambda shot: -chance(pos, shot, eye, dice, 8))[:6]
    best = max(likely, key=lambda shot: chance(pos, shot, eye, dice, 30), default=None)
    return chance(pos, best, eye, dice) if best else 0.0


def wanted_shots(games, seed):
    """Each position in which a `normal` player flicks, with the shot aimed well."""
    for number in range(games):
        match = Match(GAME, ["normal", "normal"], f"{seed}:{number}", SETTINGS)
        while (seat := match.next_seat()) is not None:
            move = GAME.advise(GAME.view(match.state, seat), "normal", match.thought).action
            if isinstance(move, Flick):
                pos = Position(GAME.pack, GAME.view(match.state, seat).board)
                shooter = aiming.Shooter(ship_at_start(pos, move), move.launch)
                yield pos, shooter, aiming.aim(pos, shooter, aiming.Target(move.intent, move.target))
            GAME.apply(match.state, seat, move, match.dice)


def measure_shots(games, seed):
    dice, hits, pairs = Dice(seed), defaultdict(list), []
    for number, (pos, shooter, shot) in enumerate(wanted_shots(games, seed)):
        for skill, eye in EYES.items():
            hits[f"the eye of {skill}"].append(chance(pos, shot, eye, dice))
        hits["no error of the eye"].append(chance(pos, shot, None, dice))
        hits["from the words"].append(chance(pos, in_words(pos, shot), None, dice))
        assisted = Position(GAME.pack, replace(pos.board, by_eye=False))
        hits["assisted"].append(chance(assisted, shot, None, dice))
        for target in aiming.targets(pos, shooter) if number % 10 == 0 else ():
            if target.intent == "orbit" and distance(shooter.ship.at, pos.locate(target.id)) <= BANK_WITHIN:
                clear, banked = ways(pos, shooter, target)
                chances = [
                    best_chance(pos, shots, eye, dice) for eye in (GOOD, POOR) for shots in (clear, banked)
                ]
                pairs.append((bool(clear), *chances))
    for name, shares in hits.items():
        print(f"{name}: {mean(shares):.0%} of {len(shares)} shots succeed")
    for name, rows in {
        "all orbits": pairs,
        "no clear line": [row for row in pairs if not row[0]],
        "a bank is better by 10 points": [row for row in pairs if row[2] >= row[1] + 0.1],
    }.items():
        good, good_bank, poor, poor_bank = (mean(row[n] for row in rows) for n in range(1, 5))
        print(
            f"{name}: {len(rows)} of {len(pairs)}; a good eye {good:.0%} straight, {good_bank:.0%} banked;",
            f"a poor eye {poor:.0%} straight, {poor_bank:.0%} banked",
        )
    met = mean(row[2] for row in pairs if not row[0]) >= LEAST_BANKED
    print(f"with no clear line, a good eye banks at least {LEAST_BANKED:.0%}: {verdict(met)}")
    return met


def duel(seed, eyes, settings):
    """A game between two `normal` minds with these eyes. Returns its winners, and whether it had a feat."""
    match, remarkable = Match(GAME, ["normal", "normal"], seed, settings), False
    while (seat := match.next_seat()) is not None:
        view = GAME.view(match.state, seat)
        with patch.dict(EYES, normal=eyes[seat]):
            move = GAME.advise(view, "normal", match.thought).action
        for event in GAME.apply(match.state, seat, move, match.dice):
            remarkable |= isinstance(event, Flicked) and feats.merit(event) > 0
    return GAME.outcome(match.state).winners, remarkable


def measure_games(games, seed):
    met = True
    for length in ("short", "full"):
        wins = with_a_feat = 0
        for number in range(games):
            eyes = (POOR, GOOD) if number % 2 else (GOOD, POOR)
            winners, remarkable = duel(f"{seed}:{number}", eyes, SETTINGS | {"length": length})
            wins += (number % 2 in winners) / len(winners)
            with_a_feat += remarkable
        low, high = interval(wins, games)
        print(
            f"{length}: the good eye wins {wins / games:.1%} ({low:.1%} to {high:.1%}) of {games} games;",
            f"{with_a_feat / games:.0%} have a remarkable shot",
            flush=True,
        )
        met &= wins / games >= LEAST_WINS
    print(f"the good eye wins at least {LEAST_WINS:.0%}: {verdict(met)}")
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("shots", "games"))
    parser.add_argument("--games", type=int, help="by default 60 for shots, and 400 for games")
    parser.add_argument("--seed", default="eye", help="the prefix of every seed; tune on another")
    args = parser.parse_args()
    if args.what == "shots":
        met = measure_shots(args.games or 60, args.seed)
    else:
        met = measure_games(args.games or 400, args.seed)
    print(f"{time.process_time():.0f} s of CPU")
    return not met


if __name__ == "__main__":
    sys.exit(main())
