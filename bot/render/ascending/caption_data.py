"""The words and figures around the mat, which the caller puts in the table's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    name: str
    score: int
    leads: bool = False
    """Whether the player would win if the game ended now."""


@dataclass(frozen=True)
class Need:
    """One part of a solo goal."""

    text: str
    have: int
    wanted: int


@dataclass(frozen=True)
class Race:
    """A mission, and how far each player is with it."""

    text: str
    vp: int
    """What the next player to claim it scores."""

    wanted: int
    have: Sequence[int]
    claimed: Sequence[int]
    """The seats that have claimed it."""


@dataclass(frozen=True)
class Captions:
    standings: Sequence[Standing]
    round: str
    pool: str
    """The VP left in the pool, in words. It is empty in a game without a pool."""

    key: Mapping[str, str]
    """What each icon on the mat means."""

    missions: Sequence[Race]
    goal: Sequence[Need]
    stock_title: str
    stock: Mapping[str, int]
    """How many of each kind of piece the invaders have left."""


@dataclass(frozen=True)
class EmpireCaptions:
    standing: Standing
    buildings: Mapping[str, str]
    technologies: Mapping[str, str]
    """The name of each technology, by its id."""

    footnote: str
