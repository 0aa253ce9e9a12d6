"""The computer's rated choices before the roll and on landing."""

from collections.abc import Iterator
from math import inf

from msgspec.structs import replace

from engine.neutronium import actions as do
from engine.neutronium import (
    economy,
    landing_actions,
    legal_moves,
    ownership,
    roll_and_np_options,
    trade_reservations,
)
from engine.neutronium.board import DIE
from engine.neutronium.computer.landing_values import LandingValues
from engine.neutronium.computer.reasons import Rating
from engine.neutronium.decisions import Exploring, Rolled, Starting
from engine.neutronium.pack import Aimed, Instant
from engine.neutronium.places import Place, leads_to, place_at, space_of

Choice = tuple[Rating, do.AnyAction]

RESERVE = 50
"""The Nn kept back from the Mega-Structure for bases and rerolls, beyond the dearest tribute."""


def before_the_roll(landings: LandingValues, decision: Starting) -> Iterator[Choice]:
    """The moves open before the roll, each rated by what it gains over just rolling."""
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    yield (0, "roll"), do.Roll()
    for action in legal_moves.answers(pack, universe, decision, landings.view.hand):
        match action:
            case do.PlayCard(card, target):
                gain, reason = _card(landings, card, target)
                yield (gain - worth.card(card), reason), action
            case do.FreeColony(tile):
                holding = universe.holdings[tile]
                yield worth.upgrading(tile, replace(holding, colonies=holding.colonies + 1)), action
            case do.PayMega(payments):
                yield (payments if can_spare(landings, payments) else -inf, "mega-payment"), action
            case do.Scout() | do.SetCourse() | do.Rotate() | do.Steer():
                gain, reason = _navigation(landings, action)
                yield (gain - _np_spent(landings, type(action)), reason), action


def can_spare(landings: LandingValues, payments: int) -> bool:
    worth, plan = landings.worth, landings.pack.mega_structure
    me = worth.me
    missing = worth.stations_wanted + len(plan.sectors) - len(me.mega.sectors)
    if not missing or worth.prospects < 0.6:
        return True
    if worth.profile.pays_late and worth.prospects == 1:
        # With one tick missing it pays, so that the tick wins on the spot.
        left = me.nn - (plan.payments - me.mega.payments) * plan.payment
        return left >= (RESERVE / 2 if missing == 1 else 2 * RESERVE + worth.dearest_tribute)
    return me.nn - payments * plan.payment >= RESERVE + worth.dearest_tribute


def _np_spent(landings: LandingValues, kind: type[roll_and_np_options.NavigationAction]) -> float:
    pack, worth = landings.pack, landings.worth
    # At the cap, the next NP would be lost anyway.
    spare = worth.me.np == pack.navigation.most
    return (roll_and_np_options.np_cost(pack, landings.universe, worth.seat, kind) - spare) * worth.np


def _navigation(landings: LandingValues, action: roll_and_np_options.NavigationAction) -> Rating:
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    here = worth.me.space
    if isinstance(action, do.Scout):
        ahead = any(leads_to(pack, universe, here, roll) // 3 == action.cell for roll in DIE)
        return 0.1 * worth.new_card * (ahead and worth.final_level), "scout"
    if isinstance(action, do.Rotate) and (here < 0 or universe.tiles[here // 3] != action.tile):
        return -inf, "better-odds"
    faces = landings.faces()
    rolling = landings.with_foresight(faces)
    if isinstance(action, do.Steer):
        return faces[action.roll] - rolling, "better-space"
    if isinstance(action, do.SetCourse):
        return landings.with_foresight(landings.faces(action.avoid)) - rolling, "better-odds"
    assert isinstance(action, do.Rotate)
    turned = landings.with_tile_turned(here // 3, action.thirds)
    return turned.with_foresight(turned.faces()) - rolling, "better-odds"


def _card(landings: LandingValues, card: str, target: str) -> Rating:
    played = landings.pack.cards[card]
    ratings: list[Rating] = [(instant(landings, *effect), "card-pays") for effect in played.instants]
    if aimed := played.aimed:
        ratings.append(_aimed(landings, aimed, played.effects[aimed], target))
    return sum(gain for gain, _ in ratings), max(ratings, default=(0, "card-pays"))[1]


def _aimed(landings: LandingValues, effect: Aimed, amount: int, target: str) -> Rating:
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    match effect:
        case "upgrade-afar":
            return worth.upgrading(target, ownership.upgrades_open(pack, universe, target)[:amount][-1])
        case "claim-afar":
            gain, reason = worth.territory(target)
            return gain - economy.base_cost(pack, universe, target), reason
        case "port-afar":
            return worth.port(len(ownership.ports_of(universe, worth.seat)))
        case "jump-home" | "jump-core":
            return _jump(landings, target), "better-space"


def _jump(landings: LandingValues, tile: str) -> float:
    space = space_of(landings.universe, tile)
    place = place_at(landings.pack, landings.universe, space)
    # The card that pays for the jump cannot pay for an upgrade too.
    open_actions = [
        action for action in landings.actions_at(place) if action != do.Upgrade(landings.worth.me.cards)
    ]
    there = max(landings.rate(action, place)[0] for action in open_actions) + landings.onward(space)
    return there - landings.with_foresight(landings.faces())


def instant(landings: LandingValues, effect: Instant, amount: int) -> float:
    worth = landings.worth
    match effect:
        case "gain-nn":
            return amount
        case "all-gain-nn":
            return amount * (1 - worth.profile.rivalry)
        case "levy":
            return sum(min(amount, other.nn) for other in worth.universe.players if other is not worth.me)
        case "gain-np":
            return worth.np_gain(amount)
        case "draw":
            return amount * worth.new_card
        case "recruit":
            return amount * worth.unit


def on_landing(landings: LandingValues, decision: landing_actions.Landing) -> Iterator[Choice]:
    pack, universe = landings.pack, landings.universe
    if isinstance(decision, Exploring):
        cell, position = divmod(decision.space, 3)
        for action in landing_actions.open_to(pack, universe, decision):
            segment = landing_actions.segment_for(action)
            gain, reason = landings.rate(action, place_at(pack, universe, 3 * cell + segment))
            onward = landings.with_tile_turned(cell, position - segment).onward(3 * cell + segment)
            yield (gain + onward, reason), action
        return
    space = landing_actions.destination(pack, universe, decision)
    (gain, reason), action = _best_action(landings, place_at(pack, universe, space))
    if not isinstance(decision, Rolled):
        yield (gain, reason), action
        return
    faces = landings.faces()
    yield (faces[decision.roll], reason), action
    for action in roll_and_np_options.after_the_roll(pack, universe, decision):
        if isinstance(action, do.Correct):
            yield (
                (faces[decision.roll + action.step] - _np_spent(landings, do.Correct), "better-space"),
                action,
            )
        else:
            yield (landings.reroll(landings.faces(decision.avoided)), "better-odds"), action


def _best_action(landings: LandingValues, place: Place) -> Choice:
    choices: list[Choice] = []
    for action in landings.actions_at(place):
        rating = landings.rate(action, place)
        if isinstance(action, do.Attack) and action.units > landings.worth.me.army:
            choices.append(((rating[0], "recruit"), do.PlayCard(landings.recruits()[0])))
        else:
            choices.append((rating, action))
    allowed = [
        choice for choice in choices if not trade_reservations.forbid(landings.pack, landings.view, choice[1])
    ]
    return max(allowed, key=lambda choice: choice[0][0])
