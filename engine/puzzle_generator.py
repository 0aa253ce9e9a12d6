"""Makes a puzzle from a seed, by dealing positions until one has a real idea."""

from collections.abc import Iterable
from itertools import count

import msgspec

from engine import codec
from engine.dice import Dice
from engine.game import AnyGame
from engine.puzzles import AnyAttempt, Puzzle, PuzzleKind, kind_of

MIN_DECISIONS = 3


def game_of_day(games: Iterable[AnyGame], day: int) -> AnyGame:
    """The game whose turn it is on a day, which is counted as `date.toordinal` does."""
    taking_turns = sorted((game for game in games if game.puzzles()), key=lambda game: game.key)
    return taking_turns[day % len(taking_turns)]


def puzzle_of_day(games: Iterable[AnyGame], day: int) -> Puzzle:
    return generate(game_of_day(games, day), f"day-{day}")


def generate(game: AnyGame, seed: str) -> Puzzle:
    kind = kind_of(game)
    candidates = (_puzzle_from(kind, kind.deal(Dice(f"puzzle:{seed}:{deal}"))) for deal in count())
    return next(filter(None, candidates))


def _puzzle_from(kind: PuzzleKind, start: AnyAttempt) -> Puzzle | None:
    """The position as a puzzle, unless its best line is short or no better than the obvious ones."""
    best, greedy = kind.best(start), kind.greedy(start)
    if best.score <= greedy.score or _decisions(kind, start, best) < MIN_DECISIONS:
        return None
    normal = played_by_normal(start)
    if best.score <= normal.score:
        return None
    return Puzzle(
        game=kind.game.key,
        version=kind.game.version,
        start=msgspec.Raw(codec.encode(start.state)),
        seat=start.seat,
        turns=start.turns_left,
        rolls=start.rolls,
        best_line=tuple(msgspec.Raw(codec.encode(move)) for move in best.moves),
        best_score=best.score,
        normal_score=normal.score,
        greedy_score=greedy.score,
    )


def _decisions(kind: PuzzleKind, start: AnyAttempt, finished: AnyAttempt) -> int:
    attempt, decisions = start.after(), 0
    for move in finished.moves:
        decisions += kind.is_decision(attempt, move)
        attempt.play(move)
    return decisions


def played_by_normal(start: AnyAttempt) -> AnyAttempt:
    """The attempt as the `normal` computer player finishes it."""
    attempt, game, thought = start.after(), start.game, Dice("puzzle:normal")
    while not attempt.over:
        attempt.play(game.advise(game.view(attempt.state, attempt.seat), "normal", thought).action)
    return attempt
