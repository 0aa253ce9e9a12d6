from collections import Counter

import pytest

from engine.ascending.actions import EndTurn, UseRelic
from engine.ascending.events import GameEnded, LastRound
from engine.ascending.mat import MIDDLE, quadrant
from engine.ascending.state import GUARDIANS
from engine.selfplay import Match
from tests.engine.ascending.table import BLUE, GAME, RED, YELLOW, Table, at, only


def test_four_players_set_up():
    table = Table(bare=False)
    for seat, player in enumerate(table.board.players):
        assert (table.board.places[player.home].kind, quadrant(player.home)) == ("gate", seat)
        assert [ship.orbit for ship in table.pos.fleet(seat)] == [player.home] * 2
        assert (player.troops, player.energy, player.reserve) == (4, 1, {})
        dealt = sorted(site for n, site in table.hidden.sites.items() if quadrant(n) == seat)
        assert dealt == ["artifact", "green", "orange", "pink", "purple", "relic"]
    assert Counter(place.kind for place in table.board.places) == {"unknown": 24, "gate": 4}
    assert (len(table.hidden.tiles), len(table.board.missions)) == (24, 4)
    assert [table.pos.rules.technologies[key].side for key in table.board.technologies] == ["a"] * 16
    counts = {key: blueprint.count for key, blueprint in table.pos.rules.buildings.items()}
    assert counts == {"outpost": 4, "city": 4, "starbase": 4, "lab": 8}


def test_the_first_player_and_the_sides_of_the_missions_are_random():
    boards = [Match(GAME, ["random"] * 4, str(seed)).state.board for seed in range(30)]
    assert {board.first for board in boards} == {0, 1, 2, 3}
    usual = {key for key, mission in GAME.pack.missions.items() if not mission.short}
    assert {key for board in boards for key in board.missions} == usual - {*GAME.pack.tutorial.missions}


@pytest.mark.parametrize(("seats", "pool", "extras"), [(2, 22, True), (3, 32, False), (4, 42, False)])
def test_smaller_tables_have_their_own_pool_and_guardians(seats, pool, extras):
    table = Table(seats, bare=False)
    assert table.board.pool == pool
    assert [table.board.places[n].robots > 0 and table.board.places[n].habitable for n in MIDDLE] == [
        seats < 4
    ] * 4
    assert bool(table.pos.fleet(GUARDIANS)) == any(p.kind == "wormhole" for p in table.board.places) == extras


def test_an_empty_pool_gives_everyone_one_last_turn_and_later_vp_come_from_the_box():
    table = Table()
    table.board.pool, table.red.relics = 1, ["crown-of-ages"]
    assert only(table.do(UseRelic("crown-of-ages")), LastRound) == LastRound("pool", 4)
    table.pass_turns(3)
    assert GAME.waiting_on(table.state) == RED
    table.pass_turns(1)
    assert (GAME.outcome(table.state).ending, table.red.vp) == ("pool", 3)
    assert table.refusal(EndTurn()) == "game-over"


def test_the_game_ends_when_every_planet_is_discovered_and_occupied_by_players_or_robots():
    table = Table()
    *planets, last = (n for n, site in table.hidden.sites.items() if site != "artifact")
    for n in planets:
        table.pos.reveal(RED, n)
        table.board.places[n].owner, table.board.places[n].troops = BLUE, 1
    table.pass_turns(1)
    table.pos.reveal(RED, last)
    table.pass_turns(1)
    assert table.board.ending is None
    table.board.places[last].owner, table.board.places[last].robots = GUARDIANS, 1
    assert only(table.pass_turns(1), LastRound) == LastRound("settled", 4)


@pytest.mark.parametrize("mode", ["new-era", "classic"])
def test_fifteen_rounds_in_which_nothing_happens_bring_on_the_last_round(mode):
    table = Table(mode=mode)
    table.pass_turns(15 * 4 - 1)
    assert table.board.ending is None
    assert only(table.pass_turns(1), LastRound) == LastRound("stalled", 4)
    table.pass_turns(4)
    assert GAME.outcome(table.state).ending == "stalled"


def test_a_discovery_puts_off_the_stall():
    table = Table()
    table.pass_turns(59)
    table.pos.reveal(RED, at("A1"))
    table.pass_turns(60)
    assert table.board.ending is None


def test_the_score_sheet_explains_every_vp():
    table = Table()
    table.planet("A1", RED, troops=2, buildings=["city"])
    table.planet("A2", RED, troops=3)  # Nothing is left here once the troops have gone.
    table.planet("B1", RED, buildings=["starbase"], site="relic")
    table.planet("C1", RED, buildings=["lab"], site="relic")
    table["C1"].colour, table.red.vp, table.board.missions = "pink", 7, {"frontier": [YELLOW, RED]}
    sheet = only(table.finish(), GameEnded).sheets[RED]
    assert list(sheet.items()) == [
        ("troops", 2),
        ("home-planets", 1),
        ("far-planets", 4),
        ("relic-planets", 2),
        ("symbols", 3),
        ("missions", 2),
        ("markers", 7),
    ]
    assert GAME.outcome(table.state).results[RED].score == GAME.scores(table.state)[RED] == 21


@pytest.mark.parametrize("mode", ["new-era", "classic"])
def test_ties_go_to_vp_markers_then_to_technology_and_are_then_shared(mode):
    table = Table(mode=mode)
    table.planet("A1", RED, troops=2)
    for player, vp in zip(table.board.players, [4, 5, 5, 5], strict=True):
        player.vp = vp
    table.red.levels, table.board.players[BLUE].levels = {"orange": 4}, {"orange": 1}
    table.finish()
    assert [(r.score, r.place) for r in GAME.outcome(table.state).results] == [(5, 4), (5, 2), (5, 1), (5, 2)]
