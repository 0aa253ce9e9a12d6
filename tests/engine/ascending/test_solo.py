import pytest

from engine.ascending import guardians, solo_invasion_deck
from engine.ascending.actions import Land
from engine.ascending.events import InvasionDrawn, Overrun, PlanetDestroyed, RaidRepelled
from engine.ascending.game import Ascending
from engine.ascending.state import GUARDIANS
from engine.setup import Result
from tests.engine.ascending.table import GAME, PACK, RED, Table, at, changed_pack, only


def solo(scenario=6, **stock):
    changes = {f"scenarios.{scenario}.stock.{piece}": count for piece, count in stock.items()}
    return Table(1, game=Ascending(changed_pack(changes)), mode="solo", scenario=str(scenario))


def draw(table, card):
    table.hidden.invasions = [card]
    return table.pass_turns(1)


def test_the_six_scenarios_are_stages_for_one_seat_each_with_its_own_map_goal_and_deck():
    for stage in range(1, GAME.stages + 1):
        settings = GAME.stage_settings(stage)
        assert (GAME.stage(settings), list(GAME.seat_range(settings))) == (stage, [1])
        assert Table(1, **settings).board.scenario == stage
    for part in "map", "goal", "deck":
        assert len({str(getattr(scenario, part)) for scenario in PACK.scenarios.values()}) == 6
    assert (GAME.stage({}), list(GAME.seat_range({}))) == (None, [2, 3, 4])


def test_meeting_the_goal_wins_at_once():
    table = solo(1)
    labels = [f"{letter}{site}" for letter in "AB" for site in range(1, 7)]
    *held, last = labels[: table.pos.scenario.goal["planets"]]
    for label in held:
        table.planet(label, RED, troops=1)
    table.planet(last)
    table.do(Land(table.ship(RED, last)))
    outcome = GAME.outcome(table.state)
    assert (outcome.ending, outcome.results[0].place, outcome.results[0].goal_met) == ("won", 1, True)


def test_one_card_is_drawn_after_each_turn_and_the_deck_is_shuffled_when_it_runs_out():
    table = solo(1, robots=99)
    deck = solo_invasion_deck.deck(table.pos.scenario)
    drawn = [only(table.pass_turns(1), InvasionDrawn).card for _ in range(len(deck) + 1)]
    assert (sorted(drawn[:-1]), table.board.invasions) == (sorted(deck), drawn[-1:])


def test_robots_land_on_the_free_place_nearest_the_origin_and_discover_it():
    table = solo(1)
    table.planet("C1", RED, troops=1)
    draw(table, "landing")
    assert (table["C2"].kind != "unknown", table["C2"].robots, table["C1"].robots) == (True, 2, 0)


def test_massing_strengthens_the_weakest_robots_and_destroys_a_full_planet():
    table = solo()
    table.planet("C1", robots=1), table.planet("C2", robots=3)
    assert only(draw(table, "build-up"), PlanetDestroyed).place == at("C2")
    assert (table["C1"].robots, table["C2"].robots, table["C2"].destroyed) == (2, 0, True)
    assert table.refusal(Land(table.ship(RED, "C2"))) == "not-a-planet"


def test_a_warship_arrives_and_rams_the_nearest_ship():
    table = solo()
    ship = table.ship(RED, (750, 640))
    draw(table, "arrival")
    assert (table.find(ship), len(table.pos.fleet(GUARDIANS))) == (None, 1)


def test_with_no_ship_to_hunt_a_warship_flies_to_a_planet_and_bombards_it():
    for troops, destroyed in (1, True), (2, False):
        table = solo()
        table.planet("A3", RED, troops=troops), table.ship(GUARDIANS, "A6")
        draw(table, "the-hunt")
        assert (table["A3"].destroyed, len(table.pos.orbiting(at("A3")))) == (destroyed, 1)


def test_a_raid_strikes_the_weakest_planet_that_no_ship_guards():
    table = solo()
    (
        table.planet("A1", RED, buildings=["lab"]),
        table.ship(RED, "A1"),
        table.planet("A2", RED, buildings=["city"]),
    )
    assert only(draw(table, "onslaught"), RaidRepelled) == RaidRepelled(at("A2"), 2, 2)
    table.board.ships.clear()
    draw(table, "onslaught")
    assert (table["A1"].destroyed, table["A1"].buildings) == (True, [])


@pytest.mark.parametrize(
    ("piece", "card"), [("robots", "scouts"), ("warships", "arrival"), ("markers", "onslaught")]
)
def test_the_player_loses_when_a_piece_is_due_and_none_is_left(piece, card):
    table = solo(3 if piece == "robots" else 6, **({} if piece == "robots" else {piece: 3}))
    if piece == "robots":
        table.planet("D1", robots=guardians.stock_left(table.pos).robots - 1)
    while getattr(guardians.stock_left(table.pos), piece):
        table.planet(f"A{1 + sum(place.destroyed for place in table.board.places)}", RED, troops=1)
        draw(table, card)
        assert GAME.outcome(table.state) is None
    table.planet("A6", RED, troops=1)
    assert only(draw(table, card), Overrun).piece == piece
    outcome = GAME.outcome(table.state)
    assert (outcome.ending, outcome.results) == ("lost", [Result(2, GAME.scores(table.state)[0])])


def test_each_pass_through_the_deck_costs_a_planet_so_that_farming_robots_cannot_go_on_for_ever():
    table = solo(markers=1)
    table.planet("C1", RED, troops=3), table.planet("A1", RED, troops=3)
    draw(table, "lull")
    assert table.pass_turns(1)[1] == PlanetDestroyed(at("C1"), 0)
    table.hidden.invasions = []
    assert only(table.pass_turns(1), Overrun).piece == "markers"


def test_a_stalled_scenario_is_lost():
    table = solo()
    for _ in range(15):
        assert GAME.outcome(table.state) is None
        draw(table, "lull")
    assert GAME.outcome(table.state).ending == "lost"
