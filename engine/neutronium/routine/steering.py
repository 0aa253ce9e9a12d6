"""How a routine changes where its hero lands: towards a destination, or else by its rule for rerolls."""

from msgspec.structs import replace

from engine.neutronium import actions as do
from engine.neutronium import economy, landing_actions, roll_and_np_options
from engine.neutronium.board import DIE, Space
from engine.neutronium.computer import turn_choices
from engine.neutronium.computer.landing_values import LandingValues
from engine.neutronium.decisions import Rolled, Starting
from engine.neutronium.pack import Nn
from engine.neutronium.places import leads_to, owner_of, place_at, space_of
from engine.neutronium.route_planner import Leg, best_route
from engine.neutronium.routine.itinerary import Itinerary

Changes = list[do.AnyAction]
"""The moves that would change the landing, the best first. There are none if it is best left alone."""


def first_leg(values: LandingValues, plan: Itinerary) -> Leg | None:
    """The next move on the likeliest way to the destination, if there is a destination and a known way."""
    if not plan.destination:
        return None
    universe = values.universe
    if plan.spend == "np":
        # The planner rerolls wherever the player can afford it.
        players = [replace(p, nn=-1) if p is values.worth.me else p for p in universe.players]
        universe = replace(universe, players=players)
    goal = space_of(universe, plan.destination)
    route = best_route(values.pack, universe, values.seat, goal, paying=plan.spend != "nothing")
    return route.legs[0] if route else None


def along(values: LandingValues, decision: Starting | Rolled, leg: Leg) -> Changes:
    pack, universe, here = values.pack, values.universe, values.worth.me.space
    hits = [roll for roll in DIE if leads_to(pack, universe, here, roll) == leg.space]
    if isinstance(decision, Rolled):
        if leg.method == "reroll":
            return [do.Reroll()]
        steps = (roll - decision.roll for roll in hits if leg.method == "correction")
        wanted: Changes = [do.Correct(step) for step in steps]
        return [
            move for move in roll_and_np_options.after_the_roll(pack, universe, decision) if move in wanted
        ]
    if leg.method == "rotation":
        return [do.Rotate(place_at(pack, universe, here).tile, leg.thirds)]
    if leg.avoid:
        return [do.SetCourse(leg.avoid)]
    return [do.Steer(hits[0])] if leg.method == "full-control" else []


def by_rule(values: LandingValues, decision: Starting | Rolled, rule: str) -> Changes:
    if rule == "never":
        return []
    if isinstance(decision, Starting):
        rated = turn_choices.before_the_roll(values, decision) if rule == "worth-it" else ()
        kinds = do.SetCourse | do.Steer | do.Rotate
        return better_than(0, [choice for choice in rated if isinstance(choice[1], kinds)])
    space = landing_actions.destination(values.pack, values.universe, decision)
    if rule == "tribute" and not tribute_at(values, space):
        return []
    ((staying, _), _), *changes = turn_choices.on_landing(values, decision)
    return better_than(staying, changes)


def better_than(least: float, choices: list[turn_choices.Choice]) -> Changes:
    return [action for (gain, _), action in sorted(choices, key=lambda c: -c[0][0]) if gain > least]


def tribute_at(values: LandingValues, space: Space) -> Nn:
    place = place_at(values.pack, values.universe, space)
    mine = owner_of(values.universe, place) in (None, values.seat)
    return 0 if mine else economy.tribute_due(values.pack, values.universe, place)
