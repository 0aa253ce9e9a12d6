"""Neutronium's puzzles as a `PuzzleKind`."""

from engine.dice import Dice
from engine.neutronium.actions import AnyAction, PlayCard, Reroll, Rotate, SetCourse, Steer
from engine.neutronium.ownership import may_found_colonies
from engine.neutronium.puzzle import positions, search
from engine.neutronium.puzzle.attempt import NeutroniumAttempt
from engine.puzzles import PuzzleKind

_IDEA_OF_MOVE: dict[type[AnyAction], str] = {
    Reroll: "reroll",
    SetCourse: "course",
    Rotate: "rotation",
    Steer: "full-control",
}
_RICH_VISIT = 10
"""The enrichment that three ports bring."""


class NeutroniumPuzzles(PuzzleKind):
    attempt_type = NeutroniumAttempt
    ideas = tuple(positions.NEEDS)
    min_lead = 2

    def deal(self, dice: Dice, idea: str) -> NeutroniumAttempt:
        return positions.deal(self.game, dice, idea)

    def best(self, start: NeutroniumAttempt) -> NeutroniumAttempt:
        return search.best(start, 15)

    def greedy(self, start: NeutroniumAttempt) -> NeutroniumAttempt:
        return search.greedy(start)

    def is_decision(self, attempt: NeutroniumAttempt, move: AnyAction) -> bool:
        return move != attempt.options()[0]

    def idea_of(self, attempt: NeutroniumAttempt, move: AnyAction) -> str | None:
        before, after = attempt.state.universe, attempt.after(move).state.universe
        enrichment = after.players[attempt.seat].ledger.get("enrichment", 0)
        if enrichment - before.players[attempt.seat].ledger.get("enrichment", 0) >= _RICH_VISIT:
            return "ports-and-core"
        if may_found_colonies(self.game.pack, after, attempt.seat) > may_found_colonies(
            self.game.pack, before, attempt.seat
        ):
            return "third-base"
        if isinstance(move, PlayCard):
            return "jump" if self.game.pack.cards[move.card].aimed in ("jump-home", "jump-core") else None
        return _IDEA_OF_MOVE.get(type(move))
