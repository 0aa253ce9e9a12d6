"""The war's pictures can be read, and show what they are told."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.render.encoding import MOST_BYTES
from bot.render.fonts import legible
from bot.render.war import sprites
from bot.render.war.pictures import paint, war_map, whole_war
from bot.render.war.scene import OURS, THEIRS, Legend, places
from tests.render.proofs import NAMES, SMALLEST, faults, proofs, spelled_out
from tests.render.war_scenes import dispatch, live, states

GERMAN = Legend("Heimat", "Der Riss", "Unsere", "Eindringling", "Gouverneur")


def crowded(scene, names):
    """The scene with a governor in every system, and with long words."""
    systems = range(len(scene.galaxy.systems))
    return replace(
        scene,
        governors={system: legible(names[system % len(names)], "member") for system in systems},
        changes={system: (change, "VERTEIDIGT") for system, (change, _) in scene.changes.items()},
        legend=GERMAN,
        title="Der große Krieg der Brettspielfreunde von Hintertupfingen",
        chapter="Kapitel 10 von 12",
        footer="Letzte Schlacht: 1234 / 5678",
    )


@pytest.mark.parametrize("seed", range(12))
def test_no_label_collides_whatever_the_map_and_the_names(seed):
    kind = list(NAMES)[seed % len(NAMES)]
    wars = states(f"labels-{seed}")
    stage = seed % (len(wars) - 1)
    for scene in (live(wars[stage]), dispatch(wars[stage + 1], NAMES[kind])):
        with proofs() as lines:
            paint(crowded(scene, NAMES[kind]))
        # 32 of the widest letters need three lines, and still have to shrink.
        assert faults(lines, SMALLEST - 3 * (kind == "widest")) == []
        assert all(spelled_out(lines, name) for name in NAMES[kind])


def test_the_map_names_its_systems_meters_and_time():
    scene = live(states("words")[2])
    with proofs() as lines:
        picture = war_map(scene, "In words")
    assert {line.text for line in lines} >= {
        *(system.name for system in scene.galaxy.systems[2:]),
        *(f"{front.filled} / {front.meter}" for front in scene.fronts),
        *("Home", "The Rift", "Chapter 3 of 6", "4 days left"),
    }
    assert faults(lines, 24) == []
    assert picture.alt == "In words"
    assert len(picture.data) < MOST_BYTES


def test_the_sides_differ_in_outline_and_not_only_in_colour():
    ours, theirs = (sprites.planet("Lyra", ours=side).getchannel("A") for side in (True, False))
    assert sum(ImageChops.difference(ours, theirs).histogram()[128:]) > 400


@pytest.mark.parametrize("held", [(), (0, 3, 9), tuple(range(15))])
def test_the_sky_around_each_system_has_its_holders_colour(held):
    scene = replace(live(states("sky")[0]), held=held, fronts=())
    image = paint(scene)
    for system, (x, y) in list(enumerate(places(scene.galaxy)))[2:]:
        red, green, _ = (
            image.crop((x - 60, y - 40, x + 60, y + 40)).resize((1, 1), Image.BOX).getpixel((0, 0))
        )
        colour = OURS if system in held else THEIRS
        assert (red > green) == (colour[0] > colour[1])


def test_the_animation_opens_and_ends_on_the_outcome_and_shows_every_chapter():
    wars = states("film", length=4)
    with proofs() as lines:
        picture = whole_war([dispatch(war) for war in wars[1:]], "The war")
    assert {line.text for line in lines} >= {f"Chapter {number} of 4" for number in (1, 2, 3, 4)}
    with Image.open(BytesIO(picture.data)) as film:
        first = film.convert("RGB").tobytes()
        film.seek(1)
        assert film.convert("RGB").tobytes() != first
        film.seek(film.n_frames - 1)
        assert film.convert("RGB").tobytes() == first
