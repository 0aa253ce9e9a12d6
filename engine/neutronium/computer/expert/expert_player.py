"""The expert's choices. It leaves decrees, debts and the timing of payments to the rules of `hard`."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from engine.neutronium import actions as do
from engine.neutronium import landing_actions, mega_structure, trade_reservations
from engine.neutronium.computer import answer_choices, turn_choices
from engine.neutronium.computer.expert import expert_choices
from engine.neutronium.computer.expert.expert_choices import gains_by
from engine.neutronium.computer.expert.landing_options import Judge
from engine.neutronium.computer.expert.move_forecasts import position_of
from engine.neutronium.computer.landing_values import LandingValues
from engine.neutronium.computer.reasons import Reason
from engine.neutronium.computer.turn_choices import Choice
from engine.neutronium.decisions import (
    Arrived,
    Countering,
    Defending,
    Exploring,
    Fate,
    Rolled,
    Starting,
    Victorious,
)
from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.pack import Pack
from engine.neutronium.places import place_at
from engine.neutronium.state import Deal, Goods, Universe, View

_REASONS: dict[type[do.AnyAction], Reason] = {
    do.Roll: "roll",
    do.PayMega: "mega-payment",
    do.FreeColony: "income",
    do.Steer: "better-space",
    do.Correct: "better-space",
    do.SetCourse: "better-odds",
    do.Rotate: "better-odds",
    do.Reroll: "better-odds",
    do.AcceptFate: "take-paradox",
    do.PostponeFate: "more-time",
    do.Hold: "keep-cards",
    do.Reinforce: "turn-the-fight",
    do.Raze: "keep-units",
    do.Occupy: "income",
}


def counts_for_the_result(universe: Universe) -> bool:
    """Whether the level is worth a search. In a game that reaches the last level, that one alone decides."""
    return universe.level == LAST_LEVEL or universe.options.last_level < LAST_LEVEL


def choices(landings: LandingValues) -> list[Choice]:
    """The rated moves for the pending decision, or none if it is not one that the expert plans."""
    judge = _judge(landings.pack, landings.view)
    rated: Iterable[tuple[float, do.AnyAction]] = ()
    match decision := landings.universe.decision:
        case Starting():
            rated = _before_the_roll(landings, judge, decision)
        case Rolled() | Arrived() | Exploring():
            rated = expert_choices.on_landing(judge, decision)
        case Fate():
            rated = expert_choices.fate(judge)
        case Defending() | Countering():
            rated = expert_choices.fight(judge, decision)
        case Victorious():
            rated = expert_choices.spoils(judge, decision.fight)
    return [((value, _reason(landings, action)), action) for value, action in rated]


def _judge(pack: Pack, view: View) -> Judge:
    return Judge(pack, view, position_of(view))


def _before_the_roll(
    landings: LandingValues, judge: Judge, decision: Starting
) -> Iterable[tuple[float, do.AnyAction]]:
    pack, view = landings.pack, landings.view
    for payments in range(mega_structure.payments_open(pack, view.universe, judge.seat), 0, -1):
        if turn_choices.can_spare(landings, payments):
            return [(0, do.PayMega(payments))]
    gains = [
        (gain, action)
        for gain, action in expert_choices.without_moving(judge, decision)
        if gain > 0 and not trade_reservations.forbid(pack, view, action)
    ]
    return gains or expert_choices.ways_to_move(judge, decision)


def _reason(landings: LandingValues, action: do.AnyAction) -> Reason:
    pack, universe, decision = landings.pack, landings.universe, landings.universe.decision
    if type(action) in _REASONS:
        return _REASONS[type(action)]
    if isinstance(action, do.PlayCard):
        return "card-pays" if isinstance(decision, Starting) else "recruit"
    if isinstance(decision, Exploring):
        space = decision.space_on(landing_actions.segment_for(action))
    else:
        assert isinstance(decision, Rolled | Arrived)
        space = landing_actions.destination(pack, universe, decision)
    return landings.rate(action, place_at(pack, universe, space))[1]


def likes(pack: Pack, view: View, deal: Deal) -> bool:
    return gains_by(_judge(pack, view), deal)


def answers_to(landings: LandingValues, deal: Deal) -> Iterator[Choice]:
    """The answers of `hard` to an offer, which nobody can pump for Nn, where its own evaluation agrees.

    Where it does not, a buyer is named the lowest higher price that would do.
    """
    pack, view = landings.pack, landings.view
    judge, by_hard = _judge(pack, view), list(answer_choices.offer(landings, deal))
    _, action = max(by_hard, key=lambda choice: choice[0][0])
    if isinstance(action, do.Decline) or (isinstance(action, do.Accept) and gains_by(judge, deal)):
        yield from by_hard
        return
    yield (0, "bad-deal"), do.Decline(deal.id)
    if answer_choices.may_name_a_price(view.universe, deal):
        least = action.ask.nn if isinstance(action, do.Counter) else deal.give.nn + 1
        prices = range(least, view.universe.players[deal.seat].nn + 1)
        lowest = bisect_left(prices, True, key=lambda nn: gains_by(judge, replace(deal, give=Goods(nn))))
        for price in prices[lowest:][:1]:
            yield (1, "better-price"), do.Counter(deal.id, deal.ask, Goods(price))
