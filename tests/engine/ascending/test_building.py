from engine.ascending.actions import Build, EndTurn
from engine.ascending.events import Developed
from tests.engine.ascending.table import BLUE, RED, YELLOW, Table, at, only


def test_an_outpost_costs_a_troop_and_defends_with_one():
    table = Table()
    table.do(Build(table.planet("A1", RED, troops=1), "outpost"))
    assert (table["A1"].troops, table.red.troops, table.pos.defence(at("A1"))) == (0, 5, 1)


def test_a_city_replaces_an_outpost_unlocks_a_troop_and_refreshes_all_energy():
    table = Table()
    table.red.energy = 0
    assert table.refusal(Build(table.planet("A2", RED, troops=2), "city")) == "needs-building"
    table.do(Build(table.planet("A1", RED, troops=1, buildings=["outpost"]), "city"))
    assert (table["A1"].buildings, table.pos.defence(at("A1"))) == (["city"], 2)
    assert (table.red.troops, table.red.energy, table.red.max_energy) == (6, 2, 2)


def test_a_starbase_costs_two_ships_occupies_a_free_planet_and_unlocks_a_ship():
    table = Table()
    planet = table.planet("A1")
    table.ship(RED, "A1")
    assert table.refusal(Build(planet, "starbase")) == "too-few-ships"
    table.ship(RED, "A1"), table.ship(RED, "A1", "dreadnought")
    table.do(Build(planet, "starbase"))
    assert (table["A1"].owner, table.pos.defence(planet), table.red.max_energy) == (RED, 1, 2)
    assert [ship.hull for ship in table.board.ships] == ["dreadnought"]
    assert len(table.red.reserve) == 2 + 2 + 1


def test_a_starbase_needs_a_planet_that_is_free_or_ones_own_and_has_none():
    table = Table()
    table.planet("A1", YELLOW, troops=1), table.planet("A2", RED, buildings=["starbase"])
    for label, code in ("A1", "not-yours"), ("A2", "already-built"), ("A3", "not-a-planet"):
        table.ships(RED, label, 2)
        assert table.refusal(Build(at(label), "starbase")) == code


def test_a_lock_is_turned_only_once():
    table = Table()
    for _ in range(2):
        table.turn_of(RED)
        table.red.energy = 0
        table.do(Build(table.planet("A1", RED, troops=1, buildings=["outpost"]), "city"))
    assert (table.red.troops, table.red.energy, table.red.max_energy) == (4 + 2 + 1, 2, 2)


def test_only_the_first_to_develop_a_technology_takes_its_level_in_vp():
    table = Table()
    for seat, label in (RED, "A1"), (YELLOW, "B1"):
        table.board.players[seat].levels["green"] = 1
        table.do(Build(table.planet(label, seat, troops=1, buildings=["lab"], site="green"), "lab"))
    assert [(player.levels, player.vp) for player in table.board.players[:2]] == [
        ({"green": 2}, 2),
        ({"green": 2}, 0),
    ]


def test_level_three_brings_an_advanced_ship():
    table = Table()
    table.red.levels["orange"] = 2
    events = table.do(Build(table.planet("A1", RED, troops=1, buildings=["lab", "lab"]), "lab"))
    assert only(events, Developed).hull == "dreadnought"
    assert "dreadnought" in table.red.reserve.values()


def test_a_fifth_lab_in_a_colour_develops_nothing():
    table = Table()
    table.red.levels["orange"] = 4
    table.planet("A1", RED, buildings=["lab"] * 3)
    table.do(Build(table.planet("A2", RED, troops=1, buildings=["lab"]), "lab"))
    assert (table["A2"].buildings, table.red.levels, table.red.vp) == (["lab", "lab"], {"orange": 4}, 0)


def test_a_blockade_stops_a_starbase_even_at_a_free_planet():
    table = Table()
    table.ships(RED, "A1", 2), table.ship(YELLOW, "A1")
    assert table.refusal(Build(table.planet("A1"), "starbase")) == "blockaded"


def test_a_lab_terraforms_a_relic_planet_with_a_tile_that_is_still_free():
    table = Table()
    first, second = table.planet("A1", RED, 1, site="relic"), table.planet("B1", YELLOW, 1, site="relic")
    assert table.refusal(Build(first, "lab")) == "bad-choice"
    table.do(Build(first, "lab", "pink"))
    assert (table["A1"].colour, table.red.levels) == ("pink", {"pink": 1})
    assert table.refusal(Build(second, "lab", "pink")) == "bad-choice"
    offered = {move.choice for move in table.options() if isinstance(move, Build) and move.building == "lab"}
    assert offered == {"purple", "orange", "green"}


def test_building_needs_a_troop_of_ones_own():
    table = Table()
    assert table.refusal(Build(table.planet("A1", RED, buildings=["lab"]), "outpost")) == "too-few-troops"
    assert table.refusal(Build(table.planet("A2", BLUE, troops=1), "outpost")) == "not-yours"
    assert table.refusal(Build(99, "outpost")) == "no-such-place"
    assert table.options()[-1] == EndTurn()
