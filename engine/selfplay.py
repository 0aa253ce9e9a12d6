"""Whole games between computer players."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from engine.dice import Dice
from engine.game import AnyGame, Skill
from engine.moves import Action, Event, Seat
from engine.setup import Choices, Entrant

Opponent = Skill | Literal["random"]


def choose(game: AnyGame, state: Any, seat: Seat, opponent: Opponent, dice: Dice) -> Action:
    if opponent != "random":
        view = game.view(state, seat)
        action: Action = game.unprompted_move(view, opponent) or game.advise(view, opponent, dice).action
        return action
    answering = seat in game.invited(state)
    moves: list[Action] = game.options(state, seat) if answering else game.moves(state, seat)
    return dice.pick([move for move in moves if move.aside == answering])


class Match:
    """One game between computer players. The same seed gives the same game."""

    def __init__(
        self,
        game: AnyGame,
        opponents: Sequence[Opponent],
        seed: str,
        settings: Choices | None = None,
        entrants: Sequence[Entrant] | None = None,
    ) -> None:
        self.game = game
        self.opponents = opponents
        self.dice = Dice(seed)
        self.thought = Dice(f"thought:{seed}")
        choices = game.configured({}, settings or {})
        entrants = entrants or [Entrant() for _ in opponents]
        game.check_table(choices, entrants)
        self.state, self.opening = game.start(choices, entrants, self.dice)

    def next_seat(self) -> Seat | None:
        """The seat that moves next. Invitations are answered first, as they are at a table."""
        invited = self.game.invited(self.state)
        return invited[0] if invited else self.game.waiting_on(self.state)

    def play(self) -> Iterator[tuple[Seat, Action, list[Event]]]:
        while (seat := self.next_seat()) is not None:
            action = choose(self.game, self.state, seat, self.opponents[seat], self.thought)
            yield seat, action, self.game.apply(self.state, seat, action, self.dice)
