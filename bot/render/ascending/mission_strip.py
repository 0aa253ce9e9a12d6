"""The missions under the mat, each with every player's progress."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.render.ascending import pieces
from bot.render.ascending.caption_data import Race
from bot.render.lettering import write
from bot.render.palette import GAIN, GOLD, MUTED, PANEL, SPACE, WHITE, mix
from bot.render.sprite_tools import Box, plate, stamp, token

_COLUMNS = 4
_HEIGHT = 86
_MARGIN = 11
_GAP = 7
_WIDEST = 88
"""The width at which a player's progress is written out as `1/3`."""


def height(missions: Sequence[Race]) -> int:
    return ceil(len(missions) / _COLUMNS) * (_HEIGHT + _MARGIN)


def paint(image: Image.Image, top: int, missions: Sequence[Race]) -> None:
    for index, mission in enumerate(missions):
        step = (image.width - 2 * _MARGIN + _GAP) // min(len(missions), _COLUMNS)
        row, column = divmod(index, _COLUMNS)
        x, y = _MARGIN + step * column, top + (_HEIGHT + _MARGIN) * row
        _mission(image, (x, y, x + step - _GAP, y + _HEIGHT), mission)


def _mission(image: Image.Image, box: Box, mission: Race) -> None:
    left, top, right, _ = box
    upper, lower = top + 24, top + 62
    plate(image, box, mix(PANEL, GOLD, 0.08), edge=mix(PANEL, GOLD, 0.6))
    write(image, (left + 12, upper), mission.text, 26, width=right - left - 24)
    if len(mission.claimed) < len(mission.have):
        stamp(image, pieces.coin(17), (right - 24, lower))
        write(image, (right - 24, lower), str(mission.vp), 24, SPACE, align="centre", width=24)
    step = min((right - left - 51) // len(mission.have), _WIDEST)
    for seat, have in enumerate(mission.have):
        x = left + 22 + step * seat
        stamp(image, token(seat, 11), (x, lower))
        if seat in mission.claimed:
            stamp(image, pieces.icon("tick", 11, GAIN), (x + 24, lower))
        else:
            colour = GOLD if have >= mission.wanted else WHITE if have else MUTED
            figure = f"{have}/{mission.wanted}" if step == _WIDEST else str(have)
            write(image, (x + 16, lower), figure, 27, colour, width=step - 28)
