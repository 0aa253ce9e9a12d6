"""Discoveries, relics, the archive and missions."""

from engine.ascending.actions import ClaimMission, Explore, TakeRelic, UseRelic
from engine.ascending.events import Discovered, GameEnded
from tests.engine.ascending.table import RED, YELLOW, Table, at, only


def explore(table, tile, land=False):
    table.face_down("A1", "green", tile)
    return table.do(Explore(table.ship(RED, "A1"), land))


def test_exploring_turns_up_the_place_and_an_event_happens_at_once():
    table = Table()
    assert only(explore(table, "ore-vein"), Discovered) == Discovered(RED, at("A1"), "green", "ore-vein")
    assert (table["A1"].colour, table["A1"].owner, table.red.vp) == ("green", None, 1)


def test_exploring_and_landing_stops_short_when_the_find_forbids_landing():
    table = Table()
    explore(table, "sleepers", land=True)
    assert (table["A1"].robots, table["A1"].troops, len(table.board.ships)) == (1, 0, 1)


def test_a_relic_is_kept_and_a_fourth_goes_to_the_archive():
    for held, relics, archive in (2, 3, []), (3, 3, ["seed-forge"]):
        table = Table()
        table.red.relics = ["ark-pod"] * held
        explore(table, "seed-forge")
        assert (len(table.red.relics), table.board.archive) == (relics, archive)


def test_a_relic_is_used_once_and_interact_can_be_boosted():
    table = Table()
    table.red.relics, table.red.energy = ["crown-of-ages", "crown-of-ages", "ark-pod"], 2
    table.planet("A1")
    table.do(UseRelic("crown-of-ages")), table.do(UseRelic("crown-of-ages"))
    assert (table.red.vp, table.red.energy, table.red.relics) == (6, 1, ["ark-pod"])
    assert table.refusal(UseRelic("crown-of-ages")) == "no-such-relic"
    assert table.refusal(UseRelic("ark-pod")) == "relic-needs-place"
    assert table.refusal(UseRelic("ark-pod", at("A2"))) == "relic-no-effect"


def test_the_archive_gives_one_relic_a_turn_to_a_player_with_room():
    table = Table()
    table.board.archive, table.red.relics = ["ember-heart", "seed-forge"], ["storm-engine"] * 3
    assert table.refusal(TakeRelic("ember-heart")) == "too-many-relics"
    table.red.relics = []
    table.do(TakeRelic("ember-heart"))
    assert table.refusal(TakeRelic("seed-forge")) == "archive-used"
    assert (table.red.relics, table.board.archive) == (["ember-heart"], ["seed-forge"])


def test_a_mission_is_met_once_and_pays_the_first_more():
    table = Table()
    table.board.missions = {"star-forts": []}
    claim = ClaimMission("star-forts")
    assert table.refusal(claim) == "mission-unmet"
    assert table.refusal(ClaimMission("frontier")) == "no-such-mission"
    for seat, letter in (RED, "A"), (YELLOW, "B"):
        (
            table.planet(f"{letter}1", seat, buildings=["starbase"]),
            table.planet(f"{letter}2", seat, buildings=["starbase"]),
        )
        table.do(claim)
    table.turn_of(RED)
    assert table.refusal(claim) == "mission-claimed"
    assert [sheet["missions"] for sheet in only(table.finish(), GameEnded).sheets] == [4, 2, 0, 0]


def test_every_mission_can_be_met_but_not_from_the_start():
    table = Table()
    table.board.missions = {key: [] for key in table.game.pack.missions}
    assert not any(isinstance(move, ClaimMission) for move in table.options())
    for label, site in ("A1", "purple"), ("B1", "orange"), ("B2", "pink"), ("C1", "green"), ("A6", "grey"):
        table.planet(label, RED, buildings=["city", "starbase"], site=site)
    table.red.levels, table.red.victories, table.red.discoveries = {"pink": 3, "green": 1}, 3, 6
    assert {move.mission for move in table.options() if isinstance(move, ClaimMission)} == set(
        table.board.missions
    )
