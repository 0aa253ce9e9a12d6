"""Attacks, and the guardians that they meet."""

from engine.ascending import action_costs, attack_plans
from engine.ascending.actions import EndTurn, Flick
from engine.ascending.events import Flicked, RobotsFled
from engine.ascending.state import GUARDIANS
from tests.engine.ascending.table import BLUE, LANE, RED, YELLOW, Table, at, only


def test_two_ships_in_short_range_destroy_a_ship():
    for gap, falls in (60, True), (60.1, False):
        table = Table()
        victim = table.ship(YELLOW, (450, LANE))
        table.ship(RED, (420, LANE)), table.ship(RED, (450 + 22 + gap, LANE))
        assert table.allows(EndTurn((victim,))) == falls


def test_a_defenceless_planet_still_scores_one_vp():
    table = Table()
    table.ship(RED, "B1")
    table.do(EndTurn((table.planet("B1", YELLOW, buildings=["lab"]),)))
    assert (table.red.vp, table["B1"].owner) == (1, None)


def test_any_other_ship_in_its_orbit_defends_a_planet():
    for defender in YELLOW, BLUE, GUARDIANS:
        table = Table()
        planet = table.planet("B3", YELLOW, buildings=["lab"])
        table.ship(RED, "B3", spot=12), table.ship(defender, "B3", spot=6)
        assert table.refusal(EndTurn((planet,))) == "attack-too-weak"


def test_each_ship_joins_one_attack_and_the_best_assignment_is_offered_first():
    table = Table()
    planet = table.planet("A3", YELLOW, buildings=["city"])
    for spot in 2, 3, 4:
        table.ship(RED, "A3", spot=spot)
    victim = table.ship(YELLOW, (320, 232))
    assert attack_plans.turn_ends(table.pos) == [EndTurn((planet,)), EndTurn((victim,)), EndTurn()]
    assert table.refusal(EndTurn((planet, victim))) == "attack-too-weak"
    table.ship(RED, "A3", spot=8), table.ship(RED, "A3", spot=9)
    assert attack_plans.turn_ends(table.pos)[0] == EndTurn((planet, victim))
    table.do(EndTurn((victim, planet)))
    assert (table.red.vp, table.red.victories) == (3, 2)


def test_a_big_battle_lists_its_best_plans_and_holding_fire():
    table = Table()
    table.red.perks = {"gunnery": 1, "long-range": 1}
    for n in range(8):
        table.ship(RED, (400 + 25 * (n % 4), 420 + 25 * (n // 4)))
        table.ship(YELLOW, (400 + 25 * (n % 4), 470 + 25 * (n // 4)))
    endings = attack_plans.turn_ends(table.pos)
    assert (len(endings), len(endings[0].targets), endings[-1]) == (
        attack_plans.MAX_OFFERED + 1,
        8,
        EndTurn(),
    )


def beat_robots(robots, table=None):
    table = table or Table(3)
    planet = table.planet("A6", robots=robots)
    table.ships(RED, "A6", robots + 1)
    return table, only(table.do(EndTurn((planet,))), RobotsFled)


def test_beaten_robots_flee_to_the_nearest_face_down_place_of_the_quadrant_one_stronger():
    table = Table(3)
    table.face_down("A3", "green", "seed-forge")
    _, fled = beat_robots(2, table)
    assert fled == RobotsFled(at("A6"), at("A3"), 3)
    assert (table["A3"].colour, table["A3"].owner, table.pos.defence(at("A3"))) == ("green", GUARDIANS, 3)
    assert (table["A6"].owner, table.red.vp, table.board.archive) == (None, 2, ["seed-forge"])


def test_three_robots_are_destroyed_and_so_are_robots_with_nowhere_to_go():
    assert beat_robots(3)[1].place is None
    table = Table(3)
    for site in range(1, 6):
        table.planet(f"A{site}")
    assert beat_robots(1, table)[1].place is None
    assert not any(place.robots for place in table.board.places)


def test_robots_that_flee_to_an_artifact_bar_it_until_they_are_driven_off():
    table = Table(3)
    artifact = table.face_down("A3", "artifact")
    beat_robots(1, table)
    table.turn_of(RED)
    ship, *_ = table.ships(RED, "A3", 3)
    assert action_costs.artifact_for(table.pos, ship) is None
    table.do(EndTurn((artifact,)))
    table.turn_of(RED)
    assert action_costs.artifact_for(table.pos, ship) == artifact


def test_a_warship_survives_being_rammed_and_falls_to_three_ships():
    table = Table(2)
    red, warship = table.ship(RED, (300, LANE)), table.ship(GUARDIANS, (400, LANE))
    table.do(Flick(red, 90, 8))
    assert (table.find(red), table.find(warship).hull) == (None, "warship")
    table.turn_of(RED)
    table.ship(RED, (370, LANE)), table.ship(RED, (460, LANE))
    assert not table.allows(EndTurn((warship,)))
    table.ship(RED, (420, 50))
    table.do(EndTurn((warship,)))
    assert (table.red.vp, table.red.warships) == (2, 1)


def test_after_each_round_a_warship_rams_a_ship_nearby_without_harm():
    table = Table(2)
    warship, near, far = (
        table.ship(GUARDIANS, (400, LANE)),
        table.ship(RED, (300, LANE)),
        table.ship(RED, (700, LANE)),
    )
    table.pass_turns(1)
    assert table.find(near)
    assert only(table.pass_turns(1), Flicked).seat == GUARDIANS
    table.pass_turns(2)
    assert [ship.id for ship in table.board.ships] == [warship, far]
