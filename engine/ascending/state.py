"""A game in progress: the board, which is all public, and the few things that lie face down."""

from typing import Literal

import msgspec

from engine.ascending.pack import Building, Colour, Ending, Module, Site, Source, TurnAction
from engine.ascending.physics import Point
from engine.moves import Seat

GUARDIANS: Seat = 4
"""The owner of warships and of places held by robots. No player has this seat."""

STARSHIP, WARSHIP = "starship", "warship"

PlaceKind = Literal["empty", "unknown", "gate", "homeworld", "planet", "asteroid", "artifact", "wormhole"]


def ship_id(owner: Seat, number: int) -> int:
    """The id of a ship: seat 0's ship 2 is 102.

    Ids below 100 are places, so one number can name any target.
    """
    return (owner + 1) * 100 + number


def is_ship(target: int) -> bool:
    return target >= 100


def owner_of(ship: int) -> Seat:
    return ship // 100 - 1


def number_of(ship: int) -> int:
    return ship % 100


class Ship(msgspec.Struct, array_like=True):
    id: int
    hull: str
    x: float
    y: float
    orbit: int | None = None

    @property
    def owner(self) -> Seat:
        return self.id // 100 - 1

    @property
    def at(self) -> Point:
        return self.x, self.y


class Place(msgspec.Struct, omit_defaults=True):
    kind: PlaceKind
    """An `empty` hole has no disc and no orbit; an `unknown` place lies face down."""

    colour: Colour | None = None
    relic: bool = False
    """Whether it is a relic planet, which is blue until terraforming gives it a colour."""

    owner: Seat | None = None
    troops: int = 0
    buildings: list[Building] = []
    robots: int = 0
    destroyed: bool = False
    twin: int | None = None
    """A wormhole's other end."""

    library: str | None = None
    megastructure: str | None = None

    @property
    def habitable(self) -> bool:
        return self.kind in ("planet", "asteroid") and not self.destroyed


class Minefield(msgspec.Struct, frozen=True, array_like=True):
    owner: Seat
    x: float
    y: float


class Player(msgspec.Struct, omit_defaults=True):
    home: int
    """The place of the gate or homeworld."""

    troops: int
    """The troops in supply."""

    energy: int
    """The energy that is ready to spend."""

    max_energy: int
    reserve: dict[int, str] = {}
    """The hull of each ship in supply, by its id."""

    vp: int = 0
    levels: dict[Colour, int] = {}
    unlocked: dict[Building, int] = {}
    perks: dict[str, int] = {}
    """The sum of every lasting effect gained."""

    relics: list[str] = []
    empire: str | None = None
    studied: list[str] = []
    retired: int = 0
    """How many of the player's starships have left the game."""

    discoveries: int = 0
    victories: int = 0
    warships: int = 0
    """How many warships this player has destroyed."""


class Turn(msgspec.Struct, omit_defaults=True):
    seat: Seat
    action: TurnAction | None = None
    """The turn's action, which its first step chooses."""

    steps: int = 0
    granted: dict[TurnAction, int] = {}
    """Free steps left from a tile, beside the turn's own action."""

    manoeuvres: int = 0
    used: list[int] = []
    """Artifacts and wormholes that have worked this turn."""

    archive_used: bool = False


class Board(msgspec.Struct, kw_only=True):
    mode: Literal["new-era", "classic", "solo"]
    scenario: int | None
    modules: list[Module]
    tremor: Literal["none", "steady", "normal", "shaky"]
    by_eye: bool = False
    """Whether players judge each flick themselves, so that nothing may aim or forecast one for them."""

    places: list[Place]
    ships: list[Ship]
    players: list[Player]
    pool: int
    technologies: list[str]
    """The ids of the technologies in play, one for each colour and level."""

    missions: dict[str, list[Seat]]
    """The missions in play, each with the seats that have claimed it, in the order in which they did."""

    unseen: list[list[Site]]
    """For each quadrant, the sites that lie face down there, in alphabetical order."""

    scanned: list[list[int]]
    """For each seat, the face-down places that it has looked at."""

    first: Seat
    turn: Turn
    turns: int = 1
    quiet_turns: int = 0
    """Turns begun since the last VP, building or discovery."""

    archive: list[str] = []
    seen_tiles: list[str] = []
    mines: list[Minefield] = []
    invasions: list[str] = []
    """Cards drawn since the invasion deck was last shuffled."""

    trail: list[Point] = []
    """The way that the last flicked ship took. The first move of the next turn wipes it."""

    ending: Ending | None = None
    """Why the game ends. It is set as soon as the last round begins."""

    turns_left: int = 0
    """How many turns of the last round follow the current one."""

    sheets: list[dict[Source, int]] | None = None
    """Each seat's VP by source, once the game is over."""

    @property
    def over(self) -> bool:
        return self.sheets is not None

    @property
    def round(self) -> int:
        return (self.turns - 1) // len(self.players) + 1


class Hidden(msgspec.Struct):
    sites: dict[int, Site]
    tiles: dict[int, str]
    invasions: list[str]


class State(msgspec.Struct):
    board: Board
    hidden: Hidden


class View(msgspec.Struct):
    seat: Seat | None
    board: Board
    scanned: dict[int, Site]
    """Face-down places that this seat has looked at."""
