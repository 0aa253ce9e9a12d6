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

_HEAD, _WINDOW, _LINE = 70, 270, 34
_HEIGHT = _HEAD + _WINDOW + 3 * _LINE + 14
_BORDER = 2


def height(cards: Sequence[ChoiceCard]) -> int:
    return -(-len(cards) // COLUMNS) * (_HEIGHT + GAP)


def paint(image: Image.Image, top: int, pack: Pack, cards: Sequence[ChoiceCard]) -> None:
    for index, card in enumerate(cards):
        (left, right), y = column(index % COLUMNS), top + index // COLUMNS * (_HEIGHT + GAP)
        plate(image, (left, y, right, y + _HEIGHT), PANEL, edge=LINE, width=_BORDER)
        write(image, (left + 12, y + 22), card.title, 27, width=right - left - 22)
        write(image, (left + 12, y + 51), card.note, 24, MUTED, width=right - left - 22)
        image.paste(_window(pack, card, right - left - 2 * _BORDER), (left + _BORDER, y + _HEAD))
        for row, (colour, text) in enumerate(card.exits):
            middle = y + _HEAD + _WINDOW + 5 + _LINE * (row + 0.5)
            stamp(image, icons.arrow(colour, 13, 90), (left + 24, middle))
            write(image, (left + 46, middle), text, width=right - left - 54)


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
