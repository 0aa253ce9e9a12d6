"""Messages and their controls as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.render.picture import Picture
from engine.moves import Action

LABEL_LIMIT, CHOICE_LIMIT = 80, 100
"""The most characters on a button, and in a menu entry's label or description."""

HAND = "hand"
"""The panel that every game has: what only this player knows, and the moves that depend on it."""


@dataclass(frozen=True)
class Move:
    """Makes a move."""

    action: Action


@dataclass(frozen=True)
class Open:
    """Shows a private panel: as a new message from the board, and in place from another panel."""

    panel: str
    draft: str = ""
    """The half-built move, or whatever else the panel needs. It may be of any length."""

    picked: tuple[str, ...] = ()
    """The values chosen, when a `Picker` led here."""

    page: int = 0
    """The page of the panel's long menus that is shown. Panels need not look at it."""


@dataclass(frozen=True)
class Invoke:
    """Runs one of the bot's own button handlers, such as joining a lobby. Games do not use it."""

    handler: str
    argument: str = ""
    picked: tuple[str, ...] = ()
    page: int = 0


@dataclass(frozen=True)
class Question:
    option: str
    label: str
    example: str


@dataclass(frozen=True)
class Form:
    """Asks for a few short texts at once, and then does what a command such as `/flick` does with them."""

    title: str
    """At most 45 characters, as is each question's label."""

    questions: tuple[Question, ...]
    command: str
    given: tuple[tuple[str, str], ...] = ()
    """The command's options that are settled already."""

    handler: Invoke | None = None
    """What takes the answers in place of a table. The command and its options are added to its argument."""


Intent = Move | Open | Invoke | Form
Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True)
class Button:
    label: str
    intent: Intent
    style: Style = "secondary"
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Choice:
    label: str
    intent: Intent
    description: str = ""
    emoji: str | None = None
    selected: bool = False


@dataclass(frozen=True)
class Menu:
    """A menu from which one choice is picked. It is paged if it has more choices than Discord shows."""

    placeholder: str
    choices: Sequence[Choice]


@dataclass(frozen=True)
class Item:
    label: str
    value: str
    description: str = ""
    emoji: str | None = None
    selected: bool = False


@dataclass(frozen=True)
class Picker:
    """A menu from which any number of its at most 25 items are picked. Their values are sent to `then`."""

    placeholder: str
    items: Sequence[Item]
    then: Open | Invoke


Row = Sequence[Button] | Menu | Picker
"""A row holds at most five buttons, or one menu. An empty row is left out."""


@dataclass(frozen=True)
class Screen:
    """One message: at most 2,000 characters of Markdown, a picture, and five rows."""

    text: str
    rows: Sequence[Row] = field(default_factory=list)
    picture: Picture | None = None
    gist: str = ""
    """For an announcement, a line that stands for it where there is little room."""


def in_rows(buttons: Sequence[Button], width: int = 5) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
