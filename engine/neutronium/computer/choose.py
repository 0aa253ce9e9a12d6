"""Picks the move that is worth most."""

from collections.abc import Iterable

from engine.dice import Dice
from engine.game import Advice, Skill
from engine.neutronium.actions import AnyAction, NextLevel
from engine.neutronium.computer import answers, turn
from engine.neutronium.computer.appraisal import Appraisal
from engine.neutronium.computer.landing import Landings
from engine.neutronium.computer.skills import STYLES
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
    style = STYLES[skill]
    worth = Appraisal(pack, view, view.seat, style)
    best, *others = sorted(_choices(Landings(worth, view)), key=lambda choice: -choice[0][0])
    (gain, reason), action = best
    # It never slips in a trade, where a person could simply ask until it did.
    close_call = others and gain - others[0][0][0] < worth.new_card and not action.aside
    if close_call and dice.below(100) < style.lapses:
        (_, reason), action = others[0]
    return Advice(action, reason)


def _choices(landings: Landings) -> Iterable[turn.Choice]:
    for deal in landings.universe.deals:
        if deal.to == landings.seat and not deal.accepted:
            return answers.offer(landings, deal)
    match decision := landings.universe.decision:
        case Starting():
            return turn.before_the_roll(landings, decision)
        case Rolled() | Arrived() | Exploring():
            return turn.on_landing(landings, decision)
        case Fate():
            return answers.fate(landings)
        case Decreeing():
            return answers.decree(landings, decision.decree)
        case Defending() | Countering():
            return answers.fight(landings, decision)
        case Victorious():
            return answers.spoils(landings, decision.fight)
        case Indebted():
            return answers.debt(landings, decision)
    return [((0, "next-level"), NextLevel())]
