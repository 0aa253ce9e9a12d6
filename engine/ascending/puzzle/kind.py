"""Ascending Empires' puzzles as a `PuzzleKind`."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from engine.ascending.actions import AnyAction, EndTurn, Flick, Jump, Land, Launch, Reposition
from engine.ascending.puzzle import positions, search
from engine.ascending.puzzle.attempt import AscendingAttempt
from engine.dice import Dice
from engine.moves import Refused
from engine.puzzles import PuzzleKind, Steps


class AscendingPuzzles(PuzzleKind):
    attempt_type = AscendingAttempt
    ideas = tuple(positions.SET_UPS)
    clear_lead = 1

    def deal(self, dice: Dice, idea: str) -> AscendingAttempt:
        return positions.deal(self.game, dice, idea)

    def searches(self, start: AscendingAttempt, at_least: int) -> Iterator[AscendingAttempt]:
        yield search.best(start, at_least)

    def greedy(self, start: AscendingAttempt) -> AscendingAttempt:
        return search.greedy(start)

    def decisions(self, steps: Steps[AscendingAttempt, AnyAction]) -> int:
        """The moves before the attack that cannot be left out. A shot may do another's work in passing."""
        start, moves = steps[0][0], [move for _, move in steps if not isinstance(move, EndTurn)]
        score = _score_after(start, moves)
        return sum(_score_after(start, moves[:n] + moves[n + 1 :]) < score for n in range(len(moves)))

    def uses(self, idea: str, steps: Steps[AscendingAttempt, AnyAction]) -> bool:
        return idea in starmap(_idea_of, steps)


def _score_after(start: AscendingAttempt, moves: Sequence[AnyAction]) -> int:
    try:
        return start.after(*moves).score
    except Refused:
        return 0


def _idea_of(attempt: AscendingAttempt, move: AnyAction) -> str | None:
    pos = attempt.pos
    match move:
        case Flick(intent="ram", target=int(target)):
            blockades = any(ship.id == target for n in pos.planets(pos.seat) for ship in pos.orbiting(n))
            return "lift-the-blockade" if blockades else "ram-the-guard"
        case Flick(intent="orbit", target=int(target)) if pos.places[target].kind == "artifact":
            return "artifact"
        case Land():
            return "land-and-launch"
        case Jump():
            return "wormhole"
        case Launch() | Reposition():
            return "manoeuvre-into-range"
        case EndTurn(targets) if len(targets) > 1:
            return "share-out"
    return None
