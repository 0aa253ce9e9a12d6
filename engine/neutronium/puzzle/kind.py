"""Neutronium's puzzles as a `PuzzleKind`."""

from collections.abc import Iterator

from engine.dice import Dice
from engine.neutronium.actions import AnyAction, BuildBase, BuildPort, Upgrade
from engine.neutronium.puzzle import positions, search
from engine.neutronium.puzzle.attempt import NeutroniumAttempt
from engine.puzzles import PuzzleKind, Steps

_WORK = 150, 4000
"""How many moves a turn the quick search and the thorough one try."""


class NeutroniumPuzzles(PuzzleKind):
    attempt_type = NeutroniumAttempt
    ideas = tuple(positions.NEEDS)
    clear_lead = 4

    def deal(self, dice: Dice, idea: str) -> NeutroniumAttempt:
        return positions.deal(self.game, dice, idea)

    def searches(self, start: NeutroniumAttempt, at_least: int) -> Iterator[NeutroniumAttempt]:
        return (search.best(start, work) for work in _WORK)

    def greedy(self, start: NeutroniumAttempt) -> NeutroniumAttempt:
        return search.greedy(start)

    def decisions(self, steps: Steps[NeutroniumAttempt, AnyAction]) -> int:
        """The moves that build, and those that are not the first on offer."""
        return sum(
            isinstance(move, BuildBase | BuildPort | Upgrade) or move != attempt.options()[0]
            for attempt, move in steps
        )
