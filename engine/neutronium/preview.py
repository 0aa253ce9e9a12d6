"""What a legal move will do and cost, as far as public facts tell. Labels are worded from it."""

from typing import Literal

import msgspec

from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import capture, combat, deck, economy, landing_actions, ownership, roll_and_np_options
from engine.neutronium.board import Space
from engine.neutronium.decisions import Arrived, Exploring, Rolled, Victorious
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.places import Place, leads_to, owner_of, place_at
from engine.neutronium.state import Universe


class Preview(msgspec.Struct):
    place: Place | None = None
    """Where the hero lands, for a landing action, Full Control and a Correction."""

    owner: Seat | None = None
    nn: Nn = 0
    np: int = 0
    cards: int = 0
    units: int = 0
    """`nn`, `np`, `cards` and `units` are the move's own price (negative) or yield, without any card sales
    that pay for a base."""

    turns: int = 0
    attack: int = 0
    defence: int = 0
    income: Nn = 0
    """The income of the territory, or of all the player's ports, after the move."""

    builds: Literal["", "base", "port", "upgrade"] = ""
    """What a card builds on its target."""

    colonies: int = 0
    station: bool = False
    """Whether the territory has a station after an upgrade, as `colonies` is its number of colonies."""


def landing_space(pack: Pack, universe: Universe, seat: Seat, action: do.AnyAction) -> Space | None:
    """Where the hero lands, for a landing action, Full Control and a Correction."""
    decision, here = universe.decision, universe.players[seat].space
    space = None
    if isinstance(action, do.Steer):
        space = leads_to(pack, universe, here, action.roll)
    elif isinstance(action, do.Correct) and isinstance(decision, Rolled):
        space = leads_to(pack, universe, here, decision.roll + action.step)
    elif isinstance(action, landing_actions.LandingAction | do.Explore) and isinstance(decision, Exploring):
        space = decision.space_on(landing_actions.segment_for(action))
    elif isinstance(action, landing_actions.LandingAction | do.Explore) and isinstance(
        decision, Rolled | Arrived
    ):
        space = landing_actions.destination(pack, universe, decision)
    return space


def preview(pack: Pack, universe: Universe, seat: Seat, action: do.AnyAction) -> Preview:
    space = landing_space(pack, universe, seat, action)
    if isinstance(action, do.PlayCard):
        shown = _card(pack, universe, seat, action)
    elif space is None:
        shown = _without_moving(pack, universe, action)
    else:
        place = place_at(pack, universe, space)
        shown = _on_landing(pack, universe, seat, action, place)
        shown.place, shown.owner = place, owner_of(universe, place)
    if isinstance(action, roll_and_np_options.NavigationAction):
        shown.np = -roll_and_np_options.np_cost(pack, universe, seat, type(action))
    return shown


def _on_landing(pack: Pack, universe: Universe, seat: Seat, action: do.AnyAction, place: Place) -> Preview:
    tile = place.tile
    match action:
        case do.Draw():
            return Preview(cards=1)
        case do.Loot():
            return Preview(nn=economy.loot(pack, universe))
        case do.VisitCore():
            return Preview(nn=economy.enrichment(pack, universe, seat))
        case do.BuildBase():
            return Preview(
                nn=-economy.base_cost(pack, universe, tile), income=pack.territories[tile].income[0]
            )
        case do.BuildPort() | do.SpendOnPort():
            income = economy.income_of_ports(pack, len(ownership.ports_of(universe, seat)) + 1)
            return Preview(cards=0 if action == do.BuildPort(free=True) else -1, income=income)
        case do.Upgrade() | do.SpendOnUpgrade():
            steps = action.steps if isinstance(action, do.Upgrade) else 1
            after = ownership.upgrades_open(pack, universe, tile)[steps - 1]
            income = pack.territories[tile].income[after.tier]
            return Preview(cards=-steps, income=income, colonies=after.colonies, station=after.station)
        case do.PayTribute():
            return Preview(nn=-economy.tribute_due(pack, universe, place))
        case do.BeginCapture():
            turns = capture.turns_to_wait(pack, universe, seat, tile)
            return Preview(nn=-economy.tribute_due(pack, universe, place), turns=turns)
        case do.Attack(units):
            fight = combat.fight_over(pack, universe, seat, place, units)
            return Preview(units=-units, attack=fight.attack, defence=fight.defence)
    return Preview()


def _card(pack: Pack, universe: Universe, seat: Seat, action: do.PlayCard) -> Preview:
    played, tile = pack.cards[action.card], action.target
    match played.aimed:
        case "upgrade-afar":
            after = ownership.upgrades_open(pack, universe, tile)[: played.effects["upgrade-afar"]][-1]
            income = pack.territories[tile].income[after.tier]
            return Preview(
                cards=-1, builds="upgrade", income=income, colonies=after.colonies, station=after.station
            )
        case "claim-afar":
            nn, income = economy.base_cost(pack, universe, tile), pack.territories[tile].income[0]
            return Preview(cards=-1, builds="base", nn=-nn, income=income)
        case "port-afar":
            income = economy.income_of_ports(pack, len(ownership.ports_of(universe, seat)) + 1)
            return Preview(cards=-1, builds="port", income=income)
        case "jump-home" | "jump-core" | None:
            return Preview(cards=-1)


def _without_moving(pack: Pack, universe: Universe, action: do.AnyAction) -> Preview:
    money, decision = pack.money, universe.decision
    match action:
        case do.Reroll():
            return Preview(nn=-economy.foresight_cost(pack, universe))
        case do.SellCard():
            return Preview(nn=money.card, cards=-1)
        case do.SellCards(cards):
            return Preview(nn=cards * money.card, cards=-cards)
        case do.SellUpgrade() | do.SellPort():
            return Preview(nn=money.upgrade)
        case do.SellTerritory(tile):
            return Preview(nn=economy.sale_price(pack, universe, tile))
        case do.FreeColony(tile):
            colonies = universe.holdings[tile].colonies + 1
            return Preview(income=pack.territories[tile].income[colonies], colonies=colonies)
        case do.PayMega(payments):
            return Preview(nn=-payments * pack.mega_structure.payment)
        case do.AcceptFate():
            return Preview(nn=deck.paradox_reward(pack, universe))
        case do.PostponeFate():
            return Preview(nn=-money.fate_postponed)
        case do.Occupy() if isinstance(decision, Victorious):
            return Preview(units=-combat.units_to_occupy(decision.fight))
        case do.Raze():
            return Preview(units=-1)
    return Preview()
