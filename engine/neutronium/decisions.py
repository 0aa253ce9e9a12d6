"""The decisions that the game can wait for. They are public, and form a stack whose top is asked first."""

import msgspec

from engine.moves import Seat
from engine.neutronium.board import Colour, Space
from engine.neutronium.pack import Nn


class Step(msgspec.Struct, frozen=True, tag=str.lower):
    seat: Seat


class Starting(Step, frozen=True):
    """The player has yet to roll, and may first play cards, navigate and make payments."""


class Rolled(Step, frozen=True):
    """The roll can still be changed. Any landing action at the space that it leads to accepts it."""

    roll: int
    rerolled: bool = False
    avoided: Colour | None = None
    """The colour ruled out by Course Selection, which holds for a reroll too."""


class Exploring(Step, frozen=True):
    """A tile has just been revealed. The landing action picks the segment, and so turns the tile."""

    space: Space
    """Where the hero would land if the tile were left unturned."""

    roll: int

    def space_on(self, segment: int) -> Space:
        return self.space - self.space % 3 + segment


class Arrived(Step, frozen=True):
    """The hero has moved, and the player has a choice of landing actions."""


class Fate(Step, frozen=True):
    """The second or third Paradox X is drawn, and could be postponed."""


class Decreeing(Step, frozen=True):
    decree: str


class Fight(msgspec.Struct, frozen=True):
    attacker: Seat
    defender: Seat
    tile: str
    port: bool
    units: int
    attack: int
    """The attacker's strength: the committed units and every bonus."""

    defence: int
    """The defender's strength: the buildings, their Recruits and every bonus."""

    @property
    def won(self) -> bool:
        """Whether the attacker wins if the fight ends now."""
        return self.attack > self.defence


class Defending(Step, frozen=True):
    fight: Fight


class Countering(Step, frozen=True):
    fight: Fight


class Victorious(Step, frozen=True):
    """The territory is cleared, and the winner may build on it."""

    fight: Fight


class Indebted(Step, frozen=True):
    """The player must sell until the tribute can be paid."""

    creditor: Seat
    nn: Nn


class Resting(Step, frozen=True):
    """The game is between levels. Any seat may start the next, not only this one."""


class Drawing(Step, frozen=True):
    """A card is still to be drawn. This needs no answer, so it is never on top between moves."""


class Petitioning(Step, frozen=True):
    """A decree is still to be drawn. This needs no answer, so it is never on top between moves."""


Decision = (
    Starting | Rolled | Exploring | Arrived | Fate | Decreeing | Defending | Countering | Victorious
    | Indebted | Resting | Drawing | Petitioning
)  # fmt: skip
