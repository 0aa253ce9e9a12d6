"""Playing a turn of a finished game again, from one of its decisions on."""

from collections.abc import Sequence
from typing import Any

from engine.dice import Dice
from engine.moves import Action, Event, Refused, Seat
from engine.review.analysis import Decision, Gap
from engine.review.report import seed_of
from engine.review.reviewable import AnyReviewable


class Retry:
    """The rest of a turn, with all that the seat did not know dealt anew. `hard` answers for the others."""

    def __init__(self, game: AnyReviewable, state: Any, seat: Seat, seed: str) -> None:
        self.game, self.seat, self._dice = game, seat, Dice(seed)
        self.state = game.imagine(Decision(game, state, seat, seed).view, self._dice)
        self._turn = game.turn(self.state)
        self.events: list[Event] = []
        """What the last move led to."""

    @property
    def over(self) -> bool:
        game, state = self.game, self.state
        return game.turn(state) != self._turn or game.waiting_on(state) is None or game.at_rest(state)

    def play(self, move: Action) -> None:
        """Makes a move, or raises `Refused` and changes nothing."""
        game, state = self.game, self.state
        if self.over or move.aside:
            raise Refused("not-in-retry")
        self.events = game.apply(state, self.seat, move, self._dice)
        while not self.over and (other := game.waiting_on(state)) is not None and other != self.seat:
            answer = game.advise(game.view(state, other), "hard", Dice("retry")).action
            self.events += game.apply(state, other, answer, self._dice)


def costs(retry: Retry, number: int, better: Action, moves: Sequence[Action]) -> list[Gap]:
    """Makes the moves, and returns what each cost, as the review of the game's step `number` would find.

    The first is compared with the move that the review called better, and the others with `expert`'s.
    """
    found: list[Gap] = []
    effort = retry.game.confirming
    for move in moves:
        decision = Decision(retry.game, retry.state, retry.seat, seed_of(number))
        found.append(decision.cost(move, effort) if found else decision.gap(better, move, effort))
        retry.play(move)
    return found
