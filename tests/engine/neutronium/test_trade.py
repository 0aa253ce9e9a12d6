import pytest

from engine import codec
from engine.neutronium import actions as do
from engine.neutronium import events, trade
from engine.neutronium.board import TERRITORIES
from engine.neutronium.state import Goods, Holding
from engine.setup import Entrant
from tests.engine.neutronium.positions import BLUE, GAME, GREEN, RED, begin, position, territory, told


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


@pytest.mark.parametrize(("action", "nn"), [(do.Stay(), [0, 40, 0]), (do.BuildBase(), [13, 20, 0])])
def test_a_deal_struck_in_the_middle_of_a_move_is_checked_again_before_the_next_roll(action, nn):
    table = market()
    table.land(RED, territory("A3"))
    table.do(RED, do.Offer(BLUE, Goods(20), Goods()))
    table.do(BLUE, do.Accept(1))
    assert (table[RED].nn, table.refusal(RED, do.Withdraw(1))) == (20, "trade-gone")
    table.do(RED, action)
    assert (GAME.scores(table.state), table.universe.deals) == (nn, [])


def test_a_deal_fails_if_the_named_card_is_gone():
    table = market()
    table.do(RED, do.Offer(BLUE, Goods(cards=1), Goods(3), cards=("port-kit",)))
    table.do(RED, do.SellCard("port-kit"))
    assert told(table.do(BLUE, do.Accept(1)), events.DealClosed)[0].why == "failed"
    assert table[BLUE].nn == 20


def test_a_move_cannot_be_undone_once_a_failed_deal_has_shown_that_a_card_is_gone():
    table = market()
    table.do(RED, do.Offer(BLUE, Goods(cards=1), Goods(3), cards=("port-kit",)))
    table.do(RED, do.SellCard("port-kit"))
    table.land(BLUE, territory("A3"))
    table.do(BLUE, do.Accept(1))
    (closed,) = told(table.do(BLUE, do.Stay()), events.DealClosed)
    assert (closed.why, closed.reveals) == ("failed", True)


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
