"""Everything that can happen. A `seat` may be `GUARDIANS` where a docstring says so."""

from typing import ClassVar, Literal

from engine.ascending.actions import Intent
from engine.ascending.pack import Building, Colour, Ending, Instant, Site, Source, TurnAction
from engine.ascending.physics import Contact, Point, Waypoint
from engine.ascending.state import Ship
from engine.moves import Event, Seat, Secret

Reason = Literal[
    "attack", "technology", "mining", "effect", "mine", "ram-vp", "city-vp", "explore-vp", "blockade-vp"
]  # fmt: skip
Loss = Literal["ram", "edge", "mine", "storm", "repulse", "retired"]


class Revealing(Event, frozen=True):
    reveals: ClassVar[bool] = True


class EmpireChosen(Event, frozen=True):
    seat: Seat
    empire: str


class TurnBegan(Event, frozen=True):
    seat: Seat
    round: int


class Passed(Event, frozen=True):
    """The turn ended without an action or an attack."""

    seat: Seat


class Boosted(Event, frozen=True):
    seat: Seat
    action: TurnAction
    energy: int
    left: int


class Flicked(Revealing, frozen=True):
    """A player or the guardians flicked a ship. Rams and losses follow as events of their own."""

    seat: Seat
    ship: int
    bearing: float
    power: float
    true_bearing: float
    true_power: float
    """`true_bearing` and `true_power` are the shot as the tremor changed it."""

    intent: Intent | None
    target: int | None
    on_target: bool
    orbit: int | None
    """The orbit in which the ship came to rest, unless it was lost."""

    ships: list[Ship]
    """Every ship on the mat just before the flick."""

    paths: dict[int, list[Waypoint]]
    contacts: list[Contact]
    lost: list[int]
    """Ships that leave the mat at the end of their path, rammed, mined or over the edge."""


class Cruised(Event, frozen=True):
    seat: Seat
    ship: int
    start: Point
    end: Point
    orbit: int | None


class Rammed(Event, frozen=True):
    """A ship of a player or of the guardians rammed an enemy ship."""

    seat: Seat
    ship: int
    victim: int
    lost: list[int]


class ShipLost(Event, frozen=True):
    """A ship was lost other than by a ram or an attack. `seat` is its owner, perhaps the guardians."""

    seat: Seat
    ship: int
    cause: Loss


class PutBack(Event, frozen=True):
    """A ship went over the edge and returns to it. `seat` is its owner, perhaps the guardians."""

    seat: Seat
    ship: int


class ArtifactUsed(Event, frozen=True):
    seat: Seat
    place: int


class Launched(Event, frozen=True):
    seat: Seat
    ship: int
    place: int


class Landed(Event, frozen=True):
    seat: Seat
    ship: int
    place: int


class Repositioned(Event, frozen=True):
    """A ship moved within its orbit. A shot that includes this does not emit the event."""

    seat: Seat
    ship: int
    place: int
    spot: int


class Jumped(Event, frozen=True):
    seat: Seat
    ship: int
    origin: int
    place: int


class Discovered(Revealing, frozen=True):
    """A player or the guardians turned a place face up. An event tile does nothing for the guardians."""

    seat: Seat
    place: int
    site: Site
    tile: str | None


class Scanned(Secret, frozen=True):
    place: int
    site: Site


class RelicFound(Event, frozen=True):
    """A player or the guardians found a relic."""

    seat: Seat
    relic: str
    archived: bool


class RelicUsed(Event, frozen=True):
    seat: Seat
    relic: str
    place: int | None


class RelicTaken(Event, frozen=True):
    seat: Seat
    relic: str


class EffectApplied(Event, frozen=True):
    """A one-off effect that has no event of its own happened, `amount` times over."""

    seat: Seat
    effect: Instant
    amount: int
    place: int | None


class TroopsDeployed(Event, frozen=True):
    seat: Seat
    place: int
    count: int


class ShipDeployed(Event, frozen=True):
    seat: Seat
    ship: int
    place: int


class MineLaid(Event, frozen=True):
    seat: Seat
    ship: int


class Recalled(Event, frozen=True):
    seat: Seat
    place: int
    count: int


class Mined(Event, frozen=True):
    seat: Seat
    place: int
    troops: int


class Built(Event, frozen=True):
    seat: Seat
    place: int
    building: Building


class Unlocked(Event, frozen=True):
    """What a new building adds to supply."""

    seat: Seat
    troops: int
    ships: int
    energy: int


class Terraformed(Event, frozen=True):
    seat: Seat
    place: int
    colour: Colour


class Developed(Event, frozen=True):
    seat: Seat
    colour: Colour
    level: int
    technology: str
    hull: str | None
    """The advanced ship that comes with it."""


class RowCompleted(Event, frozen=True):
    seat: Seat
    level: int


class MegastructureBuilt(Event, frozen=True):
    seat: Seat
    place: int
    megastructure: str


class MissionClaimed(Event, frozen=True):
    seat: Seat
    mission: str
    first: bool
    vp: int


class Studied(Event, frozen=True):
    seat: Seat
    place: int
    library: str


class VpTaken(Event, frozen=True):
    seat: Seat
    vp: int
    reason: Reason
    pool: int


class ShipDestroyed(Event, frozen=True):
    seat: Seat
    victim: int
    attack: int
    defence: int


class PlanetFell(Event, frozen=True):
    """An attack cleared a planet. `owner` is the player who held it, or the guardians."""

    seat: Seat
    place: int
    owner: Seat
    attack: int
    defence: int


class RobotsFled(Event, frozen=True):
    origin: int
    place: int | None
    """Where the robots went, or None if they were destroyed."""

    robots: int


class RobotsLanded(Event, frozen=True):
    place: int
    robots: int


class WarshipArrived(Event, frozen=True):
    ship: int
    place: int


class InvasionDrawn(Revealing, frozen=True):
    card: str


class RaidRepelled(Event, frozen=True):
    place: int
    attack: int
    defence: int


class PlanetDestroyed(Event, frozen=True):
    """The guardians destroyed a planet for the rest of the game."""

    place: int
    markers_left: int


class Overrun(Event, frozen=True):
    """The guardians had to place more pieces of a kind than they had left, which loses a scenario."""

    piece: Literal["robots", "warships", "markers"]


class LastRound(Event, frozen=True):
    ending: Ending
    turns: int


class GameEnded(Revealing, frozen=True):
    ending: Ending
    sheets: list[dict[Source, int]]
    """By seat, every VP by its source, in the order of scoring."""

    places: list[int]


AnyEvent = (
    EmpireChosen | TurnBegan | Passed | Boosted
    | Flicked | Cruised | Rammed | ShipLost | PutBack
    | ArtifactUsed | Launched | Landed | Repositioned | Jumped | Discovered | Scanned
    | RelicFound | RelicUsed | RelicTaken | EffectApplied
    | TroopsDeployed | ShipDeployed | MineLaid | Recalled | Mined
    | Built | Unlocked | Terraformed | Developed | RowCompleted | MegastructureBuilt
    | MissionClaimed | Studied | VpTaken | ShipDestroyed | PlanetFell
    | RobotsFled | RobotsLanded | WarshipArrived | InvasionDrawn | RaidRepelled | PlanetDestroyed | Overrun
    | LastRound | GameEnded
)  # fmt: skip
