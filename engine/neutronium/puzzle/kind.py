"""Neutronium's puzzles as a `PuzzleKind`."""

from engine.dice import Dice
from engine.neutronium.actions import AnyAction
from engine.neutronium.puzzle import positions, search
from engine.neutronium.puzzle.attempt import NeutroniumAttempt
from engine.puzzles import PuzzleKind


class NeutroniumPuzzles(PuzzleKind):
    attempt_type = NeutroniumAttempt

    def deal(self, dice: Dice) -> NeutroniumAttempt:
        return positions.deal(self.game, dice)

    def best(self, start: NeutroniumAttempt) -> NeutroniumAttempt:
        return search.best(start, 30)

    def greedy(self, start: NeutroniumAttempt) -> NeutroniumAttempt:
        return search.best(start, 1)

    def is_decision(self, attempt: NeutroniumAttempt, move: AnyAction) -> bool:
        return move != attempt.options()[0]
