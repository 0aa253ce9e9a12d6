import pytest

from engine.neutronium import actions as do
from engine.neutronium import events
from engine.neutronium.board import CORE, DIE, EDGES, LARGE, SMALL
from engine.neutronium.pack import PARADOX
from engine.neutronium.places import leads_to, place_at
from tests.engine.neutronium.positions import (
    BLUE,
    LAYOUT,
    PACK,
    RED,
    THE_CORE,
    begin,
    deposit,
    position,
    site,
    territory,
    told,
)


def spaces(universe):
    on_tiles = [
        3 * cell + s for cell, tile in enumerate(universe.tiles) for s in range(1 if tile == CORE else 3)
    ]
    return [*on_tiles, *(-edge for edge in EDGES)]


def test_the_die_is_one_green_three_blue_and_two_red():
    assert DIE == {1: "green", 2: "blue", 4: "blue", 5: "blue", 3: "red", 6: "red"}


@pytest.mark.parametrize(("level", "tiles", "deposits"), [(1, 7, 4), (2, 7, 4), (3, 19, 12), (5, 19, 12)])
def test_the_board_grows_at_level_3(level, tiles, deposits):
    layout = begin(length=f"level-{level}").secrets.layout
    assert sorted(layout) == sorted(LAYOUT[:tiles])
    assert sum(PACK.territories[tile].deposit for tile in layout if tile != CORE) == deposits


def test_the_core_can_lie_anywhere():
    assert {begin(seed=str(seed)).secrets.layout.index(CORE) for seed in range(60)} == set(range(7))


def test_heroes_start_on_different_edges():
    assert sorted(player.space for player in begin(6).universe.players) == [-6, -5, -4, -3, -2, -1]


@pytest.mark.parametrize("grid", [SMALL, LARGE])
def test_each_edge_has_three_arrows_into_the_rim(grid):
    entries = [entry for arrows in grid.entries.values() for entry in arrows.values()]
    assert len(set(entries)) == 18
    assert all(grid.neighbours[cell][side] is None for cell, side in entries)


@pytest.mark.parametrize("board", ["growing", "large"])
def test_an_artifact_site_can_be_reached_from_everywhere_however_tiles_lie(board):
    for seed in range(15):
        universe = begin(seed=str(seed), map="open", board=board).universe
        for start in spaces(universe):
            reached = {start}
            for _ in range(5):
                reached |= {leads_to(PACK, universe, space, roll) for space in reached for roll in DIE}
            assert any(place_at(PACK, universe, space).kind == "site" for space in reached)


def test_two_arrows_cross_a_segments_sides_and_one_leads_on_clockwise():
    table = position(1)
    table[RED].space = territory("A1")
    beyond = [table.leads_to(roll) for roll in (1, 2, 3)]
    assert site("A1") in beyond
    assert {space // 3 for space in beyond} == {LAYOUT.index("A1"), *LARGE.neighbours[1][:2]}


def test_crossing_a_side_lands_on_the_segment_that_owns_the_facing_side():
    table = position(1)
    table[RED].space = THE_CORE
    assert table.leads_to(1) == site("A1")
    table.universe.turned[LAYOUT.index("A1")] = 1
    assert table.leads_to(1) == territory("A1")


def test_an_arrow_off_the_board_leads_to_the_edge_with_the_rolled_number():
    universe = position(1).universe
    exits = [
        (roll, to) for s in spaces(universe) for roll in DIE if (to := leads_to(PACK, universe, s, roll)) < 0
    ]
    assert set(exits) == {(roll, -roll) for roll in DIE}


def exploring(tile="A1", level=2, **more):
    table = position(level, **more)
    table[RED].space = THE_CORE
    table.secrets.layout[1], table.secrets.layout[LAYOUT.index(tile)] = tile, "A1"
    table.hide("A1", tile)
    return table


@pytest.mark.parametrize(
    ("action", "space"), [(do.Stay(), territory("A1")), (do.Draw(), site("A1")), (do.Loot(), deposit("A1"))]
)
def test_the_explorers_action_turns_the_tile(action, space):
    table = exploring()
    assert told(table.do(RED, do.Roll(), 1), events.TileRevealed)[0].tile == "A1"
    table.do(RED, action)
    assert table[RED].space == space
    assert leads_to(PACK, table.universe, THE_CORE, 1) == space


def test_a_tile_without_a_deposit_offers_two_sites():
    table = exploring("A3", level=1)
    table.do(RED, do.Roll(), 1)
    assert table.options() == [do.Draw(1), do.Draw(2), do.Stay()]


def test_a_tile_stays_hidden_while_the_roll_can_be_changed():
    table = exploring(nn={RED: 5})
    table.do(RED, do.Roll(), 1)
    assert (table.options(), table.universe.tiles[1]) == ([do.Explore(), do.Reroll()], None)


def test_a_turn_with_nothing_to_choose_is_one_click():
    table = position(1)
    table[RED].space = THE_CORE
    table.stack(["recruit", PARADOX])
    table.do(RED, do.Roll(), 1)
    assert (table.secrets.hands[RED], table.waiting_on) == (["recruit"], BLUE)


def test_only_the_seat_waited_on_may_move():
    table = position(1)
    assert (table.options(BLUE), table.refusal(BLUE, do.Roll())) == ([], "not-your-turn")
    assert table.refusal(RED, do.Loot()) == "roll-first"


@pytest.mark.parametrize(
    ("settings", "open_levels"),
    [
        ({}, []),
        ({"map": "open"}, [1, 2, 3, 4, 5]),
        ({"map": "open-later"}, [4, 5]),
        ({"map": "open-later", "board": "large"}, [2, 3, 4, 5]),
    ],
)
def test_the_map_opens_after_a_large_board_or_from_the_start(settings, open_levels):
    table, opened = begin(**settings), []
    for level in range(1, 6):
        opened += [level] * (None not in table.universe.tiles)
        table.universe.tiles[1] = "A1"
        table.end_cycle()
        if level < 5:
            table.do(RED, do.NextLevel())
    assert opened == open_levels
