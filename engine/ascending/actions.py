"""Every move. A turn's first step chooses its action, and a step beyond the action's count boosts it."""

from typing import Literal

from engine.ascending.pack import Building, Colour
from engine.moves import Action

Intent = Literal["orbit", "range", "ram"]


class Shot(Action, frozen=True):
    """A form, not listed among the options. Only `ship`, `bearing` and `power` are needed."""

    ship: int
    bearing: float
    power: float
    launch: int | None = None
    """First launch the ship, which is in supply, from this planet."""

    spot: int | None = None
    """First put the ship on this spot of its orbit."""

    land: bool = False
    """Afterwards explore where it arrives, and land unless it missed its target, as the rules allow."""

    intent: Intent | None = None
    target: int | None = None
    """The place or ship aimed at. With `intent` it names the shot, and changes nothing."""


class Flick(Shot, frozen=True):
    """Free from the orbit of an artifact that has not worked this turn."""


class Cruise(Shot, frozen=True):
    """Sublight movement in place of a flick: no tremor, and `power` is a percentage of long range."""


class Launch(Action, frozen=True):
    place: int
    ship: int
    spot: int | None = None


class Land(Action, frozen=True):
    ship: int


class Explore(Action, frozen=True):
    ship: int
    land: bool = False
    """Land too, if what is found allows it."""


class Reposition(Action, frozen=True):
    """A form, since a shot repositions its ship anyway."""

    ship: int
    spot: int


class Jump(Action, frozen=True):
    """Through the wormhole that the ship orbits."""

    ship: int
    spot: int | None = None


class DeployTroops(Action, frozen=True):
    """One step a troop. In Classic this is Recruit."""

    place: int
    count: int = 1


class DeployShips(Action, frozen=True):
    """One step a ship."""

    place: int
    ships: tuple[int, ...]
    spot: int | None = None


class LayMine(Action, frozen=True):
    """A step of Deploy: leaves a proximity mine where the ship is."""

    ship: int


class Recall(Action, frozen=True):
    place: int
    count: int = 1


class Mine(Action, frozen=True):
    place: int
    troops: int


class Build(Action, frozen=True):
    place: int
    building: Building
    choice: Colour | Literal["troop", "ship"] | None = None
    """The colour for a relic planet, or what a city adds where there is a choice."""


class BuildMegastructure(Action, frozen=True):
    place: int
    megastructure: str


class Develop(Action, frozen=True):
    colour: Colour


class UseRelic(Action, frozen=True):
    relic: str
    place: int | None = None


class TakeRelic(Action, frozen=True):
    relic: str


class ClaimMission(Action, frozen=True):
    mission: str


class Study(Action, frozen=True):
    """At the ancient library of this place."""

    place: int


class EndTurn(Action, frozen=True):
    """Attacks these places and ships, if any, and passes the turn on."""

    targets: tuple[int, ...] = ()


AnyAction = (
    Flick | Cruise | Launch | Land | Explore | Reposition | Jump
    | DeployTroops | DeployShips | LayMine | Recall | Mine
    | Build | BuildMegastructure | Develop
    | UseRelic | TakeRelic | ClaimMission | Study | EndTurn
)  # fmt: skip
