"""Fits the curves that turn `expert`'s evaluation into chances of winning, and measures them.

uv run --with numpy python -m tests.benchmarks.review_fit FOLDER fit
uv run --with numpy python -m tests.benchmarks.review_fit FOLDER measure

The folder is one that tests.benchmarks.review_games has filled. `fit` reads its games called `fit`, and
writes each game's fitted_curves.py. `measure` compares the curves with the games called `held-out`.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.review.analysis import chances
from engine.review.chances import Standing
from tests.benchmarks.review_games import ROWS, records, replayed
from tests.benchmarks.stage import verdict

POSITIONS = 21
"""How many positions are taken from each game, evenly spread, so that a long game counts as a short one."""

PULL = 0.02
"""How strongly the weights are held to zero, against games that each count as one."""

MOST_OFF = 0.08


class Played(NamedTuple):
    standings: list[Standing]
    scores: list[list[int]]
    wins: list[float]


def load(folder, part, row, players):
    game = ROWS[row][0]
    for record in records(folder, part, row, players):
        views, scores = {}, {}
        for state, _, move in replayed(row, record):
            if move and (turn := game.turn(state)) not in views:
                views[turn], scores[turn] = game.view(state, None), game.scores(state)
        turns = [list(views)[int((n + 0.5) * len(views) / POSITIONS)] for n in range(POSITIONS)]
        standings = {turn: game.standing(views[turn]) for turn in set(turns)}
        yield Played([standings[t] for t in turns], [scores[t] for t in turns], chances(game, state))


def regression(samples, pull):
    """The weights of a multinomial logistic regression, for pairs of each seat's terms and its win."""
    by_size = defaultdict(list)
    for terms, wins in samples:
        lone = len(terms) == 1
        by_size[len(terms)].append((terms + [[0] * len(terms[0])] * lone, wins + [1 - wins[0]] * lone))
    groups = [
        [np.array(side, dtype=float) for side in zip(*group, strict=True)] for group in by_size.values()
    ]
    weights = np.zeros(groups[0][0].shape[2])
    for _ in range(25):
        slope, curvature = -pull * weights, pull * np.eye(len(weights))
        for terms, wins in groups:
            odds = np.exp(terms @ weights - (terms @ weights).max(axis=1, keepdims=True))
            stated = odds / odds.sum(axis=1, keepdims=True)
            centred = terms - (stated[:, :, None] * terms).sum(axis=1, keepdims=True)
            slope += np.einsum("gs,gsi->i", wins - stated, terms)
            curvature += np.einsum("gs,gsi,gsj->ij", stated, centred, centred)
        weights += np.linalg.solve(curvature, slope)
    return weights


def fit(folder):
    samples = defaultdict(lambda: defaultdict(list))
    for row, (game, _, sizes) in ROWS.items():
        for played in (played for players in sizes for played in load(folder, "fit", row, players)):
            for standing in played.standings:
                samples[game.key][standing.curve].append((standing.terms, played.wins))
    for key, curves in samples.items():
        lines = [
            f'    "{name}": {[round(float(w), 3) for w in regression(curves[name], PULL * POSITIONS)]},\n'
            for name in sorted(curves)
        ]
        Path(f"engine/{key}/computer/expert/fitted_curves.py").write_text(
            '"""The weights of the terms in standing.py, as tests/benchmarks/review_fit.py fitted them."""\n'
            f"\nCURVES = {{\n{''.join(lines)}}}\n"
        )


def fifths(stated, wins):
    """For each fifth of the range in use, real wins less stated chances, and the error between games."""
    for fifth in range(5):
        inside = np.minimum((5 * stated).astype(int), 4) == fifth
        counts, sums = inside.sum(axis=(1, 2)), ((wins - stated) * inside).sum(axis=(1, 2))
        if counts.any():
            off = sums.sum() / counts.sum()
            yield off, np.sqrt(((sums - off * counts) ** 2).sum()) / counts.sum()


def measure(folder):
    middle = POSITIONS // 2
    for row, (game, _, sizes) in ROWS.items():
        for players in sizes:
            if not (games := list(load(folder, "held-out", row, players))):
                continue
            stated = np.array([[one.chances(game.curves) for one in played.standings] for played in games])
            wins = np.array([played.wins for played in games])
            offs = list(fifths(stated, wins[:, None, :]))
            print(
                f"{row}, {players} players, {len(games)} games:",
                ", ".join(f"{100 * off:+.0f} ± {100 * error:.0f}" for off, error in offs),
                verdict(all(abs(off) <= MOST_OFF for off, _ in offs)),
            )
            # The rival curve is fitted to the very games that it is measured on, which favours it.
            scores = [[[score / 10, 1] for score in played.scores[middle]] for played in games]
            curve = {"": regression(zip(scores, wins.tolist(), strict=True), PULL)}
            by_score = np.array([Standing("", terms).chances(curve) for terms in scores])
            ours, theirs = (((guess - wins) ** 2).mean(axis=1) for guess in (stated[:, middle], by_score))
            print(
                f"  Brier at mid-game {ours.mean():.3f} against {theirs.mean():.3f}",
                f"± {(ours - theirs).std() / np.sqrt(len(games)):.3f} {verdict(ours.mean() < theirs.mean())}",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("step", choices=("fit", "measure"))
    args = parser.parse_args()
    (fit if args.step == "fit" else measure)(args.folder)
