"""Cards that compare choices. Each shows a hero's tile as it would lie, and where its arrows would lead."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from PIL import Image

from bot.render.lettering import write
from bot.render.neutronium import icons
from bot.render.neutronium.caption_data import ChoiceCard
from bot.render.neutronium.highlight_choice import Marks
from bot.render.neutronium.info_panels import COLUMNS, GAP, column
from bot.render.neutronium.map_painter import MapPainter
from bot.render.neutronium.viewport import CARD_RADIUS, Viewport
from bot.render.palette import LINE, MUTED, PANEL, SPACE
from bot.render.sprite_tools import plate, stamp
from engine.neutronium.pack import Pack
from engine.neutronium.places import leads_to

_HEAD, _WINDOW, _LINE = 104, 400, 50
_HEIGHT = _HEAD + _WINDOW + 3 * _LINE + 20
_BORDER = 3


def height(cards: Sequence[ChoiceCard]) -> int:
    return -(-len(cards) // COLUMNS) * (_HEIGHT + GAP)


def paint(image: Image.Image, top: int, pack: Pack, cards: Sequence[ChoiceCard]) -> None:
    for index, card in enumerate(cards):
        (left, right), y = column(index % COLUMNS), top + index // COLUMNS * (_HEIGHT + GAP)
        plate(image, (left, y, right, y + _HEIGHT), PANEL, edge=LINE, width=_BORDER)
        write(image, (left + 18, y + 32), card.title, 40, width=right - left - 32)
        write(image, (left + 18, y + 76), card.note, 36, MUTED, width=right - left - 32)
        image.paste(_window(pack, card, right - left - 2 * _BORDER), (left + _BORDER, y + _HEAD))
        for row, (colour, text) in enumerate(card.exits):
            middle = y + _HEAD + _WINDOW + 8 + _LINE * (row + 0.5)
            stamp(image, icons.arrow(colour, 19, 90), (left + 36, middle))
            write(image, (left + 68, middle), text, width=right - left - 80)


def _window(pack: Pack, card: ChoiceCard, width: int) -> Image.Image:
    """The part of the map around the hero, centred between its tile and its destinations."""
    viewport = Viewport(pack, card.universe, (0, 0), CARD_RADIUS)
    here = card.universe.players[card.seat].space
    ends = [
        viewport.space(end) for roll in card.rolls if (end := leads_to(pack, card.universe, here, roll)) >= 0
    ]
    if here >= 0:
        points = [viewport.cell(here // 3), viewport.space(here)]
    else:
        points = [viewport.space(here)] * len(ends) + ends
    x, y = (mean(axis) for axis in zip(*points, strict=True))
    window = Image.new("RGB", (width, _WINDOW), SPACE)
    centred = replace(viewport, centre=(width / 2 - x, _WINDOW / 2 - y))
    MapPainter(window, centred, Marks(card.seat, card.rolls)).paint()
    return window
