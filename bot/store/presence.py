"""Where the holder of a seat stands. Each state is a type, and has only the facts that go with it.

Playing ⇄ Awaited                the game has stood still, and they are back
Playing → Excused → Absent       three missed clocks; any of these → Playing when they are back
any of those → Departed, Resigned or Replaced
"""

from typing import Literal

import msgspec

from engine.game import Skill

Leaving = Literal["passed", "replaced", "timed-out", "left-server", "erased"]


class Handover(msgspec.Struct, omit_defaults=True):
    """A seat on its way to a person, who has to accept it, or to a computer of some skill."""

    to: int | Skill
    by: int | None
    kind: Literal["passed", "ordered", "claimed"]
    """The holder passes it and Manage Server orders it. A claim by another player takes effect only once the
    seat is unattended, and lapses when its holder is back."""


class _State(msgspec.Struct, tag_field="is", tag=str.lower, omit_defaults=True, kw_only=True):
    pass


class Holding(_State, kw_only=True):
    """The seat is still its holder's."""

    handover: Handover | None = None


class Playing(Holding):
    """They make their own moves."""

    misses: int = 0
    """How many times in a row their clock has run out."""

    excused_until: float = 0.0
    """If quiet hours held back the call for the first of those, the end of three clocks after it."""

    timed_out: int | None = None
    """The turn that the computer finishes for them."""


class Awaited(Playing):
    """They did not choose the moment at which the game went on, so their clock waits until they are back."""

    until: float | None = None
    """When it starts without them, if it ever does."""

    own_pause: bool = False
    """Whether the wait is the rest of their own time for pauses, which they get back by returning sooner."""


class Excused(Holding):
    """The computer keeps their seat, but they have not been called for long enough to forfeit it."""

    until: float | None = None


class Absent(Holding):
    """They have missed three clocks. The computer keeps the seat, which is forfeit unless they return."""

    since: int


class Departed(Holding):
    """They have left the server, which otherwise counts as being absent."""

    since: int


class Resigned(_State):
    since: int


class Replaced(_State):
    since: int
    why: Leaving | None = None
    """Games of format version 1 did not record it."""


Presence = Playing | Awaited | Excused | Absent | Departed | Resigned | Replaced
GivenUp = Absent | Departed | Resigned | Replaced
"""The states that rank a person last. Their `since` is the log entry at which they began."""
