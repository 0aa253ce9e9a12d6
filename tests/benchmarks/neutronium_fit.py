"""Fits the weights of the Neutronium expert's evaluation to its own games.

python -m tests.benchmarks.neutronium_fit play games.jsonl --length level-4 --games 100 --seed first
uv run --with numpy python -m tests.benchmarks.neutronium_fit fit games.jsonl

`play` adds two-player games to a file, as the features of each turn. `fit` moves the present weights towards
what those games show, and writes engine/neutronium/computer/expert/fitted_weights.py. Repeat the two in
turn: new weights play differently. A change to a feature calls for a new file of games.
"""

import argparse
import json
import time
from pathlib import Path

from bot.packs import default_pack
from engine.neutronium.computer.expert import fitted_weights
from engine.neutronium.computer.expert.move_forecasts import Position, position_of
from engine.neutronium.computer.expert.position_values import stage_of, values_for
from engine.neutronium.decisions import Starting
from engine.neutronium.events import LevelBegan, LevelEnded, TurnBegan
from engine.neutronium.game import Neutronium
from engine.selfplay import Match
from engine.setup import Entrant

GAME = Neutronium(default_pack(Neutronium))

LAMBDA = 0.9
"""The share of a turn's target that comes from the next turn's target, and not from its evaluation. Below 1
it keeps out most of the luck of later turns."""

NN_A_LOGIT = 70
"""A lead in Nn is fitted through the same logistic curve as a win, so that a rout counts for little more
than a clear lead."""

FIXED = {"banked", "built"}
"""Their weights follow from the rules."""

NEVER_NEGATIVE = (
    "cards", "recruits", "np", "cash", "in-hand", "tribute", "income", "growth", "from-deck", "sector-b",
    "sector-c", "race-bonus",
)  # fmt: skip
"""The endings of features that can do no harm. A negative weight would be chance, and make it waste them."""


def levels_of(match):
    """Plays a game, and yields each level: seat 0's lead in every feature at each turn, and the result."""
    state, turns = match.state, []
    for _, _, events in match.play():
        for event in events:
            if isinstance(event, LevelEnded):
                first, second = event.statements
                stage = stage_of(state.universe)
                result = (1 + second.place - first.place) / 2 if stage == "race" else first.end - second.end
                yield {"stage": stage, "opponents": match.opponents, "result": result, "turns": turns}
            if isinstance(event, LevelEnded | LevelBegan):
                turns = []
        universe = state.universe
        begun = isinstance(universe.decision, Starting) and any(isinstance(e, TurnBegan) for e in events)
        # The evaluation takes a capture as done, and the search prices its risk and its skipped turns.
        if begun and not any(player.capture for player in universe.players):
            position = Position(universe, state.secrets.hands, position_of(GAME.view(state, None)).draws_left)
            first, second = values_for(GAME.pack, position).features(position)
            lead = {name: round(first[name] - second[name], 4) for name in first}
            turns.append([1 - 2 * universe.active, round(position.draws_left, 1), lead])


def play(args):
    wins, began = 0, time.process_time()
    with args.games_file.open("a") as file:
        for number in range(args.games):
            seat = number % 2
            opponents = [args.against, "expert"] if seat else ["expert", args.against]
            # The last level of a full game begins with anything from poverty to plenty.
            purses = (
                [150 + 130 * (number // step % 5) for step in (2, 10)] if args.length == "level-5" else []
            )
            entrants = [Entrant(carried=nn) for nn in purses]
            match = Match(GAME, opponents, f"{args.seed}:{number}", {"length": args.length}, entrants)
            file.writelines(json.dumps(level) + "\n" for level in levels_of(match))
            wins += seat in GAME.outcome(match.state).winners
    print(f"expert won {wins} of {args.games}, in {time.process_time() - began:.0f} s of CPU")


def fitted(levels, weights, race, trust):
    """The weights after TD(λ) regression, held to the given ones as if by `trust` levels' worth of data."""
    import numpy as np  # Only this step needs it, and it is no dependency of the project.

    def rows(level):
        # Two columns take up what the features are not meant to explain: the move, and the stronger player.
        stronger = (level["opponents"][0] == "expert") - (level["opponents"][1] == "expert")
        return np.array(
            [
                [*(lead[name] for name in weights), to_move, stronger * (1 if race else draws / 40)]
                for to_move, draws, lead in level["turns"]
            ]
        )

    def logistic(logit):
        return (1 + np.tanh(logit / 2)) / 2

    games = [
        (rows(level), level["result"]) if race
        else (rows(level) / NN_A_LOGIT, logistic(level["result"] / NN_A_LOGIT))
        for level in levels
        if level["turns"]
    ]  # fmt: skip
    features = np.vstack([game for game, _ in games])
    prior = np.array([*weights.values(), 0, 0], dtype=float)
    pull = trust / len(games) * (0.2 * (features**2).sum(axis=0)) + 1e-6
    pull *= [*(1e9 if name in FIXED else 1 for name in weights), 0.01, 0.01]
    current = prior.copy()
    for _ in range(30):
        targets = []
        for game, result in games:
            target, backwards = result, []
            for value in logistic(game @ current)[::-1]:
                backwards.append(target)
                target = LAMBDA * target + (1 - LAMBDA) * value
            targets += backwards[::-1]
        predicted = logistic(features @ current)
        slope = predicted * (1 - predicted)
        curvature = features.T @ (features * slope[:, None]) + np.diag(pull)
        current += np.linalg.solve(curvature, features.T @ (targets - predicted) - pull * (current - prior))
        for index, name in enumerate(weights):
            if current[index] < 0 and name.endswith(NEVER_NEGATIVE):
                current[index], prior[index], pull[index] = 0, 0, 1e9
    results = np.concatenate([[result] * len(game) for game, result in games])
    errors = [np.sqrt(np.mean((logistic(features @ by) - results) ** 2)) for by in (prior, current)]
    print(f"{len(games)} levels, {len(features)} turns: error {errors[0]:.3f} before, {errors[1]:.3f} after")
    return {name: round(float(f"{weight:.3g}"), 6) for name, weight in zip(weights, current, strict=False)}


def fit(args):
    levels = [json.loads(line) for line in args.games_file.read_text().splitlines()]
    text = '"""The weight of each feature, as tests/benchmarks/neutronium_fit.py fitted it."""\n'
    text += "\nWEIGHTS = {\n"
    for stage, weights in fitted_weights.WEIGHTS.items():
        played = [level for level in levels if level["stage"] == stage]
        new = fitted(played, weights, stage == "race", args.trust) if played else weights
        lines = "".join(f'        "{name}": {float(weight)},\n' for name, weight in new.items())
        text += f'    "{stage}": {{\n{lines}    }},\n'
    Path(fitted_weights.__file__).write_text(text + "}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["play", "fit"])
    parser.add_argument("games_file", type=Path)
    parser.add_argument("--length", default="level-5")
    parser.add_argument("--against", default="expert")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="fit")
    parser.add_argument(
        "--trust", type=float, default=20, help="how many levels the present weights count as"
    )
    args = parser.parse_args()
    (play if args.step == "play" else fit)(args)


if __name__ == "__main__":
    main()
