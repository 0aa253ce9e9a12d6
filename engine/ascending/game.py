"""Ascending Empires as a `Game`, the interface that tables and computer players use."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from engine.ascending import aiming, legal_moves, pack_validation, queued_turn, referee, scoring, setup, views
from engine.ascending.actions import AnyAction, Flick
from engine.ascending.board_queries import Position
from engine.ascending.computer.choose import advise
from engine.ascending.computer.expert.fitted_curves import CURVES
from engine.ascending.computer.expert.standing import standing
from engine.ascending.events import AnyEvent
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Mode, Pack
from engine.ascending.puzzle.kind import AscendingPuzzles
from engine.ascending.queued_turn import QueuedTurn
from engine.ascending.settings import (
    AIM,
    EMPIRE,
    EMPIRES,
    LENGTH,
    MODE,
    MODULES,
    ORDERS,
    SCENARIO,
    SCENARIOS,
    SETTINGS,
)
from engine.ascending.standing_orders import follow, forced_end
from engine.ascending.state import State, View
from engine.dice import Dice
from engine.game import Advice, Skill
from engine.moves import Refused, Seat
from engine.plans import Step
from engine.review.chances import Standing
from engine.review.reviewable import Reviewable, Rollouts
from engine.setup import Choices, Entrant, Outcome, Setting, chosen


class Ascending(Reviewable[Pack, State, View, AnyAction, AnyEvent]):
    key = "ascending"
    pack_type = Pack
    state_type = State
    action_type = AnyAction
    event_type = AnyEvent
    version = 2
    """What version 1 stored reads as it is, so `upgrade` rewrites nothing. See `as_of` for its one rule."""

    settings = SETTINGS
    seat_settings = (EMPIRE,)
    orders = ORDERS
    plan_type = QueuedTurn
    campaign = "league"
    stages = SCENARIOS
    curves = CURVES
    notable = 0.1
    screening = Rollouts(6, turns=range(1))
    confirming = Rollouts(18, turns=range(1, 7), first_look=6, skills=("hard", "normal"))

    def __init__(self, pack: Pack) -> None:
        pack_validation.check(pack)
        super().__init__(pack)
        self._keeps_trail = False

    def as_of(self, version: int) -> Self:
        """In version 1 a trail stayed on the board until the next flick."""
        rules = copy(self)
        rules._keeps_trail = version == 1
        return rules

    def _mode(self, settings: Choices) -> Mode:
        return self.pack.mode(settings.get(MODE.key, MODE.default))

    def seat_range(self, settings: Choices) -> range:
        return range(2, 5) if self._mode(settings).maps else range(1, 2)

    def relevant(self, settings: Choices) -> list[Setting]:
        idle = [SCENARIO if self._mode(settings).maps else LENGTH]
        if "empires" not in chosen(settings.get(MODULES.key, "")):
            idle.append(EMPIRE)
        return [setting for setting in super().relevant(settings) if setting not in idle]

    def check_table(self, settings: Choices, entrants: Sequence[Entrant]) -> None:
        modules = chosen(settings.get(MODULES.key, ""))
        for module in modules:
            if module not in self._mode(settings).modules:
                raise Refused("module-not-in-mode", module=module, mode=settings.get(MODE.key, MODE.default))
        picks = [entrant.picks.get(EMPIRE.key) for entrant in entrants]
        for empire in EMPIRES if "empires" in modules else ():
            if picks.count(empire) > 1:
                raise Refused("empire-taken", empire=empire)

    def stage(self, settings: Choices) -> int | None:
        return None if self._mode(settings).maps else int(settings.get(SCENARIO.key, SCENARIO.default))

    def stage_settings(self, stage: int) -> Choices:
        return {MODE.key: "solo", SCENARIO.key: str(stage)}

    def start(
        self, settings: Choices, entrants: Sequence[Entrant], dice: Dice
    ) -> tuple[State, list[AnyEvent]]:
        return setup.set_up(self.pack, settings, entrants, dice)

    def waiting_on(self, state: State) -> Seat | None:
        return None if state.board.over else state.board.turn.seat

    def turn(self, state: State) -> int:
        return state.board.turns

    def options(self, state: State, seat: Seat) -> list[AnyAction]:
        return legal_moves.options(Position(self.pack, state.board)) if seat == self.waiting_on(state) else []

    def suggestions(self, state: State, seat: Seat) -> list[AnyAction]:
        if seat != self.waiting_on(state):
            return []
        return [*aiming.suggestions(Position(self.pack, state.board))]

    def moves(self, state: State, seat: Seat) -> list[AnyAction]:
        """Options and suggestions, with the shots ahead of the moves that give something up."""
        pos = Position(self.pack, state.board)
        return sorted(super().moves(state, seat), key=lambda move: legal_moves.is_last_resort(pos, move))

    def apply(self, state: State, seat: Seat, action: AnyAction, dice: Dice) -> list[AnyEvent]:
        if state.board.over:
            raise Refused("game-over")
        if seat != state.board.turn.seat:
            raise Refused("not-your-turn", seat=state.board.turn.seat)
        ctx = MoveContext(self.pack, state, dice)
        referee.check(ctx, action)
        if state.board.turn.action is None and not self._keeps_trail:
            state.board.trail = []
        referee.perform(ctx, action)
        if ending := forced_end(ctx):
            referee.perform(ctx, ending)
        return ctx.events

    def scores(self, state: State) -> list[int]:
        pos = Position(self.pack, state.board)
        return [scoring.total(pos, seat) for seat in range(len(state.board.players))]

    def outcome(self, state: State) -> Outcome | None:
        return scoring.outcome(self.pack, state.board)

    def view(self, state: State, seat: Seat | None) -> View:
        return views.view(state, seat)

    def imagine(self, view: View, dice: Dice) -> State:
        return views.imagine(self.pack, view, dice)

    def redeal(self, state: State, dice: Dice) -> None:
        views.redeal(self.pack, state, dice)

    def advise(self, view: View, skill: Skill, dice: Dice) -> Advice[AnyAction]:
        return advise(self.pack, view, skill, dice)

    def follow_orders(self, view: View, orders: Choices) -> AnyAction | None:
        return follow(self.pack, view, orders)

    def check_plan(self, view: View, plan: QueuedTurn) -> None:
        if plan.turn != queued_turn.next_turn(view):
            raise Refused("queue-outdated")
        if view.board.by_eye and any(isinstance(step.move, Flick) for step in plan.moves):
            raise Refused("by-eye")

    def follow_plan(self, view: View, orders: Choices, plan: QueuedTurn | None) -> Step[AnyAction] | None:
        return queued_turn.follow(Position(self.pack, view.board), plan) if plan else None

    def puzzles(self) -> AscendingPuzzles:
        return AscendingPuzzles(self)

    def standing(self, view: View) -> Standing:
        return standing(self.pack, view)

    def is_judged(self, state: State) -> bool:
        """`expert` has no plans for a solo scenario, and a review would miss most blunders there."""
        return state.board.scenario is None

    def is_unsure(self, settings: Choices) -> bool:
        """Games by eye have not been measured."""
        is_long = settings[LENGTH.key] == "full" or settings[MODE.key] == "classic"
        return is_long or settings.get(AIM.key) == "by-eye"
