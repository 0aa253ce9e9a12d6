"""Picks the move that is worth most."""

from collections.abc import Iterable

from engine.dice import Dice
from engine.game import Advice, Skill
from engine.neutronium.actions import AnyAction, NextLevel
from engine.neutronium.computer import answers, turn
from engine.neutronium.computer.appraisal import Appraisal
from engine.neutronium.computer.landing import Landings
from engine.neutronium.computer.temper import TEMPERS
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
    temper = TEMPERS[skill]
    choices = _choices(Landings(Appraisal(pack, view, view.seat, temper), view))
    ranked = sorted(choices, key=lambda choice: -choice[0][0])
    # A lapse never gives anything away in a trade.
    lapse = temper.lapses and len(ranked) > 1 and not ranked[0][1].aside and dice.below(100) < temper.lapses
    (_, reason), action = ranked[1 if lapse else 0]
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
