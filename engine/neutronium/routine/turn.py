"""One step of a routine turn.

Whether it moves, how it steers and why it stops are worked out from a spectator's view. The hand is read
only to pick a card, and only once it is settled that a move will be made.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import (
    deck,
    landing_actions,
    legal_moves,
    mega_structure,
    standing_orders,
    trade,
    trade_reservations,
)
from engine.neutronium.board import TERRITORY, Space
from engine.neutronium.computer import turn_choices
from engine.neutronium.computer.asset_values import AssetValues
from engine.neutronium.computer.landing_values import LandingValues
from engine.neutronium.computer.skills import PROFILES
from engine.neutronium.decisions import (
    Arrived,
    Countering,
    Decision,
    Decreeing,
    Defending,
    Exploring,
    Fate,
    Indebted,
    Resting,
    Rolled,
    Starting,
    Victorious,
)
from engine.neutronium.pack import Effect, Pack
from engine.neutronium.places import owner_of, place_at
from engine.neutronium.route_planner import Leg
from engine.neutronium.routine import itinerary, steering
from engine.neutronium.routine.itinerary import Itinerary
from engine.neutronium.state import View
from engine.plans import Step, Stop
from engine.setup import Choices, chosen

CARD_KINDS: dict[Effect, str] = {
    **dict.fromkeys(("gain-nn", "all-gain-nn", "levy", "gain-np", "draw"), "gains"),
    **dict.fromkeys(("upgrade-afar", "claim-afar", "port-afar"), "building"),
    **dict.fromkeys(("jump-home", "jump-core"), "jumps"),
}
"""The value of the order `routine-cards` that allows each effect. Recruits are kept for a fight."""


def next_step(pack: Pack, view: View, orders: Choices, plan: Itinerary | None) -> Step[do.AnyAction] | None:
    universe, decision, seat = view.universe, view.universe.decision, view.seat
    if orders["routine"] != "yes" or seat is None or decision is None:
        return None
    if isinstance(decision, Resting):
        return Step(do.NextLevel(), plan)
    if decision.seat != seat:
        return None
    routine = _Routine(pack, view, seat, orders, plan or itinerary.blank(universe))
    outcome = routine.decide(decision)
    return Step(outcome, None if routine.plan == itinerary.blank(universe) else routine.plan)


class _Routine:
    def __init__(self, pack: Pack, view: View, seat: Seat, orders: Choices, plan: Itinerary) -> None:
        self.pack, self.universe, self.seat, self.orders, self.plan = pack, view.universe, seat, orders, plan
        self.me = view.universe.players[seat]
        self._secret = view
        self.public = View(seat, view.universe, view.deck, [], {}, {})
        self.values = LandingValues(AssetValues(pack, self.public, seat, PROFILES["normal"]), self.public)

    def decide(self, decision: Decision) -> do.AnyAction | Stop:
        if isinstance(decision, Starting | Rolled | Arrived | Exploring):
            stop, self.plan = itinerary.review(self.universe, self.seat, self.plan)
            if stop:
                return stop
            return self._start(decision) if isinstance(decision, Starting) else self._land(decision)
        match decision:
            case Fate():
                return do.AcceptFate()
            case Defending(_, fight) | Countering(_, fight):
                answer = standing_orders.follow(self.pack, self._secret, self.orders)
                attacked = Stop("attacked", {"seat": fight.attacker, "tile": fight.tile})
                return answer or (attacked if fight.defender == self.seat else Stop("fight"))
            case Indebted(_, creditor, nn):
                return Stop("debt", {"seat": creditor, "nn": nn})
            case Victorious():
                return Stop("fight")
        assert isinstance(decision, Decreeing)
        return Stop("decree")

    def _first_allowed(self, moves: Sequence[do.AnyAction]) -> do.AnyAction | None:
        return next(
            (move for move in moves if not trade_reservations.forbid(self.pack, self.public, move)), None
        )

    def _start(self, decision: Starting) -> do.AnyAction | Stop:
        if offer := trade.fresh_offer(self.universe, self.seat):
            return Stop("offer", {"seat": offer.seat})
        if payments := mega_structure.payments_open(self.pack, self.universe, self.seat):
            if self.orders["payments"] == "always":
                return do.PayMega(payments)
            # Calling for every single payment would cost a call in most turns of the last level.
            if self._is_closing() or self.me.mega.payments + payments == self.pack.mega_structure.payments:
                return Stop("payment", {"closing": int(self._is_closing())})
        moves = legal_moves.public(self.pack, self.universe, decision)
        if colonies := [move for move in moves if isinstance(move, do.FreeColony)]:
            listed = [move for move in colonies if move.territory in self.plan.build_on]
            return self._first_allowed(listed) or Stop("free-colony")
        leg = steering.first_leg(self.values, self.plan)
        if card := self._helpful_card(decision, on_the_way=leg is not None):
            return card
        return self._change(decision, leg) or do.Roll()

    def _is_closing(self) -> bool:
        """Whether the next Paradox X ends the last cycle."""
        universe = self.universe
        return universe.cycle == universe.options.cycle_limit and universe.paradoxes == deck.PARADOXES - 1

    def _helpful_card(self, decision: Starting, *, on_the_way: bool) -> do.AnyAction | None:
        view, kinds = self._secret, set(chosen(self.orders["routine-cards"]))
        if not (view.hand and kinds):
            return None

        def allowed(move: do.AnyAction) -> bool:
            if not isinstance(move, do.PlayCard) or trade_reservations.forbid(self.pack, view, move):
                return False
            needs = {CARD_KINDS.get(effect) for effect in self.pack.cards[move.card].effects}
            detour = on_the_way and "jumps" in needs and move.target != self.plan.destination
            return needs <= kinds and not detour

        values = LandingValues(self.values.worth, replace(view, scouted={}))
        rated = [choice for choice in turn_choices.before_the_roll(values, decision) if allowed(choice[1])]
        return next(iter(steering.better_than(0, rated)), None)

    def _change(self, decision: Starting | Rolled, leg: Leg | None) -> do.AnyAction | None:
        if leg:
            return self._first_allowed(steering.along(self.values, decision, leg))
        return self._first_allowed(steering.by_rule(self.values, decision, self.orders["routine-rerolls"]))

    def _land(self, decision: landing_actions.Landing) -> do.AnyAction | Stop:
        pack, universe = self.pack, self.universe
        if isinstance(decision, Exploring):
            space = decision.space_on(TERRITORY)
        else:
            space = landing_actions.destination(pack, universe, decision)
        place, moves = place_at(pack, universe, space), landing_actions.open_to(pack, universe, decision)
        arrived = place.kind in ("territory", "core") and place.tile == self.plan.destination
        if arrived:
            self.plan = self.plan.heading_for(universe, "")
        if place.tile in self.plan.build_on:
            builds = [move for move in moves if move == do.BuildBase() or isinstance(move, do.Upgrade)]
            if build := self._first_allowed(builds[::-1]):
                return build
        if arrived:
            return Stop("arrived", {"tile": place.tile})
        leg = steering.first_leg(self.values, self.plan)
        if leg and isinstance(decision, Rolled) and (change := self._change(decision, leg)):
            return change
        if stop := self._reason_to_ask(space, moves):
            return stop
        if isinstance(decision, Exploring):
            rated = list(turn_choices.on_landing(self.values, decision))
            on_route = [c for c in rated if leg and landing_actions.segment_for(c[1]) == leg.space % 3]
            return max(on_route or rated, key=lambda choice: choice[0][0])[1]
        return (self._change(decision, None) if isinstance(decision, Rolled) and not leg else None) or moves[
            0
        ]

    def _reason_to_ask(self, space: Space, moves: list[do.AnyAction]) -> Stop | None:
        place, kinds = place_at(self.pack, self.universe, space), set(map(type, moves))
        for kind, reason in ((do.BuildBase, "base"), (do.Upgrade, "upgrade"), (do.BuildPort, "port")):
            if kind in kinds:
                return Stop(reason, {"tile": place.tile})
        owner = owner_of(self.universe, place)
        if owner is None or owner == self.seat:
            return None
        # Any card could be a Recruit.
        if self.universe.allows("combat") and (self.me.army or self.me.cards):
            return Stop("attack", {"seat": owner, "tile": place.tile})
        if do.BeginCapture in kinds:
            return Stop("capture", {"seat": owner, "tile": place.tile})
        due, limit = steering.tribute_at(self.values, space), self.orders["routine-tribute"]
        if due > self.me.nn:
            return Stop("debt", {"seat": owner, "nn": due})
        if limit != "any" and due > int(limit):
            return Stop("tribute", {"seat": owner, "nn": due, "limit": int(limit)})
        return None
