import pytest

from engine.ascending import aiming
from engine.ascending.actions import BuildMegastructure, Cruise, EndTurn, Explore, Flick, LayMine, Study
from engine.ascending.events import GameEnded, ShipLost
from engine.ascending.settings import EMPIRE, EMPIRES, LENGTH, MODULES, SCENARIO
from engine.ascending.state import GUARDIANS, Minefield
from engine.moves import Refused
from engine.selfplay import Match
from tests.engine.ascending.table import GAME, LANE, PACK, RED, YELLOW, Table, at, nudge, only


def dealt(modules, what):
    return {key for seed in range(12) for key in what(Table(bare=False, seed=str(seed), modules=modules))}


def test_a_library_teaches_each_visitor_once():
    table = Table(modules="libraries")
    study = Study(at("A6"))
    assert table.refusal(study) == "not-at-library"
    table.ship(RED, "A6")
    table.do(study)
    table.turn_of(RED)
    assert (table.red.vp, table.refusal(study)) == (2, "already-studied")
    table.turn_of(YELLOW)
    table.planet("A6", YELLOW, troops=1)
    assert table.refusal(study) == "blockaded"
    table.board.ships.clear()
    assert table.allows(study)
    assert not any(place.library for place in Table().board.places)


@pytest.mark.parametrize("module", ["warships", "random-tiles"])
def test_a_module_shuffles_its_tiles_in(module):
    def tiles(table):
        return table.hidden.tiles.values()

    assert dealt(module, tiles) - dealt("none", tiles) == {
        k for k, t in PACK.tiles.items() if t.module == module
    }


def test_a_warship_found_by_exploring_blockades_the_place_and_then_hunts():
    table = Table(modules="warships")
    table.face_down("A3", tile="distress-call")
    table.do(Explore(ship := table.ship(RED, "A3"), land=True))
    assert (table["A3"].troops, table.pos.blockaded(at("A3"), RED)) == (0, True)
    table.pass_turns(4)
    assert (table.find(ship), len(table.pos.fleet(GUARDIANS))) == (None, 1)


def test_random_technology_sides_bring_the_b_sides_in():
    assert dealt("random-techs", lambda table: table.board.technologies) == set(
        PACK.rules["new-era"].technologies
    )
    assert len(Table(modules="random-techs").board.technologies) == 16


def test_sublight_moves_a_ship_exactly_up_to_long_range_in_place_of_a_flick():
    table = Table(modules="sublight", tremor="shaky")
    ship, drawn = table.ship(RED, (300, LANE)), table.dice.drawn
    table.do(Cruise(ship, 90, 100))
    assert (table.find(ship).at, table.board.turn.steps, table.dice.drawn) == ((430, LANE), 1, drawn)
    assert table.refusal(Cruise(ship, 90, 101)) == "power-range"
    plain = Table()
    assert plain.refusal(Cruise(plain.ship(RED, (300, LANE)), 90, 100)) == "not-in-this-game"


def test_sublight_keeps_out_of_enemy_orbits_and_ranges_and_stays_on_the_mat():
    table = Table(modules="sublight")
    table.planet("A1", YELLOW, troops=1), table.ship(YELLOW, (235, 290))
    ship = table.ship(RED, (235, 160))
    assert table.refusal(Cruise(ship, 0, 30)) == "cruise-enemy-orbit"
    assert table.refusal(Cruise(ship, 150, 62)) == "cruise-enemy-range"
    assert table.refusal(Cruise(ship, 0, 60)) == "cruise-obstructed"
    assert table.refusal(Cruise(table.ship(RED, (450, LANE)), 0, 50)) == "cruise-obstructed"


def test_sublight_is_suggested_for_a_neighbouring_orbit_and_everyone_must_agree_to_it():
    table = Table(modules="sublight")
    table.ship(RED, "A0")
    move = aiming.suggestions(table.pos)[0]
    table.do(move)
    assert isinstance(move, Cruise)
    assert table.board.places[move.target].kind != "unknown"
    assert MODULES.unanimous == ("sublight",)


def test_a_megastructure_claims_an_artifact_for_good_and_scores():
    table = Table(modules="megastructures")
    first, second = table.planet("A1", site="artifact"), table.planet("A2", site="artifact")
    table.ships(RED, "A1", 2), table.ships(YELLOW, "A2", 2)
    table.do(BuildMegastructure(first, "sun-shell"))
    assert table.refusal(BuildMegastructure(second, "sun-shell")) == "megastructure-taken"
    visitor, *_ = table.ships(YELLOW, "A1", 3)
    assert table.refusal(BuildMegastructure(first, "star-sling")) == "not-a-free-artifact"
    assert table.refusal(EndTurn((first,))) == "attack-too-weak"
    table.do(nudge(visitor))
    assert table.board.turn.steps == 1
    assert only(table.finish(), GameEnded).sheets[RED]["megastructures"] == 3


def test_each_seat_gets_the_empire_it_picked_or_a_free_one():
    table = Table(modules="empires", empires=["any", "swarm", "any", "seers"])
    empires = [player.empire for player in table.board.players]
    assert (empires[1::2], len(set(empires))) == (["swarm", "seers"], 4)
    assert dealt("empires", lambda table: [table.red.empire, table.board.players[1].empire]) == set(EMPIRES)
    assert Table(empires=["swarm", "swarm"]).red.empire is None
    with pytest.raises(Refused, match="empire-taken"):
        Table(modules="empires", empires=["swarm", "swarm"])


def test_a_mine_destroys_the_next_enemy_ship_that_stops_near_it():
    table = Table(modules="mines")
    table.do(LayMine(layer := table.ship(RED, (450, LANE))))
    table.turn_of(RED)
    table.do(Flick(layer, 90, 3)), table.do(Flick(layer, 90, 25))
    table.turn_of(YELLOW)
    passing, stopping = table.ship(YELLOW, (300, LANE)), table.ship(YELLOW, (250, LANE))
    table.do(Flick(passing, 90, 25))
    assert only(table.do(Flick(stopping, 90, 12)), ShipLost) == ShipLost(YELLOW, stopping, "mine")
    assert (table.red.vp, table.board.mines, len(table.board.ships)) == (1, [], 2)


def test_two_mines_destroy_two_ships_that_one_flick_leaves_near_them():
    table = Table(modules="mines")
    table.board.mines = [Minefield(YELLOW, 450, LANE)] * 2
    ship, _ = table.ship(RED, (380, LANE)), table.ship(RED, (430, LANE))
    table.do(Flick(ship, 90, 5))
    assert (table.board.ships, table.board.mines, table.board.players[YELLOW].vp) == ([], [], 2)


def test_a_player_has_two_mines_and_lays_none_in_a_home_orbit():
    table = Table(modules="mines")
    assert table.refusal(LayMine(table.ship(RED, "B0"))) == "mine-at-home"
    ship = table.ship(RED, (450, LANE))
    table.do(LayMine(ship)), table.do(LayMine(ship))
    assert table.refusal(LayMine(ship)) == "no-mines"


@pytest.mark.parametrize(
    ("mode", "module"), [("classic", "megastructures"), ("classic", "mines"), ("solo", "warships")]
)
def test_a_module_that_makes_no_sense_in_a_mode_is_refused_by_name(mode, module):
    with pytest.raises(Refused) as refused:
        Table(1 if mode == "solo" else 2, mode=mode, modules=module)
    assert (refused.value.code, refused.value.values) == (
        "module-not-in-mode",
        {"module": module, "mode": mode},
    )


def test_the_lobby_hides_what_does_not_matter():
    def shown(**settings):
        return [setting in GAME.relevant(settings) for setting in (SCENARIO, LENGTH, EMPIRE)]

    assert shown() == [False, True, False]
    assert shown(mode="solo", modules="empires") == [True, False, True]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_all_modules_together_play_to_the_end(seats):
    match = Match(GAME, ["normal"] * seats, "all", {"modules": "all"})
    for _ in match.play():
        pass
    assert GAME.outcome(match.state).ending in ("pool", "settled")
