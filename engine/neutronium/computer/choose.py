"""Picks the move that is worth most."""

from collections.abc import Iterable

from engine.dice import Dice
from engine.game import Advice, Skill
from engine.neutronium import trade_reservations
from engine.neutronium.actions import Accept, AnyAction, NextLevel, Offer, Withdraw
from engine.neutronium.computer import answer_choices, trade_offers, turn_choices
from engine.neutronium.computer.asset_values import AssetValues
from engine.neutronium.computer.expert import expert_player
from engine.neutronium.computer.hint_facts import facts
from engine.neutronium.computer.landing_values import LandingValues
from engine.neutronium.computer.skills import PROFILES
from engine.neutronium.decisions import (
    Arrived,
    Countering,
    Decreeing,
    Defending,
    Exploring,
    Fate,
    Indebted,
    Rolled,
    Starting,
    Victorious,
)
from engine.neutronium.pack import Pack
from engine.neutronium.state import Deal, View


def advise(pack: Pack, view: View, skill: Skill, dice: Dice) -> Advice[AnyAction]:
    assert view.seat is not None
    profile = PROFILES[skill]
    worth = AssetValues(pack, view, view.seat, profile)
    landings = LandingValues(worth, view)
    allowed = [
        choice for choice in _choices(landings) if not trade_reservations.forbid(pack, view, choice[1])
    ]
    best, *others = sorted(allowed, key=lambda choice: -choice[0][0])
    (gain, reason), action = best
    # It never slips in a trade, where a person could simply ask until it did.
    lead = gain - others[0][0][0] if others else 0
    close_call = others and lead < worth.new_card and not action.aside
    if close_call and dice.below(100) < profile.slip_percent:
        (_, reason), action = others[0]
    return Advice(action, reason, facts(landings, action, lead))


def unprompted_move(pack: Pack, view: View, skill: Skill) -> AnyAction | None:
    """The offer that the computer opens or withdraws before it goes on, if any."""
    assert view.seat is not None
    universe, profile = view.universe, PROFILES[skill]
    if not profile.makes_offers or not universe.allows("trade"):
        return None
    if own := trade_offers.standing(universe, view.seat):
        expired = trade_offers.has_had_its_round(universe, own)
        return Withdraw(own.id) if expired or _next_move_outdates(pack, view, skill, own) else None
    if _offer_to_answer(view):
        return None
    worth = AssetValues(pack, view, view.seat, profile)
    deals = trade_offers.worth_making(worth)
    liked = (deal for deal in deals if not _searches(worth) or expert_player.likes(pack, view, deal))
    return next((Offer(deal.to, deal.give, deal.ask) for deal in liked), None)


def _next_move_outdates(pack: Pack, view: View, skill: Skill, own: Deal) -> bool:
    """Whether the computer is about to agree to another trade, or to build on a territory that it offers."""
    if not (own.give.territories or _offer_to_answer(view)):
        return False
    # The skills that make offers never slip, so no die decides their move.
    advice = advise(pack, view, skill, Dice(""))
    builds_there = advice.values.get("what") == "upgrade" and advice.values["tile"] in own.give.territories
    return builds_there or isinstance(advice.action, Accept)


def _searches(worth: AssetValues) -> bool:
    return worth.profile.searches and expert_player.counts_for_the_result(worth.universe)


def _offer_to_answer(view: View) -> Deal | None:
    return next((deal for deal in view.universe.deals if deal.to == view.seat and not deal.accepted), None)


def _choices(landings: LandingValues) -> Iterable[turn_choices.Choice]:
    searches = _searches(landings.worth)
    if deal := _offer_to_answer(landings.view):
        return (expert_player.answers_to if searches else answer_choices.offer)(landings, deal)
    if searches and (planned := expert_player.choices(landings)):
        return planned
    match decision := landings.universe.decision:
        case Starting():
            return turn_choices.before_the_roll(landings, decision)
        case Rolled() | Arrived() | Exploring():
            return turn_choices.on_landing(landings, decision)
        case Fate():
            return answer_choices.fate(landings)
        case Decreeing():
            return answer_choices.decree(landings, decision.decree)
        case Defending() | Countering():
            return answer_choices.fight(landings, decision)
        case Victorious():
            return answer_choices.spoils(landings, decision.fight)
        case Indebted():
            return answer_choices.debt(landings, decision)
    return [((0, "next-level"), NextLevel())]
