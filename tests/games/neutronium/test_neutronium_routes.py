from fractions import Fraction

import pytest

from bot.games.screens import Move, Open
from engine.moves import Refused
from engine.neutronium.actions import Explore, Roll, Rotate, Scout
from engine.neutronium.route_planner import best_route
from engine.neutronium.routine.itinerary import Itinerary
from tests.engine.neutronium.positions import BLUE, PACK, RED, THE_CORE, position, site, territory
from tests.games.neutronium.scenes import PRESENTER, board, control, labels, panel, scene


def at_the_core(**given):
    table = position(2, **given)
    table[RED].space = THE_CORE
    return table


@pytest.mark.parametrize(
    ("roll", "np", "chance", "method"),
    [
        (2, 0, Fraction(1, 2), "roll"),
        (2, 2, 1, "correction"),
        (3, 2, Fraction(5, 6), "correction"),
        (1, 1, Fraction(1, 6), "roll"),
        (1, 5, 1, "full-control"),
    ],
)
def test_a_route_spends_np_only_where_they_improve_its_chance(roll, np, chance, method):
    table = at_the_core(np={RED: np})
    (leg,) = best_route(PACK, table.universe, RED, table.leads_to(roll), paying=True).legs
    assert (leg.chance, leg.method) == (chance, method)


def test_routes_name_the_chance_the_np_and_the_tribute():
    table = at_the_core(np={RED: 2}, bases={BLUE: {"A3": 3}})
    table.universe.turned[3] = 2
    assert table.leads_to(2) == territory("A3")
    routes = panel(table, RED, control(board(table), "Routes").intent)
    text = panel(table, RED, control(routes, "A3 Ceres").intent).text
    nn = PACK.territories["A3"].income[3]
    assert f"**By the die alone: 50%** in 1 move, for no NP, with {nn} Nn of tribute." in text
    assert f"**With NP: 100%** in 1 move, for up to 2 NP, with {nn} Nn of tribute." in text


@pytest.mark.parametrize(("viewer", "name"), [(BLUE, "Ben"), (None, "Ada")])
def test_a_waiting_player_gets_their_own_routes_and_a_spectator_the_movers(viewer, name):
    routes = panel(at_the_core(np={RED: 5}), viewer, Open("routes", str(site("B2"))))
    assert f"**{name}**" in routes.text
    assert labels(routes.rows[-1]) == ["B2 Allende", "Deposit on B2"]


def test_no_route_crosses_a_face_down_tile_and_only_its_scout_sees_its_name():
    table = at_the_core(np={RED: 1})
    table.hide("A1", "A2", "A3", "B1", "B2", "B3")
    table.do(RED, Scout(1))
    assert "No known arrows lead there" in panel(table, RED, Open("routes", str(territory("F1")))).text
    assert ["Chip" in repr(panel(table, seat, Open("routes"))) for seat in (RED, BLUE)] == [True, False]


def test_a_rival_is_not_routed_into_a_tile_that_has_yet_to_be_turned():
    table = at_the_core(nn={RED: 5})
    table[BLUE].space = THE_CORE
    table.hide("A3")
    table.do(RED, Roll(), 2)
    table.do(RED, Explore())
    assert "🔵 Unexplored" in panel(table, BLUE, Open("routes")).text
    assert "100%" in panel(table, RED, Open("routes", str(site("A3")))).text


def test_a_previewed_choice_is_made_from_its_preview_and_only_the_mover_gets_one():
    table = position(2, np={RED: 4})
    table[RED].space, table[BLUE].space = site("B2"), site("A1")
    opened = control(board(table), "Preview the NP options").intent
    assert [button.intent for button in panel(table, RED, opened).rows[0]] == [
        Move(Rotate("B2", n)) for n in (1, 2)
    ]
    for viewer in (BLUE, None):
        with pytest.raises(Refused, match="nothing-to-preview"):
            panel(table, viewer, opened)


@pytest.mark.parametrize(("level", "upgrades"), [(2, False), (3, True)])
def test_an_itinerary_offers_upgrades_only_in_a_level_with_colonies(level, upgrades):
    table = position(level, bases={RED: ["A1"]})
    plan = Itinerary(level, build_on=("A1", "A2"))
    shown = PRESENTER.plan_panel(scene(table, RED), plan)
    assert ("A1" in [item.value for item in shown.rows[-1].items]) == upgrades
    assert ("later upgrades" in shown.text) == upgrades
    assert ("**A1 and A2**" if upgrades else "**A2**") in shown.text
