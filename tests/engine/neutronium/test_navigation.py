import pytest

from engine.neutronium import actions as do
from engine.neutronium import events
from engine.neutronium.board import DIE
from tests.engine.neutronium.positions import BLUE, EDGE, RED, THE_CORE, position, site, territory, told


def at_the_core(level=2, **more):
    table = position(level, **more)
    table[RED].space = THE_CORE
    return table


@pytest.mark.parametrize(
    ("action", "np"), [(do.Scout(2), 1), (do.SetCourse("red"), 3), (do.Rotate("B1", 1), 4), (do.Steer(1), 5)]
)
def test_what_each_np_option_costs(action, np):
    def table_with(points):
        table = at_the_core(np={RED: points})
        table[BLUE].space = site("B1")
        table.hide("A2")
        return table

    assert table_with(np - 1).refusal(RED, action) == "not-enough-np"
    table = table_with(np)
    table.do(RED, action, 1)
    assert table[RED].np == 0


@pytest.mark.parametrize(
    ("space", "np"),
    [
        (territory("A1"), 1),
        (territory("A2"), 1),
        (THE_CORE, 1),
        (territory("A3"), 0),
        (site("A1"), 0),
        (EDGE, 0),
    ],
)
def test_np_come_from_own_and_free_territories_and_the_core(space, np):
    table = position(2, nn={RED: 4}, bases={RED: ["A1"], BLUE: ["A3"]})
    table.land(RED, space)
    assert table[RED].np == np


def test_np_are_capped_at_five():
    table = position(2, np={RED: 5})
    table.land(RED, THE_CORE)
    assert table[RED].np == 5


def test_foresight_costs_five_once_a_turn():
    table = at_the_core(nn={RED: 20}, np={RED: 2})
    table.do(RED, do.Roll(), 1)
    table.do(RED, do.Reroll(), 2)
    assert (table[RED].nn, table.refusal(RED, do.Reroll())) == (15, "already-rerolled")


def test_faq_a_reroll_stands_even_if_it_shows_the_same():
    table = at_the_core(level=1, nn={RED: 20})
    destination = table.leads_to(1)
    table.do(RED, do.Roll(), 1)
    table.do(RED, do.Reroll(), 1)
    assert (table[RED].space, table.waiting_on) == (destination, BLUE)


def test_faq_a_correction_may_follow_a_reroll():
    table = at_the_core(nn={RED: 5}, np={RED: 2})
    destination = table.leads_to(1)
    table.do(RED, do.Roll(), 3)
    table.do(RED, do.Reroll(), 2)
    table.do(RED, do.Correct(-1))
    assert (table[RED].space, table[RED].np) == (destination, 0)


def test_faq_no_reroll_follows_a_correction():
    table = at_the_core(nn={RED: 20}, np={RED: 2}, hands={RED: ["recruit"]})
    table.universe.turned[1] = 1
    table.do(RED, do.Roll(), 2)
    table.do(RED, do.Correct(-1))
    assert (table.waiting_on, table.refusal(RED, do.Reroll())) == (RED, "not-possible")


def test_faq_one_np_option_a_turn_but_foresight_besides():
    table = at_the_core(nn={RED: 5}, np={RED: 5})
    table.hide("A2")
    table.do(RED, do.Scout(2))
    assert table.refusal(RED, do.SetCourse("red")) == "navigation-used"
    table.do(RED, do.Roll(), 1)
    assert table.refusal(RED, do.Correct(1)) == "navigation-used"
    assert do.Reroll() in table.options()


@pytest.mark.parametrize(("roll", "steps"), [(1, [1]), (6, [-1]), (4, [-1]), (2, [1, -1])])
def test_a_correction_does_not_wrap_and_must_lead_somewhere_new(roll, steps):
    table = at_the_core(np={RED: 2})
    table.do(RED, do.Roll(), roll)
    assert [action.step for action in told(table.options(), do.Correct)] == steps


def test_course_selection_rolls_until_a_chosen_colour_shows_also_on_a_reroll():
    table = at_the_core(nn={RED: 5}, np={RED: 3})
    assert told(table.do(RED, do.SetCourse("blue"), 2, 4, 5, 3), events.DieRolled)[0].roll == 3
    assert told(table.do(RED, do.Reroll(), 2, 1), events.Rerolled)[0].roll == 1


def test_full_control_picks_the_edge_among_the_colours_numbers():
    table = position(2, np={RED: 5}, board="growing")
    table[RED].space = territory("A2")
    steers = {table.leads_to(action.roll) for action in told(table.options(), do.Steer)}
    assert steers == {table.leads_to(roll) for roll in DIE}
    assert len(steers) > 3


def test_a_scouted_tile_is_shown_to_that_player_alone():
    table = at_the_core(np={RED: 1})
    table.hide("A1", "A2", "F3")
    assert told(table.options(), do.Scout) == [do.Scout(1)], "no arrow points at A2, so it is not offered"
    (seen,) = told(table.do(RED, do.Scout(2)), events.TileSeen)
    assert (seen.tile, seen.seen_by(BLUE)) == ("A2", False)
    assert (table.view(RED).scouted, table.view(BLUE).scouted, table.universe.tiles[2]) == (
        {2: "A2"},
        {},
        None,
    )


def test_rotation_turns_a_tile_with_a_hero_and_the_hero_with_it():
    table = at_the_core(np={RED: 4})
    table[BLUE].space = site("A1")
    assert told(table.options(), do.Rotate) == [do.Rotate("A1", 1), do.Rotate("A1", 2)]
    table.do(RED, do.Rotate("A1", 1))
    assert (table.leads_to(1), table[BLUE].space, table.waiting_on) == (territory("A1"), site("A1"), RED)
