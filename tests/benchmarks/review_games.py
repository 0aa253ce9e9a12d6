"""Plays the games that a review's chances are fitted to and measured on, and keeps them in a folder.

python -m tests.benchmarks.review_games FOLDER fit
python -m tests.benchmarks.review_games FOLDER held-out

The two sets share no seed. A game is kept as its moves, and one that the folder has is not played again.
"""

import argparse
import time
from pathlib import Path
from random import Random

import msgspec

from bot.packs import default_pack
from engine import codec
from engine.ascending.game import Ascending
from engine.neutronium.game import Neutronium
from engine.selfplay import Match

NEUTRONIUM, ASCENDING = Neutronium(default_pack(Neutronium)), Ascending(default_pack(Ascending))

ROWS = {
    "evening": (NEUTRONIUM, {"length": "evening"}, {2: 300, 4: 300, 6: 60}),
    "level-4": (NEUTRONIUM, {"length": "level-4"}, {2: 250, 4: 200, 6: 40}),
    "full": (NEUTRONIUM, {"length": "full"}, {2: 100, 4: 60}),
    "new-era-short": (ASCENDING, {"length": "short"}, {2: 250, 4: 130}),
    "new-era-full": (ASCENDING, {"length": "full"}, {2: 160, 4: 90}),
    "classic": (ASCENDING, {"mode": "classic"}, {2: 100, 4: 60}),
    "intro": (NEUTRONIUM, {"length": "intro"}, {3: 300}),
    "level-1": (NEUTRONIUM, {"length": "level-1"}, {3: 300}),
    "level-2": (NEUTRONIUM, {"length": "level-2"}, {3: 300}),
    "level-3": (NEUTRONIUM, {"length": "level-3"}, {3: 300}),
    "level-5": (NEUTRONIUM, {"length": "level-5"}, {2: 80, 4: 100}),
    "old-evening": (NEUTRONIUM.as_of(2), {"length": "evening"}, {3: 120}),
    "solo": (ASCENDING, {"mode": "solo"}, {1: 150}),
}
"""Each row's game and settings, and how many games a set has for each number of players."""

PAIRS = [("easy", "normal")] * 5 + [("normal", "hard")] * 10 + [("hard", "expert")]
"""The seats of a table are filled from two neighbouring skills, as friends are seldom far apart."""


class Record(msgspec.Struct):
    seed: str
    skills: list[str]
    settings: dict[str, str]
    moves: list[tuple[int, msgspec.Raw]]


def played(row, skills, seed):
    game, settings, _ = ROWS[row]
    if len(skills) == 1:
        settings = settings | {"scenario": str(Random(seed).randint(1, game.stages))}
    moves = Match(game, skills, seed, settings).play()
    return Record(
        seed, skills, settings, [(seat, msgspec.Raw(codec.encode(move))) for seat, move, _ in moves]
    )


def replayed(row, record):
    """Yields the one changing state with the seat and move that come next, and at last with no move."""
    game = ROWS[row][0]
    match = Match(game, record.skills, record.seed, record.settings)
    for seat, raw in record.moves:
        move = codec.decode_action(type(game), raw)
        yield match.state, seat, move
        game.apply(match.state, seat, move, match.dice)
    yield match.state, None, None


def records(folder, part, row, players):
    path = Path(folder, f"{part}-{row}-{players}.jsonl")
    lines = path.read_bytes().splitlines() if path.exists() else []
    return [msgspec.json.decode(line, type=Record) for line in lines]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("part", choices=("fit", "held-out"))
    parser.add_argument("--share", type=float, default=1, help="a factor on the number of games")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    args = parser.parse_args()
    args.folder.mkdir(exist_ok=True)
    for row in args.rows:
        for players, games in ROWS[row][2].items():
            began, kept = time.process_time(), len(records(args.folder, args.part, row, players))
            with Path(args.folder, f"{args.part}-{row}-{players}.jsonl").open("ab", buffering=0) as file:
                for number in range(kept, round(games * args.share)):
                    random = Random(seed := f"{args.part}:{row}:{players}:{number}")
                    skills = random.choices(random.choice(PAIRS), k=players)
                    file.write(msgspec.json.encode(played(row, skills, seed)) + b"\n")
            print(f"{row}, {players} players: {time.process_time() - began:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
