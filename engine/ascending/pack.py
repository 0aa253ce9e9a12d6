"""The shape of a pack: every figure and card of the game. The default pack explains each field."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Length = Annotated[float, Meta(ge=1, le=5000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]{0,19}\Z")]
Label = Annotated[str, Meta(pattern=r"^[A-Da-d][0-6]\Z")]
Seats = Annotated[str, Meta(pattern=r"^[2-4]\Z")]

Colour = Literal["purple", "orange", "pink", "green", "grey", "brown"]
Site = Literal["purple", "orange", "pink", "green", "grey", "brown", "relic", "artifact", "asteroid"]
"""What a face-down place can turn out to be: a planet of a colour, a relic planet, or one of the rest."""

Building = Literal["outpost", "city", "starbase", "lab", "colony", "facility"]
TurnAction = Literal["move", "deploy", "build", "interact", "recruit", "recall", "mine", "develop"]
Manoeuvre = Literal["launch", "land", "explore", "reposition", "artifact", "wormhole"]
Module = Literal[
    "libraries", "warships", "random-tiles", "random-techs", "sublight", "megastructures", "empires", "mines"
]
Ending = Literal["pool", "settled", "stalled", "won", "lost"]

Perk = Literal[
    "moves", "deploys", "interactions", "free-launch", "free-landing",
    "steady-hand", "edge-proof", "ram-proof", "ram-vp",
    "long-range", "gunnery", "siege", "plunder", "armour", "shields", "lab-defence",
    "blockade-proof", "capacity", "shipyards", "beacons", "garrison", "cheap-starbase",
    "city-units", "city-vp", "explore-vp", "mining",
    "recharge", "reinforce", "blockade-vp", "far-scan",
]  # fmt: skip
"""An effect that lasts: it changes a rule for its owner from then on."""

PlayerEffect = Literal[
    "vp", "energy", "refresh", "drain", "troops", "ships", "retire-ships",
    "free-flicks", "free-builds", "free-deploys", "survey",
]  # fmt: skip
"""An effect that happens once, to the player who gains it."""

PlaceEffect = Literal[
    "settlers", "outpost", "robots", "warship", "storm", "jump", "sabotage", "repulse", "breakthrough",
]  # fmt: skip
"""An effect that happens once, at a place."""

Instant = Literal[PlayerEffect, PlaceEffect]
Effect = Perk | Instant
"""Add a new effect to one of the three kinds above, and mypy names each `match` that must handle it."""

Effects = dict[Effect, Positive]

Measure = Literal[
    "planets", "far-planets", "middle-planets", "relic-planets", "quadrants", "colours", "troops",
    "cities", "starbases", "tech-levels", "top-level", "discoveries", "victories", "warships",
]  # fmt: skip
"""Something countable that a mission or a scenario asks for."""

Source = Literal[
    "troops", "home-planets", "far-planets", "relic-planets", "planets", "colonies", "cities", "spread",
    "symbols", "missions", "megastructures", "markers",
]  # fmt: skip
"""A line of the score sheet."""

Threat = Literal["land", "mass", "warship", "hunt", "bombard", "raid"]
"""What an invasion card makes the guardians do."""


class Section(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, rename="kebab"):
    source: Literal["book", "house"] = "house"


class Named(Section, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=40)] = ""
    """The name to show, for an entry that the message catalogue does not know or that the pack renames."""


class Card(Named, frozen=True, kw_only=True):
    effects: Effects = {}


class MatPlan(Section, frozen=True, kw_only=True):
    size: Length
    planet: Length
    ship: Length
    ring: Length
    short_range: Length
    long_range: Length
    corner: tuple[Length, Length]
    sites: Annotated[tuple[tuple[Length, Length], ...], Meta(min_length=6, max_length=6)]
    full_power: Length
    friction: Annotated[float, Meta(ge=100, le=20000)]
    place_bounce: Share
    ship_bounce: Share


class Tremor(Section, frozen=True, kw_only=True):
    bearing: Annotated[float, Meta(ge=0, le=45)]
    bearing_growth: Annotated[float, Meta(ge=0, le=45)]
    power: Annotated[float, Meta(ge=0, le=50)]
    scale: dict[Literal["none", "steady", "normal", "shaky"], Annotated[float, Meta(ge=0, le=3)]]
    by_eye: Share = 0.4
    """The share of it that is left to a player who aims by eye, and so brings errors of their own."""


class Hull(Card, frozen=True, kw_only=True):
    """A kind of ship. Its effects are perks that hold for that ship alone."""

    attack: Count
    defence: Count


class Blueprint(Section, frozen=True, kw_only=True):
    count: Count
    defence: Count
    troops: Count = 0
    ships: Count = 0
    """The ships that it costs.

    Such a building is in orbit: it takes no room, and a planet has one at most.
    """

    replaces: Building | None = None
    deploys: bool = False
    research: bool = False
    unlocks: list[Literal["troop", "ship"]] = []
    locks: Count | None = None
    """How many of these buildings unlock a unit and an energy. If it is None, each one unlocks a unit."""

    symbols: list[Count] = []
    per_planet: Positive | None = None
    doubled_planets: Count = 0


class Technology(Card, frozen=True, kw_only=True):
    colour: Colour
    level: Annotated[int, Meta(ge=1, le=4)]
    side: Literal["a", "b"] = "a"
    ship: Id | None = None


class Ruleset(Section, frozen=True, kw_only=True):
    home: Literal["gate", "homeworld"]
    colours: Annotated[list[Colour], Meta(min_length=1, max_length=4)]
    ships: Annotated[int, Meta(ge=1, le=8)]
    troops: Positive
    energy: Count
    max_ships: Annotated[int, Meta(ge=1, le=20)]
    max_troops: Positive
    capacity: Positive
    actions: dict[TurnAction, Positive]
    boostable: list[TurnAction]
    manoeuvres: dict[Manoeuvre, Annotated[int, Meta(ge=0, le=1)]]
    """The manoeuvres that are allowed, each with the steps of a Move that it costs."""

    max_manoeuvres: Positive
    discovery_tiles: bool
    relic_limit: Count
    missions: Count
    landing_reveals: bool
    scanning: bool
    labs_develop: bool
    any_collision_rams: bool
    knocked_off_return: bool
    attacks_follow: list[TurnAction]
    """The actions after which a player may attack. It is empty if attacks may close any turn."""

    attacks_compulsory: bool
    loot: Literal["defence", "items"]
    mining: list[Count] = []
    """The VP for giving up one troop, two troops and so on."""

    closer_plays_again: bool
    scoring: dict[Source, Count]
    troops_per_vp: Positive = 2
    spread: list[Count] = []
    """The VP for cities in one quadrant, two quadrants and so on."""

    buildings: dict[Building, Blueprint]
    technologies: dict[Id, Technology]
    row_bonuses: dict[Annotated[str, Meta(pattern=r"^[1-4]\Z")], Card] = {}


class Layout(Section, frozen=True, kw_only=True):
    """A map. Each quadrant's stack is shuffled over those of its sites that hold nothing else."""

    homes: Annotated[list[Literal["A", "B", "C", "D"]], Meta(min_length=1, max_length=4)]
    pool: Count
    stacks: dict[Literal["A", "B", "C", "D"], list[Site]]
    empty: list[Label] = []
    wormholes: list[tuple[Label, Label]] = []
    robots: dict[Label, Annotated[int, Meta(ge=1, le=3)]] = {}
    warships: Annotated[list[Label], Meta(max_length=8)] = []
    head_start: dict[Literal["A", "B", "C", "D"], Effects] = {}


class Mode(Section, frozen=True, kw_only=True):
    rules: Literal["new-era", "classic"]
    endings: list[Literal["pool", "settled"]]
    modules: list[Module]
    maps: dict[Seats, Id] = {}
    """The map for each number of players. A mode without maps plays the solo scenarios."""


class Tile(Card, frozen=True, kw_only=True):
    kind: Literal["event", "relic"]
    copies: Annotated[int, Meta(ge=0, le=24)] = 1
    module: Module | None = None


class Mission(Named, frozen=True, kw_only=True):
    card: Positive
    side: Literal["a", "b"]
    needs: Annotated[dict[Measure, Positive], Meta(min_length=1)]
    first: Count
    others: Count
    short: bool = False
    """Whether it is drawn in a short game, and in no other."""


class Library(Card, frozen=True, kw_only=True):
    place: Label


class Megastructure(Card, frozen=True, kw_only=True):
    ships: Positive
    vp: Count


class Mines(Section, frozen=True, kw_only=True):
    count: Count
    reach: Length
    vp: Count


class Stock(Section, frozen=True, kw_only=True):
    robots: Count
    warships: Annotated[int, Meta(ge=0, le=12)]
    markers: Count


class Guardians(Section, frozen=True, kw_only=True):
    robot_defence: Count
    stand_at: Positive
    patrol: Length
    stock: Stock


class Invasion(Named, frozen=True, kw_only=True):
    threats: dict[Threat, Annotated[int, Meta(ge=1, le=9)]] = {}


class Scenario(Named, frozen=True, kw_only=True):
    map: Id
    goal: Annotated[dict[Measure, Positive], Meta(min_length=1)]
    deck: dict[Id, Count]
    stock: Stock
    origin: Label
    """Where the invasion comes from."""


class Tutorial(Section, frozen=True, kw_only=True):
    pool: Share = 0.3
    """The share of the map's VP pool that the tutorial is played with."""

    missions: Annotated[list[Id], Meta(max_length=4)] = []
    """The missions of the tutorial, which no other game draws."""


class ShortGame(Section, frozen=True, kw_only=True):
    """How a short game of New Era is set up."""

    maps: dict[Seats, Id]
    head_starts: dict[Seats, Annotated[list[Effects], Meta(max_length=4)]] = {}
    """For each number of players, what each of them gains at the start, in turn order."""


class Pack(Section, frozen=True, kw_only=True):
    mat: MatPlan
    tremor: Tremor
    stall_rounds: Positive
    short_pool: Share
    modes: dict[Literal["new-era", "classic", "solo"], Mode]
    rules: dict[Literal["new-era", "classic"], Ruleset]
    maps: dict[Id, Layout]
    hulls: dict[Id, Hull]
    tiles: dict[Id, Tile]
    missions: dict[Id, Mission]
    guardians: Guardians
    libraries: dict[Id, Library]
    megastructures: dict[Id, Megastructure]
    empires: dict[Id, Card]
    mines: Mines
    invasions: dict[Id, Invasion]
    scenarios: dict[Annotated[str, Meta(pattern=r"^[1-6]\Z")], Scenario]
    tutorial: Tutorial = Tutorial()
    short_game: ShortGame | None = None
    """Without it, a short game differs from a full one only in its pool."""

    def mode(self, name: str) -> Mode:
        return next(mode for key, mode in self.modes.items() if key == name)
