import pytest
from msgspec.structs import replace

from engine.dice import Dice
from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium.decisions import Rolled
from engine.neutronium.routine import itinerary
from engine.neutronium.routine.itinerary import Itinerary
from engine.neutronium.state import Holding
from engine.plans import Step, Stop
from engine.selfplay import Match, choose
from engine.setup import with_defaults
from tests.engine.neutronium.positions import BLUE, GAME, RED, deposit, position, site, territory


def routine(**changes):
    given = {key.replace("_", "-"): value for key, value in changes.items()}
    return with_defaults(GAME.orders, {"routine": "yes", **given})


def step(table, plan=None, seat=RED, **changes):
    return GAME.follow_plan(table.view(seat), routine(**changes), plan)


def rolled_onto(space, level, **given):
    table = position(level, **{"nn": {RED: 50}} | given)
    table[RED].space, roll = table.way_onto(space)
    table.universe.pending = [Rolled(RED, roll)]
    return table


@pytest.mark.parametrize(
    ("space", "level", "given", "outcome"),
    [
        (site("B2"), 2, {}, do.Draw()),
        (deposit("A1"), 2, {}, do.Loot()),
        (deposit("A1"), 2, {"hands": {RED: ["recruit"]}}, Stop("port", {"tile": "A1"})),
        (territory("B2"), 1, {}, do.Stay()),
        (territory("B2"), 2, {}, Stop("base", {"tile": "B2"})),
        (territory("A1"), 3, {"bases": {BLUE: {"A1": 3}}}, do.PayTribute()),
        (
            territory("A1"),
            3,
            {"bases": {RED: ["A1", "A2", "A3"]}, "hands": {RED: ["recruit"]}},
            Stop("upgrade", {"tile": "A1"}),
        ),
        (
            territory("A2"),
            3,
            {"bases": {BLUE: {"A2": 3}}},
            Stop("tribute", {"seat": BLUE, "nn": 14, "limit": 10}),
        ),
        (
            territory("A1"),
            3,
            {"bases": {BLUE: {"A1": 3}}, "nn": {RED: 8}},
            Stop("debt", {"seat": BLUE, "nn": 9}),
        ),
        (territory("A1"), 4, {"bases": {BLUE: ["A1"]}}, Stop("capture", {"seat": BLUE, "tile": "A1"})),
        (
            deposit("A1"),
            4,
            {"ports": {BLUE: ["A1"]}, "hands": {RED: ["core-gate"]}},
            Stop("attack", {"seat": BLUE, "tile": "A1"}),
        ),
    ],
)
def test_the_routine_takes_what_is_routine_and_stops_at_a_decision(space, level, given, outcome):
    assert step(rolled_onto(space, level, **given), routine_rerolls="never") == Step(outcome)


def test_the_rule_for_rerolls_and_the_limit_decide_about_a_tribute():
    table = rolled_onto(territory("A2"), 3, bases={BLUE: {"A2": 3}})
    assert step(table, routine_tribute="20", routine_rerolls="tribute").outcome == do.Reroll()
    assert step(table, routine_tribute="any", routine_rerolls="never").outcome == do.PayTribute()


def test_only_the_chosen_kinds_of_card_are_played_and_recruits_never():
    table = position(4, hands={RED: ["recruit", "neutronium-cache"]})
    assert step(table).outcome == do.PlayCard("neutronium-cache")
    assert step(table, routine_cards="building,jumps").outcome == do.Roll()


def test_a_defender_is_called_unless_another_order_answers():
    table = position(4, army={RED: 3}, bases={BLUE: ["B2"]}, hands={BLUE: ["core-gate"]})
    table.land(RED, territory("B2"))
    table.do(RED, do.Attack(3))
    assert step(table, seat=BLUE).outcome == Stop("attacked", {"seat": RED, "tile": "B2"})
    assert step(table, seat=BLUE, defend="enough").outcome == do.Hold()


def test_the_routine_takes_the_place_of_the_order_to_roll():
    assert GAME.follow_orders(position(2).view(RED), routine(roll="always")) is None


def test_a_payment_calls_only_when_all_that_is_due_can_be_paid():
    plan = GAME.pack.mega_structure
    assert step(position(5, nn={RED: plan.payment})).outcome == do.Roll()
    assert step(position(5, nn={RED: plan.payment}), payments="always").outcome == do.PayMega(1)
    assert step(position(5, nn={RED: plan.payment * plan.payments})).outcome.reason == "payment"


def test_a_listed_territory_is_built_on_but_nothing_is_sold_for_it():
    plan = Itinerary(2, build_on=("B2",))
    assert step(rolled_onto(territory("B2"), 2), plan) == Step(do.BuildBase(), plan)
    short = rolled_onto(territory("B2"), 2, nn={RED: 0}, hands={RED: ["recruit"] * 9})
    assert step(short, plan) == Step(Stop("base", {"tile": "B2"}), plan)


@pytest.mark.parametrize(
    ("spend", "np", "kinds"),
    [("nothing", 5, set()), ("np", 0, set()), ("np", 5, {do.Correct}), ("np-and-rerolls", 0, {do.Reroll})],
)
def test_only_what_may_be_spent_goes_on_the_way_to_a_destination(spend, np, kinds):
    table, moves = position(2, np={RED: np}, nn={RED: 50}), set()
    table[RED].space, _ = table.way_onto(territory("B2"))
    for roll in range(1, 7):
        table.universe.pending = [Rolled(RED, roll)]
        moves.add(type(step(table, Itinerary(2, destination="B2", spend=spend)).outcome))
    assert moves & {do.Correct, do.Reroll} == kinds


@pytest.mark.parametrize("spend", ["np", "np-and-rerolls"])
def test_a_destination_is_reached_and_then_the_player_is_called(spend):
    table = position(2, np={RED: 5}, nn={RED: 50})
    table[RED].space, _ = table.way_onto(territory("B2"))
    plan, dice = Itinerary(2, destination="B2", spend=spend), Dice("way")
    while not isinstance((taken := step(table, plan)).outcome, Stop):
        GAME.apply(table.state, RED, taken.outcome, dice)
    assert (taken.outcome, table.universe.turn) == (Stop("arrived", {"tile": "B2"}), 1)
    assert taken.plan is None or not taken.plan.destination


def test_an_itinerary_stops_when_its_premise_is_gone_and_keeps_the_rest():
    table, plan = position(2), Itinerary(2, destination="B2", build_on=("A1", "A2"))
    table.universe.holdings["A1"] = Holding(BLUE)
    rest = replace(plan, build_on=("A2",))
    assert step(table, plan) == Step(Stop("site-taken", {"tile": "A1", "seat": BLUE}), rest)
    table.universe.holdings["B2"] = Holding(BLUE)
    changed = Stop("destination-changed", {"tile": "B2", "mine": 0})
    assert step(table, rest) == Step(changed, replace(rest, destination=""))
    table.universe.replayed = True
    assert step(table, rest) == Step(Stop("new-map"))
    with pytest.raises(Refused, match="itinerary-outdated"):
        GAME.check_plan(table.view(RED), rest)


def some_itinerary(universe, seat, dice):
    plan = itinerary.blank(universe).heading_for(universe, dice.pick(["", *itinerary.destinations(universe)]))
    sites = tuple(dice.shuffled(itinerary.building_sites(universe, seat))[:3])
    return replace(plan, build_on=sites, spend=dice.pick(["nothing", "np", "np-and-rerolls"]))


@pytest.mark.parametrize("length", ["evening", "level-4", "level-5"])
def test_with_other_hidden_cards_the_routine_moves_and_stops_alike(length):
    match, dice = Match(GAME, ["normal"] * 3, length, {"length": length, "cycles": "1"}), Dice("swap")
    plans, stops, swaps = {}, set(), 0
    while (seat := match.next_seat()) is not None:
        state, orders = match.state, routine(defend=dice.pick(["ask", "enough"]))
        if seat and not plans.get(seat):
            plans[seat] = some_itinerary(state.universe, seat, dice)
        swapped = GAME.imagine(GAME.view(state, None), dice)
        swaps += sorted(swapped.secrets.hands[seat]) != sorted(state.secrets.hands[seat])
        real, other = (
            GAME.follow_plan(GAME.view(s, seat), orders, plans.get(seat)) for s in (state, swapped)
        )
        assert real.plan == other.plan
        # Only a card that is played in the open, in place of another move, may differ.
        outcomes = real.outcome, other.outcome
        if any(isinstance(o, Stop) for o in outcomes) or not any(o.secret for o in outcomes):
            assert real.outcome == other.outcome
        plans[seat], action = real.plan, real.outcome
        if isinstance(action, Stop):
            stops.add(action.reason)
            action = choose(GAME, state, seat, "normal", dice)
        GAME.apply(state, seat, action, match.dice)
    assert swaps > 20
    assert len(stops) > 2
