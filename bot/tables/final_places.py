"""A game's one ranking, which medals, ratings, records and points all read.

Those who stayed are ranked as on the board. Whoever gave up a seat comes after them,
even if they took it back, and among those whoever stayed longer comes first.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.store.table_data import Occupant, Table
from engine.moves import Seat
from engine.setup import Outcome, Result, places

RESIGNED = "resigned"
"""The ending of a game that was not played out."""


@dataclass(frozen=True)
class Placing:
    seat: Seat
    occupant: Occupant
    place: int
    score: int
    goal_met: bool

    @property
    def gave_up(self) -> bool:
        return bool(self.occupant.left)

    @property
    def is_substitute(self) -> bool:
        """Whether they took the seat over. Like a computer they then have a place, but no record of it."""
        return self.occupant.since > 0


def ranked_holders(last: Occupant) -> list[Occupant]:
    """Those of a seat's holders who are ranked: a person who began it and moved, and whoever ends in it.

    A computer that took over from such a person is not, and a person who came back is ranked only once.
    """
    people = [o for o in last.predecessors if not o.is_computer and o.moved and o.left]
    first = [o for o in people if o is last.history[0]]
    if last.is_computer:
        return first or people[-1:] or [last]
    came_back = first and last.user_id is not None and first[0].user_id == last.user_id
    return first if came_back else [*first, last]


def given_up_at(last: Occupant) -> int:
    """The log entry since which nobody plays a seat for a place in the ranking, or 0."""
    return ranked_holders(last)[-1].left


def has_one_seat_left(table: Table) -> bool:
    """Whether all seats but one have been given up."""
    return len(table.occupants) > 1 and sum(not given_up_at(last) for last in table.occupants) == 1


def ranking(table: Table, outcome: Outcome | None = None) -> list[Placing]:
    """The table's ranking, the best first. Without an outcome, all who stayed share the first place."""
    outcome = outcome or table.outcome
    board = outcome.results if outcome else [Result(1, 0)] * len(table.occupants)
    held = [(seat, o) for seat, last in enumerate(table.occupants) for o in ranked_holders(last)]
    placed = places([(0, o.left) if o.left else (1, -board[seat].place) for seat, o in held])
    if len(table.occupants) == 1:
        # A lone seat that loses comes second, behind the game.
        placed = [2 if o.left else board[0].place for _, o in held]
    placings = [
        Placing(seat, o, place, board[seat].score, board[seat].goal_met and not o.left)
        for (seat, o), place in zip(held, placed, strict=True)
    ]
    return sorted(placings, key=lambda placing: placing.place)


def by_seat(table: Table, board: Outcome) -> Outcome:
    """The result on the board, with the seats in the order of the ranking."""
    ranked = ranking(table, board)
    best = [
        next(placing for placing in ranked if placing.seat == seat) for seat in range(len(table.occupants))
    ]
    placed = places([(-placing.place,) for placing in best]) if best[1:] else [best[0].place]
    return Outcome(board.ending, [Result(n, p.score, p.goal_met) for n, p in zip(placed, best, strict=True)])


def is_decided(table: Table) -> bool:
    """Whether the game has a winner. A win by resignation is none if nobody who gave up had moved."""
    if table.outcome is None or table.outcome.ending != RESIGNED:
        return table.outcome is not None
    return any(placing.gave_up and placing.occupant.moved for placing in ranking(table))


def winners(table: Table) -> list[Placing]:
    return [placing for placing in ranking(table) if placing.place == 1] if is_decided(table) else []


def by_score(scores: Sequence[int]) -> Outcome:
    """The result on the board of a game that ends by resignation."""
    placed = places([(score,) for score in scores])
    return Outcome(RESIGNED, [Result(*pair) for pair in zip(placed, scores, strict=True)])
