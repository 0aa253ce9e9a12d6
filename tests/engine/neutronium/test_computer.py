import pytest

from engine.dice import Dice
from engine.game import SKILLS
from engine.neutronium import actions as do
from engine.neutronium.board import DIE
from engine.neutronium.state import Goods, Progress
from engine.selfplay import Match
from tests.engine.neutronium.positions import BLUE, GAME, RED, deposit, position, territory


def advice(table, seat=RED, skill="hard"):
    advised = GAME.advise(table.view(seat), skill, Dice("thought"))
    return advised.action, advised.reason


@pytest.mark.parametrize("skill", SKILLS)
def test_every_skill_builds_the_mega_structure_against_random_play(skill):
    match = Match(GAME, [skill, "random"], "ladder", {"length": "level-5"})
    for _ in match.play():
        pass
    outcome = GAME.outcome(match.state)
    assert (outcome.ending, outcome.winners) == ("mega-structure", [0])


def test_computers_use_every_mechanic():
    used = {
        type(action) for seed in range(5) for _, action, _ in Match(GAME, ["normal"] * 4, str(seed)).play()
    }
    assert used >= {
        do.Scout,
        do.SetCourse,
        do.Rotate,
        do.Steer,
        do.Correct,
        do.Reroll,
        do.PlayCard,
        do.BuildBase,
        do.BuildPort,
        do.Upgrade,
        do.FreeColony,
        do.Attack,
        do.Occupy,
        do.BeginCapture,
        do.Proclaim,
        do.PostponeFate,
        do.PayMega,
    }


def test_it_rerolls_away_from_a_dear_tribute():
    table = position(3, nn={RED: 100}, bases={BLUE: {"F3": 3}})
    table[RED].space = deposit("F3")
    table.do(RED, do.Roll(), next(roll for roll in DIE if table.leads_to(roll) == territory("F3")))
    assert advice(table) == (do.Reroll(), "better-odds")


def test_it_recruits_and_attacks_for_a_sector_that_it_needs():
    table = position(5, nn={RED: 300}, hands={RED: ["recruit"] * 2}, bases={BLUE: ["D1"]})
    table[BLUE].space = territory("D1")
    table.land(RED, territory("D1"))
    made = []
    while table.waiting_on == RED:
        made.append(advice(table)[0])
        table.do(RED, made[-1])
    assert made == [do.PlayCard("recruit"), do.PlayCard("recruit"), do.Attack(2), do.Occupy()]


def test_it_defends_with_just_enough():
    table = position(4, army={RED: 5}, bases={BLUE: {"F3": 3}}, hands={BLUE: ["recruit"] * 3})
    table.land(RED, territory("F3"))
    table.do(RED, do.Attack(5))
    assert advice(table, BLUE) == (do.Reinforce(1), "turn-the-fight")


def test_hard_keeps_its_nn_until_the_structure_is_nearly_built():
    table = position(5, nn={RED: 450})
    assert (advice(table, skill="normal")[1], advice(table)[1]) == ("mega-payment", "roll")
    table[RED].mega = Progress(0, ["A1", "A2", "A3", "B1"], ["D", "E"])
    assert advice(table)[0] == do.PayMega(8)


def test_it_makes_the_winning_payment_with_its_last_nn():
    table = position(5, nn={RED: 50})
    table[RED].mega = Progress(7, ["A1", "A2", "A3", "B1"], ["D", "E", "F"])
    assert advice(table) == (do.PayMega(1), "mega-payment")


@pytest.mark.parametrize("skill", SKILLS)
def test_it_takes_a_gift_declines_to_make_one_and_names_a_price_that_it_would_accept(skill):
    def offered(give, ask):
        table = position(3, nn={RED: 200, BLUE: 20}, bases={BLUE: ["B2"]})
        table.do(RED, do.Offer(BLUE, give, ask))
        return advice(table, BLUE, skill)[0]

    assert offered(Goods(5), Goods()) == do.Accept(1)
    assert offered(Goods(), Goods(5)) == do.Decline(1)
    counter = offered(Goods(1), Goods(territories=("B2",)))
    assert offered(counter.ask, counter.give) == do.Accept(1)
