"""Playing a puzzle. Its state already has no tremor and nothing face down, and its turn is a Move."""

from engine.ascending import attack_plans
from engine.ascending.actions import AnyAction
from engine.ascending.board_queries import Position
from engine.ascending.events import AnyEvent, TurnBegan
from engine.ascending.state import State
from engine.dice import Dice
from engine.puzzles import Attempt


class AscendingAttempt(Attempt[State, AnyAction, AnyEvent]):
    """The score is the VP that the player takes in the turn, which they begin with none."""

    @property
    def pos(self) -> Position:
        return Position(self.game.pack, self.state.board)

    @property
    def score(self) -> int:
        best_attacks = [] if self.over else next(iter(attack_plans.plans(self.pos).values()))
        return self.state.board.players[self.seat].vp + sum(attack.vp for attack in best_attacks)

    def allows(self, move: AnyAction) -> bool:
        # The rules themselves refuse every step that is not part of a Move.
        return True

    def _apply(self, move: AnyAction) -> list[AnyEvent]:
        events = self.game.apply(self.state, self.seat, move, Dice("puzzle"))
        if self.game.waiting_on(self.state) != self.seat:
            self.turns_left = 0
        return [event for event in events if not isinstance(event, TurnBegan)]
