"""Picks the move that is worth most."""

from collections.abc import Iterable

from engine.dice import Dice
from engine.game import Advice, Skill
from engine.neutronium import trade_reservations
from engine.neutronium.actions import AnyAction, NextLevel
from engine.neutronium.computer import answer_choices, turn_choices
from engine.neutronium.computer.asset_values import AssetValues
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
from engine.neutronium.state import View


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


def _choices(landings: LandingValues) -> Iterable[turn_choices.Choice]:
    for deal in landings.universe.deals:
        if deal.to == landings.seat and not deal.accepted:
            return answer_choices.offer(landings, deal)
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
