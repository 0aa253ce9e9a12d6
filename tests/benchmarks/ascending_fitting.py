"""Fits the weights of the Ascending Empires `expert` to games that it plays.

python -m tests.benchmarks.ascending_fitting play classic games.jsonl --games 100 --seed round-1
uv run --with numpy python -m tests.benchmarks.ascending_fitting fit classic games.jsonl

`play` adds two-player games to a file, and `fit` rewrites that mode's weights in fitted_weights.py.
"""

import argparse
import time
from pathlib import Path
from random import Random

import msgspec

from bot.packs import default_pack
from engine.ascending.board_queries import Position
from engine.ascending.computer import skills
from engine.ascending.computer.expert import fitted_weights
from engine.ascending.computer.expert.choose import choose
from engine.ascending.computer.expert.evaluation import STAGES, Evaluator, stage, stage_shares
from engine.ascending.computer.expert.turn_search import Effort
from engine.ascending.computer.place_values import PlaceValues
from engine.ascending.game import Ascending
from engine.ascending.state import Board
from engine.ascending.views import copy_board
from engine.selfplay import Match

GAME = Ascending(default_pack(Ascending))
QUICK = Effort(later_steps=2, replies=0)
VARIETY = 0.2
"""In each game a player's weights are off by about this share, so that it meets unusual positions."""

TRACE = 0.75
"""The lambda of TD(lambda): how much the next turn's outcome counts against the estimate after this turn."""

LEEWAY = 0.35
"""The share of itself by which a present weight is taken to be uncertain."""

SKILL = "skill"
"""A feature for the fit alone, which takes up the lead that `expert` owes to playing against `hard`."""


class Record(msgspec.Struct):
    """A game: who played, and the board at the start of each turn and at the end."""

    skills: list[str]
    boards: list[Board]


def varied(weights, random):
    factors = {name: random.gauss(1, VARIETY) for name in weights}
    return {name: tuple(weight * factors[name] for weight in weights[name]) for name in weights}


def play_game(mode, players, seed):
    match, random = Match(GAME, players, seed, {"mode": mode}), Random(seed)
    weights = [varied(fitted_weights.WEIGHTS[mode], random) for _ in players]
    state, boards = match.state, []
    while (seat := GAME.waiting_on(state)) is not None:
        view = GAME.view(state, seat)
        if len(boards) < GAME.turn(state):
            boards.append(view.board)
        if players[seat] == "expert":
            values = PlaceValues(Position(GAME.pack, view.board), skills.WEIGHTS["expert"], view.scanned)
            action, _ = choose(values, QUICK, weights[seat])
        else:
            action = GAME.advise(view, players[seat], match.thought).action
        GAME.apply(state, seat, action, match.dice)
    return Record(players, [*boards, copy_board(state.board)])


def play(mode, path, games, seed, opponent):
    margins, began = [], time.process_time()
    for number in range(games):
        seat = number % 2
        record = play_game(mode, [opponent, "expert"] if seat else ["expert", opponent], f"{seed}:{number}")
        with path.open("ab") as file:
            file.write(msgspec.json.encode(record) + b"\n")
        scores = [sum(sheet.values()) for sheet in record.boards[-1].sheets]
        margins.append(scores[seat] - scores[1 - seat])
    print(
        f"{mode}: ahead of {opponent} in {sum(margin > 0 for margin in margins)} of {games} games,",
        f"by {sum(margins) / games:.1f} VP on average; {(time.process_time() - began) / games:.2f} s a game",
    )


def positions(record):
    """For each board, seat 0's lead in VP, and its lead in each feature at each stage."""
    evaluator = Evaluator(Position(GAME.pack, record.boards[0]))
    edge = (record.skills[0] == "expert") - (record.skills[1] == "expert")
    for board in record.boards[:-1]:
        pos = Position(GAME.pack, board)
        (score, own), (other_score, other) = evaluator.describe(pos, stage(pos))
        leads = {name: own[name] - other[name] for name in {*own, *other}} | {SKILL: edge}
        yield score - other_score, leads, stage_shares(stage(pos))
    first, second = (sum(sheet.values()) for sheet in record.boards[-1].sheets)
    yield first - second, {}, [0.0] * len(STAGES)


def fit(games, present):
    """Least-squares TD(lambda), pulled towards the present weights where the games say little.

    The estimate before a turn should be the estimate after it, on average. The traces are the instruments
    of that regression, so how well they pin a weight down says how far it may leave its present value.
    """
    import numpy as np

    names = sorted({name for game in games for _, leads, _ in game for name in leads} | {*present})
    index, size = {name: n for n, name in enumerate(names)}, len(names) * len(STAGES)
    start = np.array([present.get(name, (0.0,) * len(STAGES)) for name in names])
    effect, spread, surprise, squares = np.zeros((size, size)), np.eye(size), np.zeros(size), []
    for game in games:
        rows = np.zeros((len(game), len(names)))
        for row, (_, leads, _) in zip(rows, game, strict=True):
            row[[index[name] for name in leads]] = list(leads.values())
        shares = np.array([shares for _, _, shares in game])
        rows = (rows[:, :, None] * shares[:, None, :]).reshape(len(game), size)
        traces = rows[:-1].copy()
        for turn in range(1, len(traces)):
            traces[turn] += TRACE * traces[turn - 1]
        errors = np.diff([lead for lead, _, _ in game] + rows @ start.ravel())
        effect += traces.T @ (rows[:-1] - rows[1:])
        spread += traces.T @ traces
        surprise += traces.T @ errors
        squares += list(errors**2)
    # A large weight may move further than a small one, and a feature's neighbouring stages move together.
    leeway = 0.1 + LEEWAY * np.abs(start).max(axis=1)
    leeway[index[SKILL]] = 5.0
    together = np.array([[0.3, 0.25, 0.1], [0.25, 0.7, 0.55], [0.1, 0.55, 1.0]])
    pull = np.kron(np.diag(leeway**-2), np.linalg.inv(together))
    weighted = np.linalg.solve(spread * np.mean(squares), effect).T
    fitted = start + np.linalg.solve(weighted @ effect + pull, weighted @ surprise).reshape(start.shape)
    rounded = {name: tuple(round(float(weight), 2) + 0.0 for weight in fitted[index[name]]) for name in names}
    return {name: weights for name, weights in rounded.items() if name != SKILL and any(weights)}


def read(paths):
    lines = (line for path in paths for line in path.read_bytes().splitlines())
    return [list(positions(msgspec.json.decode(line, type=Record))) for line in lines]


def write(weights):
    path = Path(fitted_weights.__file__)
    head, opening, _ = path.read_text().partition("WEIGHTS: dict[str, FittedWeights] = {\n")
    lines = []
    for mode, named in weights.items():
        lines += [
            f'    "{mode}": {{',
            *(f'        "{name}": {named[name]},' for name in sorted(named)),
            "    },",
        ]
    path.write_text(head + opening + "\n".join([*lines, "}\n"]))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=("play", "fit"))
    parser.add_argument("mode", choices=fitted_weights.WEIGHTS)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="fitting")
    parser.add_argument("--against", choices=("expert", "hard"), default="expert")
    args = parser.parse_args()
    if args.command == "play":
        play(args.mode, args.files[0], args.games, args.seed, args.against)
    else:
        weights = fitted_weights.WEIGHTS
        write(weights | {args.mode: fit(read(args.files), weights[args.mode])})


if __name__ == "__main__":
    main()
