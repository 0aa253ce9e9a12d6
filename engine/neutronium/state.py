"""A game of Neutronium: the universe, which everyone sees, and the secrets, which nobody sees whole."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from engine.moves import Seat
from engine.neutronium.board import LARGE, SMALL, Cell, Colour, Grid, Space
from engine.neutronium.decisions import Decision
from engine.neutronium.levels import LEVEL_OF, Mechanic
from engine.neutronium.pack import Nn, Race

Source = Literal[
    "loot", "paradox", "enrichment", "tribute-received", "cards-sold", "buildings-sold", "cards", "decrees",
    "trade", "foresight", "fate", "bases", "tribute-paid", "mega-structure",
    "territory-income", "port-income", "artifacts", "core-discovery", "last-explorer", "most-bases",
]  # fmt: skip
"""Why Nn came or went. The last six are the pay-outs at a cycle's end, in their order."""

Ending = Literal["mega-structure", "points"]


def less(cards: Iterable[str], taken: Iterable[str]) -> list[str]:
    """The cards in their order, without one copy for each of those taken."""
    left = list(cards)
    for card in taken:
        if card in left:
            left.remove(card)
    return left


class Options(msgspec.Struct, frozen=True, omit_defaults=True):
    """The table's settings, as the rules need them."""

    first_level: int
    last_level: int
    large_from: int
    """The first level on the large board."""

    open_from: int
    """The first level with its tiles face up; past the last level if there is none."""

    strict_colonies: bool
    book_victory: bool
    cycle_limit: int
    """The most cycles that level 5 may last; 0 means no limit."""

    richest_wins: bool = False
    """The evening's house rule: each goal that was met adds a prize at the end, and the most Nn win."""


class Holding(msgspec.Struct):
    """A base, and what stands on it."""

    owner: Seat
    colonies: int = 0
    station: bool = False
    bought: bool = False
    """Whether it was got by trade in this cycle, in which case it does not count towards ticking a sector."""

    @property
    def tier(self) -> int:
        """The column of the income and defence tables."""
        return 4 if self.station else self.colonies

    @property
    def upgrades(self) -> int:
        return self.colonies + self.station


class Capture(msgspec.Struct):
    """A diplomatic capture under way."""

    territory: str
    turns_left: int
    owner: Seat


class Progress(msgspec.Struct):
    """A player's Mega-Structure."""

    payments: int = 0
    stations: list[str] = []
    sectors: list[str] = []
    """The sectors ticked. Under victory by the book, this and `stations` are those held now."""

    held: dict[str, int] = {}
    """For each sector not yet ticked, at the end of how many turns in a row the player has controlled it."""


class Player(msgspec.Struct):
    race: Race
    nn: Nn
    start_nn: Nn
    """The player's Nn at the start of this level."""

    guest: bool = False
    space: Space = -1
    np: int = 0
    cards: int = 0
    army: int = 0
    race_active: bool = False
    capture: Capture | None = None
    conquests: int = 0
    scouted: list[Cell] = []
    used: list[Literal["free-port", "free-colony", "asters-np", "trade"]] = []
    """The once-a-cycle bonuses that the player has used in this cycle, and whether they have traded in it."""

    mega: Progress = msgspec.field(default_factory=Progress)
    ledger: dict[Source, Nn] = {}
    """The Nn gained or lost since the level began, by source."""


class Statement(msgspec.Struct, frozen=True):
    """One player's level, where `start` and the `sources` add up to `end`."""

    start: Nn
    sources: dict[Source, Nn]
    end: Nn
    goal_met: bool
    place: int


class Goods(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """One side of a trade. A port is named by its tile."""

    nn: Nn = 0
    cards: int = 0
    territories: tuple[str, ...] = ()
    ports: tuple[str, ...] = ()

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(
            self.nn + other.nn,
            self.cards + other.cards,
            self.territories + other.territories,
            self.ports + other.ports,
        )


class Deal(msgspec.Struct, frozen=True):
    """An offer from `seat`, who would give `give` and get `ask`."""

    id: int
    seat: Seat
    to: Seat
    give: Goods
    ask: Goods
    accepted: bool = False
    """Whether it was agreed in the middle of a move and is waiting to be carried out."""


class PastOffer(msgspec.Struct, frozen=True):
    turn: int
    deal: Deal


class Move(msgspec.Struct, frozen=True):
    seat: Seat
    origin: Space
    space: Space
    colour: Colour | None
    """The colour of the arrow that was followed, or `None` for a jump."""


class Universe(msgspec.Struct):
    """Everything that lies open on the table."""

    options: Options
    players: list[Player]
    level: int
    cycle: int = 1
    """The number of the cycle within the level. It rises above 1 only in level 5's overtime."""

    turn: int = 0
    active: Seat = 0
    navigated: bool = False
    """Whether the active player has used this turn's NP option."""

    pending: list[Decision] = []
    tiles: list[str | None] = []
    """The tile in each cell: a territory's id, `CORE`, or `None` while it is face down."""

    turned: list[int] = []
    holdings: dict[str, Holding] = {}
    ports: dict[str, Seat] = {}
    paradoxes: int = 0
    decree: str | None = None
    core_found: bool = False
    core_finder: Seat | None = None
    last_explorer: Seat | None = None
    """Who revealed the last tile. This and `core_finder` are cleared when their bonus is paid."""

    replayed: bool = False
    """Whether a bankruptcy has already collapsed this level."""

    last_move: Move | None = None
    deals: list[Deal] = []
    deals_made: int = 0
    past_offers: list[PastOffer] = []
    """The first offer that the active player opened in each turn, from which a computer player knows what
    it has already tried."""

    traded_territories: list[str] = []
    traded_ports: list[str] = []
    journal: list[list[Statement]] = []
    """Each seat's statement for each finished level, from `options.first_level` on."""

    ending: Ending | None = None

    def allows(self, mechanic: Mechanic) -> bool:
        return self.level >= LEVEL_OF[mechanic]

    @property
    def large(self) -> bool:
        return self.level >= self.options.large_from

    @property
    def grid(self) -> Grid:
        return LARGE if self.level >= self.options.large_from else SMALL

    @property
    def decision(self) -> Decision | None:
        return self.pending[-1] if self.pending else None

    @property
    def agreed(self) -> list[Deal]:
        """The trades that have been accepted and are waiting for the move to end."""
        return [deal for deal in self.deals if deal.accepted]


class Block(msgspec.Struct):
    """A part of the deck, top card first."""

    cards: list[str]
    paradox_last: bool = False
    """Whether everyone knows that its bottom card is a Paradox X."""


class Secrets(msgspec.Struct):
    hands: list[list[str]] = []
    """Each seat's cards, the oldest first."""

    layout: list[str] = []
    deck: list[Block] = []
    discards: list[str] = []
    """The face-down discards, together with the cards that were not dealt into this cycle's deck."""

    decrees: list[str] = []
    offered: dict[int, tuple[str, ...]] = {}
    promised: dict[int, tuple[str, ...]] = {}
    """The cards named by the seat that accepted each deal, as `offered` has those named by its maker."""

    def named_by(self, seat: Seat, deals: Iterable[Deal]) -> list[str]:
        """The cards of their own that a player has named in these deals."""
        return [
            card
            for deal in deals
            for party, named in ((deal.seat, self.offered), (deal.to, self.promised))
            if party == seat
            for card in named.get(deal.id, ())
        ]


class State(msgspec.Struct):
    universe: Universe
    secrets: Secrets


class Pile(msgspec.Struct, frozen=True):
    """What everyone knows of a block of the deck."""

    size: int
    paradoxes: int
    paradox_last: bool


class View(msgspec.Struct, frozen=True):
    seat: Seat | None
    universe: Universe
    deck: list[Pile]
    hand: list[str]
    """This seat's cards, the oldest first."""

    scouted: dict[Cell, str]
    """The face-down tiles that this seat has looked at."""

    offered: dict[int, tuple[str, ...]]
    """The cards named by the makers of the deals that this seat is party to."""

    promised: dict[int, tuple[str, ...]] = {}
    """The cards that this seat named when it accepted each deal."""

    @property
    def reserved(self) -> list[str]:
        """The cards that this seat has named in agreed trades."""
        if self.seat is None:
            return []
        return Secrets(offered=self.offered, promised=self.promised).named_by(self.seat, self.universe.agreed)

    @property
    def unpromised(self) -> list[str]:
        """This seat's hand without its `reserved` cards."""
        return less(self.hand, self.reserved) if self.universe.deals else self.hand
