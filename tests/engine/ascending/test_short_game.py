"""The short game's set-up, and the short games of the release that had none."""

import pytest

from bot import packs
from bot.core.snapshot import game_with
from engine import codec
from engine.ascending.game import Ascending
from engine.ascending.state import GUARDIANS
from engine.moves import Refused
from engine.selfplay import Match
from tests.engine.ascending.table import GAME, PACK, changed_pack
from tests.test_saved_games import VERSION_1, read

SHORT = {"length": "short"}
RELEASED = VERSION_1.with_name("ascending-short-v2.json")


def board_of(seats, seed="short", game=GAME, **settings):
    return Match(game, ["easy"] * seats, seed, SHORT | settings).state.board


@pytest.mark.parametrize(("seats", "pool", "places"), [(2, 7, 16), (3, 10, 15), (4, 13, 20)])
def test_it_has_a_small_pool_and_a_tight_map_with_room_for_every_module(seats, pool, places):
    board = board_of(seats, modules="all")
    assert (board.pool, sum(map(len, board.unseen))) == (pool, places)
    assert not any(thing.owner == GUARDIANS for thing in (*board.places, *board.ships))
    assert {place.library for place in board.places} == {None, *PACK.libraries}
    assert any("artifact" in sites for sites in board.unseen)


def test_it_draws_each_of_its_own_missions_and_no_other():
    drawn = {key for seed in range(12) for key in board_of(2, str(seed)).missions}
    assert drawn == {key for key, mission in PACK.missions.items() if mission.short}


def test_head_starts_follow_the_turn_order_and_not_the_seats():
    game = Ascending(changed_pack({"short-game.head-starts.3": [{}, {"energy": 1}, {"energy": 2}]}))
    boards = [board_of(3, str(seed), game) for seed in range(8)]
    assert {board.first for board in boards} == {0, 1, 2}
    for board in boards:
        assert [board.players[(board.first + n) % 3].energy for n in range(3)] == [1, 2, 3]


def test_classic_changes_only_its_pool_and_a_scenario_nothing():
    classic, full = board_of(2, mode="classic"), board_of(2, mode="classic", length="full")
    assert (classic.pool, classic.players, classic.unseen) == (10, full.players, full.unseen)
    assert board_of(1, mode="solo") == board_of(1, mode="solo", length="full")


@pytest.mark.parametrize(
    ("key", "value", "named"),
    [
        ("short-game.maps.3", None, "short-game.maps.3"),
        ("short-game.maps.3", "nowhere", "short-game.maps.3"),
        ("short-game.maps.3", "short-2", "maps.short-2.homes"),
        ("short-game.head-starts.2", [{}, {}, {}], "short-game.head-starts.2"),
        ("short-game.head-starts.2", [{"settlers": 1}], "short-game.head-starts.2.settlers"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused_by_its_key(key, value, named):
    with pytest.raises(Refused) as refused:
        Ascending(changed_pack({key: value}))
    assert refused.value.values["key"] == named


def test_a_released_short_game_plays_on_with_its_own_map_and_missions():
    _, pack, log = read(RELEASED.read_bytes())
    entry, stored = log[len(log) // 2]
    match = Match(game_with(Ascending, pack), ["normal"] * 2, "on")
    board = (state := codec.decode(Ascending, "state", stored.json(), entry.version)).board
    match.state, missions = state, list(board.missions)
    assert list(match.play())
    assert (board.over, list(board.missions)) == (True, missions)


def test_a_released_pack_sets_up_the_short_game_that_it_was_stored_with():
    game = game_with(Ascending, read(RELEASED.read_bytes())[1])
    short, full = board_of(2, game=game), board_of(2, game=game, length="full")
    assert (short.pool, full.pool) == (7, 22)
    assert (short.places, short.missions, short.players) == (full.places, full.missions, full.players)
    assert packs.read(Ascending, packs.write(Ascending, game.pack).encode()) == game.pack
