import pytest

from engine.neutronium import actions as do
from engine.neutronium import events, ownership
from engine.neutronium.decisions import (
    Decreeing,
)
from engine.neutronium.pack import PARADOX
from engine.neutronium.state import Goods, Holding, Progress
from tests.engine.neutronium.positions import (
    BLUE,
    GAME,
    GREEN,
    LAYOUT,
    RED,
    STATION,
    THE_CORE,
    position,
    territory,
    told,
)


def nearly_built(nn=50, **more):
    table = position(5, nn={RED: nn}, **more)
    table[RED].mega = Progress(7, ["A1", "A2", "A3", "B1"], ["D", "E", "F"])
    return table


@pytest.mark.parametrize(
    ("red", "blue", "controller"),
    [(["A1"], [], RED), (["A1"], ["A2"], None), (["A1"], ["A2", "A3"], BLUE), ([], [], None)],
)
def test_a_sector_is_controlled_with_more_bases_than_anyone_else(red, blue, controller):
    assert ownership.controller(position(5, bases={RED: red, BLUE: blue}).universe, "A") == controller


def test_the_asteroids_add_five_to_enrichment_and_the_comets_a_card():
    table = position(5, bases={RED: ["A1", "C1"]})
    table.stack(["recruit", PARADOX])
    table.land(RED, THE_CORE)
    assert (table[RED].nn, table[RED].cards) == (2 + 5, 1)
    assert isinstance(table.universe.decision, Decreeing)


def test_the_meteorites_give_one_free_colony_a_cycle():
    table = position(5, bases={RED: ["B1", "C1", "F3"]})
    table.do(RED, do.FreeColony("F3"))
    assert (table.universe.holdings["F3"].colonies, table.options()) == (1, [do.Roll()])
    table.end_cycle(BLUE)
    assert do.FreeColony("F3") in table.options()


def test_there_are_eight_payments_of_fifty():
    table = position(5, nn={RED: 500})
    table.do(RED, do.PayMega(3))
    assert table.refusal(RED, do.PayMega(6)) == "not-possible"
    table.do(RED, do.PayMega(5))
    assert (table[RED].nn, table[RED].mega.payments, table.options()) == (100, 8, [do.Roll()])


def test_400_nn_four_stations_and_sectors_d_e_and_f_win_at_once():
    table = nearly_built(nn=50)
    table[BLUE].nn = 1000
    table.do(RED, do.PayMega(1))
    outcome = GAME.outcome(table.state)
    assert (outcome.ending, outcome.winners, outcome.results[RED].goal_met) == ("mega-structure", [RED], True)
    assert table.refusal(RED, do.Roll()) == "game-over"


@pytest.mark.parametrize("part", ["stations", "sectors"])
def test_nothing_may_be_missing(part):
    table = nearly_built()
    getattr(table[RED].mega, part).pop()
    table.do(RED, do.PayMega(1))
    assert GAME.outcome(table.state) is None


def test_a_station_is_ticked_for_its_builder_once_a_territory_and_for_good():
    table = position(5, hands={RED: ["builder-drones"] * 2}, bases={RED: {"A1": 3}})
    for _ in range(2):
        table.do(RED, do.PlayCard("builder-drones", "A1"))
        table.universe.holdings["A1"].station = False
    assert table[RED].mega.stations == ["A1"]


def test_a_sector_is_ticked_after_two_turns_running_and_for_good():
    table = position(5, bases={RED: ["D1", "E1"]})
    table.idle(RED)
    table.universe.holdings["E2"] = Holding(BLUE)
    table.idle(RED)
    table.universe.holdings = {"E1": Holding(RED)}
    table.idle(RED)
    assert table[RED].mega.sectors == ["D"]


def test_a_base_got_by_trade_ticks_no_sector_in_that_cycle():
    table = position(5, bases={BLUE: ["D1"]})
    table.do(BLUE, do.Offer(RED, Goods(territories=("D1",)), Goods()))
    table.do(RED, do.Accept(1))
    table.idle(RED)
    table.end_cycle()
    table.idle(RED)
    assert table[RED].mega.sectors == []
    table.idle(RED)
    assert table[RED].mega.sectors == ["D"]


@pytest.mark.parametrize(("blue", "won"), [([], True), (["F2"], False)])
def test_by_the_book_stations_and_sectors_are_held_at_once(blue, won):
    stations = dict.fromkeys(["A1", "D1", "E1", "F1"], STATION)
    table = position(5, victory="book", nn={RED: 400}, bases={RED: stations, BLUE: blue})
    table.do(RED, do.PayMega(8))
    assert (GAME.outcome(table.state) is not None) == won


def all_but_sector_f(**more):
    """By the book, Blue lacks only the lead in F, where Green has a base too."""
    stations = dict.fromkeys(["A1", "D1", "E1", "F1"], STATION)
    table = position(5, 3, victory="book", bases={BLUE: stations, GREEN: ["F2"]}, **more)
    table[BLUE].mega.payments = 8
    return table


@pytest.mark.parametrize(("spoils", "won"), [(do.Raze(), True), (do.Occupy(), False)])
def test_by_the_book_a_rivals_finished_move_can_complete_the_structure(spoils, won):
    table = all_but_sector_f(army={RED: 2})
    table.land(RED, territory("F2"))
    table.do(RED, do.Attack(2))
    table.do(RED, spoils)
    assert (table.universe.ending == "mega-structure", table.universe.active == RED) == (won, won)


def test_by_the_book_a_trade_wins_at_once_whoever_is_to_roll():
    table = all_but_sector_f()
    table.do(GREEN, do.Offer(BLUE, Goods(territories=("F2",)), Goods()))
    assert told(table.do(BLUE, do.Accept(1)), events.MegaBuilt) == [events.MegaBuilt(BLUE)]
    assert GAME.outcome(table.state).winners == [BLUE]


def test_overtime_pays_out_and_deals_anew_and_the_board_stays():
    table = position(5, np={RED: 3}, army={RED: 2}, hands={RED: ["recruit"]}, bases={RED: {"B2": 2}})
    table.universe.core_found, table.universe.core_finder = True, RED
    assert told(table.end_cycle(BLUE), events.OvertimeBegan)[0].cycle == 2
    assert (table[RED].nn, table[RED].np, table[RED].army, table[RED].cards) == (10 + 5 + 5 + 6, 0, 0, 0)
    assert (table.universe.holdings["B2"].colonies, table.universe.tiles) == (2, LAYOUT)
    assert (sum(pile.size for pile in table.view(None).deck), table.waiting_on) == (42, RED)
    assert "core-discovery" not in told(table.end_cycle(BLUE), events.CycleEnded)[0].payouts[RED]


@pytest.mark.parametrize(("limit", "ends"), [("5", True), ("0", False)])
def test_the_fifth_cycle_is_the_last_unless_there_is_no_limit(limit, ends):
    table = position(5, cycles=limit)
    for _ in range(5):
        assert GAME.outcome(table.state) is None
        table.end_cycle()
    assert (GAME.outcome(table.state) is not None) == ends


def test_on_points_ticks_come_before_payments_and_payments_before_nn():
    table = position(5, 4, cycles="1", nn={2: 500, 3: 400})
    table[RED].mega.sectors, table[BLUE].mega.payments = ["D"], 1
    table.end_cycle()
    outcome = GAME.outcome(table.state)
    assert (outcome.ending, [result.place for result in outcome.results]) == ("points", [1, 2, 3, 4])
