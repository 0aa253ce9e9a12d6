"""What a picture highlights on the map, beyond the tiles and pieces that always show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.moves import Seat
from engine.neutronium.board import DIE, Cell, Colour, Space
from engine.neutronium.decisions import Exploring, Resting, Rolled, Starting
from engine.neutronium.state import Move, Universe


@dataclass(frozen=True)
class Marks:
    seat: Seat
    """The seat whose hero stands out."""

    rolls: Sequence[int] = ()
    """The rolls for which that hero's arrow is enlarged and its destination outlined."""

    outlined: Sequence[Space] = ()
    path: Sequence[tuple[Space, Colour]] = ()
    """A route, as each space that it leaves and the colour of the arrow by which it does."""

    moves: Sequence[Move] = ()
    """Heroes' moves, which are drawn as long arrows in place of the last move's dots."""

    tags: Mapping[Space, str] = field(default_factory=dict)
    """The amounts written on spaces."""

    scouted: Mapping[Cell, str] = field(default_factory=dict)
    """The names written on face-down tiles."""

    arrows_first: bool = False
    """Whether every arrow is large, and colonies and the last move are left out to make room."""


def under_way(universe: Universe) -> bool:
    """Whether a level is being played."""
    return not isinstance(universe.decision, Resting | None)


def for_decision(universe: Universe, tags: Mapping[Space, str]) -> Marks:
    """The marks of the shared board, which point at what the pending decision is about."""
    seat = universe.active
    match universe.decision:
        case Starting():
            return Marks(seat, rolls=tuple(DIE), tags=tags)
        case Rolled(roll=roll) | Exploring(roll=roll):
            return Marks(seat, rolls=(roll,), tags=tags)
    return Marks(seat, outlined=[universe.players[seat].space] * under_way(universe), tags=tags)
