"""Actions, boosting, manoeuvres and Deploy."""

import pytest

from engine.ascending import action_costs
from engine.ascending.actions import (
    Build,
    DeployShips,
    DeployTroops,
    EndTurn,
    Explore,
    Flick,
    Jump,
    Land,
    Launch,
    Mine,
    Reposition,
)
from engine.ascending.events import ArtifactUsed, Boosted, Passed
from engine.moves import Refused
from tests.engine.ascending.table import GAME, LANE, RED, YELLOW, Table, at, nudge, only


def test_one_energy_makes_three_flicks():
    table = Table()
    table.planet("A1", RED, troops=1)
    flick = nudge(table.ship(RED, (300, LANE)))
    table.do(flick), table.do(flick)
    assert action_costs.energy_cost(table.pos, flick) == 1
    assert only(table.do(flick), Boosted) == Boosted(RED, "move", 1, 0)
    assert table.refusal(flick) == "no-energy"


def test_the_first_step_chooses_the_action():
    table = Table()
    planet = table.planet("A1", RED, troops=2)
    table.do(Launch(planet, 101))
    assert table.refusal(Build(planet, "outpost")) == "other-action"
    assert table.refusal(Mine(planet, 1)) == "not-in-this-game"


def test_a_turn_ends_by_itself_when_nothing_is_left():
    table = Table()
    table.do(Build(table.planet("A1", RED, troops=1), "outpost"))
    assert GAME.waiting_on(table.state) == YELLOW


def test_a_turn_waits_while_a_shift_could_bring_another_enemy_into_range():
    table = Table()
    table.red.energy = 0
    table.planet("A3", YELLOW, buildings=["city"])
    ship, _ = table.ship(RED, "A3", spot=9), table.ship(YELLOW, (120, 232))
    victim, friend = table.ship(YELLOW, (340, 232)), table.ship(RED, (380, 232))
    table.do(nudge(friend)), table.do(nudge(friend))
    assert GAME.waiting_on(table.state) == RED
    table.do(Reposition(ship, 3))
    assert table.allows(EndTurn((victim,)))


def test_a_player_may_pass_but_not_move_out_of_turn():
    table = Table()
    with pytest.raises(Refused, match="not-your-turn"):
        GAME.apply(table.state, YELLOW, EndTurn(), table.dice)
    assert only(table.do(EndTurn()), Passed).seat == RED


def test_landing_trades_a_ship_for_a_troop_and_launching_trades_it_back():
    table = Table()
    planet, ship = table.planet("A1"), table.ship(RED, "A1")
    table.do(Land(ship))
    assert (table["A1"].owner, table["A1"].troops, table.red.troops, table.find(ship)) == (RED, 1, 3, None)
    table.do(Launch(planet, ship))
    assert (table["A1"].owner, table.red.troops, table.find(ship).orbit) == (None, 4, planet)
    assert action_costs.steps_left(table.pos, "move") == 2


def test_where_a_ship_cannot_land():
    table = Table()
    table.planet("A1", YELLOW, buildings=["starbase"])
    table.planet("A2", site="artifact")
    table.planet("A3", RED, troops=1, buildings=["outpost", "lab"])
    table.planet("A5")
    places = {
        "A0": "not-a-planet",
        "A1": "not-yours",
        "A2": "not-a-planet",
        "A3": "planet-full",
        "A4": "face-down",
    }
    assert {label: table.refusal(Land(table.ship(RED, label))) for label in places} == places
    assert table.refusal(Land(table.ship(RED, (450, LANE)))) == "not-in-orbit"
    table.red.troops = 0
    assert table.refusal(Land(table.ship(RED, "A5"))) == "no-troops"


def test_a_starbase_takes_no_room_on_its_planet():
    table = Table()
    table.planet("A3", RED, troops=2, buildings=["starbase"])
    assert table.allows(Land(table.ship(RED, "A3")))


def test_a_blockade_stops_building_deploying_and_every_manoeuvre():
    table = Table()
    planet, artifact = (
        table.planet("A1", RED, troops=1, buildings=["outpost"]),
        table.planet("A2", site="artifact"),
    )
    ship, explorer, slung = (table.ship(RED, label) for label in ("A1", "A3", "A2"))
    for label in "A1", "A2", "A3":
        table.ship(YELLOW, label)
    barred = [
        Build(planet, "city"),
        DeployTroops(planet),
        Land(ship),
        Launch(planet, 101),
        Reposition(ship, 12),
    ]
    assert {table.refusal(move) for move in [*barred, Explore(explorer), Flick(ship, 0, 1, spot=12)]} == {
        "blockaded"
    }
    table.do(nudge(slung))
    assert artifact not in table.board.turn.used


def test_a_gate_can_be_neither_blockaded_nor_attacked():
    table = Table()
    table.ships(RED, "B0", 5)
    assert table.refusal(EndTurn((at("B0"),))) == "attack-too-weak"
    table.turn_of(YELLOW)
    assert table.allows(DeployShips(at("B0"), (201,)))


def test_an_artifact_gives_one_more_flick_once_a_turn():
    table = Table()
    table.planet("A3", site="artifact")
    first, second = table.ships(RED, "A3", 2)
    assert only(table.do(nudge(first)), ArtifactUsed).place == at("A3")
    assert action_costs.steps_left(table.pos, "move") == 2
    table.do(nudge(second))
    assert action_costs.steps_left(table.pos, "move") == 1


def test_a_ship_is_repositioned_to_any_free_spot_of_its_orbit():
    table = Table()
    ship, _ = table.ship(RED, "A3", spot=3), table.ship(RED, "A3", spot=6)
    assert table.refusal(Reposition(ship, 6)) == "spot-taken"
    assert table.refusal(Reposition(ship, 13)) == "spot-range"
    table.do(Reposition(ship, 12))
    assert table.find(ship).at == pytest.approx((232, 232 - 44.2))


def test_a_launched_ship_faces_its_target_and_a_full_orbit_refuses_it():
    table = Table()
    planet = table.planet("A3", RED, troops=2)
    assert table.do(Flick(101, 270, 5, launch=planet))[1].ships[0].at == (232 - 44.2, 232)
    table.ships(RED, "A3", 12)
    assert table.refusal(Launch(planet, 102)) == "orbit-full"


def test_a_turn_has_at_most_twenty_manoeuvres():
    table = Table()
    ship = table.ship(RED, "A3")
    for n in range(20):
        table.do(Reposition(ship, 1 + n % 2))
    assert table.refusal(Reposition(ship, 5)) == "too-many-manoeuvres"


def test_a_wormhole_leads_to_its_twin_once_a_turn():
    table = Table(2)
    first, second = table.ships(RED, "B3", 2)
    table.do(Jump(first))
    assert table.find(first).orbit == at("D3")
    assert table.refusal(Jump(second)) == table.refusal(Jump(first)) == "wormhole-used"


def test_deploy_puts_troops_by_outposts_and_cities_and_ships_at_the_gate():
    table = Table()
    outpost, city = (
        table.planet("A1", RED, buildings=["outpost"]),
        table.planet("A2", RED, buildings=["city"]),
    )
    lab = table.planet("A3", RED, buildings=["lab", "starbase"])
    assert table.refusal(DeployTroops(lab)) == table.refusal(DeployShips(city, (101,))) == "cannot-deploy"
    assert table.refusal(DeployTroops(city, 3)) == "planet-full"
    assert table.refusal(DeployShips(at("A0"), (101, 101))) == "ship-not-in-supply"
    assert table.refusal(DeployTroops(city, -1)) == "nothing-chosen"
    table.do(DeployTroops(outpost)), table.do(DeployShips(at("A0"), (101,))), table.do(DeployTroops(city))
    assert (table["A1"].troops, table["A2"].troops, table.find(101).orbit) == (1, 1, at("A0"))
    assert (table.red.energy, table.board.turn.seat) == (0, YELLOW)


def test_standing_orders_end_the_turn_once_its_steps_are_spent():
    table = Table()
    flick, orders = nudge(table.ship(RED, (300, LANE))), {"end-turn": "when-spent"}
    table.do(flick)
    assert GAME.follow_orders(GAME.view(table.state, RED), orders) is None
    table.do(flick)
    table.planet("A1", RED, troops=1)  # Launching and boosting are still open.
    assert GAME.follow_orders(GAME.view(table.state, RED), orders) == EndTurn()


@pytest.mark.parametrize(
    "orbit", ["A1", "A2", "A3", "B3", "C0"], ids=["explore", "land", "artifact", "jump", "shift"]
)
def test_standing_orders_leave_a_free_manoeuvre_to_the_player(orbit):
    table = Table(2)
    table.planet("A2"), table.planet("A3", site="artifact"), table.ship(YELLOW, (715, 825))
    table.board.turn.action, table.board.turn.steps = "move", 2
    table.ship(RED, orbit, spot=3)
    assert GAME.follow_orders(GAME.view(table.state, RED), {"end-turn": "when-spent"}) is None
