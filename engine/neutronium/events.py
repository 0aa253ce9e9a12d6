"""Every event. Each holds enough to be narrated without the state. A field `nn`, `np`, `cards` or `units` is
what the event itself paid or cost."""

from typing import ClassVar, Literal

from engine.moves import Event, Seat, Secret
from engine.neutronium.board import Cell, Colour
from engine.neutronium.decisions import Fight
from engine.neutronium.pack import Nn, Race
from engine.neutronium.places import Place
from engine.neutronium.state import Deal, Ending, Source, Statement


class Act(Event, frozen=True):
    """An event that concerns one seat."""

    seat: Seat


class Reveal(Act, frozen=True):
    reveals: ClassVar[bool] = True


# Levels and turns


class LevelBegan(Reveal, frozen=True):
    """A level has begun, and `seat` goes first."""

    level: int
    large: bool
    open_map: bool
    replay: bool = False


class TurnBegan(Act, frozen=True):
    turn: int


class CycleEnded(Event, frozen=True):
    reveals: ClassVar[bool] = True
    level: int
    cycle: int
    payouts: list[dict[Source, Nn]]


class OvertimeBegan(Event, frozen=True):
    cycle: int
    limit: int


class LevelEnded(Event, frozen=True):
    reveals: ClassVar[bool] = True
    level: int
    statements: list[Statement]


class GameEnded(Event, frozen=True):
    reveals: ClassVar[bool] = True
    ending: Ending
    winners: list[Seat]


# Moving


class DieRolled(Reveal, frozen=True):
    roll: int


class Rerolled(Reveal, frozen=True):
    roll: int
    nn: Nn


class CourseSet(Act, frozen=True):
    avoided: Colour
    np: int


class Steered(Act, frozen=True):
    roll: int
    np: int


class Corrected(Act, frozen=True):
    roll: int
    np: int


class Scouted(Reveal, frozen=True):
    cell: Cell
    np: int


class TileSeen(Secret, frozen=True):
    cell: Cell
    tile: str


class TileRotated(Act, frozen=True):
    tile: str
    thirds: int
    np: int


class TileRevealed(Reveal, frozen=True):
    tile: str
    last: bool


class Moved(Act, frozen=True):
    place: Place
    colour: Colour | None
    owner: Seat | None


class NpGained(Act, frozen=True):
    np: int


class CoreDiscovered(Act, frozen=True):
    nn: Nn
    """The finder's bonus, which is paid when the cycle ends."""


# Cards


class CardDrawn(Reveal, frozen=True):
    pass


class CardsReceived(Secret, frozen=True):
    """The player has drawn these cards or got them by trade."""

    cards: tuple[str, ...]


class CardsParted(Secret, frozen=True):
    """The player has sold, spent or traded away these cards. They learn nothing new from it."""

    reveals: ClassVar[bool] = False
    cards: tuple[str, ...]


class CardsSold(Act, frozen=True):
    cards: int
    nn: Nn


class CardPlayed(Reveal, frozen=True):
    card: str
    target: str


class NnGained(Act, frozen=True):
    """A card or decree has given the player Nn, or taken some if the amount is negative."""

    nn: Nn


class Recruited(Act, frozen=True):
    units: int
    army: int


class ParadoxDrawn(Reveal, frozen=True):
    """A Paradox X has been drawn and a Fate Choice follows. Without a choice there is only `ParadoxFound`."""

    number: int


class ParadoxFound(Reveal, frozen=True):
    number: int
    nn: Nn


class ParadoxPostponed(Act, frozen=True):
    nn: Nn


class DecreeDrawn(Reveal, frozen=True):
    decree: str


class DecreeProclaimed(Act, frozen=True):
    decree: str
    replaced: str | None


class DecreeDiscarded(Act, frozen=True):
    decree: str


# Money and building


class Looted(Act, frozen=True):
    tile: str
    nn: Nn


class Enriched(Act, frozen=True):
    nn: Nn


class BaseBuilt(Act, frozen=True):
    territory: str
    nn: Nn


class PortBuilt(Act, frozen=True):
    tile: str
    cards: int
    income: Nn
    """The income of all the builder's ports together."""


class Upgraded(Act, frozen=True):
    territory: str
    colonies: int
    station: bool
    income: Nn
    """The territory's income after the upgrade, as `colonies` and `station` are its buildings after it."""

    cards: int


class TributePaid(Act, frozen=True):
    to: Seat
    nn: Nn
    due: Nn


class FellIntoDebt(Act, frozen=True):
    to: Seat
    due: Nn


class Sold(Act, frozen=True):
    what: Literal["territory", "colony", "station", "port"]
    tile: str
    nn: Nn


class WentBankrupt(Reveal, frozen=True):
    to: Seat
    due: Nn
    collapse: bool
    """Whether the level is replayed. Otherwise everything is sold and the proceeds are paid over."""


# Conflict


class Attacked(Reveal, frozen=True):
    fight: Fight


class Reinforced(Reveal, frozen=True):
    """One side of a fight has answered with this many Recruits, which may be none."""

    cards: int
    fight: Fight


class FightEnded(Reveal, frozen=True):
    """A fight in which `seat` attacked has been decided."""

    fight: Fight
    won: bool


class Occupied(Act, frozen=True):
    territory: str
    units: int


class UnitsLost(Act, frozen=True):
    units: int


class CaptureBegan(Act, frozen=True):
    territory: str
    owner: Seat
    turns: int


class TurnSkipped(Act, frozen=True):
    territory: str
    turns_left: int


class CaptureBroken(Act, frozen=True):
    territory: str
    why: Literal["owner-came", "changed-hands", "no-pieces"]


class Captured(Act, frozen=True):
    territory: str
    loser: Seat


class RaceBonusChanged(Act, frozen=True):
    race: Race
    active: bool


# The Mega-Structure


class MegaPaid(Act, frozen=True):
    payments: int
    nn: Nn
    total: int


class StationTicked(Act, frozen=True):
    territory: str
    total: int


class SectorTicked(Act, frozen=True):
    sector: str


class MegaBuilt(Reveal, frozen=True):
    pass


# Trade


class Offered(Event, frozen=True):
    deal: Deal
    counter: bool


class DealAccepted(Event, frozen=True):
    """An offer has been accepted in the middle of a move, so the trade waits for that move to end."""

    reveals: ClassVar[bool] = True
    deal: Deal


class DealClosed(Event, frozen=True):
    deal: Deal
    why: Literal["declined", "withdrawn", "lapsed", "void", "failed"]
    """An offer is `void` once its maker has parted with its goods. An agreed trade has `failed` by a debt."""

    @property
    def reveals(self) -> bool:  # type: ignore[override]
        """A void or failed deal cannot be undone, since it can show that a named card has left its hand."""
        return self.why in ("void", "failed")


class Traded(Event, frozen=True):
    reveals: ClassVar[bool] = True
    deal: Deal


AnyEvent = (
    LevelBegan | TurnBegan | CycleEnded | OvertimeBegan | LevelEnded | GameEnded
    | DieRolled | Rerolled | CourseSet | Steered | Corrected | Scouted | TileSeen | TileRotated
    | TileRevealed | Moved | NpGained | CoreDiscovered
    | CardDrawn | CardsReceived | CardsParted | CardsSold | CardPlayed | NnGained | Recruited
    | ParadoxDrawn | ParadoxFound | ParadoxPostponed | DecreeDrawn | DecreeProclaimed | DecreeDiscarded
    | Looted | Enriched | BaseBuilt | PortBuilt | Upgraded | TributePaid | FellIntoDebt | Sold | WentBankrupt
    | Attacked | Reinforced | FightEnded | Occupied | UnitsLost
    | CaptureBegan | TurnSkipped | CaptureBroken | Captured | RaceBonusChanged
    | MegaPaid | StationTicked | SectorTicked | MegaBuilt
    | Offered | DealAccepted | DealClosed | Traded
)  # fmt: skip
