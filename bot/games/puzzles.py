"""What a presenter adds if its game has daily puzzles."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from bot.games.presenter import AnyScene
from bot.games.screens import Button, Open, Screen
from bot.render.picture import Picture
from bot.text.i18n import Translator

PUZZLE_BOARD = Open("board")


@dataclass(frozen=True)
class PuzzleFacts:
    """What a puzzle shows its player besides the game's own view."""

    score: int
    turns: int
    turns_left: int
    rolls: tuple[int, ...]
    cards: tuple[str, ...]


class PuzzleWording(Translator):
    """Uses the message `in-puzzle-<key>` in place of one that is untrue or beside the point in a puzzle."""

    def __call__(self, key: str, /, **values: object) -> str:
        own = f"in-puzzle-{key}"
        return super().__call__(own if self.has(own) else key, **values)


def back_to_board(say: Translator) -> Button:
    return Button(say("button-puzzle-back"), PUZZLE_BOARD, "primary")


class PuzzlePresenter(ABC):
    """Its catalogue has `puzzle-goal`, with the number of `$turns`. The controls hold no `Invoke`."""

    @abstractmethod
    def puzzle_rules(self, scene: AnyScene) -> str:
        """What a newcomer must know to play the puzzle, and how it differs from a game."""

    def puzzle_status(self, scene: AnyScene, facts: PuzzleFacts) -> list[str]:
        """The lines that every screen shows below the goal and the score."""
        return []

    @abstractmethod
    def puzzle_board(self, scene: AnyScene, facts: PuzzleFacts) -> Screen:
        """The prompt and, in at most four rows, the controls for every move, without a picture."""

    @abstractmethod
    def puzzle_picture(self, scene: AnyScene, facts: PuzzleFacts) -> Picture: ...

    @abstractmethod
    def puzzle_panel(self, scene: AnyScene, facts: PuzzleFacts, opened: Open) -> Screen | None:
        """A panel, which has a way back to `PUZZLE_BOARD`, or None if it is the board that is meant."""
