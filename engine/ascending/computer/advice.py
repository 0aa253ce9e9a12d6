"""Picks a move."""

from engine.ascending import aiming, menu
from engine.ascending.actions import AnyAction
from engine.ascending.pack import Pack
from engine.ascending.position import Position
from engine.ascending.state import View
from engine.dice import Dice
from engine.game import Advice, Skill


def advise(pack: Pack, view: View, skill: Skill, dice: Dice) -> Advice[AnyAction]:
    pos = Position(pack, view.board)
    return Advice(dice.pick([*menu.options(pos), *aiming.suggestions(pos)]), "done")
