"""A puzzle as it is stored, an attempt at one, and what a game with puzzles offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Any, Generic, Self, TypeVar

import msgspec

from engine import codec
from engine.dice import Dice
from engine.game import ActionT, AnyGame, EventT, StateT
from engine.moves import Refused, Seat


class Puzzle(msgspec.Struct, frozen=True):
    """A position in which one seat plays a few turns for the highest score, without luck."""

    game: str
    version: int
    """The game's version under which `start` and `best_line` were encoded."""

    start: msgspec.Raw
    seat: Seat
    turns: int
    rolls: tuple[int, ...]
    """What the die will show, in order. After the last roll the first comes again."""

    best_line: tuple[msgspec.Raw, ...]
    """The moves with the highest score that the search found. A player may find better ones."""

    best_score: int
    normal_score: int
    greedy_score: int


class Attempt(ABC, Generic[StateT, ActionT, EventT]):
    """A puzzle being played. The same moves always lead to the same state and score."""

    def __init__(
        self, game: AnyGame, state: StateT, seat: Seat, turns: int, rolls: tuple[int, ...] = ()
    ) -> None:
        self.game = game
        self.state = state
        self.seat = seat
        self.turns_left = turns
        """How many turns are still to be played, counting the current one."""

        self.rolls = rolls
        """The coming rolls, the next one first."""

        self.moves: tuple[ActionT, ...] = ()

    @property
    def over(self) -> bool:
        return not self.turns_left

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards that the player can still draw, the next one first. They are shown like the rolls."""
        return ()

    @property
    @abstractmethod
    def score(self) -> int:
        """The score if the attempt stopped here."""

    @abstractmethod
    def allows(self, move: ActionT) -> bool:
        """Whether this kind of move is part of the game's puzzles. The game judges whether it is legal."""

    @abstractmethod
    def _apply(self, move: ActionT) -> list[EventT]:
        """Makes an allowed move by the game's rules, and updates `turns_left` and `rolls`."""

    def options(self) -> list[ActionT]:
        """The game's listed moves that the puzzle allows."""
        return [] if self.over else [*filter(self.allows, self.game.options(self.state, self.seat))]

    def play(self, move: ActionT) -> list[EventT]:
        """Makes a move and returns its events, or raises `Refused` and changes nothing."""
        if self.over:
            raise Refused("game-over")
        if not self.allows(move):
            raise Refused("not-in-puzzle")
        events = self._apply(move)
        self.moves += (move,)
        return events

    def after(self, *moves: ActionT) -> Self:
        """A copy of the attempt in which these moves have been made."""
        later = copy(self)
        later.state = codec.copy_state(self.game, self.state)
        for move in moves:
            later.play(move)
        return later


AnyAttempt = Attempt[Any, Any, Any]
AttemptT = TypeVar("AttemptT", bound=AnyAttempt)

Steps = Sequence[tuple[AttemptT, ActionT]]
"""Each move of a line, with the attempt as it stood before that move."""


class PuzzleKind(ABC):
    """How one game's puzzles are played, dealt and solved."""

    attempt_type: type[AnyAttempt]
    ideas: tuple[str, ...]
    """The ideas that a puzzle can be about, so that the days differ."""

    clear_lead: int
    """By how much the best line should outscore the greedy one and `normal`'s."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def deal(self, dice: Dice, idea: str) -> AnyAttempt:
        """A random position with the pieces that an idea needs. It may or may not make a good puzzle."""

    @abstractmethod
    def searches(self, start: Any, at_least: int) -> Iterator[AnyAttempt]:
        """The best finished attempt of each search, from the quickest search to the most thorough.

        Most positions are turned down after the first. Lines that score less than `at_least` may be missed.
        """

    @abstractmethod
    def greedy(self, start: Any) -> AnyAttempt:
        """The finished attempt of a player who always takes the biggest gain at hand."""

    @abstractmethod
    def decisions(self, steps: Steps[Any, Any]) -> int:
        """How many moves of a line have to be thought of, unlike a forced or a needless click."""

    def uses(self, idea: str, steps: Steps[Any, Any]) -> bool:
        """Whether a line uses the idea. By default any line will do, and the idea only varies the deal."""
        return True


def kind_of(game: AnyGame) -> PuzzleKind:
    kind = game.puzzles()
    if not isinstance(kind, PuzzleKind):
        raise ValueError(f"{game.key} has no puzzles")
    return kind


def begin(game: AnyGame, puzzle: Puzzle, moves: Iterable[Any] = ()) -> AnyAttempt:
    """An attempt at a puzzle, in which these moves have been made."""
    state = codec.decode(type(game), "state", puzzle.start, puzzle.version)
    attempt = kind_of(game).attempt_type(game, state, puzzle.seat, puzzle.turns, puzzle.rolls)
    for move in moves:
        attempt.play(move)
    return attempt


def best_moves(game: AnyGame, puzzle: Puzzle) -> list[Any]:
    return [codec.decode(type(game), "action", move, puzzle.version) for move in puzzle.best_line]
