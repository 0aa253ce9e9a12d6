"""Every figure of the 2011 rules, and each way in which they differ from New Era."""

from collections import Counter

import pytest

from engine.ascending.actions import (
    Build,
    DeployShips,
    DeployTroops,
    Develop,
    EndTurn,
    Explore,
    Flick,
    Land,
    Launch,
    Mine,
    Recall,
    Reposition,
)
from engine.ascending.events import GameEnded, LastRound, Rammed, RowCompleted, Scanned, ShipDestroyed
from tests.engine.ascending.table import BLUE, GAME, LANE, RED, YELLOW, Table, at, nudge, only

HOME = at("A0")


@pytest.fixture
def table():
    return Table(mode="classic")


def after_a_move(table):
    table.board.turn.action = "move"
    return table


@pytest.mark.parametrize(("seats", "pool"), [(2, 32), (3, 36), (4, 40)])
def test_set_up(seats, pool):
    table = Table(seats, mode="classic", bare=False)
    sites = Counter(table.hidden.sites.values())
    assert (table.board.pool, sites.total()) == (pool, 24)
    assert set(sites) - {"asteroid"} == {"orange", "grey", "purple", "brown"}
    assert 0 < sites["asteroid"] <= 10 if seats < 4 else set(sites.values()) == {6}
    assert (table["A0"].kind, table.red.troops, table.red.energy) == ("homeworld", 6, 0)
    assert [ship.orbit for ship in table.pos.fleet(RED)] == [HOME, HOME]
    assert (table.hidden.tiles, table.board.missions) == ({}, {})
    assert not any(place.robots for place in table.board.places)
    assert len(table.board.technologies) == 16


def test_a_player_owns_8_starships_14_troops_4_colonies_4_cities_and_8_facilities(table):
    assert (2 + table.pos.add_ships(RED, 99), 6 + table.pos.add_troops(RED, 99)) == (8, 14)
    counts = {key: blueprint.count for key, blueprint in table.pos.rules.buildings.items()}
    assert counts == {"colony": 4, "city": 4, "facility": 8}


def test_a_homeworld_cannot_be_mined_built_on_attacked_or_blockaded(table):
    table["A0"].troops = 2
    assert table.refusal(Mine(HOME, 2)) == table.refusal(Build(HOME, "colony")) == "not-a-planet"
    table.ships(YELLOW, "A0", 4)
    assert table.allows(Launch(HOME, 101))
    table.turn_of(YELLOW)
    assert after_a_move(table).refusal(EndTurn((HOME,))) == "attack-too-weak"


def test_a_ship_lands_on_its_own_homeworld_alone(table):
    assert table.refusal(Land(table.ship(RED, "B0"))) == "not-yours"
    table.do(Land(table.ship(RED, "A0")))
    assert (table["A0"].troops, table.pos.planets(RED)) == (1, [])


def test_an_asteroid_is_a_planet_that_takes_no_facility(table):
    asteroid = table.planet("A1", RED, troops=2, site="asteroid")
    assert table.refusal(Build(asteroid, "facility")) == "not-a-planet"
    assert table.allows(Build(asteroid, "colony"))
    assert table.allows(Mine(asteroid, 2))


def test_recruit_puts_two_troops_on_the_homeworld_or_any_occupied_planet_with_room(table):
    planet, full = table.planet("A1", RED, troops=1), table.planet("A2", RED, 2, ["colony"])
    assert table.refusal(DeployTroops(full)) == "planet-full"
    assert table.refusal(DeployTroops(table.planet("A3"))) == "cannot-deploy"
    assert table.refusal(DeployTroops(HOME, 3)) == "no-steps"
    table.do(DeployTroops(HOME)), table.do(DeployTroops(planet))
    assert (table["A0"].troops, table["A1"].troops, table.board.turn.seat) == (1, 2, YELLOW)


def test_recruit_instead_takes_any_number_back_even_under_blockade(table):
    first, second = table.planet("A1", RED, troops=3), table.planet("A2", RED, troops=3)
    table.ship(YELLOW, "A1")
    table.do(Recall(first, 3)), table.do(Recall(second, 2))
    assert (table.red.troops, table["A1"].owner) == (11, None)
    assert table.refusal(DeployTroops(HOME)) == "other-action"


def test_launching_flicking_and_landing_cost_one_of_two_points_each(table):
    planet, ship = table.planet("A1", RED, troops=2), table.ship(RED, "A1")
    table.do(Land(ship))
    assert table.refusal(Flick(ship, 90, 5, launch=planet)) == "no-steps"
    table.do(Launch(planet, ship))
    assert table.board.turn.seat == YELLOW


def test_a_launch_and_a_flick_leave_no_point_for_landing(table):
    table.do(Flick(101, 135, 8, launch=table.planet("A3", RED, troops=1), land=True))
    assert (table.find(101).orbit, table["A6"].kind) == (at("A6"), "unknown")


def test_landing_reveals_a_planet_and_is_barred_on_an_opponents(table):
    table.face_down("A1", "grey"), table.planet("A2", YELLOW, troops=1)
    assert table.refusal(Land(table.ship(RED, "A2"))) == "not-yours"
    table.do(Land(table.ship(RED, "A1")))
    assert (table["A1"].colour, table["A1"].owner) == ("grey", RED)


def test_there_is_no_exploring_repositioning_deploying_of_ships_or_boosting(table):
    ship, table.red.energy = table.ship(RED, "A1"), 5
    absent = [Explore(ship), Reposition(ship, 12), Flick(ship, 0, 1, spot=12), DeployShips(HOME, (101,))]
    assert {table.refusal(move) for move in absent} == {"not-in-this-game"}
    assert table.refusal(Build(table.planet("A2", RED, troops=1), "outpost")) == "not-in-this-game"
    table.do(nudge(ship)), table.do(nudge(ship))
    assert table.board.turn.seat == YELLOW


@pytest.mark.parametrize(("troops", "vp"), [(2, 1), (3, 2)])
def test_mining_gives_up_troops_for_vp(table, troops, vp):
    planet = table.planet("A1", RED, troops=3)
    assert table.refusal(Mine(planet, 1)) == "no-yield"
    table.do(Mine(planet, troops))
    assert (table.red.vp, table.board.pool, table["A1"].troops, table.red.troops) == (
        vp,
        40 - vp,
        3 - troops,
        6 + troops,
    )


@pytest.mark.parametrize(
    ("building", "choice", "standing", "troops", "defence"),
    [("colony", None, [], 1, 1), ("city", "troop", ["colony"], 1, 2), ("facility", None, [], 2, 0)],
)
def test_each_building_has_its_price_and_defence(table, building, choice, standing, troops, defence):
    assert not table.allows(Build(table.planet("A2", RED, troops - 1, standing), building, choice))
    table.do(Build(table.planet("A1", RED, troops, standing), building, choice))
    assert (table["A1"].troops, table["A1"].buildings, table.pos.defence(at("A1"))) == (
        0,
        [building],
        defence,
    )


@pytest.mark.parametrize(("choice", "troops", "ships"), [("troop", 8, 2), ("ship", 7, 3)])
def test_a_city_adds_a_troop_or_a_ship_to_supply(table, choice, troops, ships):
    table.do(Build(table.planet("A1", RED, 1, ["colony"]), "city", choice))
    assert (table.red.troops, len(table.red.reserve), table.red.max_energy) == (troops, ships, 0)


def test_only_one_planet_may_hold_two_facilities(table):
    first, second = (table.planet(label, RED, 2, ["facility"]) for label in ("A1", "A2"))
    table.do(Build(first, "facility"))
    table.turn_of(RED)
    assert table.refusal(Build(second, "facility")) == "already-built"
    table["A1"].troops = 2
    assert table.refusal(Build(first, "facility")) == "already-built"


def test_developing_is_an_action_and_level_n_needs_n_facilities_and_pays_the_first_n_vp(table):
    table.do(Build(table.planet("A1", RED, troops=2, site="grey"), "facility"))
    assert table.red.levels == {}
    for level, vp in (1, 1), (2, 3):
        table.turn_of(RED)
        table.do(Develop("grey"))
        assert (table.red.levels, table.red.vp) == ({"grey": level}, vp)
        table.turn_of(RED)
        assert table.refusal(Develop("grey")) == "too-few-labs"
        table.planet("A2", RED, buildings=["facility"], site="grey")
    table.turn_of(YELLOW)
    table.planet("B1", YELLOW, buildings=["facility"], site="grey")
    table.do(Develop("grey"))
    assert table.board.players[YELLOW].vp == 0


def test_orange_three_brings_the_battleship_and_retires_two_starships(table):
    table.red.levels["orange"] = 2
    table.ship(RED, "A0")
    table.planet("A1", RED, buildings=["facility"] * 2), table.planet("A2", RED, buildings=["facility"])
    table.do(Develop("orange"))
    assert (list(table.red.reserve.values()), len(table.board.ships)) == (["battleship"], 1)
    assert table.pos.add_ships(RED, 99) == 8 - 2 - 1


def test_a_level_in_all_four_colours_brings_a_bonus(table):
    table.red.levels = {"grey": 1, "purple": 2, "brown": 1}
    table.planet("A1", RED, buildings=["facility"])
    assert only(table.do(Develop("orange")), RowCompleted).level == 1


def test_the_first_colliding_pair_is_rammed_even_if_the_flicked_ship_is_not_in_it(table):
    red, friend, enemy = (table.ship(seat, (x, LANE)) for seat, x in [(RED, 300), (RED, 400), (YELLOW, 460)])
    assert only(table.do(Flick(red, 90, 20)), Rammed).lost == [friend, enemy]
    assert table.red.vp == 0


def test_any_ship_that_leaves_the_mat_returns_to_supply(table):
    red, _, bystander = (table.ship(seat, (450, y)) for seat, y in [(RED, 130), (YELLOW, 70), (BLUE, 30)])
    table.do(Flick(red, 0, 15))
    assert bystander in table.board.players[BLUE].reserve


def duel(table, attackers, hull="starship", victim_hull="starship"):
    victim = table.ship(YELLOW, (450, 450), victim_hull)
    for n in range(attackers):
        table.ship(RED, (425 + 25 * n, 420), hull)
    return victim


def test_attacks_follow_only_a_move_and_are_compulsory(table):
    victim = duel(table, 2)
    table.do(DeployTroops(HOME))
    assert table.refusal(EndTurn((victim,))) == "attack-too-weak"
    assert after_a_move(table).refusal(EndTurn()) == "must-attack"
    assert only(table.do(EndTurn((victim,))), ShipDestroyed).victim == victim
    assert table.red.vp == 1


def test_each_ship_attacks_once_so_the_player_picks_between_two_targets(table):
    first, second = duel(table, 2), table.ship(YELLOW, (425, 450))
    assert after_a_move(table).options()[-2:] == [EndTurn((first,)), EndTurn((second,))]
    assert table.refusal(EndTurn((first, second))) == "attack-too-weak"


@pytest.mark.parametrize(
    ("attackers", "hull", "victim_hull", "vp"),
    [
        (1, "starship", "starship", 0),
        (1, "battleship", "starship", 1),
        (2, "starship", "battleship", 0),
        (3, "starship", "battleship", 2),
    ],
)
def test_a_battleship_counts_as_two_ships_falls_to_three_and_is_worth_two_vp(
    table, attackers, hull, victim_hull, vp
):
    duel(table, attackers, hull, victim_hull)
    table.do(after_a_move(table).options()[-1])
    assert table.red.vp == vp


def test_a_planet_falls_for_one_vp_an_item_unless_any_other_ship_is_in_orbit(table):
    planet = table.planet("B3", YELLOW, troops=1, buildings=["city"])
    table.ships(RED, "B3", 3)
    assert not after_a_move(table).allows(EndTurn((planet,)))
    table.ship(RED, "B3")
    table.ship(BLUE, "B3")
    assert not table.allows(EndTurn((planet,)))
    table.board.ships.pop()
    table.do(EndTurn((planet,)))
    assert table.red.vp == 2


def test_a_blockade_stops_everything_on_a_planet(table):
    planet, ship = table.planet("A1", RED, troops=2, buildings=["facility"]), table.ship(RED, "A1")
    table.ship(YELLOW, "A1")
    barred = [Build(planet, "colony"), Land(ship), Launch(planet, 101), DeployTroops(planet), Mine(planet, 2)]
    assert {table.refusal(move) for move in barred} == {"blockaded"}
    assert table.refusal(Develop("orange")) == "too-few-labs"


def test_a_player_looks_privately_at_the_face_down_planets_that_they_orbit(table):
    planet = table.face_down("A1", "brown")
    table.ship(RED, "A1")
    scanned = only(table.pass_turns(1), Scanned)
    assert [scanned.seen_by(viewer) for viewer in (RED, YELLOW, None)] == [True, False, False]
    assert [GAME.view(table.state, viewer).scanned for viewer in (RED, YELLOW, None)] == [
        {planet: "brown"},
        {},
        {},
    ]
    assert table["A1"].kind == "unknown"


def test_whoever_empties_the_pool_has_had_their_last_turn(table):
    table.board.pool = 1
    assert only(table.do(Mine(table.planet("A1", RED, troops=3), 3)), LastRound) == LastRound("pool", 3)
    table.pass_turns(3)
    assert GAME.outcome(table.state).results[RED].score == 2


def test_settling_every_planet_does_not_end_the_game(table):
    for n in list(table.hidden.sites):
        table.pos.reveal(RED, n)
        table.board.places[n].owner, table.board.places[n].troops = BLUE, 1
    table.pass_turns(1)
    assert table.board.ending is None


@pytest.mark.parametrize(
    ("cities", "spread"), [(["A3", "B3", "B4"], 0), (["A3", "B3", "C3"], 3), (["A3", "B3", "C3", "D3"], 6)]
)
def test_the_score_sheet(table, cities, spread):
    (
        table.planet("A1", RED, troops=1, site="asteroid"),
        table.planet("D1", RED, buildings=["colony", "facility"]),
    )
    for label in cities:
        table.planet(label, RED, buildings=["city"])
    table.red.vp = 5
    expected = {
        "markers": 5,
        "planets": 2 + len(cities),
        "colonies": 1,
        "cities": 2 * len(cities),
        "spread": spread,
    }
    assert only(table.finish(), GameEnded).sheets[RED] == expected
