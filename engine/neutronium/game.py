"""The rules of Neutronium Expansion, as an implementation of `Game`."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Literal, Self, cast

from msgspec.structs import replace

from engine.dice import Dice
from engine.game import Advice, Skill
from engine.moves import Refused, Seat
from engine.neutronium import (
    box_results,
    legal_moves,
    pack_validation,
    play_flow,
    pointless_moves,
    refusals,
    scoring,
    setup,
    trade,
    trade_reservations,
    views,
)
from engine.neutronium.actions import AnyAction
from engine.neutronium.board import LARGE, SMALL
from engine.neutronium.computer.choose import advise, unprompted_move
from engine.neutronium.computer.expert.expert_player import counts_for_the_result
from engine.neutronium.computer.expert.fitted_curves import CURVES
from engine.neutronium.computer.expert.standing import standing
from engine.neutronium.decisions import Resting
from engine.neutronium.events import AnyEvent
from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.move_context import MoveContext
from engine.neutronium.ownership import races_can_wake
from engine.neutronium.pack import RACES, Pack
from engine.neutronium.puzzle.kind import NeutroniumPuzzles
from engine.neutronium.routine import itinerary
from engine.neutronium.routine.itinerary import Itinerary
from engine.neutronium.routine.turn import next_step
from engine.neutronium.settings import (
    LENGTHS,
    LEVEL_ONE,
    ORDERS,
    RACE,
    SETTINGS,
    level_one_at_once,
    options_from,
)
from engine.neutronium.standing_orders import REPLACED_BY_ROUTINE, follow
from engine.neutronium.state import State, View
from engine.plans import Step
from engine.review.chances import Standing
from engine.review.reviewable import Reviewable, Rollouts
from engine.setup import Choices, Entrant, Outcome, Result, Setting


class Neutronium(Reviewable[Pack, State, View, AnyAction, AnyEvent]):
    key = "neutronium"
    pack_type = Pack
    state_type = State
    action_type = AnyAction
    event_type = AnyEvent
    version = 3
    """Version 1 had other rules for trades and fights. Up to version 2 an evening was levels 1 to 3, and was
    ranked by its goals."""

    settings = SETTINGS
    seat_settings = (RACE,)
    orders = ORDERS
    plan_type = Itinerary
    campaign = "journal"
    stages = LAST_LEVEL
    curves = CURVES
    notable = 0.05
    screening = Rollouts(6, turns=range(2, 3))
    confirming = Rollouts(36, turns=range(3, 9), first_look=12, skills=("hard", "normal"))

    def __init__(self, pack: Pack) -> None:
        pack_validation.check(pack)
        super().__init__(pack)
        self._rules_version = self.version

    def as_of(self, version: int) -> Self:
        rules = copy(self)
        rules._rules_version = version
        return rules

    @classmethod
    def upgrade(cls, kind: Literal["state", "action", "event", "pack"], raw: Any, version: int) -> Any:
        if kind == "pack" and version == 2:
            raw["money"] = {"evening-start": 90, "evening-goals": [30, 45, 60]} | raw["money"]
        return raw

    def seat_range(self, settings: Choices) -> range:
        return range(2, 7)

    def relevant(self, settings: Choices) -> list[Setting]:
        first, last = LENGTHS[settings["length"]]
        grid = LARGE if last >= options_from(settings).large_from else SMALL
        matters = {
            "board": first < 3 and (settings["length"] != "evening" or settings["board"] == "large"),
            "colonies": last >= 3,
            "victory": last == LAST_LEVEL,
            "cycles": last == LAST_LEVEL,
            "level-one": self.in_force(LEVEL_ONE, settings),
            "race": (last >= 4 and races_can_wake(self.pack, grid))
            or (last >= 3 and settings["colonies"] == "strict"),
        }
        return [setting for setting in super().relevant(settings) if matters.get(setting.key, True)]

    @classmethod
    def in_force(cls, setting: Setting, settings: Choices) -> bool:
        return setting != LEVEL_ONE or LENGTHS[settings["length"]][0] == 1

    def check_table(self, settings: Choices, entrants: Sequence[Entrant]) -> None:
        if settings["length"] == "evening" and settings["board"] == "large":
            raise Refused("evening-is-small")
        if RACE not in self.relevant(settings):
            return
        picks = [race for entrant in entrants if (race := entrant.picks.get("race", "any")) != "any"]
        repeats = len(picks) - len(set(picks))
        race = max(picks, key=picks.count, default="")
        # Only a fifth and a sixth player repeat a race.
        if repeats > max(0, len(entrants) - len(RACES)) or picks.count(race) > 2:
            raise Refused("race-taken", race=race)

    def stage(self, settings: Choices) -> int | None:
        first, last = LENGTHS[settings["length"]]
        return first if first == last else None

    def check_results(
        self, stage: int | None, results: Sequence[Result], names: Sequence[str], carried: Sequence[int]
    ) -> None:
        box_results.check(self.pack, stage or 1, results, names, carried)

    def stage_settings(self, stage: int) -> Choices:
        return {"length": f"level-{stage}"}

    def start(
        self, settings: Choices, entrants: Sequence[Entrant], dice: Dice
    ) -> tuple[State, list[AnyEvent]]:
        options = options_from(settings)
        if self._rules_version <= 2 and settings["length"] == "evening":
            open_from = 1 if settings["map"] == "open" else options.open_from
            options = replace(options, first_level=1, last_level=3, open_from=open_from, richest_wins=False)
        return setup.set_up(self.pack, options, entrants, dice)

    def waiting_on(self, state: State) -> Seat | None:
        pending = state.universe.pending
        return pending[-1].seat if pending else None

    def invited(self, state: State) -> list[Seat]:
        return sorted({deal.to for deal in state.universe.deals if not deal.accepted})

    def inviters(self, state: State, seat: Seat) -> list[Seat]:
        return [deal.seat for deal in state.universe.deals if deal.to == seat and not deal.accepted]

    def at_rest(self, state: State) -> bool:
        return isinstance(state.universe.decision, Resting)

    def plays_itself(self, settings: Choices, state: State) -> bool:
        # The journal gets its first page when level 1 ends.
        return level_one_at_once(settings) and state.universe.level == 1 and not state.universe.journal

    def turn(self, state: State) -> int:
        return state.universe.turn

    def options(self, state: State, seat: Seat) -> list[AnyAction]:
        universe = state.universe
        decision = universe.decision
        moves = []
        if decision and (decision.seat == seat or isinstance(decision, Resting)):
            moves = legal_moves.answers(self.pack, universe, decision, state.secrets.hands[seat])
            moves = pointless_moves.without(self.pack, universe, decision, moves)
            if universe.deals:
                moves = trade_reservations.keeping(self.pack, views.view(state, seat), moves)
        return moves + trade.answers(self.pack, universe, seat) if universe.deals else moves

    def apply(self, state: State, seat: Seat, action: AnyAction, dice: Dice) -> list[AnyEvent]:
        pack, universe = self.pack, state.universe
        decision = universe.decision
        if decision is None:
            raise Refused("game-over")
        ctx, hand = MoveContext(pack, state, dice, self._rules_version == 1), state.secrets.hands[seat]
        if action.aside:
            trade.apply(ctx, seat, cast("trade.TradeAction", action))
        elif decision.seat != seat and not isinstance(decision, Resting):
            raise Refused("not-your-turn", seat=decision.seat)
        elif not legal_moves.allows(pack, universe, decision, hand, action):
            raise refusals.explain(pack, universe, decision, hand, action)
        elif (
            universe.deals
            and not ctx.first_version
            and trade_reservations.forbid(pack, views.view(state, seat), action)
        ):
            raise Refused("trade-promised")
        else:
            play_flow.apply_action(ctx, seat, action)
        play_flow.advance(ctx)
        return ctx.events

    def scores(self, state: State) -> list[int]:
        # An evening's prizes are added when it ends.
        if outcome := self.outcome(state):
            return [result.score for result in outcome.results]
        return [player.nn for player in state.universe.players]

    def outcome(self, state: State) -> Outcome | None:
        return scoring.outcome(self.pack, state.universe)

    def view(self, state: State, seat: Seat | None) -> View:
        return views.view(state, seat)

    def imagine(self, view: View, dice: Dice) -> State:
        return views.imagine(self.pack, view, dice)

    def redeal(self, state: State, dice: Dice) -> None:
        views.redeal(state, dice)

    def advise(self, view: View, skill: Skill, dice: Dice) -> Advice[AnyAction]:
        return advise(self.pack, view, skill, dice)

    def unprompted_move(self, view: View, skill: Skill) -> AnyAction | None:
        return unprompted_move(self.pack, view, skill)

    def follow_orders(self, view: View, orders: Choices) -> AnyAction | None:
        return follow(self.pack, view, orders)

    @classmethod
    def relevant_orders(cls, orders: Choices) -> list[Setting]:
        if orders["routine"] == "yes":
            return [order for order in cls.orders if order.key not in REPLACED_BY_ROUTINE]
        return [order for order in cls.orders if not order.key.startswith("routine-")]

    def check_plan(self, view: View, plan: Itinerary) -> None:
        assert view.seat is not None
        itinerary.check(view.universe, view.seat, plan)

    def follow_plan(self, view: View, orders: Choices, plan: Itinerary | None) -> Step[AnyAction] | None:
        return next_step(self.pack, view, orders, plan)

    def puzzles(self) -> NeutroniumPuzzles:
        return NeutroniumPuzzles(self)

    def standing(self, view: View) -> Standing:
        return standing(self.pack, view)

    def is_judged(self, state: State) -> bool:
        return counts_for_the_result(state.universe)

    def is_unsure(self, settings: Choices) -> bool:
        return LENGTHS[settings["length"]][1] == LAST_LEVEL

    def drop_offers(self, state: State) -> None:
        state.universe.deals = state.universe.agreed
