from io import BytesIO
from itertools import combinations, product
from math import dist

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.neutronium import board_picture, np_options_panel
from bot.games.screens import Open
from bot.render.neutronium import icons
from bot.render.neutronium.highlight_choice import Marks
from bot.render.neutronium.map_painter import MapPainter
from bot.render.neutronium.viewport import LARGE_RADIUS, SMALL_RADIUS, Viewport
from bot.render.palette import LOOKS
from bot.render.sprite_tools import polar
from bot.render.starfield import WIDTH
from bot.text.i18n import LANGUAGES
from engine.neutronium.actions import Attack, PayMega, Roll
from engine.neutronium.board import COLOURS, DIE, EDGES, TERRITORIES
from engine.neutronium.events import GameEnded, LevelEnded
from engine.neutronium.places import leads_to
from engine.neutronium.state import Capture, Progress
from tests.engine.neutronium.positions import BLUE, PACK, RED, STATION, begin, position, site, territory
from tests.games.neutronium.scenes import PRESENTER, scene
from tests.render.proofs import NAMES, SMALLEST, faults, proofs


def crowded():
    owned = {seat: dict.fromkeys(TERRITORIES[3 * seat : 3 * seat + 3], STATION) for seat in range(6)}
    six = range(6)
    hands = dict.fromkeys(six, ("recruit",) * 12)
    table = position(5, 6, nn=dict.fromkeys(six, 1234), army=dict.fromkeys(six, 6), hands=hands, bases=owned)
    table.universe.cycle, table.universe.decree = 3, "open-embassies"
    table[RED].space, table[BLUE].capture = site("A2"), Capture("A1", 6, RED)
    return table


def fighting():
    table = position(4, army={RED: 2}, hands={BLUE: ["recruit"]}, bases={BLUE: ["B3"]})
    table.land(RED, territory("B3"))
    table.do(RED, Attack(2))
    return table


def exploring():
    table = begin(length="level-2")
    table.do(table.waiting_on, Roll(), 1)
    table.do(table.waiting_on, table.options(table.waiting_on)[0])
    return table


def resting():
    table = begin()
    table.universe.tiles = [None, "A1", *[None] * 5]
    table.end_cycle()
    return table


def test_every_arrow_points_at_the_space_to_which_it_leads():
    universe = position(3).universe
    universe.turned = [0, *(cell % 3 for cell in range(18))]
    viewport = Viewport(PACK, universe, (0, 0), LARGE_RADIUS)
    on_board = [0, *range(3, 3 * len(universe.tiles))]
    for space in [*on_board, *(-edge for edge in EDGES)]:
        for roll, colour in DIE.items():
            if (goal := leads_to(PACK, universe, space, roll)) >= 0:
                middle, bearing = viewport.arrow(space, colour)
                tip = polar(LARGE_RADIUS * 0.55 if goal == 0 else 14, bearing, middle)
                assert min(on_board, key=lambda other: dist(viewport.space(other), tip)) == goal


def test_arrows_differ_in_outline_alone():
    outlines = [icons.arrow(colour, 30, 90, False).getchannel(3) for colour in COLOURS]
    for one, other in combinations(outlines, 2):
        assert sum(ImageChops.difference(one, other).histogram()[100:]) > 500


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("table", [begin, exploring, fighting, crowded, resting])
def test_a_board_can_be_read_to_the_last_letter(language, table):
    with proofs() as lines:
        board_picture.paint(scene(table(), language=language, names=NAMES["widest"]))
    assert faults(lines, SMALLEST) == []


def test_the_file_of_a_crowded_board_is_small_and_keeps_the_colours_that_mean_something():
    seen = scene(crowded(), names=NAMES["widest"])
    painted, file = board_picture.paint(seen), board_picture.draw(seen).data
    assert len(file) < 250_000
    sent = Image.open(BytesIO(file)).convert("RGB")
    for colour in [*(look.colour for look in LOOKS), *icons.ARROWS.values(), *icons.RACE_COLOURS.values()]:
        distance = ImageChops.difference(painted, Image.new("RGB", painted.size, colour)).convert("L")
        where = distance.point(lambda value: 255 * (value == 0))
        assert dist(ImageStat.Stat(sent, where).mean, colour) < 15


def test_no_hero_hides_another_on_the_same_space_or_the_next():
    table = crowded()
    for first, second in product(range(3, 12), repeat=2):
        for seat in range(6):
            table[seat].space = first if seat % 2 else second
        heroes = MapPainter(
            Image.new("RGB", (1, 1)), Viewport(PACK, table.universe, (0, 0), LARGE_RADIUS), Marks(RED)
        ).heroes
        assert min(dist(*pair) for pair in combinations(heroes.values(), 2)) > 24


def test_the_picture_shows_every_public_change():
    table = crowded()
    changes = [
        (table.universe, "paradoxes", 2),
        (table.universe, "decree", "armistice"),
        (table.universe.holdings["F3"], "owner", RED),
        (table.universe.holdings["F3"], "station", False),
        (table[BLUE], "space", site("F1")),
        (table[BLUE], "np", 4),
        (table[BLUE].mega, "payments", 1),
        (table[BLUE].mega, "sectors", ["D"]),
    ]
    before = board_picture.paint(scene(table))
    for thing, field, value in changes:
        setattr(thing, field, value)
        after = board_picture.paint(scene(table))
        assert ImageChops.difference(before, after).getbbox(), field
        before = after


def test_the_builder_of_the_mega_structure_gets_a_picture_of_it_after_the_accounts():
    table = position(5, nn={RED: 50})
    table[RED].mega = Progress(7, ["A1", "A2", "A3", "B1"], ["D", "E", "F"])
    events = [event for event in table.do(RED, PayMega(1)) if isinstance(event, LevelEnded | GameEnded)]
    accounts, result = (PRESENTER.announce(scene(table, pictures=True), event) for event in events)
    assert result.text.startswith("## ⭐ **Ada** has built the Mega-Structure")
    heights = [Image.open(BytesIO(screen.picture.data)).height for screen in (accounts, result)]
    assert heights[1] > heights[0] + 340


def test_no_player_has_the_colour_of_the_die_of_a_race_or_of_another_player():
    players = [look.colour for look in LOOKS]
    others = [*icons.ARROWS.values(), *icons.RACE_COLOURS.values()]
    assert min(dist(*pair) for pair in [*product(players, others), *combinations(players, 2)]) > 75


@pytest.mark.parametrize("table", [begin, crowded])
def test_the_map_spans_the_pictures_width(table):
    universe = table().universe
    image = Image.new("RGB", (WIDTH, WIDTH))
    viewport = Viewport(
        PACK, universe, (WIDTH / 2, WIDTH / 2), LARGE_RADIUS if universe.large else SMALL_RADIUS
    )
    MapPainter(image, viewport, Marks(RED)).paint()
    left, _, right, _ = image.getbbox()
    assert 0 < left < WIDTH * 0.02 < WIDTH * 0.98 < right < WIDTH


@pytest.mark.parametrize("language", LANGUAGES)
def test_routes_and_previews_can_be_read_to_the_last_letter(language):
    table = crowded()
    table[RED].np = 5
    seen = scene(table, RED, language=language, pictures=True)
    drafts = [Open("navigation", key) for key in np_options_panel.groups(seen)]
    for opened in (Open("routes"), Open("routes", str(territory("F3"))), *drafts):
        with proofs() as lines:
            assert PRESENTER.panel(seen, opened).picture
        assert faults(lines, SMALLEST) == []
