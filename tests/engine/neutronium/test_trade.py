import pytest

from engine import codec
from engine.neutronium import actions as do
from engine.neutronium import events, trade
from engine.neutronium.board import TERRITORIES
from engine.neutronium.pack import PARADOX
from engine.neutronium.state import Goods, Holding
from engine.setup import Entrant
from tests.engine.neutronium.positions import (
    BLUE,
    GAME,
    GREEN,
    RED,
    begin,
    deposit,
    position,
    site,
    territory,
    told,
)

NOTHING = Goods()


def market(players=3, level=2):
    return position(
        level, players, nn={RED: 20, BLUE: 20}, bases={RED: ["A1"], BLUE: {"B2": 2}}, ports={RED: ["A2"]},
        hands={RED: ["port-kit", "recruit"], BLUE: ["star-chart", "land-charter"]},
    )  # fmt: skip


def test_nn_cards_territories_and_ports_change_hands_in_any_mix():
    table = market()
    table.do(RED, do.Offer(BLUE, Goods(7, 1, ("A1",), ("A2",)), Goods(0, 1, ("B2",)), cards=("port-kit",)))
    assert GAME.invited(table.state) == [BLUE]
    assert told(table.do(BLUE, do.Accept(1, cards=("land-charter",))), events.Traded)[0].reveals
    assert GAME.scores(table.state) == [13, 27, 0]
    assert table.secrets.hands[:2] == [["recruit", "land-charter"], ["star-chart", "port-kit"]]
    assert table.universe.holdings == {"A1": Holding(BLUE, bought=True), "B2": Holding(RED, 2, bought=True)}
    assert (table.universe.ports, GAME.invited(table.state)) == ({"A2": BLUE}, [])


def test_named_cards_are_shown_to_the_other_side_alone():
    table = market()
    offered = table.do(RED, do.Offer(BLUE, Goods(cards=1), Goods(3), cards=("port-kit",)))
    assert table.view(BLUE).offered == {1: ("port-kit",)}
    assert b"port-kit" not in codec.encode([offered, table.view(GREEN), table.view(None)])


def test_an_offer_holds_up_nobody_and_lapses_with_the_cycle():
    table = market()
    table.do(BLUE, do.Offer(GREEN, Goods(1), Goods()))
    assert (table.waiting_on, table.options(BLUE), table.options(GREEN)) == (
        RED,
        [do.Withdraw(1)],
        [do.Accept(1), do.Decline(1)],
    )
    assert told(table.end_cycle(), events.DealClosed)[0].why == "lapsed"


def agree(table, seat, to, give, ask=NOTHING, cards=()):
    table.do(seat, do.Offer(to, give, ask, cards))
    return table.do(to, do.Accept(table.universe.deals_made))


def test_nn_promised_in_the_middle_of_a_move_cannot_be_spent_and_change_hands_when_it_ends():
    table = market()
    table.land(RED, territory("A3"))
    agree(table, RED, BLUE, Goods(20))
    assert (table[RED].nn, table.refusal(RED, do.Withdraw(1))) == (20, "trade-gone")
    assert table.refusal(RED, do.Offer(GREEN, Goods(), Goods(cards=1))) == "trade-agreed"
    assert table.refusal(RED, do.BuildBase()) == "trade-promised"
    assert do.BuildBase() not in table.options()
    table.do(RED, do.Stay())
    assert (GAME.scores(table.state), table.universe.deals) == ([0, 40, 0], [])


@pytest.mark.parametrize("agreed", [False, True])
def test_a_port_is_paid_with_a_card_that_is_not_in_the_trade(agreed):
    table = market()
    table.land(RED, deposit("A1"))
    table.do(RED, do.Offer(BLUE, Goods(cards=1), Goods(3), cards=("recruit",)))
    if agreed:
        table.do(BLUE, do.Accept(1))
        assert table.refusal(RED, do.SpendOnPort("recruit")) == "trade-promised"
        assert table.refusal(RED, do.SellCard("recruit")) == "trade-promised"
    assert told(table.do(RED, do.BuildPort()), events.CardsParted)[0].cards == ("port-kit",)
    if not agreed:
        table.do(BLUE, do.Accept(1))
    assert (table.secrets.hands[RED], table.secrets.hands[BLUE][-1]) == ([], "recruit")


def test_the_last_promised_card_cannot_pay_for_a_port():
    table = market()
    table.land(RED, deposit("A1"))
    agree(table, BLUE, RED, Goods(3), Goods(cards=2))
    assert table.options() == [do.Loot()]


def test_a_trade_is_carried_out_before_the_pay_outs_of_the_move_that_ends_the_cycle():
    table = market()
    table.universe.paradoxes = 2
    table.stack([PARADOX])
    table[RED].space, roll = table.way_onto(site("A1"))
    table.do(RED, do.Roll(), roll)
    agree(table, BLUE, RED, Goods(territories=("B2",)), Goods(5))
    happened = told(table.do(RED, do.Draw()), (events.Traded, events.DealClosed, events.CycleEnded))
    assert [type(event) for event in happened] == [events.Traded, events.CycleEnded]
    assert "territory-income" not in happened[1].payouts[BLUE]


def test_the_pieces_that_a_trade_needs_cannot_be_built_meanwhile():
    table = position(2, 3, nn={RED: 99}, bases={RED: TERRITORIES[:8], BLUE: ["F3"]})
    table.land(RED, territory("F1"))
    agree(table, BLUE, RED, Goods(territories=("F3",)))
    assert table.options() == [do.Stay()]


def test_nothing_is_promised_twice():
    table = market()
    table.land(RED, territory("A3"))
    table.do(GREEN, do.Offer(BLUE, Goods(), Goods(15)))
    agree(table, RED, BLUE, Goods(), Goods(15))
    assert table.refusal(BLUE, do.Accept(1)) == "trade-promised-elsewhere"


def test_a_building_that_the_mover_could_attack_is_not_traded_until_the_move_ends():
    table = position(4, 3, nn={RED: 50}, army={RED: 3}, bases={BLUE: ["B2"]})
    table.land(RED, territory("B2"))
    table.do(BLUE, do.Offer(GREEN, Goods(territories=("B2",)), Goods()))
    assert table.refusal(GREEN, do.Accept(1)) == "trade-under-attack"
    table.do(RED, do.PayTribute())
    assert told(table.do(GREEN, do.Accept(1)), events.Traded)


def test_a_debtor_sells_what_they_promised_only_when_nothing_else_is_left():
    table = position(3, 3, bases={RED: ["A1", "A2"], BLUE: {"B2": 2}}, hands={RED: ["recruit"]})
    table.land(RED, territory("B2"))
    agree(table, RED, GREEN, Goods(0, 1, ("A2",)), cards=("recruit",))
    assert table.options() == [do.SellTerritory("A1")]
    table.do(RED, do.SellTerritory("A1"))
    (closed,) = told(table.do(RED, do.SellTerritory("A2")), events.DealClosed)
    assert (closed.why, closed.reveals) == ("failed", True)


def test_an_offer_is_off_as_soon_as_its_card_is_gone():
    table = market()
    table.do(RED, do.Offer(BLUE, Goods(cards=1), Goods(3), cards=("port-kit",)))
    (closed,) = told(table.do(RED, do.PlayCard("port-kit", "A1")), events.DealClosed)
    assert (closed.why, closed.reveals, table.view(BLUE).offered) == ("void", True, {})
    assert table.refusal(BLUE, do.Accept(1)) == "trade-gone"


def test_declining_leaves_undo_alone():
    table = market()
    table.do(RED, do.Offer(BLUE, Goods(1), Goods()))
    assert [event.reveals for event in table.do(BLUE, do.Decline(1))] == [False]


def test_a_counter_replaces_the_offer():
    table = market()
    table.do(RED, do.Offer(BLUE, Goods(5), Goods(territories=("B2",))))
    table.do(BLUE, do.Counter(1, Goods(territories=("B2",)), Goods(19)))
    assert (GAME.invited(table.state), table.refusal(BLUE, do.Accept(1))) == ([RED], "trade-gone")
    assert table.refusal(GREEN, do.Accept(2)) == "trade-gone"
    table.do(RED, do.Accept(2))
    assert table[RED].nn == 1


@pytest.mark.parametrize("goods", [Goods(territories=("A1",)), Goods(ports=("A2",))])
def test_a_territory_or_port_is_traded_once_a_cycle(goods):
    table = market()
    table.do(RED, do.Offer(BLUE, goods, Goods()))
    assert table.refusal(RED, do.Offer(GREEN, Goods(1), Goods())) == "trade-offer-open"
    table.do(BLUE, do.Accept(1))
    assert table.refusal(BLUE, do.Offer(RED, goods, Goods())) == "trade-once-a-cycle"


@pytest.mark.parametrize(
    ("offer", "code"),
    [
        (do.Offer(RED, Goods(1), Goods()), "trade-no-partner"),
        (do.Offer(-1, Goods(1), Goods()), "trade-no-partner"),
        (do.Offer(BLUE, Goods(), Goods()), "trade-empty"),
        (do.Offer(BLUE, Goods(-5), Goods()), "trade-negative"),
        (do.Offer(BLUE, Goods(21), Goods()), "trade-lacks-nn"),
        (do.Offer(BLUE, Goods(), Goods(cards=3)), "trade-lacks-cards"),
        (do.Offer(BLUE, Goods(territories=("B2",)), Goods()), "trade-not-owned"),
        (do.Offer(BLUE, Goods(ports=("A2", "A2")), Goods()), "trade-not-owned"),
        (do.Offer(BLUE, Goods(cards=2), Goods(), ("recruit",)), "trade-name-all-cards"),
        (do.Offer(BLUE, Goods(cards=2), Goods(), ("recruit", "recruit")), "no-such-card"),
    ],
)
def test_an_impossible_offer_is_refused(offer, code):
    assert market().refusal(RED, offer) == code


def test_nobody_gets_more_bases_than_they_have_pieces():
    table = position(2, 3, bases={RED: TERRITORIES[:9], BLUE: ["F3"]})
    assert table.refusal(BLUE, do.Offer(RED, Goods(territories=("F3",)), Goods())) == "trade-no-pieces"
    assert table.do(BLUE, do.Offer(RED, Goods(territories=("F3",)), Goods(territories=("A1",))))


def test_a_guest_cannot_trade():
    table = begin(length="level-2", entrants=[Entrant(guest=True), Entrant(), Entrant()])
    assert table.refusal(RED, do.Offer(BLUE, Goods(1), Goods())) == "trade-guest"
    assert table.refusal(BLUE, do.Offer(RED, Goods(1), Goods())) == "trade-guest"
    assert [trade.partners(table.universe, seat) for seat in (RED, BLUE)] == [[], [GREEN]]
