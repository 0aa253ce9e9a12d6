"""The whole picture: the map, a close-up or a key beside it, and the players beneath."""

from dataclasses import replace

from PIL import Image

from bot.render.lettering import write
from bot.render.neutronium import info_panels, player_panels
from bot.render.neutronium.captions import Captions
from bot.render.neutronium.info_panels import CALLOUT_HEIGHT, MARGIN, WIDTH
from bot.render.neutronium.map_painter import MapPainter, in_focus, under_way
from bot.render.neutronium.viewport import FAR, NEAR, Viewport
from bot.render.palette import LINE, LOOKS, WHITE, mix
from bot.render.sprites import Box, plate
from bot.render.starfield import starfield
from engine.neutronium.pack import Pack
from engine.neutronium.state import Universe

_MAP_TOP, _MAP_BOTTOM = 134, 1216
_MAP_MIDDLE = 556, (_MAP_TOP + _MAP_BOTTOM) // 2
_COLUMN = 1112
_DECREE = 72
_BEZEL = 6
_PADDING = 90


def paint(pack: Pack, universe: Universe, captions: Captions) -> Image.Image:
    players_top = _MAP_BOTTOM + (_DECREE if captions.decree else 0)
    height = players_top + player_panels.height(universe, captions.standings) + 6
    image = starfield(WIDTH, height)
    viewport = Viewport(pack, universe, _MAP_MIDDLE, FAR if universe.large else NEAR)
    MapPainter(image, viewport, captions.tags).paint()
    info_panels.header(image, universe, captions)
    _column(image, viewport, captions)
    if captions.decree:
        info_panels.decree(image, _MAP_BOTTOM, _DECREE, captions.decree)
    player_panels.players(image, players_top, pack, universe, captions.standings)
    return image


def _column(image: Image.Image, viewport: Viewport, captions: Captions) -> None:
    right, bottom = WIDTH - MARGIN, _MAP_BOTTOM - 10
    split = bottom - 3 * CALLOUT_HEIGHT - 20
    above = _COLUMN, _MAP_TOP + 4, right, split - 58
    if not (
        viewport.universe.large
        and under_way(viewport.universe)
        and _close_up(image, above, viewport, captions)
    ):
        info_panels.key(image, above, captions.key)
    colour = mix(LOOKS[viewport.universe.active].colour, WHITE, 0.45)
    write(image, (_COLUMN + 6, split - 28), captions.heading, 36, colour, width=right - _COLUMN - 8)
    info_panels.callouts(image, (_COLUMN, split, right, bottom), viewport.universe, captions.callouts)


def _close_up(image: Image.Image, box: Box, viewport: Viewport, captions: Captions) -> bool:
    """Paints the close-up and returns whether it fitted, which it may not for a hero on an Edge."""
    left, top, right, bottom = box
    width, height = right - left - 2 * _BEZEL, bottom - top - 2 * _BEZEL
    near = replace(viewport, centre=(0, 0), radius=NEAR)
    xs, ys = zip(*(near.space(space) for space in in_focus(near)), strict=True)
    if max(xs) - min(xs) > width - _PADDING or max(ys) - min(ys) > height - _PADDING:
        return False
    centre = (width - min(xs) - max(xs)) / 2, (height - min(ys) - max(ys)) / 2
    window = starfield(width, height)
    MapPainter(window, replace(near, centre=centre), captions.tags).paint()
    plate(image, box, mix(LINE, LOOKS[viewport.universe.active].colour, 0.55), radius=10)
    image.paste(window, (left + _BEZEL, top + _BEZEL))
    return True
