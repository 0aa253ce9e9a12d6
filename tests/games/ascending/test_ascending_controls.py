import re

import pytest

from bot.games.ascending import drafts, pictures
from bot.games.presenter import DESCRIPTION_LIMIT
from bot.games.screens import HAND, Open
from engine.ascending.actions import EndTurn, UseRelic
from engine.ascending.state import GUARDIANS, Minefield
from tests.engine.ascending.table import BLUE, RED, YELLOW, Table, at
from tests.games.ascending.scenes import LONG_NAMES, PRESENTER, Thumb, board, labels, scene


def test_the_opening_offers_the_ships_and_little_else():
    assert labels(board(Table(bare=False))) == [
        "Ship 1 at A0",
        "Ship 2 at A0",
        "Pass",
        "My empire",
        "Missions",
        "Zoom",
        "Queue my turn",
    ]


def test_after_a_landing_the_first_buttons_lead_to_a_lab_and_not_off_the_planet():
    table = Table()
    table.face_down("A1", "purple")
    table.ship(RED, "A0")
    thumb = Thumb(table)
    assert labels(thumb.tap("Ship 3", "A1", "Flick!"))[0] == "End turn"
    table.ship(RED, "A0")
    table.pass_turns(4)
    assert labels(board(table))[0] == "Build…"
    assert "🚀" not in board(table).text
    assert labels(Thumb(table).tap("Build…"))[0] == "Build a lab on A1 (−1 troop)"


def test_a_relics_free_steps_go_before_ending_the_turn():
    table = Table()
    table.planet("A1", RED, troops=1)
    table.red.relics = ["seed-forge"]
    table.do(UseRelic("seed-forge"))
    assert labels(board(table))[0] == "Build…"


def test_building_says_what_it_costs_and_brings():
    table = Table()
    table.planet("A1", RED, troops=1, site="purple")
    thumb = Thumb(table)
    screen = thumb.tap("Build…")
    assert "Build a lab on A1 (−1 troop)" in labels(screen)
    assert "+2 VP, develops Gyro Helm" in screen.text
    thumb.tap("Build a lab")
    assert table.red.levels == {"purple": 1}


def test_a_building_that_does_the_same_everywhere_is_explained_once():
    table = Table()
    table.planet("A1", RED, troops=1, site="purple")
    table.planet("A2", RED, troops=1, site="green")
    text = Thumb(table).tap("Build…").text
    assert re.findall(r"- \*\*(.*)\*\*", text) == ["Lab on A1", "Lab on A2", "Outpost on A1, A2"]


def test_the_price_of_an_extra_flick_waits_until_the_free_ones_are_gone():
    table = Table()
    table.ships(RED, "A0", 2)
    Thumb(table).tap("Ship 3", "Flick!")
    assert board(table).text.splitlines()[0].endswith("1 flick left.")


def test_attacking_and_ending_the_turn_are_one_click():
    table = Table()
    table.planet("B1", YELLOW, troops=1, buildings=["outpost", "starbase"])
    table.ships(RED, "B1", 4)
    assert {"Attack B1 (+3 VP), end turn", "End turn, hold fire"} <= set(labels(board(table)))
    Thumb(table).tap("Attack B1")
    assert (table.red.vp, table.board.turn.seat) == (3, YELLOW)


def test_a_ship_in_an_unexplored_orbit_is_offered_exploring_and_landing_at_once():
    table = Table()
    table.face_down("A1")
    table.ship(RED, "A1")
    Thumb(table).tap("Explore A1, land if possible")
    assert table["A1"].troops == 1


def test_shifting_within_an_orbit_names_the_spots_that_reach_an_enemy():
    table = Table()
    table.planet("A3")
    ship = table.ship(RED, "A3", spot=9)
    x, y = table.pos.mat.centres[at("A3")]
    table.ship(YELLOW, (x + 120, y))
    thumb = Thumb(table)
    thumb.tap("Manoeuvre…", "Shift ship 3")
    assert thumb.control("3 o'clock").description.startswith("In range: 🤍 Ship")
    assert not thumb.control("9 o'clock").description
    assert PRESENTER.label(scene(table, RED), thumb.control("3 o'clock").intent.action) == (
        "Shift ship 3 into range of 🤍 Ship 3"
    )
    thumb.tap("3 o'clock")
    assert table.find(ship).x > x


def test_classic_offers_its_own_actions():
    table = Table(mode="classic")
    table.planet("A1", RED, troops=3)
    assert {"Recruit…", "Mine…", "Build…", "Recall…"} <= set(labels(board(table)))
    assert "Mine A1 (−3 troops, +2 VP)" in labels(Thumb(table).tap("Mine…"))


def test_what_a_player_has_scanned_shows_to_nobody_else():
    table = Table(mode="classic")
    table.hidden.sites[at("A1")] = "brown"
    table.ship(RED, "A1")
    table.do(EndTurn())
    for opened in (Open(drafts.EMPIRE, str(RED)), Open(drafts.ZOOM, "0")):
        assert "seen" in Thumb(table).open(opened).text
        assert all("seen" not in Thumb(table, seat).open(opened).text for seat in (None, YELLOW))


@pytest.mark.parametrize("panel", [HAND, drafts.ZOOM])
def test_a_spectator_can_look_closer(panel):
    screen = Thumb(Table(), None, pictures=True).open(Open(panel))
    assert screen.picture.data[8:12] == b"WEBP"
    assert "My turn" not in labels(screen)


def test_the_close_up_lists_all_that_is_at_a_place():
    table = Table()
    table.planet("B1", YELLOW, troops=1, buildings=["city"], site="green")
    table.ship(RED, "B1")
    assert (
        "🟢 **B1** green planet · 🤍 **Ben** · defence 3 · City, 1 troop · in orbit: ⭐ Ship 3 · "
        "⛔ blockaded · next to B0, B3, B4\n"
    ) in Thumb(table).tap("Zoom", "B").text


def test_neighbours_cross_quadrants_and_leave_out_the_holes_of_a_small_map():
    assert "**A4** unexplored · next to A1, A3, B5\n" in Thumb(Table()).tap("Zoom").text
    assert not re.search("next to.*B[12]", Thumb(Table(2)).tap("Zoom", "B").text)


def test_the_text_board_places_ships_and_mines_in_open_space_and_says_who_is_in_range():
    table = Table(modules="mines")
    table.ship(RED, (235, 15))
    table.ship(YELLOW, (300, 15))
    table.ship(GUARDIANS, (170, 15))
    table.board.mines = [Minefield(YELLOW, 440, 368)]
    _, _, _, quadrant, *_, standoffs = PRESENTER.describe_in_full(scene(table))
    assert "⭐ Ship 3, 15 mm north of A1; 🤍 Ship 3, 40 mm north-east of A1" in quadrant
    assert "A mine of 🤍 **Ben** lies 20 mm east of A6." in quadrant
    assert standoffs.splitlines() == [
        "⭐ Ship 3 has 🤍 Ship 3 and 🤖 Warship 1 in range.",
        "🤍 Ship 3 has ⭐ Ship 3 in range.",
    ]


def test_a_ships_number_does_not_read_as_a_count():
    table = Table()
    table.ships(RED, "A0", 2)
    table.ship(RED, "A1")
    table.ship(GUARDIANS, "B1")
    text = PRESENTER.describe(scene(table))
    assert "· ships 3+4 at A0, ship 5 at A1" in text
    assert "· warship 1 at B1" in text


def test_a_relic_is_explained_once_and_each_of_its_targets_described():
    table = Table()
    table.red.relics = ["whisper-plague"]
    for site in range(1, 7):
        table.planet(f"B{site}", YELLOW, troops=2)
    thumb = Thumb(table)
    assert "**Whisper Plague**: Remove up to 2" in thumb.tap("Interact…").text
    assert thumb.control("Use Whisper Plague on B1").description == "Orange planet · 🤍 Ben · defence 2"


def test_a_launch_without_a_flick_warns_of_giving_the_planet_up():
    table = Table()
    table.planet("A1", RED, troops=1)
    table.planet("A2", RED, troops=2)
    text = Thumb(table).tap("Manoeuvre…").text
    assert "of A1**\n  Your last troop leaves" in text
    assert "A2" not in text


def test_an_empire_says_what_is_left_to_build_and_what_that_scores():
    table = Table()
    table.planet("A1", RED, buildings=["city"])
    assert "Outpost ×4, City ×3 (the next scores 3 VP)" in Thumb(table).tap("My empire").text


def test_a_solo_empire_begins_with_the_goal():
    text = Thumb(Table(1, mode="solo", scenario="5")).tap("My empire").text
    assert text.startswith("Goal: Quadrants 0/4")


def test_a_crowded_mat_is_described_whole_even_with_the_longest_names():
    table = Table()
    for seat, letter in enumerate("ABCD"):
        for site in range(1, 6):
            table.planet(f"{letter}{site}", seat, troops=2)
            table.ship(seat, f"{letter}{site}")
    table.planet("A6", robots=2)
    table.ship(GUARDIANS, (450, 450))
    for language in ("en", "de"):
        text = PRESENTER.describe(scene(table, language=language, names=LONG_NAMES))
        assert len(text) <= DESCRIPTION_LIMIT
        assert all(f"{letter}{site}" in text for letter in "ABCD" for site in range(1, 7))
        full = "".join(PRESENTER.describe_in_full(scene(table, language=language, names=LONG_NAMES)))
        assert all(f"**{letter}{site}**" in full for letter in "ABCD" for site in range(7))


def test_the_text_board_holds_buildings_supplies_and_technologies():
    table = Table()
    table.planet("B1", RED, troops=1, buildings=["lab"], site="green")
    table.red.levels, table.red.relics = {"green": 1}, ["ember-heart"]
    table.find(table.ship(RED, "B1")).hull = "lancer"
    _, cards, _, _, quadrant, *_ = PRESENTER.describe_in_full(scene(table))
    assert "1/1 ⚡ · technology levels: Green 1 · relics: Ember Heart" in cards
    assert "⭐ **Ada** · defence 1 · Lab, 1 troop · in orbit: ⭐ Ship 3 (Lancer)" in quadrant


def test_an_empire_says_where_its_vp_come_from():
    table = Table()
    table.planet("B1", RED, buildings=["outpost"])
    assert "**2 VP** now.\n-# far planets 2 (B1)" in Thumb(table).tap("My empire").text


def test_missions_show_everybodys_progress_on_the_board_and_in_the_panel():
    table = Table(3)
    table.board.missions = {"frontier": [BLUE]}
    table.planet("B1", RED, troops=1)
    red, yellow, blue = PRESENTER.markers[:3]
    for seat in RED, YELLOW, None:
        text = Thumb(table, seat).tap("Missions").text
        assert f"{red} **Ada** 1/3 · {yellow} **Ben** 0/3 · {blue} **Cleo** ✓ 4 VP" in text
    assert f"🏆 3 planets outside your quadrant: {red} 1 {yellow} 0 {blue} ✓" in PRESENTER.describe(
        scene(table)
    )
    (race,) = pictures.captions(scene(table)).missions
    assert (race.text, race.vp, race.have, race.claimed) == ("Far planets: 3", 2, [1, 0, 0], [BLUE])


def test_a_mine_and_a_technology_say_what_they_do_where_they_are_chosen():
    mining, classic, crowded = Table(modules="mines"), Table(mode="classic"), Table()
    mining.ship(RED, (450, 450))
    assert "Destroys the next enemy ship whose flick ends within 60 mm" in Thumb(mining).tap("Deploy…").text
    classic.planet("A1", RED, troops=2, site="grey")
    assert "Launch Rails: launching" in Thumb(classic).tap("Build…").text
    crowded.red.levels["orange"] = 2
    for site in 1, 2, 3:
        crowded.planet(f"A{site}", RED, troops=1, buildings=["lab"])
    assert "Dreadnought (attack 3, defence 2)" in Thumb(crowded).tap("Build…").text


def test_a_building_states_the_defence_that_is_left_once_its_troop_is_gone():
    table = Table()
    table.planet("A1", RED, troops=1)
    assert "+1 VP, defence then 1" in Thumb(table).tap("Build…").text


def test_classic_does_not_open_with_passing_or_landing_at_home():
    table = Table(2, bare=False, mode="classic")
    assert not any(label.startswith("Land") for label in labels(board(table)))
    listed = [PRESENTER.label(scene(table, RED), move) for move in table.game.moves(table.state, RED)]
    assert listed[-2:] == ["Land ship 1 on A0", "Pass"]


def test_shifting_is_not_offered_with_no_enemy_near():
    table = Table()
    table.ships(RED, "A0", 2)
    table.board.turn.action = "move"
    assert "Manoeuvre…" not in labels(board(table))
    table.ship(YELLOW, "A1")
    assert "Manoeuvre…" in labels(board(table))
