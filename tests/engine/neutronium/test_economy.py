import pytest

from engine.neutronium import actions as do
from engine.neutronium import events
from engine.neutronium.state import Goods, Holding
from tests.engine.neutronium.positions import (
    BLUE,
    GAME,
    LAYOUT,
    PACK,
    RED,
    THE_CORE,
    deposit,
    position,
    territory,
    told,
)

DEPOSITS = [key for key, tile in PACK.territories.items() if tile.deposit]


def test_looting_pays_two():
    table = position(1)
    table.land(RED, deposit("A1"))
    assert table[RED].nn == 2


@pytest.mark.parametrize(
    ("ports", "income"), list(enumerate([2, 5, 10, 20, 40, 70, 100, 140, 180, 220, 220, 220], 1))
)
def test_port_income(ports, income):
    (ended,) = told(position(2, ports={RED: DEPOSITS[:ports]}).end_cycle(), events.CycleEnded)
    assert ended.payouts[RED] == {"port-income": income}


@pytest.mark.parametrize(
    ("tile", "row"), [("A1", [0, 1, 3, 9, 20]), ("B2", [1, 4, 10, 30, 60]), ("F3", [4, 13, 36, 85, 125])]
)
def test_a_territorys_income_is_its_tribute(tile, row):
    for tier, income in enumerate(row):
        table = position(3, nn={RED: 200}, bases={BLUE: {tile: tier}})
        table.land(RED, territory(tile))
        assert GAME.scores(table.state) == [200 - income, income]


def test_faq_a_port_charges_for_every_port_of_its_owner():
    table = position(2, ports={BLUE: ["A1", "A2", "B1"]}, nn={RED: 25})
    table.land(RED, deposit("A2"))
    assert GAME.scores(table.state) == [15, 10]


def test_a_deposit_with_a_port_cannot_be_looted_even_by_its_owner():
    table = position(2, ports={RED: ["A1"]})
    table.land(RED, deposit("A1"))
    assert (table[RED].nn, table.waiting_on) == (0, BLUE)


@pytest.mark.parametrize(("ports", "nn"), [(0, 2), (1, 2), (4, 20)])
def test_enrichment_pays_the_visitors_port_income_but_at_least_two(ports, nn):
    table = position(2, ports={RED: DEPOSITS[:ports]})
    table.land(RED, THE_CORE)
    assert table[RED].nn == nn


def in_debt(level=3, **more):
    """Red owes Blue 30 Nn."""
    table = position(level, bases={BLUE: {"B2": 3}} | more.pop("bases", {}), **more)
    return table, lambda: table.land(RED, territory("B2"))


def test_a_debtor_chooses_what_to_sell_and_pays_as_soon_as_it_is_enough():
    table, land = in_debt(
        nn={RED: 1}, hands={RED: ["recruit"]}, bases={RED: {"A1": 1, "F3": 0}}, ports={RED: ["A2"]}
    )
    land()
    for sale, nn in [(do.SellUpgrade("A1"), 6), (do.SellPort("A2"), 11), (do.SellCard("recruit"), 16)]:
        table.do(RED, sale)
        assert (table[RED].nn, table.waiting_on) == (nn, RED)
    table.do(RED, do.SellTerritory("F3"))
    assert (GAME.scores(table.state), table.waiting_on) == ([13, 30], BLUE)
    assert (table.universe.holdings["A1"], table.universe.ports) == (Holding(RED), {})


def test_a_territory_sells_at_full_cost_and_five_for_each_upgrade():
    table, land = in_debt(bases={RED: {"F3": 2}})
    land()
    table.do(RED, do.SellTerritory("F3"))
    assert table[RED].nn == 27 + 10 - 30


def test_a_debtor_who_must_sell_everything_is_not_asked():
    table, land = in_debt(nn={RED: 25}, hands={RED: ["recruit"]})
    land()
    assert (GAME.scores(table.state), table.waiting_on) == ([0, 30], BLUE)


def test_bankruptcy_sends_everyone_back_to_the_start_of_the_level():
    table, land = in_debt(nn={RED: 12, BLUE: 40})
    table.land(RED, deposit("A1"))
    (began,) = told(land(), events.LevelBegan)
    assert (began.level, began.replay, GAME.scores(table.state)) == (3, True, [12, 40])
    assert (table.universe.holdings, table[RED].ledger) == ({}, {})
    assert table.secrets.layout != LAYOUT


@pytest.mark.parametrize("why", ["second time", "overtime", "traded"])
def test_otherwise_a_bankrupt_pays_what_they_have(why):
    table, land = in_debt(nn={RED: 12, BLUE: 1}, bases={RED: ["A1"]})
    table.universe.replayed = why == "second time"
    table.universe.cycle += why == "overtime"
    if why == "traded":
        table.do(RED, do.Offer(BLUE, Goods(1), Goods(1)))
        table.do(BLUE, do.Accept(1))
    assert not told(land(), events.LevelBegan)
    assert (GAME.scores(table.state), list(table.universe.holdings)) == ([0, 18], ["B2"])
