"""A game's settings and entrants, which are fixed before it begins, and its outcome."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import msgspec

from engine.moves import Refused

Choices = Mapping[str, str]
"""A value for each setting, by its key."""


class Setting(msgspec.Struct, frozen=True):
    """A question with fixed answers, from which lobby menus, slash options and flags are built."""

    key: str
    values: tuple[str, ...]
    default: str
    many: bool = False
    """Any number of the values may be chosen, joined by commas; `all` and `none` are understood."""

    unanimous: tuple[str, ...] = ()
    """Values to which every person at the table must agree."""

    def read(self, text: str) -> str:
        """The value that somebody means by `text`, in its stored spelling."""
        words = [word for part in text.split(",") if (word := part.strip().lower())]
        if self.many and words in (["all"], ["none"]):
            words = list(self.values) if words == ["all"] else []
        if any(word not in self.values for word in words) or (not self.many and len(words) != 1):
            raise Refused("unknown-value", setting=self.key, values=", ".join(self.values))
        return ",".join(value for value in self.values if value in words)


def chosen(value: str) -> list[str]:
    """The parts of a setting that takes many values."""
    return value.split(",") if value else []


def with_defaults(settings: Iterable[Setting], given: Choices) -> dict[str, str]:
    return {s.key: s.read(given[s.key]) if s.key in given else s.default for s in settings}


class Entrant(msgspec.Struct, frozen=True):
    """What a seat brings to the table."""

    picks: dict[str, str] = {}
    """Answers to the game's `seat_settings`; one left out means its default."""

    carried: int | None = None
    """The score carried in from a campaign's journal, in place of the game's own starting value."""

    guest: bool = False
    """Whether the player has already passed this stage, and so may not hand anything to the others."""

    goes_first: Literal[True] | msgspec.UnsetType = msgspec.UNSET
    """Set for a seat that begins in place of one drawn by lot. Unset, it is left out of stored data."""


def named_first(entrants: Sequence[Entrant]) -> int | None:
    """The seat that has been named to begin, if one has."""
    return next((seat for seat, entrant in enumerate(entrants) if entrant.goes_first), None)


class Result(msgspec.Struct, frozen=True):
    place: int
    """1 is best, and tied seats share a place. A lone seat that lost comes second, behind the game."""

    score: int
    goal_met: bool = False


class Outcome(msgspec.Struct, frozen=True):
    ending: str
    results: list[Result]
    """Each seat's result, in the order of the seats."""

    @property
    def winners(self) -> list[int]:
        return [seat for seat, result in enumerate(self.results) if result.place == 1]


def places(ranks: list[tuple[int, ...]]) -> list[int]:
    """Each seat's place when the highest rank wins and equal ranks share."""
    return [1 + sum(other > rank for other in ranks) for rank in ranks]
