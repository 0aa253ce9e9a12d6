"""The private panel in which a player gives their routine a destination, and territories to build on."""

from typing import get_args

from msgspec.structs import replace

from bot.games import plans
from bot.games.neutronium import destinations
from bot.games.neutronium.names import Names, Scene
from bot.games.screens import CHOICE_LIMIT, Choice, Item, Menu, Picker, Row, Screen
from bot.text.sanitize import clip
from engine.moves import Seat
from engine.neutronium import economy
from engine.neutronium.decisions import Resting
from engine.neutronium.places import place_at, space_of
from engine.neutronium.route_planner import best_route
from engine.neutronium.routine import itinerary
from engine.neutronium.routine.itinerary import Itinerary, Spending
from engine.neutronium.state import Universe


def panel(scene: Scene, seat: Seat, stored: Itinerary | None) -> Screen:
    say, universe = scene.say, scene.view.universe
    if universe.decision is None or isinstance(universe.decision, Resting):
        return Screen("\n".join([say("itinerary-title"), say("itinerary-no-map")]))
    _, plan = itinerary.review(universe, seat, stored or itinerary.blank(universe))
    lines = [say("itinerary-title"), *_about_destination(scene, seat, plan)]
    rows: list[Row] = []
    if itinerary.destinations(universe):
        rows.append(_destination_menu(scene, seat, plan))
    if plan.destination:
        rows.append(_spending_menu(scene, plan))
    if sites := _open_sites(universe, seat):
        chosen = [tile for tile in plan.build_on if tile in sites]
        upgrades = int(universe.allows("colonies"))
        lines.append(say("itinerary-build", count=len(chosen), tiles=say.join(chosen), upgrades=upgrades))
        items = [_site(scene, seat, tile, plan) for tile in sites]
        then = plans.give(replace(plan, build_on=()), "build_on")
        rows.append(Picker(say("itinerary-build-pick"), items, then))
    return Screen("\n".join([*lines, say("itinerary-small-print")]), rows)


def _open_sites(universe: Universe, seat: Seat) -> list[str]:
    """Where the player could still build. In a level without colonies, that is only on free territories."""
    sites = itinerary.building_sites(universe, seat)
    return [tile for tile in sites if universe.allows("colonies") or tile not in universe.holdings]


def _about_destination(scene: Scene, seat: Seat, plan: Itinerary) -> list[str]:
    say, names, universe = scene.say, Names.for_text(scene), scene.view.universe
    if not plan.destination:
        return [say("itinerary-nowhere", known=len(itinerary.destinations(universe)))]
    goal = space_of(universe, plan.destination)
    route = best_route(names.pack, universe, seat, goal, paying=plan.spend != "nothing")
    return [
        say("itinerary-heading", place=names.tile(plan.destination), moves=len(route.legs) if route else 0)
    ]


def _destination_menu(scene: Scene, seat: Seat, plan: Itinerary) -> Menu:
    say, names, universe = scene.say, Names.for_labels(scene), scene.view.universe

    def choice(tile: str) -> Choice:
        place = place_at(names.pack, universe, space_of(universe, tile)) if tile else None
        return Choice(
            say("itinerary-destination", place=names.tile(tile)) if tile else say("itinerary-no-destination"),
            plans.give(plan.heading_for(universe, tile)),
            clip(destinations.outlook(names, universe, seat, place), CHOICE_LIMIT) if place else "",
            selected=tile == plan.destination,
        )

    return Menu(say("button-plan"), [choice(tile) for tile in ("", *itinerary.destinations(universe))])


def _spending_menu(scene: Scene, plan: Itinerary) -> Menu:
    say, nn = scene.say, economy.foresight_cost(scene.game.pack, scene.view.universe)
    choices = [
        Choice(
            say(f"itinerary-spend-{spend}", nn=nn),
            plans.give(replace(plan, spend=spend)),
            selected=spend == plan.spend,
        )
        for spend in get_args(Spending)
    ]
    return Menu(say("itinerary-spend"), choices)


def _site(scene: Scene, seat: Seat, tile: str, plan: Itinerary) -> Item:
    names, universe = Names.for_labels(scene), scene.view.universe
    status = "mine" if tile in universe.holdings else "free" if tile in universe.tiles else "hidden"
    about = scene.say("itinerary-site", status=status, nn=economy.base_cost(names.pack, universe, tile))
    return Item(names.tile(tile), tile, about, selected=tile in plan.build_on)
