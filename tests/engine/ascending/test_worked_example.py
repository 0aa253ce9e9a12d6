"""The worked example of the New Era rules, and the six mistakes that players commonly make."""

from engine.ascending.actions import Build, DeployShips, EndTurn, Flick
from engine.ascending.events import GameEnded, PlanetFell
from tests.engine.ascending.table import LANE, RED, YELLOW, Table, at, only


def siege(attackers):
    table = Table()
    table.planet("B3", YELLOW, troops=1, buildings=["outpost", "starbase"])
    table.ships(RED, "B3", attackers)
    return table


def test_four_ships_take_a_planet_with_a_troop_an_outpost_and_a_starbase_for_three_vp():
    table = siege(4)
    troops = table.board.players[YELLOW].troops
    assert only(table.do(EndTurn((at("B3"),))), PlanetFell) == PlanetFell(RED, at("B3"), YELLOW, 4, 3)
    assert (table.red.vp, table.board.pool) == (3, 39)
    assert (table["B3"].owner, table["B3"].troops, table["B3"].buildings) == (None, 0, [])
    assert table.board.players[YELLOW].troops == troops + 1


def test_equal_strength_is_not_enough():
    table = siege(3)
    assert table.refusal(EndTurn((at("B3"),))) == "attack-too-weak"


def test_ramming_destroys_both_ships_and_scores_nothing():
    table = Table()
    red, _ = table.ship(RED, (300, LANE)), table.ship(YELLOW, (400, LANE))
    table.do(Flick(red, 90, 15))
    assert (table.board.ships, table.red.vp) == ([], 0)


def test_building_cannot_be_boosted():
    table = Table()
    table.red.energy = 3
    planet = table.planet("A1", RED, troops=2)
    table.ships(RED, (400, LANE), 1), table.ship(RED, (430, LANE)), table.ship(YELLOW, (460, LANE))
    table.do(Build(planet, "outpost"))
    assert table.board.turn.seat == RED  # It still has an attack to decide on.
    assert table.refusal(Build(planet, "city")) == "no-steps"


def test_a_blockaded_planet_still_scores():
    table = Table()
    table.planet("A1", RED, buildings=["outpost"])
    table.ship(YELLOW, "A1")
    assert only(table.finish(), GameEnded).sheets[RED]["home-planets"] == 1


def test_destroyed_pieces_can_be_used_again():
    table = Table()
    for label in "B1", "B2", "B3", "B4":
        table.planet(label, YELLOW, buildings=["outpost"])
    spare, victim = table.planet("B5", YELLOW, troops=1), table.ship(YELLOW, (460, LANE))
    table.ships(RED, "B3", 2), table.ship(RED, (400, LANE)), table.ship(RED, (430, LANE))
    table.turn_of(YELLOW)
    assert table.refusal(Build(spare, "outpost")) == "no-building-left"
    table.turn_of(RED)
    table.do(EndTurn((at("B3"), victim)))
    assert table.allows(Build(spare, "outpost"))
    assert table.allows(DeployShips(at("B0"), (victim,)))


def test_a_technology_outlives_its_lab_but_the_next_level_takes_longer():
    table = Table()
    table.do(Build(table.planet("A1", RED, troops=1, site="purple"), "lab"))
    table.ship(YELLOW, "A1")
    table.do(EndTurn((at("A1"),)))
    assert (table["A1"].buildings, table.red.levels, table.red.perks) == (
        [],
        {"purple": 1},
        {"steady-hand": 30},
    )
    planet = table.planet("A2", RED, troops=2, site="purple")
    for level in 1, 2:
        table.turn_of(RED)
        table.do(Build(planet, "lab"))
        assert table.red.levels == {"purple": level}
