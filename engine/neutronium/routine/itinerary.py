"""The plan that a player can add to their routine: where to head, and where to build."""

from typing import Literal

from msgspec.structs import replace

from engine.moves import Refused, Seat
from engine.neutronium.board import CORE
from engine.neutronium.places import Place, owner_of
from engine.neutronium.state import Universe
from engine.plans import Plan, Stop

Spending = Literal["nothing", "np", "np-and-rerolls"]


class Itinerary(Plan, frozen=True):
    level: int
    replayed: bool = False
    """With `level`, this names the map for which the itinerary was made."""

    destination: str = ""
    """The territory, or the Core, to head for."""

    owner: Seat | None = None
    """Who held the destination when it was chosen."""

    spend: Spending = "np"
    """What may be spent on the way there."""

    build_on: tuple[str, ...] = ()
    """The territories on which a base is built, and then upgraded, whenever that is possible."""

    def fits(self, universe: Universe) -> bool:
        return (self.level, self.replayed) == (universe.level, universe.replayed)

    def heading_for(self, universe: Universe, tile: str) -> "Itinerary":
        return replace(self, destination=tile, owner=holder(universe, tile))


def blank(universe: Universe) -> Itinerary:
    return Itinerary(universe.level, universe.replayed)


def holder(universe: Universe, tile: str) -> Seat | None:
    return owner_of(universe, Place("territory", tile))


def destinations(universe: Universe) -> list[str]:
    return sorted(tile for tile in universe.tiles if tile)


def building_sites(universe: Universe, seat: Seat) -> list[str]:
    """The territories, face up or not, that are free or the player's own."""
    tiles = universe.grid.tiles if universe.allows("building") else ()
    return sorted(tile for tile in tiles if tile != CORE and holder(universe, tile) in (None, seat))


def check(universe: Universe, seat: Seat, plan: Itinerary) -> None:
    known = plan.destination in ("", *destinations(universe))
    if not (plan.fits(universe) and known and set(plan.build_on) <= set(building_sites(universe, seat))):
        raise Refused("itinerary-outdated")
    if plan.owner != holder(universe, plan.destination):
        raise Refused("itinerary-outdated")


def review(universe: Universe, seat: Seat, plan: Itinerary) -> tuple[Stop | None, Itinerary]:
    """Why the itinerary no longer holds, if it does not, and the part of it that still does."""
    if not plan.fits(universe):
        return Stop("new-map") if plan.destination or plan.build_on else None, blank(universe)
    stop, open_to_me = None, building_sites(universe, seat)
    if lost := [tile for tile in plan.build_on if tile not in open_to_me]:
        stop = Stop("site-taken", {"tile": lost[0], "seat": universe.holdings[lost[0]].owner})
        plan = replace(plan, build_on=tuple(tile for tile in plan.build_on if tile not in lost))
    if (owner := holder(universe, plan.destination)) != plan.owner:
        stop = Stop("destination-changed", {"tile": plan.destination, "mine": int(owner == seat)})
        plan = plan.heading_for(universe, "")
    return stop, plan
