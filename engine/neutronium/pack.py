"""The shape of a pack: every number and card of the game. The default pack explains each key."""

from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from engine.neutronium.board import Colour

Nn = int
Amount = Annotated[int, Meta(ge=0, le=10_000)]
Price = Annotated[int, Meta(ge=1, le=10_000)]
Count = Annotated[int, Meta(ge=0, le=99)]
Few = Annotated[int, Meta(ge=1, le=12)]
Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,23}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=24)]
Origin = Literal["book", "house"]

Race = Literal["terano", "mi-to", "iit", "asters"]
RACES: tuple[Race, ...] = ("terano", "mi-to", "iit", "asters")

PARADOX = "paradox-x"
"""The id of a Paradox X, which lies in the deck among the artifacts but never enters a hand."""

Instant = Literal["gain-nn", "gain-np", "draw", "recruit", "levy", "all-gain-nn"]
"""Effects that need no choice, which cards and decrees share."""

_INSTANTS: list[Instant] = sorted(get_args(Instant))

Aimed = Literal["upgrade-afar", "claim-afar", "port-afar", "jump-home", "jump-core"]
"""Effects on a tile that the player names. A card has at most one."""

AIMED: tuple[Aimed, ...] = get_args(Aimed)

Effect = Instant | Aimed
"""Anything that a card can do. Code that tells effects apart uses an exhaustive `match`, so mypy names every
place that a new effect has missed."""

Modifier = Literal[
    "loot", "enrichment", "base-cost", "foresight-cost", "tribute-percent",
    "attack", "defence", "capture-turns",
]  # fmt: skip
"""The numbers that a standing decree adds to, for everyone."""


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    pass


Arrows = tuple[Colour, Colour, Colour]
"""The colours across a segment's first side, across its second, and on to the next segment."""


class Territory(Entry, frozen=True):
    name: Name
    race: Race
    cost: Amount
    income: tuple[Amount, Amount, Amount, Amount, Amount]
    """The income with a base alone, with one, two and three colonies, and with a station."""

    deposit: bool
    arrows: tuple[Arrows, Arrows, Arrows]
    from_book: tuple[Literal["name", "race", "cost", "income", "deposit", "arrows"], ...] = ()


class Card(Entry, frozen=True):
    count: Count
    effects: dict[Effect, Annotated[int, Meta(ge=1, le=99)]]
    worth: Count = 5
    """Where a player does not name the cards to part with, the lowest worth goes first."""

    name: Name | None = None
    origin: Origin = "house"

    @property
    def aimed(self) -> Aimed | None:
        """The card's effect that needs a target, if it has one."""
        return next((effect for effect in AIMED if effect in self.effects), None)

    @property
    def instants(self) -> list[tuple[Instant, int]]:
        """The card's effects that need no target, with their amounts, in the order in which they apply."""
        return [(effect, self.effects[effect]) for effect in _INSTANTS if effect in self.effects]


class Decree(Entry, frozen=True):
    count: Count = 1
    instant: dict[Instant, Annotated[int, Meta(ge=1, le=99)]] = {}
    standing: dict[Modifier, Annotated[int, Meta(ge=-100, le=200)]] = {}
    name: Name | None = None
    origin: Origin = "house"


class Money(Entry, frozen=True):
    loot: Amount
    card: Price
    upgrade: Amount
    foresight: Amount
    paradox: tuple[Amount, Amount, Amount]
    fate_accepted: Amount
    fate_postponed: Amount
    port_income: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=30)]
    least_enrichment: Amount
    asteroid_enrichment: Amount
    core_discovery: Amount
    last_explorer: Amount
    evening_start: Amount
    evening_goals: tuple[Amount, Amount, Amount]


class Navigation(Entry, frozen=True):
    most: Few
    scout: Few
    correction: Few
    course: Few
    rotation: Few
    full_control: Few
    for_territory: Count
    for_core: Count
    for_station: Count


class Pieces(Entry, frozen=True):
    bases: Count
    bases_for_two: Count
    colonies: Count
    stations: Count
    ports: Count
    army: Few
    territories_for_colony: Few


class Combat(Entry, frozen=True):
    defence: tuple[Count, Count, Count, Count, Count]
    port_defence: Count


class Races(Entry, frozen=True):
    bases: Few
    terano_turns: Count
    terano_np: Count
    mi_to_strength: Count
    mi_to_correction: Few
    iit_np: Count
    asters_np: Count
    asters_colonies: Annotated[int, Meta(ge=0, le=3)]


class Board(Entry, frozen=True):
    artifacts: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=3)]
    """How many artifacts lie in each block of the deck, from the top."""

    most_bases: Amount


class Boards(Entry, frozen=True):
    small: Board
    large: Board


class Level(Entry, frozen=True):
    """The starting Nn of a game that begins at this level, and its goal, all parts of which must be met."""

    start_nn: Amount
    nn: Amount = 0
    bases: Count = 0
    ports: Count = 0
    colonies: Count = 0
    conquests: Count = 0


class MegaStructure(Entry, frozen=True):
    payments: Few
    payment: Price
    stations: Few
    sectors: tuple[Literal["A", "B", "C", "D", "E", "F"], ...]
    turns_held: Few


class LargeTables(Entry, frozen=True):
    """The house content that depends on the number of players."""

    swaps_from: Few
    swaps: Annotated[dict[Id, Id], Meta(max_length=40)]
    """For a card, the card that takes the place of its copies in the large deck from level 3."""

    shortcuts_from: Few
    """From so many players on, a captured station is ticked too, and so is a sector with a shared lead."""


class Pack(Entry, frozen=True):
    money: Money
    navigation: Navigation
    pieces: Pieces
    combat: Combat
    races: Races
    boards: Boards
    mega_structure: MegaStructure
    levels: dict[Literal["1", "2", "3", "4", "5"], Level]
    territories: dict[str, Territory]
    cards: Annotated[dict[Id, Card], Meta(max_length=40)]
    decrees: Annotated[dict[Id, Decree], Meta(max_length=40)]
    large_tables: LargeTables | None = None
    """Packs of version 1 have none, and play alike at every table size."""

    def level(self, number: int) -> Level:
        return next(level for key, level in self.levels.items() if int(key) == number)

    def artifacts(self) -> list[str]:
        """Every copy of every card. Sorted, so that the order of a pack's tables never reaches a shuffle."""
        return sorted(key for key, card in self.cards.items() for _ in range(card.count))

    def decree_pile(self) -> list[str]:
        return sorted(key for key, decree in self.decrees.items() for _ in range(decree.count))
