from dataclasses import replace
from io import BytesIO
from itertools import combinations, pairwise
from math import dist
from unittest.mock import patch

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from bot.games.ascending import pictures
from bot.render import trails
from bot.render.ascending import aim_overlay, animation, holder_tags, pieces, planets
from bot.render.ascending.board import spread_out
from bot.render.ascending.viewport import framing
from engine.ascending.actions import Flick
from engine.ascending.preview import preview
from engine.ascending.state import GUARDIANS, Minefield
from tests.engine.ascending.table import LANE, RED, YELLOW, Table
from tests.games.ascending.scenes import LONG_NAMES, PRESENTER, scene
from tests.render.proofs import NAMES


def changed(before, after):
    return ImageChops.difference(before.convert("RGB"), after.convert("RGB")).getbbox()


def mat(table, **seeing):
    return pictures.paint(scene(table, **seeing))


def _lay_mine(table):
    table.board.mines.append(Minefield(RED, 450, 450))


def _leave_trail(table):
    table.board.trail = [(400, 450), (500, 450)]


CHANGES = {
    "owner": lambda table: table.planet("A1", YELLOW, troops=1),
    "troops": lambda table: table.planet("A1", RED, troops=2),
    "building": lambda table: table.planet("A1", RED, troops=1, buildings=["lab"]),
    "colour": lambda table: table.planet("A1", RED, troops=1, site="pink"),
    "robots": lambda table: table.planet("A2", robots=2),
    "library": lambda table: setattr(table["A6"], "library", "hall-of-war"),
    "ruin": lambda table: setattr(table["A1"], "destroyed", True),
    "warship": lambda table: table.ship(GUARDIANS, (450, 450)),
    "pool": lambda table: setattr(table.board, "pool", 7),
    "energy": lambda table: setattr(table.red, "energy", 0),
    "mine": _lay_mine,
    "last shot": _leave_trail,
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_the_mat_shows(change):
    table = Table()
    table.planet("A1", RED, troops=1)
    before = mat(table).convert("L")
    change(table)
    assert changed(before, mat(table).convert("L"))


def test_a_blockade_shows_on_the_tag():
    table = Table()
    place = table.planet("A1", RED, troops=1)
    open_tag = holder_tags.tag(table.pos, place, 35)
    table.ship(YELLOW, "A1")
    assert holder_tags.tag(table.pos, place, 35).width > open_tag.width


def test_players_and_planet_colours_differ_in_shape():
    ships = [pieces.ship(owner, 26).getchannel("A") for owner in range(GUARDIANS + 1)]
    emblems = [planets.emblem(c, 26).convert("L").point(lambda v: 255 * (v < 60)) for c in planets.TINTS]
    for shapes in (ships, emblems):
        for one, other in combinations(shapes, 2):
            assert ImageStat.Stat(ImageChops.difference(one, other)).sum[0] / 255 > 150


def test_a_tag_makes_way_for_a_ship_and_stays_on_the_mat():
    whole = (0, 0, 1000, 1000)
    assert holder_tags.best_box((500, 500), (200, 60), 70, [], whole)[1] > 500
    assert (
        holder_tags.best_box((500, 500), (200, 60), 70, [holder_tags.around((500, 580), 30, 30)], whole)[3]
        < 500
    )
    assert holder_tags.best_box((60, 500), (300, 60), 70, [], whole)[0] == 0


def test_enlarged_ships_keep_apart_and_touch_only_their_own_orbit():
    table, hull = Table(), 17
    plan = table.pos.mat
    x, y = centre = plan.centres[table.planet("B3")]
    table.ships(RED, "B3", 5)
    table.ship(YELLOW, (x + plan.orbit_reach + 1, y))
    shown = spread_out(table.pos, hull)
    assert min(dist(a.at, b.at) for a, b in combinations(table.board.ships, 2)) < 2 * hull
    assert min(dist(a.at, b.at) for a, b in combinations(shown, 2)) >= 2 * hull
    on_ring = [dist(ship.at, centre) < plan.ring_radius + hull - 0.01 for ship in shown]
    assert on_ring == [True] * 5 + [False]


def test_a_mat_that_long_names_make_taller_has_sky_down_to_its_key():
    image = mat(Table(), names=NAMES["widest"][:4])
    assert image.height > mat(Table()).height + 67
    assert min(low for low, _ in image.crop((0, 0, 4, image.height)).getextrema()) > 0


def test_a_crowded_mat_is_a_small_file():
    table = Table()
    for seat, letter in enumerate("ABCD"):
        for site, colour in enumerate(["purple", "orange", "pink", "green", "relic", "pink"], 1):
            table.planet(
                f"{letter}{site}", seat, troops=1, buildings=["city", "lab", "starbase"], site=colour
            )
            table.ship((seat + site // 6) % 4, f"{letter}{site}")
    assert len(pictures.draw(scene(table, names=LONG_NAMES)).data) < 250_000


def test_a_lens_holds_its_points_and_comes_closer_for_a_short_shot():
    short, long = [(10, 10), (150, 80)], [(10, 10), (890, 600)]
    for points in (short, long):
        viewport = framing(points, 900, 800)
        assert all(0 < value < 800 for point in points for value in viewport.at(point))
    assert framing(short, 900, 800).scale > 2 * framing(long, 900, 800).scale


def test_a_shakier_hand_shows_a_wider_scatter():
    def painted(tremor):
        table = Table(tremor=tremor)
        shot = Flick(table.ship(RED, (450, 330)), 180, 15)
        return aim_overlay.paint(table.pos, shot, preview(table.pos, shot), "")

    steady, shaky = (changed(painted("none"), painted(tremor)) for tremor in ("steady", "shaky"))
    assert shaky[2] - shaky[0] > 1.5 * (steady[2] - steady[0])


def frames(table, events):
    gif = Image.open(BytesIO(PRESENTER.animate(scene(table, events=events)).data))
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]


def test_the_ship_crosses_the_film_and_slows_down():
    table = Table()
    shown = frames(table, table.do(Flick(table.ship(RED, (200, LANE)), 90, 30)))
    fronts = [changed(before, after)[2] for before, after in pairwise(shown[1:-2])]
    assert fronts[-1] - fronts[0] > animation.SIZE / 3
    assert fronts[1] - fronts[0] > 3 * (fronts[-1] - fronts[-2])


def test_a_discovery_shows_only_at_the_end_of_its_film():
    def gif(site):
        table = Table()
        table.face_down("A1", site)
        return frames(table, table.do(table.aimed(table.ship(RED, "A0"), "A1")))

    def difference(index):
        return max(ImageStat.Stat(ImageChops.difference(orange[index], green[index])).mean)

    orange, green = gif("orange"), gif("green")
    assert difference(-1) > 5 * difference(0)


def test_a_blockade_shows_only_at_the_end_of_its_film():
    table = Table()
    table.planet("A1", YELLOW, troops=1)
    shown = frames(table, table.do(table.aimed(table.ship(RED, "A0"), "A1")))

    def signal_red(frame):
        return sum(n for n, colour in frame.getcolors() if dist(colour, pieces.DANGER) < 25)

    assert signal_red(shown[0]) < signal_red(shown[-1]) / 10


def test_a_hurried_board_shows_the_way_of_every_ship_that_the_film_would_have_shown():
    table = Table()
    first, second = (table.ship(RED, (200, y)) for y in (LANE, LANE + 30))
    events = [*table.do(Flick(second, 270, 8)), *table.do(Flick(first, 90, 30))]
    with patch.object(trails, "paint", wraps=trails.paint) as arrows:
        PRESENTER.draw(scene(table, events=events))
        assert arrows.call_count == 0
        PRESENTER.draw(replace(scene(table, events=events), hurried=True))
        assert arrows.call_count == 2


def test_there_is_no_film_without_a_flick():
    table = Table()
    assert PRESENTER.animate(scene(table, events=table.pass_turns(1))) is None
