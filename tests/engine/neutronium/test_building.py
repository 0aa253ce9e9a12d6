import pytest

from engine.neutronium import actions as do
from engine.neutronium import ownership
from engine.neutronium.board import TERRITORIES
from engine.neutronium.state import Holding
from tests.engine.neutronium.positions import BLUE, COLOURED, RED, STATION, deposit, position, territory, told

THREE = ["A1", "B1", "C1"]


@pytest.mark.parametrize(("tile", "cost"), [("A1", 5), ("F3", 27)])
def test_a_base_costs_from_5_to_27(tile, cost):
    table = position(2, nn={RED: 30})
    table.land(RED, territory(tile))
    table.do(RED, do.BuildBase())
    assert (table[RED].nn, table.universe.holdings) == (30 - cost, {tile: Holding(RED)})


def test_one_click_accepts_the_roll_and_builds():
    table = position(2, nn={RED: 30})
    table[RED].space = deposit("A1")
    table.do(RED, do.Roll(), table.roll_towards("territory"))
    table.do(RED, do.BuildBase())
    assert (len(table.universe.holdings), table[RED].np, table.waiting_on) == (1, 1, BLUE)


def test_a_base_can_be_afforded_by_selling_the_least_useful_cards():
    table = position(2, nn={RED: 1}, hands={RED: ["land-charter", "colony-ship", "star-chart"]})
    table.land(RED, territory("B2"))
    assert table.refusal(RED, do.BuildBase()) == "not-enough-nn"
    table.do(RED, do.BuildBase(sell=2))
    assert (table[RED].nn, table.secrets.hands[RED]) == (1, ["land-charter"])


@pytest.mark.parametrize(("players", "spare"), [(2, True), (3, False)])
def test_nine_bases_are_all_unless_two_play(players, spare):
    table = position(2, players, nn={RED: 27}, bases={RED: TERRITORIES[:9]})
    table.land(RED, territory("F3"))
    assert (do.BuildBase() in table.options()) == spare


def test_a_player_with_no_base_left_may_give_one_up():
    table = position(2, 3, nn={RED: 22}, bases={RED: TERRITORIES[:9]})
    table.land(RED, territory("F3"))
    table.do(RED, do.BuildBase(give_up="A1"))
    assert (ownership.territories_of(table.universe, RED), table[RED].nn) == ([*TERRITORIES[1:9], "F3"], 0)


@pytest.mark.parametrize(
    ("action", "kept"), [(do.BuildPort(), "port-kit"), (do.SpendOnPort("port-kit"), "recruit")]
)
def test_a_port_costs_any_one_card(action, kept):
    table = position(2, hands={RED: ["port-kit", "recruit"]})
    table.land(RED, deposit("A1"))
    table.do(RED, action)
    assert (table.universe.ports, table.secrets.hands[RED], table[RED].nn) == ({"A1": RED}, [kept], 0)


def upgrades_offered(bases, level=3, cards=4, **more):
    table = position(level, hands={RED: ["recruit"] * cards}, bases={RED: bases}, **more)
    table.land(RED, territory(next(iter(bases))))
    return [action.steps for action in told(table.options(), do.Upgrade)]


def test_a_first_colony_needs_three_territories_but_a_second_does_not():
    assert upgrades_offered(THREE[:2]) == []
    assert upgrades_offered(THREE) == [1, 2, 3]
    assert upgrades_offered({"A1": 1}) == [1, 2]


@pytest.mark.parametrize(
    ("bases", "allowed"), [(THREE, False), (["A1", "A2", "A3"], True), (COLOURED["terano"], True)]
)
def test_strict_colonies_need_a_whole_sector_or_three_of_the_races_colour(bases, allowed):
    assert bool(upgrades_offered(bases, colonies="strict")) == allowed


def test_a_station_tops_three_colonies_for_a_card_and_gives_two_np():
    table = position(5, hands={RED: ["recruit"] * 5}, bases={RED: THREE})
    table.land(RED, territory("A1"))
    table.do(RED, do.Upgrade(4))
    assert (table.universe.holdings["A1"], table[RED].cards, table[RED].np) == (
        Holding(RED, 3, True),
        1,
        1 + 2,
    )


def test_a_visit_goes_on_while_cards_are_named_and_more_can_be_built():
    table = position(3, hands={RED: ["recruit", "core-gate", "port-kit"]}, bases={RED: {"A1": 1}})
    table.land(RED, territory("A1"))
    table.do(RED, do.SpendOnUpgrade("port-kit"))
    assert table.waiting_on == RED
    table.do(RED, do.SpendOnUpgrade("recruit"))
    assert (table.waiting_on, table.secrets.hands[RED], table[RED].np) == (BLUE, ["core-gate"], 1)


def test_there_are_21_colonies_and_6_stations():
    assert upgrades_offered({"F3": 0, "F2": 2} | dict.fromkeys(TERRITORIES[:6], 3)) == [1]
    assert upgrades_offered({"F3": 3} | dict.fromkeys(TERRITORIES[:6], STATION), level=5) == []
