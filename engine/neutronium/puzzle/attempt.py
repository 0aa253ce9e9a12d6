"""Playing a puzzle. The rival sits still, no decree is drawn, and the cycle ends after the last turn."""

from engine.dice import Dice
from engine.neutronium import cycle, scoring
from engine.neutronium.actions import AnyAction, DiscardDecree
from engine.neutronium.decisions import Decreeing, Starting
from engine.neutronium.events import AnyEvent, DecreeDiscarded, DecreeDrawn, TurnBegan
from engine.neutronium.move_context import MoveContext
from engine.neutronium.state import Player, State
from engine.puzzles import Attempt


class ShownRolls(Dice):
    """A die that shows the given rolls, over and over."""

    def __init__(self, rolls: tuple[int, ...]) -> None:
        super().__init__("puzzle")
        self.coming = rolls

    def roll(self) -> int:
        first, *others = self.coming
        self.coming = (*others, first)
        return first


class NeutroniumAttempt(Attempt[State, AnyAction, AnyEvent]):
    """The score is the player's Nn after the pay-out at the cycle's end."""

    @property
    def player(self) -> Player:
        return self.state.universe.players[self.seat]

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(self.state.secrets.deck[0].cards[: self.turns_left])

    @property
    def score(self) -> int:
        due = {} if self.over else scoring.payouts(self.game.pack, self.state.universe, self.seat)
        return self.player.nn + sum(due.values())

    def allows(self, move: AnyAction) -> bool:
        return not move.aside

    def _apply(self, move: AnyAction) -> list[AnyEvent]:
        universe, dice = self.state.universe, ShownRolls(self.rolls)
        events = self.game.apply(self.state, self.seat, move, dice)
        if isinstance(universe.decision, Decreeing):
            events += self.game.apply(self.state, self.seat, DiscardDecree(), dice)
        self.rolls = dice.coming
        events = [e for e in events if not isinstance(e, DecreeDrawn | DecreeDiscarded | TurnBegan)]
        if universe.active != self.seat:
            self.turns_left -= 1
            universe.active = self.seat
            events += self._pay_out(dice) if self.over else self._begin_turn()
        return events

    def _begin_turn(self) -> list[AnyEvent]:
        self.state.universe.pending = [Starting(self.seat)]
        return [TurnBegan(self.seat, self.state.universe.turn)]

    def _pay_out(self, dice: Dice) -> list[AnyEvent]:
        ctx = MoveContext(self.game.pack, self.state, dice)
        ctx.universe.pending = []
        cycle.pay_out(ctx)
        return ctx.events
