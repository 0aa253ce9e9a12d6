from contextlib import suppress
from itertools import pairwise

import pytest
from msgspec.structs import replace

from engine import codec
from engine.dice import Dice
from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium import trade
from engine.neutronium.state import Goods
from engine.selfplay import Match, choose
from tests.engine.neutronium.positions import BLUE, COLOURED, GAME, GREEN, RED, Table, position, territory

OFFERING = ["hard", "expert"]
FIRST, SECOND, THIRD = COLOURED["terano"]


def move(table, seat=RED, skill="hard"):
    return choose(GAME, table.state, seat, skill, Dice("thought"))


def one_base_short(players=2):
    """Blue can spare the territory that would wake the bonuses of Red's race."""
    bases = {RED: [FIRST, SECOND], BLUE: [THIRD, "A3", "B1", "D2"]}
    return position(4, players, nn={RED: 200, BLUE: 200, GREEN: 200}, bases=bases)


def pass_rounds(table, rounds):
    for _ in range(rounds):
        for seat in range(len(table.universe.players)):
            table.idle(seat)


@pytest.mark.parametrize("skill", OFFERING)
def test_it_bids_for_what_it_needs_at_a_price_that_a_hint_would_take(skill):
    bases = {RED: ["A1", "A2"], BLUE: ["B2"]}
    table = position(2, nn={RED: 50, BLUE: 5}, bases=bases, ports={RED: ["A1"]}, board="growing")
    table.stack(["recruit"] * 3)
    offer = move(table, skill=skill)
    assert (offer.to, offer.ask) == (BLUE, Goods(territories=("B2",)))
    assert offer.give.nn > GAME.pack.territories["B2"].cost
    table.do(RED, offer)
    assert GAME.advise(table.view(BLUE), "hard", Dice("hint")).action == do.Accept(1)


def test_the_weaker_skills_and_hints_neither_open_nor_withdraw_an_offer():
    table = one_base_short()

    def asides():
        hint = GAME.advise(table.view(RED), "hard", Dice("hint")).action
        return [it for it in (hint, move(table, skill="easy"), move(table, skill="normal")) if it.aside]

    assert not asides()
    table.do(RED, move(table))
    pass_rounds(table, 1)
    assert not asides()


def test_it_makes_no_offer_to_a_guest():
    table = one_base_short()
    table[BLUE].guest = True
    assert not move(table).aside


def test_it_plays_on_past_its_offer_withdraws_it_a_round_later_and_never_repeats_it():
    table = one_base_short()
    table.do(RED, move(table))
    assert not move(table).aside
    pass_rounds(table, 1)
    assert move(table) == do.Withdraw(1)
    table.do(RED, do.Withdraw(1))
    pass_rounds(table, 20)
    assert not move(table).aside
    table.universe.past_offers.clear()
    assert isinstance(move(table), do.Offer)


def test_it_withdraws_an_offer_before_it_agrees_to_another_trade():
    table = one_base_short()
    table.do(RED, move(table))
    table.idle(RED)
    table.do(BLUE, do.Offer(RED, Goods(5), Goods()))
    assert move(table) == do.Withdraw(1)
    table.do(RED, do.Withdraw(1))
    assert move(table) == do.Accept(2)


def test_it_withdraws_the_offer_of_a_territory_before_it_builds_there():
    table = position(3, bases={RED: ["A1", "A2", "F3"]}, hands={RED: ["recruit"] * 3})
    table.do(RED, do.Offer(BLUE, Goods(territories=("F3",)), Goods()))
    table.land(RED, territory("F3"))
    assert move(table) == do.Withdraw(1)


def test_over_a_game_offers_come_rounds_apart_and_differ():
    match, made = Match(GAME, ["hard"] * 3, "offers", {"length": "level-4"}), {0: [], 1: [], 2: []}
    for seat, action, _ in match.play():
        if isinstance(action, do.Offer):
            made[seat].append((match.state.universe.turn, action))
    assert max(map(len, made.values())) > 1
    for offers in made.values():
        assert all(later - earlier >= 3 for (earlier, _), (later, _) in pairwise(offers))
        assert len({offer for _, offer in offers}) == len(offers)


def test_a_state_stored_without_past_offers_opens():
    table = one_base_short()
    stored = codec.encode(table.state).replace(b'"past_offers":[],', b"")
    assert b"past_offers" not in stored
    assert codec.decode(type(GAME), "state", stored) == table.state


# Red is a person who tries to pump Blue, a computer, for Nn.


def trading_table(level):
    blue = {"A2": 0, "B3": 0, "D2": min(level - 2, 2)}
    return position(
        level,
        nn={RED: 2000, BLUE: 2000},
        bases={RED: ["D1", "D3", "E2"], BLUE: blue},
        ports={RED: ["A1", "B1"], BLUE: ["B2", "C1", "C3"]},
        hands={RED: ["recruit"] * 2, BLUE: ["recruit"] * 2},
    )


def goods_of(table, seat):
    return replace(trade.tradable(table.universe, seat), nn=0)


def forget_trades(table):
    """Lifts the rule that a building is traded once a cycle, which alone would stop most round trips."""
    table.universe.traded_territories.clear()
    table.universe.traded_ports.clear()
    for holding in table.universe.holdings.values():
        holding.bought = False


def some_of(goods, dice):
    return Goods(
        cards=dice.below(goods.cards + 1),
        territories=tuple(tile for tile in goods.territories if dice.below(3) == 0),
        ports=tuple(tile for tile in goods.ports if dice.below(3) == 0),
    )


def trade_at_the_best_price(table, skill, give, ask):
    """Finds the most Nn that Blue would pay, or the fewest that it would take, and trades for them."""

    def offer(nn):
        return do.Offer(BLUE, replace(give, nn=max(0, -nn)), replace(ask, nn=max(0, nn)))

    def accepts(nn):
        trial = Table(codec.copy_state(GAME, table.state))
        trial.do(RED, offer(nn))
        return isinstance(move(trial, BLUE, skill), do.Accept)

    taken, refused = -table[RED].nn, table[BLUE].nn + 1
    while refused - taken > 1:
        middle = (taken + refused) // 2
        taken, refused = (middle, refused) if accepts(middle) else (taken, middle)
    table.do(RED, offer(taken))
    table.do(BLUE, move(table, BLUE, skill))
    forget_trades(table)


@pytest.mark.parametrize("skill", OFFERING)
@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_no_round_trip_at_the_best_prices_gains_nn(skill, level):
    dice, purses = Dice(f"round trips {level}"), []
    for steps in (1, 2, 3):
        table = trading_table(level)
        start = {seat: goods_of(table, seat) for seat in (RED, BLUE)}
        for _ in range(steps):
            give, ask = (some_of(goods_of(table, seat), dice) for seat in (RED, BLUE))
            trade_at_the_best_price(table, skill, give, ask)
        give, ask = (_beyond(goods_of(table, seat), start[seat]) for seat in (RED, BLUE))
        trade_at_the_best_price(table, skill, give, ask)
        # In the last level there are trades that the expert makes at no price.
        if goods_of(table, BLUE) == start[BLUE]:
            purses.append(table[BLUE].nn)
    assert min(purses) >= 2000


def _beyond(goods, start):
    return Goods(
        cards=max(0, goods.cards - start.cards),
        territories=tuple(tile for tile in goods.territories if tile not in start.territories),
        ports=tuple(tile for tile in goods.ports if tile not in start.ports),
    )


@pytest.mark.parametrize("skill", OFFERING)
def test_swapping_like_for_like_earns_nothing(skill):
    for give, ask in (
        (Goods(ports=("A1",)), Goods(ports=("B2",))),
        (Goods(territories=("E2",)), Goods(territories=("B3",))),
    ):
        table = trading_table(4)
        trade_at_the_best_price(table, skill, give, ask)
        trade_at_the_best_price(table, skill, ask, give)
        assert table[BLUE].nn > 2000


@pytest.mark.parametrize("skill", OFFERING)
def test_no_mix_of_offers_counters_and_acceptances_returns_to_the_same_goods_with_more_nn(skill):
    """Blue's own offers take part, and Red may leave any offer standing and accept it later."""
    dice, nn_with, returns = Dice("haggling"), {}, 0
    bases = {RED: ["D1", "A3", "C1", "D2"], BLUE: ["A2", "B3"]}
    table = position(4, nn={RED: 2000, BLUE: 2000}, bases=bases, hands={RED: ["recruit"]})
    for _ in range(150):
        if dice.below(8) == 0:
            table.idle(table.universe.active)
            table.universe.past_offers.clear()
        give, ask = (some_of(goods_of(table, seat), dice) for seat in (RED, BLUE))
        give = dice.pick([replace(give, nn=dice.below(90)), Goods(1), give])
        moves = [do.Offer(BLUE, give, replace(ask, nn=dice.below(40) * (not give.nn)))]
        for deal in table.universe.deals:
            moves += [do.Accept(deal.id), do.Counter(deal.id, replace(deal.ask, nn=0), deal.give)]
        with suppress(Refused):
            table.do(RED, dice.pick(moves))
        while BLUE in (table.waiting_on, *GAME.invited(table.state)):
            if not (answer := move(table, BLUE, skill)).aside:
                break
            table.do(BLUE, answer)
        forget_trades(table)
        goods, nn = goods_of(table, BLUE), table[BLUE].nn
        assert nn >= nn_with.get(goods, 0)
        returns += nn > nn_with.get(goods, nn)
        nn_with[goods] = nn
    assert returns >= 3
