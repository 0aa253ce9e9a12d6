"""The words in the board's picture, which the caller supplies in the table's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.moves import Seat
from engine.neutronium.board import Colour, Space
from engine.neutronium.places import Kind
from engine.neutronium.state import Universe


@dataclass(frozen=True)
class Callout:
    """A card beneath the map: where some rolls lead, or what a kind of space offers."""

    title: str
    note: str
    kind: Kind | None = None
    rolls: tuple[int, ...] = ()
    seat: Seat | None = None
    """The owner of the space or, in a callout that has no `kind`, the seat whose hero it shows."""


@dataclass(frozen=True)
class ChoiceCard:
    """One choice, shown by a hero on the board as the choice would leave both."""

    title: str
    note: str
    universe: Universe
    seat: Seat
    rolls: Sequence[int]
    """The rolls that could come next."""

    exits: Sequence[tuple[Colour, str]]
    """Where the arrow of each colour would lead."""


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
    """The name of the Paradox X track. Without it the track is left out."""

    deck: str
    decree: str
    heading: str
    """The heading above the callouts or the choices."""

    callouts: Sequence[Callout]
    choices: Sequence[ChoiceCard]
    key: Sequence[Callout]
    """The legend of the map's symbols, one entry in each of its corners."""

    tags: Mapping[Space, str]
    lead: str
    """The sentence that says who would win now. Without it the banner is left out."""

    crowned: Sequence[Seat]

    standings: Sequence[Standing]
