from itertools import pairwise
from statistics import median

import pytest

from engine.ascending.actions import Build, ClaimMission, EndTurn, Flick, Land, Launch, Shot
from engine.ascending.events import Flicked
from engine.dice import Dice
from engine.selfplay import Match
from tests.engine.ascending.table import GAME, RED, YELLOW, Table, at, only


def hint(table, skill="hard"):
    advice = GAME.advise(GAME.view(table.state, RED), skill, Dice("hint"))
    return advice.action, advice.reason


def finished(opponents, seed, **settings):
    match, clicks = Match(GAME, opponents, seed, settings), [0]
    for _, action, _ in match.play():
        clicks[-1] += 3 if isinstance(action, Shot) else 1
        clicks += [0] * (GAME.turn(match.state) - len(clicks))
    return GAME.outcome(match.state), clicks


def test_it_opens_with_a_well_aimed_shot_at_a_face_down_place():
    table = Table(bare=False)
    shot, reason = hint(table)
    assert (type(shot), shot.land, reason) == (Flick, True, "explore")
    assert only(table.do(shot), Flicked).on_target


def test_it_takes_a_mission_that_it_has_met():
    table = Table()
    table.board.missions, table.red.discoveries = {"pathfinder": []}, 6
    assert hint(table) == (ClaimMission("pathfinder"), "mission")


def test_it_attacks_what_it_can():
    table = Table()
    planet = table.planet("B3", YELLOW, buildings=["city"])
    table.ships(RED, "B3", 3)
    table.board.turn.action = "interact"
    assert hint(table, "easy") == (EndTurn((planet,)), "attack")


def test_it_brings_the_ship_that_completes_a_siege():
    table = Table()
    table.planet("B3", YELLOW, buildings=["city"])
    table.ships(RED, "B3", 2), table.planet("B1", site="artifact"), table.ship(RED, "B1")
    shot, reason = hint(table)
    assert (shot.target, reason) == (at("B3"), "besiege")


def test_in_its_last_turn_it_builds_for_vp_and_keeps_a_relic_planet_blue():
    table = Table()
    planet = table.planet("B3", RED, troops=1, site="relic")
    table.board.ending = "pool"
    assert hint(table) == (Build(planet, "outpost"), "secure")


def test_it_flies_to_the_planet_that_it_has_scanned_and_not_to_the_artifact():
    for planet, artifact in ("A1", "A2"), ("A2", "A1"):
        table = Table(tremor="normal")
        table.board.missions = {}
        table.board.scanned[RED] = [table.face_down(planet, "relic"), table.face_down(artifact, "artifact")]
        table.ship(RED, "A0")
        assert hint(table)[0].target == at(planet)


@pytest.mark.parametrize("mode", ["new-era", "classic"])
def test_normal_beats_random(mode):
    assert [finished(["normal", "random"], str(seed), mode=mode)[0].winners for seed in range(4)] == [[0]] * 4


def test_a_turn_takes_a_median_of_six_clicks_or_fewer():
    assert median(click for seed in range(3) for click in finished(["normal"] * 3, str(seed))[1]) <= 6


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_it_never_lands_the_ship_that_it_has_just_launched(skill):
    for seed in "0123":
        moves = [action for _, action, _ in Match(GAME, [skill] * 2, seed, {"length": "short"}).play()]
        assert not [a for a, b in pairwise(moves) if isinstance(a, Launch) and b == Land(a.ship)]
