"""What passes in and out of a game: actions, events and refusals."""

import re
from typing import ClassVar

import msgspec

Seat = int
Value = int | float | str


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


class Action(msgspec.Struct, frozen=True, tag=_tag, array_like=True, omit_defaults=True):
    """A whole move. It is stored as an array, `["sell-card","recruit"]`, so that it fits into a button."""

    secret: ClassVar[bool] = False
    """Set if listing the action depends on a secret, so that it never shows on the shared board."""

    aside: ClassVar[bool] = False
    """Set if it is made beside the turn, like a trade offer, and leaves decision, clock and undo alone."""


class Event(msgspec.Struct, frozen=True, tag=_tag):
    """Something that happened, told to everyone."""

    reveals: ClassVar[bool] = False
    """Set if somebody learned something or is bound by the event, so that the move cannot be undone."""

    def seen_by(self, viewer: Seat | None) -> bool:
        return True


class Secret(Event, frozen=True):
    """Something that only one seat is told."""

    reveals: ClassVar[bool] = True
    seat: Seat

    def seen_by(self, viewer: Seat | None) -> bool:
        return viewer == self.seat


class Refused(Exception):
    """Why something cannot be done: the catalogue's message `refused-<code>`, and its values.

    A value named `seat` is a seat, which the message receives as that player's name.
    """

    def __init__(self, code: str, /, **values: Value) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
