"""The words in the board's picture, which the caller supplies in the table's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.moves import Seat
from engine.neutronium.places import Kind


@dataclass(frozen=True)
class Callout:
    """A card beside the map: where some rolls lead, or what a kind of space offers."""

    title: str
    note: str
    kind: Kind | None = None
    rolls: tuple[int, ...] = ()
    seat: Seat | None = None
    """The owner of the space or, in a callout that has no `kind`, the seat whose hero it shows."""


@dataclass(frozen=True)
class Standing:
    name: str
    nn: str
    belongings: str
    race: str


@dataclass(frozen=True)
class Captions:
    title: str
    goal: str
    paradox: str
    deck: str
    decree: str
    heading: str
    """The heading above the callouts."""

    callouts: Sequence[Callout]
    key: Sequence[Callout]
    """The legend of the map's symbols, shown in place of the close-up beside the small board."""

    tags: Mapping[str, str]
    standings: Sequence[Standing]
