"""The house content that depends on the number of players."""

import tomllib
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from bot import packs
from engine import codec
from engine.dice import Dice
from engine.neutronium import actions as do
from engine.neutronium import events
from engine.neutronium.game import Neutronium
from engine.neutronium.preset_lengths import often_ends_on_points, typical_turns
from engine.neutronium.settings import options_from
from engine.neutronium.state import Capture
from engine.selfplay import Match
from tests.engine.neutronium.positions import BLUE, EDGE, GAME, PACK, RED, STATION, begin, position, told

RELEASED_FILE = (Path(__file__).parents[2] / "samples" / "neutronium-v1.toml").read_bytes()
RELEASED = codec.decode(Neutronium, "pack", codec.encode(tomllib.loads(RELEASED_FILE.decode())), version=1)
WITHOUT = Neutronium(msgspec.structs.replace(PACK, large_tables=None))


def dealt(state):
    return Counter(card for block in state.secrets.deck for card in block.cards)


def play_rounds(table, rounds):
    for seat in [*range(len(table.universe.players))] * rounds:
        table.land(seat, EDGE)


@pytest.mark.parametrize(
    ("players", "length", "game", "convoys"),
    [
        (4, "level-3", GAME, 5),
        (6, "level-5", GAME, 5),
        (3, "level-3", GAME, 0),
        (6, "level-2", GAME, 0),
        (6, "level-5", WITHOUT, 0),
    ],
)
def test_four_or_more_players_get_relief_convoys_from_level_3(players, length, game, convoys):
    table = begin(players, game=game, length=length, board="large")
    cards = dealt(table.state)
    assert (cards["relief-convoy"], cards["recruit"], cards.total()) == (convoys, 14, 39 + 3)
    assert dealt(game.imagine(table.view(RED), Dice("imagined"))) == cards


def test_a_relief_convoy_pays_everyone_and_its_player_more():
    table = position(3, 4, hands={RED: ["relief-convoy"]})
    table.do(RED, do.PlayCard("relief-convoy"))
    assert GAME.scores(table.state) == [35, 25, 25, 25]


@pytest.mark.parametrize(("players", "game", "ticked"), [(5, GAME, ["A1"]), (4, GAME, []), (5, WITHOUT, [])])
def test_five_or_more_players_tick_a_station_that_they_capture(players, game, ticked):
    table = position(5, players, game=game, bases={BLUE: {"A1": STATION, "A2": 3}})
    for tile in ("A1", "A2"):
        table[RED].capture = Capture(tile, 1, BLUE)
        assert told(table.land(players - 1, EDGE), events.Captured)
    assert table[RED].mega.stations == ticked


@pytest.mark.parametrize(("players", "game", "ticked"), [(5, GAME, ["D"]), (4, GAME, []), (5, WITHOUT, [])])
def test_five_or_more_players_tick_a_sector_with_a_shared_lead(players, game, ticked):
    table = position(5, players, game=game, bases={RED: ["D1", "E1", "F1"], BLUE: ["D2", "E2", "E3"]})
    table.universe.holdings["F1"].bought = True
    play_rounds(table, 1)
    assert table[RED].mega.sectors == []
    play_rounds(table, 1)
    assert (table[RED].mega.sectors, table[BLUE].mega.sectors) == (ticked, [*ticked, "E"])


@pytest.mark.parametrize(("players", "length"), [(6, "evening"), (3, "level-4")])
def test_evenings_and_small_tables_play_as_they_would_without(players, length):
    first, second = (
        Match(game, ["normal"] * players, "same", {"length": length}) for game in (GAME, WITHOUT)
    )
    assert list(first.play()) == list(second.play())


def test_a_pack_of_version_1_has_nothing_for_large_tables():
    stored = msgspec.to_builtins(RELEASED)
    del stored["large-tables"]
    assert codec.decode(Neutronium, "pack", codec.encode(stored), 1).large_tables is None
    uploaded = packs.read(Neutronium, RELEASED_FILE)
    assert uploaded.cards.pop("relief-convoy").count == 0
    assert uploaded == RELEASED


def test_a_pack_that_changes_every_other_table_keeps_its_large_tables_when_it_is_written():
    changes = b"""
        money.loot = 3
        navigation.most = 6
        pieces.army = 5
        combat.port-defence = 2
        races.bases = 2
        boards.small.most-bases = 1
        mega-structure.payments = 2
        levels.1.nn = 1
        territories.A1.cost = 1
        cards.recruit.count = 15
        decrees.armistice = false
    """
    for more, tables in ((b"", None), (b"large-tables = {}", PACK.large_tables)):
        pack = packs.read(Neutronium, changes + more)
        assert pack.large_tables == tables
        assert packs.read(Neutronium, packs.write(Neutronium, pack).encode()) == pack


def test_the_lobby_expects_a_longer_game_on_points_without_the_shortcuts():
    usual = GAME.configured({}, {"length": "full"})
    assert typical_turns(PACK, usual, 6) < typical_turns(RELEASED, usual, 6) == 805
    assert not often_ends_on_points(PACK, options_from(usual), 6)
    assert often_ends_on_points(RELEASED, options_from(usual), 6)
    for setting in ({"victory": "book"}, {"cycles": "2"}):
        assert often_ends_on_points(PACK, options_from(usual | setting), 6)
