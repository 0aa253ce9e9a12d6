"""Playing alone in one private message, as in a daily puzzle, and what a presenter adds for that."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from bot.games.presenter import AnyPresenter, AnyScene
from bot.games.prose import within
from bot.games.screens import Button, Form, Intent, Invoke, Menu, Move, Open, Picker, Row, Screen
from bot.render.picture import Picture
from bot.text.i18n import Translator
from bot.text.sanitize import paginate
from engine import codec

PUZZLE_BOARD = Open("board")
WORDS = "words"
"""The panel that has the whole board in words."""

_STORY_LIMIT = 400
_WORDS_A_PAGE = 1400


@dataclass(frozen=True)
class PuzzleFacts:
    """What a puzzle shows its player besides the game's own view."""

    score: int
    turns: int
    turns_left: int
    rolls: tuple[int, ...]
    cards: tuple[str, ...]
    goes_on: bool = False
    """Whether it is a turn of a real game, in which later turns count too."""


class PuzzleWording(Translator):
    """Uses the message `in-puzzle-<key>` in place of one that is untrue or beside the point in a puzzle."""

    def __call__(self, key: str, /, **values: object) -> str:
        own = f"in-puzzle-{key}"
        return super().__call__(own if self.has(own) else key, **values)


def back_to_board(say: Translator) -> Button:
    return Button(say("button-puzzle-back"), PUZZLE_BOARD, "primary")


@dataclass(frozen=True)
class AttemptControls:
    """Ties a game's moves and panels to one step of an attempt, instead of to a table's decision."""

    on_move: str
    on_open: str
    """The names of the button handlers."""

    step: str
    on_form: str = ""

    def panel(self, opened: Open) -> Invoke:
        return Invoke(self.on_open, f"{self.step}:{opened.panel}:{opened.draft}", page=opened.page)

    def _bound(self, intent: Intent) -> Invoke | Form:
        match intent:
            case Move(action):
                return Invoke(self.on_move, f"{self.step}:{codec.encode(action).decode()}")
            case Open():
                return self.panel(intent)
            case Form():
                assert self.on_form
                return replace(intent, handler=Invoke(self.on_form, self.step))
        return intent

    def row(self, row: Row) -> Row:
        assert not isinstance(row, Picker)
        if isinstance(row, Menu):
            return replace(row, choices=[replace(c, intent=self._bound(c.intent)) for c in row.choices])
        return [replace(button, intent=self._bound(button.intent)) for button in row]


def words_panel(presenter: AnyPresenter, scene: AnyScene, opened: Open) -> Screen:
    lines = "\n".join(presenter.describe_in_full(scene)).splitlines()
    pages = paginate(list(filter(None, lines)), _WORDS_A_PAGE)
    page = opened.page % len(pages)
    more = scene.say("button-puzzle-page", page=page + 1, pages=len(pages))
    onward = [Button(more, Open(WORDS, page=(page + 1) % len(pages)), emoji="➡️")] if pages[1:] else []
    return Screen(pages[page], [[*onward, back_to_board(scene.say)]])


def story(presenter: AnyPresenter, scene: AnyScene) -> str:
    """What the last move led to."""
    return within(filter(None, presenter.narrate(scene, scene.recent)), _STORY_LIMIT)


def described(presenter: AnyPresenter, scene: AnyScene, screen: Screen, room: int) -> Screen:
    """The screen below what fits of the board in words, for a channel without pictures."""
    board = within(presenter.describe(scene).splitlines(), room - len(screen.text) - 1)
    return replace(screen, text=f"{board}\n{screen.text}".strip())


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
