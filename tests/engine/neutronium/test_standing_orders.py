import pytest

from engine.neutronium import actions as do
from engine.setup import with_defaults
from tests.engine.neutronium.positions import BLUE, GAME, RED, deposit, position, territory


def ordered(table, seat=RED, **orders):
    return GAME.follow_orders(table.view(seat), with_defaults(GAME.orders, orders))


def test_roll_for_me_when_idle_leaves_a_player_with_a_card_or_np_to_choose():
    assert ordered(position(2), roll="idle") == do.Roll()
    for table in (position(2, hands={RED: ["recruit"]}), position(2, np={RED: 3})):
        assert (ordered(table, roll="idle"), ordered(table, roll="always")) == (None, do.Roll())


def test_payments_come_before_the_roll():
    assert ordered(position(5, nn={RED: 120}), roll="always", payments="always") == do.PayMega(2)


@pytest.mark.parametrize(("kind", "action"), [("site", do.Draw()), ("territory", None)])
def test_never_reroll_takes_the_roll_but_leaves_a_real_choice_to_the_player(kind, action):
    table = position(2, nn={RED: 50})
    table[RED].space = territory("A1") if kind == "site" else deposit("A1")
    table.do(RED, do.Roll(), table.roll_towards(kind))
    assert ordered(table, reroll="never") == action


@pytest.mark.parametrize(
    ("hand", "answer"),
    [(["recruit"] * 3, do.Reinforce(2)), (["recruit"], do.Hold()), (["core-gate"], do.Hold())],
)
def test_an_order_to_defend_answers_whatever_the_hand_holds(hand, answer):
    table = position(4, army={RED: 3}, bases={BLUE: ["B2"]}, hands={BLUE: hand})
    table.land(RED, territory("B2"))
    table.do(RED, do.Attack(3))
    assert (ordered(table, BLUE, defend="enough"), ordered(table, BLUE, defend="never")) == (
        answer,
        do.Hold(),
    )
    assert ordered(table, RED, defend="enough") is None


def test_an_order_never_to_play_recruits_holds_for_the_attacker_too():
    table = position(4, army={RED: 1}, bases={BLUE: ["B2"]}, hands={RED: ["recruit"]})
    table.land(RED, territory("B2"))
    table.do(RED, do.Attack(1))
    assert (ordered(table, defend="enough"), ordered(table, defend="never")) == (do.Reinforce(1), do.Hold())
