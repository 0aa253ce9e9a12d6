"""Makes a puzzle from a seed, by dealing positions until one has a real idea."""

from collections.abc import Iterable, Iterator
from itertools import count, repeat

import msgspec

from engine import codec
from engine.dice import Dice
from engine.game import AnyGame
from engine.moves import Action
from engine.puzzles import AnyAttempt, Puzzle, PuzzleKind, kind_of

MIN_DECISIONS = 3
DEALS_PER_IDEA = 12
NORMAL_RETRIES = 8


def game_of_day(games: Iterable[AnyGame], day: int) -> AnyGame:
    """The game whose turn it is on a day, which is counted as `date.toordinal` does."""
    taking_turns = sorted((game for game in games if game.puzzles()), key=lambda game: game.key)
    return taking_turns[day % len(taking_turns)]


def puzzle_of_day(games: Iterable[AnyGame], day: int) -> Puzzle:
    return generate(game_of_day(games, day), f"day-{day}")


def generate(game: AnyGame, seed: str) -> Puzzle:
    """The first good puzzle that is dealt."""
    kind, dice = kind_of(game), Dice(f"puzzle:{seed}")
    deals = (_puzzle_from(kind, kind.deal(dice, idea), idea, lead) for idea, lead in _demands(kind, dice))
    return next(filter(None, deals))


def _demands(kind: PuzzleKind, dice: Dice) -> Iterator[tuple[str, int]]:
    """The idea and the lead to ask of each deal. After two ideas in vain, any lead will do."""
    for tried in count():
        demand = dice.pick(kind.ideas), kind.clear_lead if tried < 2 else 1
        yield from repeat(demand, DEALS_PER_IDEA)


def _puzzle_from(kind: PuzzleKind, start: AnyAttempt, idea: str, lead: int) -> Puzzle | None:
    """The position as a puzzle, if its best line uses the idea, takes thought and beats the obvious lines."""
    greedy, normal = kind.greedy(start), played_by_normal(start)
    at_least = max(greedy.score, normal.score) + lead
    for best in kind.searches(start, at_least):
        steps = list(_steps(start, best.moves))
        if best.score < at_least or kind.decisions(steps) < MIN_DECISIONS or not kind.uses(idea, steps):
            return None
    # `normal` sometimes takes its second choice, and must not stumble on the best line that way.
    if any(played_by_normal(start, f"retry:{n}").score >= best.score for n in range(NORMAL_RETRIES)):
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


def _steps(attempt: AnyAttempt, moves: Iterable[Action]) -> Iterator[tuple[AnyAttempt, Action]]:
    for move in moves:
        yield attempt, move
        attempt = attempt.after(move)


def played_by_normal(start: AnyAttempt, seed: str = "puzzle:normal") -> AnyAttempt:
    """The attempt as the `normal` computer player finishes it."""
    attempt, game, thought = start.after(), start.game, Dice(seed)
    while not attempt.over:
        attempt.play(game.advise(game.view(attempt.state, attempt.seat), "normal", thought).action)
    return attempt
