"""A table's final ranking, in which a seat that its person gave up comes last."""

from collections.abc import Sequence

from bot.store.records import Occupant
from engine.setup import Outcome, Result, places

RESIGNED = "resigned"
"""The ending of a game that was not played out."""


def given_up_at(occupant: Occupant) -> int:
    """The log entry since which no person has played a seat that was a person's, or 0."""
    if occupant.resigned:
        return occupant.resigned
    if occupant.person is not None:
        return occupant.left if occupant.absent or occupant.departed else 0
    return max((earlier.left for earlier in occupant.predecessors if earlier.moved), default=0)


def by_score(scores: Sequence[int]) -> Outcome:
    """The outcome of a game that ends by resignation, before the seats that were given up are moved last."""
    placed = places([(score,) for score in scores])
    return Outcome(RESIGNED, [Result(*pair) for pair in zip(placed, scores, strict=True)])


def final(outcome: Outcome, given_up: Sequence[int]) -> Outcome:
    """The outcome with the given-up seats last. Among those, whoever stayed longer comes first."""
    if not any(given_up):
        return outcome
    seats = list(zip(given_up, outcome.results, strict=True))
    placed = places([(0, entry) if entry else (1, -result.place) for entry, result in seats])
    results = [
        Result(max(place, 2), result.score) if entry else Result(place, result.score, result.goal_met)
        for (entry, result), place in zip(seats, placed, strict=True)
    ]
    return Outcome(outcome.ending, results)
