"""The most helpful reason for refusing a move that is not legal."""

from collections.abc import Sequence

from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium import economy, hands, landing_actions, ownership, roll_and_np_options
from engine.neutronium.board import TERRITORY
from engine.neutronium.decisions import Decision, Exploring, Rolled, Starting
from engine.neutronium.levels import LEVEL_OF, Mechanic
from engine.neutronium.pack import Pack
from engine.neutronium.places import owner_of, place_at
from engine.neutronium.state import Player, Universe

_ACTIONS_OF: dict[Mechanic, tuple[type[do.AnyAction], ...]] = {
    "navigation": (do.Scout, do.SetCourse, do.Rotate, do.Steer, do.Correct),
    "building": (do.BuildBase, do.BuildPort, do.SpendOnPort),
    "tribute": (do.PayTribute, do.SellCards, do.SellUpgrade, do.SellPort, do.SellTerritory),
    "colonies": (do.Upgrade, do.SpendOnUpgrade),
    "decrees": (do.Proclaim, do.DiscardDecree),
    "fate": (do.AcceptFate, do.PostponeFate),
    "combat": (do.Attack, do.Hold, do.Reinforce, do.Occupy, do.Raze),
    "capture": (do.BeginCapture,),
    "sectors": (do.FreeColony,),
    "mega-structure": (do.PayMega,),
}


def explain(
    pack: Pack, universe: Universe, decision: Decision, hand: Sequence[str], action: do.AnyAction
) -> Refused:
    for mechanic, kinds in _ACTIONS_OF.items():
        if isinstance(action, kinds) and not universe.allows(mechanic):
            return Refused("locked", mechanic=mechanic, level=LEVEL_OF[mechanic])
    if isinstance(action, do.PlayCard | do.SellCard | do.SpendOnPort | do.SpendOnUpgrade):
        if action.card not in hand:
            return Refused("no-such-card")
        level = hands.first_level(pack, action.card)
        if isinstance(action, do.PlayCard) and level > universe.level:
            return Refused("card-locked", level=level)
    return _about_moving(pack, universe, decision, action) or _about_landing(pack, universe, decision, action)


def _about_moving(pack: Pack, universe: Universe, decision: Decision, action: do.AnyAction) -> Refused | None:
    player = universe.players[decision.seat]
    if isinstance(action, roll_and_np_options.NavigationAction) and isinstance(decision, Starting | Rolled):
        np = roll_and_np_options.np_cost(pack, universe, decision.seat, type(action))
        if universe.navigated:
            return Refused("navigation-used")
        if player.np < np:
            return Refused("not-enough-np", needed=np, held=player.np)
    if isinstance(action, do.Reroll) and isinstance(decision, Rolled):
        if decision.rerolled:
            return Refused("already-rerolled")
        return _too_dear(player, economy.foresight_cost(pack, universe))
    if isinstance(action, do.Roll | do.PlayCard | do.PayMega) and isinstance(
        decision, landing_actions.Landing
    ):
        return Refused("already-rolled")
    if isinstance(action, landing_actions.LandingAction | do.Reroll | do.Correct) and isinstance(
        decision, Starting
    ):
        return Refused("roll-first")
    return None


def _about_landing(pack: Pack, universe: Universe, decision: Decision, action: do.AnyAction) -> Refused:
    seat = decision.seat
    player = universe.players[seat]
    if isinstance(action, do.PayMega) and isinstance(decision, Starting):
        plan = pack.mega_structure
        if 0 < action.payments <= plan.payments - player.mega.payments:
            return _too_dear(player, action.payments * plan.payment)
    if isinstance(decision, landing_actions.Landing):
        if isinstance(decision, Exploring):
            place = place_at(pack, universe, decision.space_on(TERRITORY))
        else:
            place = place_at(pack, universe, landing_actions.destination(pack, universe, decision))
        owner = owner_of(universe, place)
        building = isinstance(action, do.BuildBase) and place.kind == "territory" and owner is None
        if building and (cost := economy.base_cost(pack, universe, place.tile)) > player.nn:
            return _too_dear(player, cost)
        if isinstance(action, do.Upgrade | do.SpendOnUpgrade) and place.kind == "territory" and owner == seat:
            colonies = universe.holdings[place.tile].colonies
            if not colonies and not ownership.may_found_colonies(pack, universe, seat):
                return Refused("too-few-territories", needed=pack.pieces.territories_for_colony)
            if colonies == ownership.MOST_COLONIES and not universe.allows("stations"):
                return Refused("locked", mechanic="stations", level=LEVEL_OF["stations"])
    return Refused("not-possible")


def _too_dear(player: Player, nn: int) -> Refused:
    return Refused("not-enough-nn", needed=nn, held=player.nn, cards=player.cards)
