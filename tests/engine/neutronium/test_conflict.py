import pytest

from engine.neutronium import actions as do
from engine.neutronium import events
from engine.neutronium.board import TERRITORIES
from engine.neutronium.state import Goods, Holding
from tests.engine.neutronium.positions import (
    BLUE,
    GAME,
    GREEN,
    PACK,
    RED,
    STATION,
    deposit,
    position,
    territory,
    told,
)

B2 = territory("B2")


def intruding(tier=0, space=B2, **more):
    """Red, with 100 Nn, lands on Blue's B2."""
    table = position(4, **{"nn": {RED: 100}, "bases": {BLUE: {"B2": tier}}} | more)
    table.land(RED, space)
    return table


def test_recruits_form_an_army_of_at_most_six():
    table = position(4, army={RED: 5}, hands={RED: ["recruit", "recruit"]})
    table.do(RED, do.PlayCard("recruit"))
    assert (table[RED].army, table.refusal(RED, do.PlayCard("recruit"))) == (6, "not-possible")


def test_recruits_can_be_played_in_the_face_of_the_enemy():
    table = intruding(hands={RED: ["recruit", "core-gate"]})
    assert not told(table.options(), do.Attack)
    table.do(RED, do.PlayCard("recruit"))
    assert told(table.options(), do.Attack) == [do.Attack(1)]


@pytest.mark.parametrize(("tier", "defence"), [(0, 1), (1, 2), (2, 3), (3, 4), (STATION, 5)])
def test_an_attack_must_beat_the_buildings(tier, defence):
    for units, won in ((defence, False), (defence + 1, True)):
        table = intruding(tier, army={RED: 6, BLUE: 6})
        assert told(table.do(RED, do.Attack(units)), events.FightEnded)[0].won == won
        assert ("B2" not in table.universe.holdings, table[RED].conquests) == (won, won)


def test_example_building_after_four_against_a_base_costs_three_units():
    table = intruding(army={RED: 4})
    table.do(RED, do.Attack(4))
    table.do(RED, do.Occupy())
    assert (table[RED].army, table[RED].nn, table.universe.holdings["B2"]) == (1, 100, Holding(RED))


def test_a_win_without_building_costs_one_unit():
    table = intruding(2, army={RED: 4})
    table.do(RED, do.Attack(4))
    table.do(RED, do.Raze())
    assert (table[RED].army, table.universe.holdings) == (3, {})


def test_a_beaten_port_leaves_a_free_deposit():
    table = intruding(space=deposit("A1"), ports={BLUE: ["A1"]}, army={RED: 2})
    table.do(RED, do.Attack(2))
    assert (table.universe.ports, table[RED].army, table[RED].nn, table.waiting_on) == ({}, 1, 100, BLUE)


def test_faq_one_attack_a_turn_and_a_loss_costs_the_units_and_the_tribute():
    table = intruding(2, army={RED: 6})
    table.do(RED, do.Attack(2))
    assert (table[RED].army, GAME.scores(table.state)) == (4, [90, 10])
    assert table.refusal(RED, do.Attack(4)) == "not-your-turn"


def test_the_defender_answers_and_the_attacker_answers_once():
    table = intruding(army={RED: 2}, hands={RED: ["recruit"] * 2, BLUE: ["recruit"] * 3})
    table.do(RED, do.Attack(2))
    assert table.options(BLUE) == [do.Hold(), do.Reinforce(1), do.Reinforce(2), do.Reinforce(3)]
    table.do(BLUE, do.Reinforce(2))
    (ended,) = told(table.do(RED, do.Reinforce(2)), events.FightEnded)
    assert (ended.fight.attack, ended.fight.defence, ended.won) == (4, 3, True)
    assert (table[BLUE].cards, table[BLUE].army, table[RED].army) == (1, 0, 4)


def test_an_answer_cannot_take_the_army_past_six():
    table = intruding(army={RED: 5}, hands={RED: ["recruit"] * 3})
    table.do(RED, do.Attack(1))
    assert table.options() == [do.Hold(), do.Reinforce(1)]


def test_whoever_holds_any_card_is_asked():
    table = intruding(army={RED: 2}, hands={RED: ["core-gate"], BLUE: ["core-gate"]})
    table.do(RED, do.Attack(1))
    assert table.options(BLUE) == [do.Hold()]
    table.do(BLUE, do.Hold())
    assert table.options(RED) == [do.Hold()]


@pytest.mark.parametrize(("version", "first_option"), [(1, do.Hold()), (2, do.Occupy())])
def test_an_attacker_who_has_won_was_asked_for_recruits_only_by_the_first_version(version, first_option):
    table = intruding(army={RED: 4}, hands={RED: ["recruit"]})
    table.game = table.game.as_of(version)
    table.do(RED, do.Attack(4))
    assert table.options()[0] == first_option


def test_an_attack_that_cannot_win_is_legal_but_not_offered():
    table = intruding(army={RED: 2})
    assert told(table.options(), do.Attack) == [do.Attack(2)]
    assert not told(table.do(RED, do.Attack(1)), events.FightEnded)[0].won


@pytest.mark.parametrize(("tier", "turns"), [(0, 2), (2, 4), (STATION, 6)])
def test_diplomatic_capture_skips_one_turn_more_than_there_are_buildings(tier, turns):
    table = intruding(tier)
    table.do(RED, do.BeginCapture())
    assert table[BLUE].nn == PACK.territories["B2"].income[tier]
    for _ in range(turns):
        assert (table.waiting_on, table.universe.holdings["B2"].owner) == (BLUE, BLUE)
        table.idle(BLUE)
    taken = table.universe.holdings["B2"]
    assert (taken.owner, taken.tier, table[RED].conquests) == (RED, tier, 1)
    table.idle(BLUE)
    assert table.waiting_on == RED


def test_the_owner_interrupts_a_capture_by_entering():
    table = intruding()
    table.do(RED, do.BeginCapture())
    assert told(table.land(BLUE, territory("B2")), events.CaptureBroken)[0].why == "owner-came"
    assert table.waiting_on == RED


def test_a_capture_ends_when_the_territory_changes_hands():
    table = intruding(players=3)
    table.do(RED, do.BeginCapture())
    table.do(BLUE, do.Offer(GREEN, Goods(territories=("B2",)), Goods()))
    table.do(GREEN, do.Accept(1))
    assert table[RED].capture is None


def test_no_capture_while_the_owner_is_there():
    table = position(4, nn={RED: 9}, bases={BLUE: ["B2"]})
    table[BLUE].space = territory("B2")
    assert told(table.land(RED, territory("B2")), events.TributePaid)


def test_a_capture_needs_a_spare_base():
    table = intruding(space=territory("F3"), players=3, bases={RED: TERRITORIES[:9], BLUE: ["F3"]})
    assert table.refusal(RED, do.BeginCapture()) == "not-possible"
    table.do(RED, do.BeginCapture(give_up="A1"))
    assert "A1" not in table.universe.holdings


def test_play_goes_on_when_everyone_is_waiting():
    table = intruding(nn={RED: 9, BLUE: 9}, bases={RED: ["A1"], BLUE: ["B2"]})
    table.do(RED, do.BeginCapture())
    table.land(BLUE, territory("A1"))
    assert len(told(table.do(BLUE, do.BeginCapture()), events.Captured)) == 2
