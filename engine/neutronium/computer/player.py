"""Picks a move."""

from engine.dice import Dice
from engine.game import Advice, Skill
from engine.neutronium import menu, trade
from engine.neutronium.actions import AnyAction
from engine.neutronium.pack import Pack
from engine.neutronium.state import View


def advise(pack: Pack, view: View, skill: Skill, dice: Dice) -> Advice[AnyAction]:
    decision = view.universe.decision
    assert view.seat is not None
    assert decision is not None
    if any(deal.to == view.seat and not deal.accepted for deal in view.universe.deals):
        return Advice(trade.answers(pack, view.universe, view.seat)[-1], "bad-deal")
    return Advice(menu.answers(pack, view.universe, decision, view.hand)[0], "roll")
