from itertools import islice, pairwise

import pytest

from engine.ascending.actions import (
    Build,
    ClaimMission,
    Cruise,
    Develop,
    EndTurn,
    Flick,
    Land,
    Launch,
    UseRelic,
)
from engine.ascending.board_queries import Position
from engine.ascending.computer.expert.evaluation import Evaluator, stage
from engine.ascending.computer.expert.fitted_weights import WEIGHTS
from engine.ascending.computer.expert.planned_board import PlannedBoard
from engine.ascending.computer.expert.turn_search import Effort, TurnSearch
from engine.ascending.game import Ascending
from engine.dice import Dice
from engine.selfplay import Match
from tests.engine.ascending.table import GAME, LANE, RED, YELLOW, Table, at, changed_pack


def duel(**settings):
    table = Table(2, **settings)
    table.board.missions = {}
    return table


def move(table):
    return GAME.advise(GAME.view(table.state, RED), "expert", Dice("thought")).action


def turn(table):
    """Plays Red's turn, and returns its moves."""
    moves = []
    while GAME.waiting_on(table.state) == RED:
        moves.append(move(table))
        table.do(moves[-1])
    return moves


def test_it_sends_all_three_ships_that_a_city_takes():
    table = duel()
    table.planet("A3", YELLOW, buildings=["city"])
    table.ships(RED, "A1", 2), table.ship(RED, "A2")
    turn(table)
    assert table["A3"].owner != YELLOW


def test_it_plays_a_relic_for_the_flicks_that_a_raid_needs():
    table = duel()
    table.planet("A3", YELLOW, troops=1, buildings=["city"], site="relic")
    table.ships(RED, "A1", 2), table.ships(RED, "A2", 2)
    table.red.relics, table.red.energy = ["storm-engine"], 0
    assert turn(table)[0] == UseRelic("storm-engine")
    assert table["A3"].owner != YELLOW


@pytest.mark.parametrize(("contested", "safe"), [("grey", "brown"), ("brown", "grey")])
def test_it_first_develops_the_technology_that_its_opponent_is_about_to(contested, safe):
    table = duel(mode="classic")
    table.planet("A1", RED, buildings=["facility"], site=contested)
    table.planet("A2", RED, buildings=["facility"], site=safe)
    table.planet("C1", YELLOW, buildings=["facility"], site=contested)
    table.board.pool = 6
    assert move(table) == Develop(contested)


def test_in_its_last_turn_it_takes_the_most_vp():
    table = duel()
    planet = table.planet("B4", RED, troops=1, site="relic")
    table.board.missions, table.red.discoveries = {"pathfinder": []}, 6
    table.board.ending = "pool"
    assert move(table) == Build(planet, "outpost")
    table["B4"].relic, table["B4"].colour = False, "orange"
    table.board.players[YELLOW].levels["orange"] = 1
    assert move(table) == ClaimMission("pathfinder")


def test_it_flies_to_the_planet_that_it_has_scanned_and_not_to_the_asteroid():
    for planet, asteroid in ("A1", "A2"), ("A2", "A1"):
        table = duel(mode="classic")
        table.board.scanned[RED] = [table.face_down(planet, "grey"), table.face_down(asteroid, "asteroid")]
        table.ship(RED, "A0")
        assert move(table).target == at(planet)


def test_it_cruises_where_that_spares_it_the_tremor():
    table = Table(2, bare=False, tremor="shaky", modules="sublight")
    assert isinstance(move(table), Cruise)


def test_planned_ships_that_close_in_from_one_side_do_not_overlap():
    table = duel()
    enemy = table.ship(YELLOW, (450, LANE))
    ships = [table.ship(RED, (x, LANE)) for x in (300, 250)]
    board = PlannedBoard(table.pos, {})
    for ship in ships:
        board.make(Flick(ship, 0, 1, intent="range", target=enemy))
    assert all(board.is_free(ship.at, ship.id) for ship in board.board.ships)
    assert board.turn_ends() == [EndTurn((enemy,))]


def test_a_planet_counts_for_less_within_reach_of_enough_enemy_ships():
    def margin(enemy_orbit):
        table = duel(tremor="normal")
        table.planet("A3", RED, buildings=["outpost", "lab"])
        table.ships(YELLOW, enemy_orbit, 2)
        table.turn_of(YELLOW)
        return Evaluator(table.pos).margin(table.pos, RED)

    assert margin("A1") < margin("C1") - 1


def test_the_reply_finds_a_raid_that_the_evaluation_does_not_see():
    def reply_gain(relics):
        table = duel()
        table.planet("A3", RED, troops=1, buildings=["city"], site="relic")
        table.ships(YELLOW, "A1", 2), table.ships(YELLOW, "A2", 2)
        table.board.players[YELLOW].relics, table.board.players[YELLOW].energy = relics, 0
        table.board.turn.action, table.board.turn.steps = "build", 1
        search = TurnSearch(PlannedBoard(table.pos, {}), Evaluator(table.pos), Effort())
        return search.reply_gain(search.plans()[0])

    assert reply_gain(["storm-engine"]) < reply_gain([]) - 2


@pytest.mark.parametrize("mode", ["new-era", "classic"])
def test_nearly_every_feature_that_a_game_shows_has_a_weight(mode):
    match, shown = Match(GAME, ["normal"] * 2, "features", {"mode": mode}), set()
    for _ in islice(match.play(), 0, 120, 4):
        pos = Position(GAME.pack, match.state.board)
        for _, features in Evaluator(pos).describe(pos, stage(pos)):
            shown |= {name for name, amount in features.items() if amount}
    assert len(shown) > 30
    assert len(shown - WEIGHTS[mode].keys()) <= 2


def test_it_beats_normal_without_passing_or_landing_what_it_has_just_launched():
    match = Match(GAME, ["expert", "normal"], "duel", {"length": "short"})
    played = list(match.play())
    assert GAME.outcome(match.state).winners == [0]
    assert not [a for (_, a, _), (_, b, _) in pairwise(played) if isinstance(a, Launch) and b == Land(a.ship)]
    assert (1, 0, EndTurn()) not in [(before, seat, b) for (before, _, _), (seat, b, _) in pairwise(played)]


def test_it_plays_four_seats_with_every_module_and_a_servers_own_rules():
    changes = {
        "rules.new-era.buildings.starbase": None,
        "rules.new-era.buildings.lab.troops": 2,
        "rules.new-era.manoeuvres": {"launch": 1, "land": 0, "explore": 1},
        "rules.new-era.capacity": 5,
    }
    match = Match(Ascending(changed_pack(changes)), ["expert"] * 4, "own", {"modules": "all"})
    assert len(list(islice(match.play(), 24))) == 24
    assert all(player.discoveries for player in match.state.board.players)


def test_it_wins_the_first_solo_scenario():
    match = Match(GAME, ["expert"], "solo", {"mode": "solo"})
    list(match.play())
    assert GAME.outcome(match.state).ending == "won"
