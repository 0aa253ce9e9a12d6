import re
from statistics import mean, median

import pytest

from bot.games.ascending import drafts
from bot.games.screens import Move, Open
from engine import codec
from engine.ascending.actions import Cruise, Flick
from engine.ascending.state import GUARDIANS, Minefield
from engine.moves import Refused
from engine.selfplay import Match
from tests.engine.ascending.table import GAME, LANE, RED, YELLOW, Table, at
from tests.games.ascending.clicks import clicks_a_turn
from tests.games.ascending.scenes import PRESENTER, Thumb, labels, scene


def opening(**settings):
    table = Table(**settings)
    table.ships(RED, "A0", 2)
    return table


def test_an_ordinary_shot_is_a_ship_a_target_and_a_click():
    table = opening()
    table.face_down("A3", "green")
    Thumb(table).tap("Ship 3 at A0", "A3: unexplored", "Flick!")
    assert (table["A3"].colour, table["A3"].owner, table["A3"].troops) == ("green", RED, 1)


def test_a_ship_can_stay_in_orbit_instead_of_landing():
    table = opening()
    Thumb(table).tap("Ship 3", "A3", "Don't land", "Flick!")
    assert table.find(103).orbit == at("A3")


def test_launching_and_flying_are_one_move():
    table = Table()
    table.planet("A1", RED, troops=1)
    table.planet("A4")
    Thumb(table).tap("Launch from A1", "A4: orange planet", "Flick!")
    assert (table["A1"].troops, table["A4"].troops) == (0, 1)


def test_the_panel_tells_how_a_flick_went_and_aims_the_next():
    thumb = Thumb(opening())
    text = thumb.tap("Ship 3", "A1", "Flick!").text
    assert "flicks ship 3 to A1" in text
    assert (thumb.shot.ship, thumb.shot.target) == (104, at("A2"))


def test_after_a_miss_the_same_ship_tries_again():
    thumb = Thumb(opening())
    assert "misses A3" in thumb.tap("Ship 3", "A3", "Fine-tune", "−2", "−2", "−2", "−2", "Flick anyway").text
    assert (thumb.shot.ship, thumb.shot.target) == (103, at("A3"))


def test_a_second_ship_is_sent_after_the_first_against_an_enemy():
    table = opening()
    enemy = table.ship(YELLOW, (250, 160))
    thumb = Thumb(table)
    thumb.tap("Ship 3", "Into range of", "Flick!")
    assert (thumb.shot.ship, thumb.shot.intent, thumb.shot.target) == (104, "range", enemy)


def test_once_the_free_flicks_are_used_the_panel_shows_the_price_of_more():
    screen = Thumb(opening()).tap("Ship 3", "Flick!", "Flick!")
    assert "An extra flick costs 1 ⚡; you have 1." in screen.text
    assert any(label.endswith("(−1 ⚡)") for label in labels(screen))
    assert labels(screen)[0] == "End turn"


def test_an_artifacts_flick_counts_as_left():
    table = opening()
    table.face_down("A1", "artifact")
    thumb = Thumb(table)
    assert thumb.tap("Ship 3", "A1", "Flick!").text.endswith("1 free flick from an artifact left.")
    assert thumb.shot.ship == 103


@pytest.mark.parametrize(("spent", "lands"), [(0, True), (1, False)])
def test_classic_promises_a_landing_only_if_a_point_is_left_for_it(spent, lands):
    table = Table(mode="classic")
    table.ship(RED, "A0", spot=3)
    table.face_down("A1", "grey")
    table.board.turn.action, table.board.turn.steps = "move", spent
    thumb = Thumb(table)
    assert ("Lands on arrival." in thumb.tap("Ship", "A1").text) == lands
    assert PRESENTER.label(scene(table, RED), thumb.shot).endswith("and land") == lands
    thumb.tap("Flick!")
    assert (table["A1"].troops == 1) == lands


def test_a_flick_that_opens_an_attack_leads_to_it():
    table = opening()
    table.planet("A1", YELLOW, troops=1)
    table.ship(RED, "A1", spot=3)
    assert "Attack A1 (+1 VP), end turn" in labels(Thumb(table).tap("Ship 3", "A1", "Flick!"))


@pytest.mark.parametrize(("troops", "style"), [(1, "secondary"), (2, "primary")])
def test_a_launch_that_gives_up_a_planet_warns_and_is_not_put_forward(troops, style):
    table = Table()
    table.planet("A1", RED, troops=troops)
    thumb = Thumb(table)
    assert thumb.control("Launch from A1").style == style
    assert ("you give that planet up" in thumb.tap("Launch from A1").text) == (troops == 1)


def test_a_planet_just_settled_is_not_left_again_unasked():
    table = Table()
    table.ship(RED, "A0")
    assert "Flick!" not in labels(Thumb(table).tap("Ship 3", "Flick!"))


def test_the_first_aim_passes_over_ones_own_planets():
    table = opening()
    for label in ("A1", "A2", "A3"):
        table.planet(label, RED, troops=1)
    thumb = Thumb(table)
    thumb.tap("Ship 3")
    assert table.pos.places[thumb.shot.target].owner is None


def test_the_first_aim_is_an_attack_that_wins_or_else_a_planet_to_take():
    def first_aim():
        thumb = Thumb(table)
        thumb.tap("Ship 3")
        return thumb.shot.target

    table = opening()
    table.planet("A1", site="artifact")
    table.planet("A2", RED, troops=1)
    table.planet("A3", YELLOW, troops=1)
    assert first_aim() in (at("A4"), at("A5"))
    table.ship(RED, "A3", spot=4)
    assert first_aim() == at("A3")


def test_the_first_aim_is_never_a_warship_that_one_cannot_beat():
    table = opening()
    table.red.troops = 0
    table.ship(GUARDIANS, (150, 150))
    thumb = Thumb(table)
    thumb.tap("Ship 3")
    assert thumb.shot.intent == "orbit"


def test_nudges_change_the_shot_and_never_the_game():
    table = opening(tremor="normal")
    before = codec.encode(table.state), table.dice.draws
    thumb = Thumb(table)
    thumb.tap("Ship 3", "A3")
    aimed = thumb.shot
    thumb.tap("Fine-tune", "↻ 5°", "↺ 1°", "+2", "Softer")
    assert thumb.shot.bearing == pytest.approx(aimed.bearing + 4)
    assert thumb.shot.power == pytest.approx(aimed.power + 1.5)
    assert (codec.encode(table.state), table.dice.draws) == before


def test_a_nudge_stays_in_range():
    thumb = Thumb(opening())
    thumb.open(drafts.Aimed(Flick(103, 358, 98), fine=True).opened())
    thumb.tap("↻ 5°", "+5")
    assert (thumb.shot.bearing, thumb.shot.power) == (3, 100)
    assert thumb.control("Harder").disabled


def test_the_preview_warns_of_the_edge_and_of_a_ram():
    table = Table()
    ship = table.ship(RED, (300, LANE))
    table.ship(YELLOW, (400, LANE))
    thumb = Thumb(table)
    upwards = thumb.open(drafts.Aimed(Flick(ship, 0, 20), fine=True).opened()).text
    assert "100% to lose ship 3 (off the mat)" in upwards
    assert "flies off the mat" in upwards
    assert thumb.control("Flick anyway").style == "danger"
    assert "100% to hit\n⚠️ 100% to lose ship 3 (in a ram)" in thumb.tap("Targets", "Ram 🤍 Ship").text
    assert thumb.control("Flick!").style == "success"


def typed(table, shot, **seeing):
    return Thumb(table, **seeing).open(drafts.Aimed(shot, fine=True).opened()).text


def test_the_preview_names_a_mine_as_the_danger():
    table = Table(modules="mines")
    table.board.mines = [Minefield(YELLOW, 430, LANE)]
    assert "(to a mine)" in typed(table, Flick(table.ship(RED, (300, LANE)), 90, 10))


def test_a_ship_that_is_safe_from_the_edge_is_not_said_to_fly_off():
    table = Table()
    text = typed(table, Flick(table.ship(RED, (300, LANE), hull="courier"), 0, 20))
    assert "is put back at the edge" in text
    assert "to lose" not in text


def test_an_end_in_open_space_is_given_by_way_and_direction():
    table = Table()
    shot = Flick(table.ship(RED, (105, LANE)), 90, 10)
    assert "stops in open space, 15 mm north of A1." in typed(table, shot)
    assert "15 mm nördlich von A1." in typed(table, shot, language="de")


def test_the_menu_of_targets_gives_roughly_the_chance_that_the_panel_will():
    thumb, errors = Thumb(opening(tremor="normal")), []
    for choice in thumb.tap("Ship 3").rows[1].choices:
        if rough := re.match(r"About (\d+)%|Almost sure", choice.description):
            exact = re.search(r"(\d+)% to", thumb.open(choice.intent).text)
            errors.append(abs(int(rough[1] or 100) - int(exact[1])))
    assert len(errors) > 10
    assert mean(errors) < 8


def test_the_menu_of_spots_tells_the_good_from_the_bad():
    thumb = Thumb(opening())
    thumb.tap("Ship 3", "A1", "Fine-tune")
    assert thumb.control("3 o'clock").description == "Almost sure"
    assert thumb.control("9 o'clock").description == "Hardly a chance"


def test_a_landing_is_promised_only_where_it_will_happen():
    def promise(table):
        thumb = Thumb(table)
        text = thumb.tap("Ship 3", "A1").text
        promised = PRESENTER.label(scene(table, RED), thumb.shot).endswith("and land")
        thumb.tap("Flick!")
        assert promised == (table["A1"].troops == 1)
        return text

    free, blockaded, unmanned = tables = opening(), opening(), opening()
    for table in tables:
        table.planet("A1")
    blockaded.ship(YELLOW, "A1", spot=3)
    unmanned.red.troops = 0
    assert "-# Lands on arrival." in promise(free)
    assert re.search("in orbit: 🤍 Ship 3.*keeps it from landing", promise(blockaded), re.DOTALL)
    assert "no troop in supply" in promise(unmanned)


def test_a_full_planet_takes_no_landing():
    table = opening()
    table.planet("A1", RED, troops=3)
    assert "the planet is full" in Thumb(table).tap("Ship 3", "A1", "Land on arrival").text


def test_aiming_at_an_enemy_adds_up_the_attack():
    table = opening()
    table.planet("A1", YELLOW, troops=1)
    assert "1 at best, against defence 1: you need 1 more." in Thumb(table).tap("Ship 3", "A1").text
    table.ship(RED, "A1", spot=3)
    assert (
        "100% that you can then attack and win, 2 against defence 1" in Thumb(table).tap("Ship 3", "A1").text
    )
    table.ship(YELLOW, "A1", spot=5)
    assert "while an enemy ship orbits it" in Thumb(table).tap("Ship 3", "A1").text
    assert "2 against defence 1" in Thumb(table).tap("Ship 3", "Into range").text


def test_a_ship_that_stays_is_warned_of_the_enemies_near_its_target():
    table = opening()
    table.planet("A1")
    table.ship(GUARDIANS, (330, LANE))
    table.ship(YELLOW, (200, LANE))
    thumb = Thumb(table)
    assert "Warship" not in thumb.tap("Ship 3", "A1").text
    text = thumb.tap("Don't land").text
    assert "a warship may ram it (🤖 Warship 1)" in text
    assert "in an enemy's range (🤍 Ship 3)" in text


def test_a_target_without_a_clear_line_is_marked_and_never_the_first_aim():
    table = Table()
    x, y = table.pos.mat.centres[at("A1")]
    table.ship(RED, (x - 90, y))
    table.ship(RED, (x - 67, y))
    thumb = Thumb(table)
    thumb.tap("Ship 3")
    assert thumb.shot.target != at("A1")
    assert thumb.control("A1").description == "⭐ Ship 4 is in the way"
    assert "Pick another target" in thumb.tap("A1").text


def test_another_spot_keeps_the_point_aimed_at():
    table = opening()
    thumb = Thumb(table)
    thumb.tap("Ship 3", "A1", "Don't land", "Fine-tune", "2 o'clock")
    assert thumb.shot.spot == 2
    thumb.tap("Flick!")
    assert table.find(103).orbit == at("A1")


def test_sublight_is_offered_first_and_says_why_it_cannot_go_somewhere():
    thumb = Thumb(opening(modules="sublight"))
    thumb.tap("Ship 3", "A1")
    assert isinstance(thumb.shot, Cruise)
    assert thumb.control("A1").description == "Sure, at sublight"
    blocked = thumb.open(drafts.Aimed(Cruise(103, 0, 100), fine=True).opened())
    assert "off the mat" in blocked.text
    assert thumb.control("Cruise").disabled
    thumb.tap("Flick instead")
    assert isinstance(thumb.shot, Flick)


@pytest.mark.parametrize("pictures", [False, True])
def test_the_preview_has_a_picture_only_where_files_may_be_sent(pictures):
    screen = Thumb(opening(), pictures=pictures).tap("Ship 3")
    assert (screen.picture is not None) == pictures
    assert "% to reach the orbit" in screen.text


@pytest.mark.parametrize("seat", [None, YELLOW])
def test_only_the_player_on_turn_can_aim(seat):
    with pytest.raises(Refused, match="not-your-turn"):
        Thumb(opening(), seat).tap("Ship 3")


@pytest.mark.parametrize("panel", [drafts.AIM, drafts.AIMED, drafts.SHIFT, drafts.MOVES, drafts.ZOOM, "gone"])
@pytest.mark.parametrize("draft", ["{", "[999]", "-1", '["flick",103,1e9,5]', "[103,99]"])
def test_a_draft_that_makes_no_sense_is_refused(panel, draft):
    with pytest.raises(Refused):
        Thumb(opening()).open(Open(panel, draft))


def test_a_shot_past_ones_other_ship_warns_of_losing_that_one():
    table = Table()
    first, _ = table.ship(RED, (300, 60)), table.ship(RED, (300, 30))
    assert "100% to lose ship 4 (off the mat)" in typed(table, Flick(first, 0, 10))


def test_an_arrival_that_knocks_the_first_ship_out_is_not_said_to_win():
    table = Table()
    target = table.planet("A1", YELLOW, troops=1)
    second, _ = table.ship(RED, (150, 40)), table.ship(RED, (235, 40))
    text = typed(table, Flick(second, 90, 15, intent="orbit", target=target))
    assert "100% to reach the orbit of A1" in text
    assert "100% to knock your ship 4 out of the orbit of A1" in text
    assert "you need 1 more" in text


def test_flying_off_warns_of_the_attack_and_the_planet_left_behind():
    table = Table()
    table.planet("A1", YELLOW, troops=1)
    first, _ = table.ship(RED, "A1", spot=9), table.ship(RED, "A1", spot=3)
    assert "100% to lose the attack that you can now make on A1" in typed(table, Flick(first, 270, 3))
    table.planet("A1", RED, troops=1)
    table.board.ships.pop()
    table.ship(YELLOW, "A1", spot=3)
    assert "100% to leave A1 unguarded against 🤍 Ship 3" in typed(table, Flick(first, 270, 3))


def test_the_choice_not_to_land_outlasts_a_change_of_target_and_of_ship():
    table = opening()
    table.planet("A4", YELLOW, troops=1)
    thumb = Thumb(table)
    thumb.tap("Ship 3", "A1", "Don't land", "A4", "A2", "Ship 4")
    assert not thumb.shot.land
    thumb.tap("Land on arrival", "A3")
    assert thumb.shot.land


def test_after_a_miss_no_hopeless_shot_is_put_forward():
    table = Table()
    x, y = table.pos.mat.centres[at("A3")]
    ship = table.ship(RED, (x - 80, y - 80))
    thumb, missing = Thumb(table), Flick(ship, 135, 1, land=True, intent="orbit", target=at("A6"))
    thumb.open(drafts.Aimed(missing).opened())
    assert thumb.control("Flick anyway").style == "secondary"
    assert "100% to reach" in thumb.tap("Flick anyway").text
    assert thumb.shot.target != at("A6")


def test_targets_are_sorted_by_use_with_the_blocked_ones_last():
    table = opening(tremor="normal")
    table.planet("A1", RED, troops=1)
    choices = Thumb(table).tap("Ship 3").rows[1].choices
    blocked = ["in the way" in choice.description for choice in choices]
    assert any(blocked)
    assert blocked == sorted(blocked)
    assert all(choice.label.endswith("unexplored") for choice in choices[:3])


def test_the_nudges_wait_behind_fine_tune():
    thumb = Thumb(opening())
    assert "Harder" not in labels(thumb.tap("Ship 3"))
    assert "Harder" in labels(thumb.tap("Fine-tune", "Harder", "Don't land"))


@pytest.mark.parametrize(
    "opened",
    [
        Open("aim", '[103,null,"orbit",1,null,null]'),
        Open("next", '["flick",104,92.5,7.7,null,3,true,"orbit",2]'),
    ],
)
def test_released_buttons_still_open_the_panel(opened):
    assert "Flick!" in labels(Thumb(opening()).open(opened))


def test_a_cruise_onto_a_mine_is_not_called_sure():
    table = opening(modules="sublight,mines")
    table.board.mines = [Minefield(YELLOW, *table.pos.mat.centres[at("A1")])]
    thumb = Thumb(table)
    thumb.tap("Ship 3")
    assert thumb.control("A1").description == "A mine lies in wait there"
    assert thumb.shot.target != at("A1")


# /flick


def flick(table, **given):
    return PRESENTER.command(scene(table, RED), "flick", given)


@pytest.mark.parametrize("bearing", ["12,5", "12.5", " 12.5° ", "１２.５"])
def test_three_values_are_the_move(bearing):
    assert flick(opening(), ship="3", bearing=bearing, power="40") == Move(Flick(103, 12.5, 40))


@pytest.mark.parametrize(
    ("option", "text"),
    [
        *(("bearing", text) for text in ["361", "-1", "north", "nan", "1e2", "1,2,3"]),
        *(("power", text) for text in ["0", "100,1", "inf", "1_0"]),
    ],
)
def test_a_bad_figure_is_refused_with_its_range(option, text):
    table = opening()
    with pytest.raises(Refused) as refused:
        flick(table, **{option: text})
    words = scene(table).word(f"refused-{refused.value.code}", refused.value.values)
    assert {"bearing": "from 0 to 360", "power": "from 1 to 100"}[option] in words


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        (
            {"ship": "4", "bearing": "90", "power": "30", "preview": 1},
            {"ship": 104, "bearing": 90, "power": 30},
        ),
        ({"ship": "Ship 4 at A0"}, {"ship": 104, "intent": "orbit"}),
        ({"bearing": "0", "power": "30"}, {"bearing": 0, "power": 30}),
        ({"power": "7"}, {"power": 7}),
        ({}, {"ship": 103}),
    ],
)
def test_anything_less_opens_the_panel_as_far_as_it_goes(given, kept):
    thumb = Thumb(opening())
    thumb.open(flick(thumb.table, **given))
    assert {name: getattr(thumb.shot, name) for name in kept} == kept


def test_every_suggested_ship_is_understood():
    table = opening()
    table.planet("A1", RED, troops=1)
    suggested = PRESENTER.complete(scene(table, RED), "ship")
    assert [label for label, _ in suggested] == ["Ship 3 at A0", "Ship 4 at A0", "Launch from A1"]
    moves = [flick(table, ship=value, bearing="90", power="5").action for _, value in suggested]
    assert [(move.ship, move.launch) for move in moves] == [(103, None), (104, None), (101, at("A1"))]
    with pytest.raises(Refused, match="unknown-ship"):
        flick(table, ship="9")


# Clicks


def test_a_turn_takes_a_median_of_six_clicks_or_fewer():
    counts = clicks_a_turn(Match(GAME, ["normal"] * 3, "clicks"), 45)
    assert len(counts) > 15
    assert median(counts) <= 6


def test_so_does_a_turn_of_the_scenario_with_the_most_flying():
    matches = [Match(GAME, ["normal"], f"clicks{n}", {"mode": "solo", "scenario": "5"}) for n in range(2)]
    counts = [count for match in matches for count in clicks_a_turn(match, 30)]
    assert len(counts) > 20
    assert median(counts) <= 6
