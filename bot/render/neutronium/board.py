"""The whole picture: the map, a close-up or a key beside it, and the players beneath."""

from dataclasses import replace
from math import ceil

from PIL import Image

from bot.render.lettering import write
from bot.render.neutronium import panels
from bot.render.neutronium.captions import Captions
from bot.render.neutronium.frame import FAR, NEAR, Frame
from bot.render.neutronium.galaxy import Galaxy, in_focus
from bot.render.neutronium.panels import CALLOUT_HEIGHT, MARGIN
from bot.render.palette import LINE, LOOKS, SPACE, WHITE, mix
from bot.render.sprites import Box, plate
from bot.render.starfield import starfield
from engine.neutronium.pack import Pack
from engine.neutronium.state import Universe

WIDTH = 1600
_MAP_TOP, _MAP_BOTTOM = 134, 1216
_MAP_MIDDLE = 556, (_MAP_TOP + _MAP_BOTTOM) // 2
_COLUMN = 1112
_DECREE = 72
_BEZEL = 8


def paint(pack: Pack, universe: Universe, captions: Captions) -> Image.Image:
    players_top = _MAP_BOTTOM + (_DECREE if captions.decree else 0)
    height = players_top + ceil(len(universe.players) / 2) * panels.standing_height(universe) + 6
    image = starfield(WIDTH, height)
    frame = Frame(pack, universe, _MAP_MIDDLE, FAR if universe.large else NEAR)
    Galaxy(image, frame, captions.tags).paint()
    panels.header(image, universe, captions)
    _column(image, frame, captions)
    if captions.decree:
        panels.decree(image, _MAP_BOTTOM, _DECREE, captions.decree)
    panels.standings(image, players_top, pack, universe, captions.standings)
    return image


def _column(image: Image.Image, frame: Frame, captions: Captions) -> None:
    right, bottom = WIDTH - MARGIN, _MAP_BOTTOM - 10
    split = bottom - 3 * CALLOUT_HEIGHT - 20
    above = _COLUMN, _MAP_TOP + 4, right, split - 58
    if frame.universe.large:
        _close_up(image, above, frame, captions)
    else:
        panels.key(image, above, captions.key)
    colour = mix(LOOKS[frame.universe.active].colour, WHITE, 0.45)
    write(
        image, (_COLUMN + 6, split - 28), captions.heading, 36, colour, width=right - _COLUMN - 8, smallest=32
    )
    panels.callouts(image, (_COLUMN, split, right, bottom), frame.universe, captions.callouts)


def _close_up(image: Image.Image, box: Box, frame: Frame, captions: Captions) -> None:
    left, top, right, bottom = box
    window = Image.new("RGB", (right - left - 2 * _BEZEL, bottom - top - 2 * _BEZEL), SPACE)
    near = replace(frame, centre=(0, 0), radius=NEAR)
    xs, ys = zip(*(near.space(space) for space in in_focus(near)), strict=True)
    centre = (window.width - min(xs) - max(xs)) / 2, (window.height - min(ys) - max(ys)) / 2
    Galaxy(window, replace(near, centre=centre), captions.tags).paint()
    plate(image, box, LINE)
    image.paste(window, (left + _BEZEL, top + _BEZEL))
