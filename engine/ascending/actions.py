"""Every move. A turn's first step chooses its action, and a step beyond the action's count boosts it."""

from typing import Literal

from msgspec.structs import astuple

from engine.ascending.pack import Building, Colour
from engine.moves import Action

Intent = Literal["orbit", "range", "ram"]


class Shot(Action, frozen=True):
    """The fields of a flick or a cruise. Shots are too many to be listed among a seat's options."""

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

    def as_flick(self) -> "Flick":
        return Flick(*astuple(self))


class Flick(Shot, frozen=True):
    """A shot with the tremor. It costs nothing from the orbit of an artifact not yet used this turn."""


class Cruise(Shot, frozen=True):
    """Sublight movement in place of a flick. It has no tremor, and `power` is a percentage of long range."""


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
    """Moves a ship to another spot of its orbit.

    It is not listed among the options, as a shot includes it.
    """

    ship: int
    spot: int


class Jump(Action, frozen=True):
    """Moves a ship through the wormhole that it orbits."""

    ship: int
    spot: int | None = None


class DeployTroops(Action, frozen=True):
    """Puts troops from supply on a planet, for one step each. In Classic this is Recruit."""

    place: int
    count: int = 1


class DeployShips(Action, frozen=True):
    """Puts ships from supply into an orbit, for one step each."""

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
    """Gains the effect of the ancient library at this place."""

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
