"""A game of Neutronium: the universe, which everyone sees, and the secrets, which nobody sees whole."""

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


class Options(msgspec.Struct, frozen=True):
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
    """Of level 5; 0 means no limit."""


class Holding(msgspec.Struct):
    """A base, and what stands on it."""

    owner: Seat
    colonies: int = 0
    station: bool = False
    bought: bool = False
    """Got by trade in this cycle, so it does not count towards ticking a sector."""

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
    """Those ticked; under victory by the book, the stations and sectors held now."""

    held: dict[str, int] = {}
    """At the end of how many turns running the player has controlled a sector that is not yet ticked."""


class Player(msgspec.Struct):
    race: Race
    nn: Nn
    start_nn: Nn
    """At the start of this level."""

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
    """What has happened for this player in this cycle."""

    mega: Progress = msgspec.field(default_factory=Progress)
    ledger: dict[Source, Nn] = {}
    """Every Nn since the level began."""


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


class Deal(msgspec.Struct, frozen=True):
    """An offer from `seat`, who would give `give` and get `ask`."""

    id: int
    seat: Seat
    to: Seat
    give: Goods
    ask: Goods
    accepted: bool = False
    """Agreed in the middle of a move, and carried out before the next roll."""


class Move(msgspec.Struct, frozen=True):
    seat: Seat
    origin: Space
    space: Space
    colour: Colour | None
    """A jump follows no arrow."""


class Universe(msgspec.Struct):
    """Everything that lies open on the table."""

    options: Options
    players: list[Player]
    level: int
    cycle: int = 1
    """Above 1 is level 5's overtime."""

    turn: int = 0
    active: Seat = 0
    navigated: bool = False
    """The active player has used this turn's NP option."""

    pending: list[Decision] = []
    tiles: list[str | None] = []
    """By cell: a territory's id, `CORE`, or `None` while face down."""

    turned: list[int] = []
    holdings: dict[str, Holding] = {}
    ports: dict[str, Seat] = {}
    paradoxes: int = 0
    decree: str | None = None
    core_found: bool = False
    core_finder: Seat | None = None
    last_explorer: Seat | None = None
    """Both are cleared when their bonus is paid."""

    replayed: bool = False
    """A bankruptcy has already collapsed this level."""

    last_move: Move | None = None
    deals: list[Deal] = []
    deals_made: int = 0
    traded_territories: list[str] = []
    traded_ports: list[str] = []
    journal: list[list[Statement]] = []
    """For each finished level from `options.first_level` on, by seat."""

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


class Block(msgspec.Struct):
    """A part of the deck, top card first."""

    cards: list[str]
    paradox_last: bool = False
    """Everyone knows that its bottom card is a Paradox X."""


class Secrets(msgspec.Struct):
    hands: list[list[str]] = []
    """By seat, oldest card first."""

    layout: list[str] = []
    deck: list[Block] = []
    discards: list[str] = []
    """Face down, together with the cards that were not dealt into this cycle's deck."""

    decrees: list[str] = []
    offered: dict[int, tuple[str, ...]] = {}
    promised: dict[int, tuple[str, ...]] = {}
    """By deal: the cards named by the seat that made it, and by the seat that accepted it."""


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
    """Oldest card first."""

    scouted: dict[Cell, str]
    """The face-down tiles that this seat has looked at."""

    offered: dict[int, tuple[str, ...]]
    """The cards named in the deals that this seat is party to."""
