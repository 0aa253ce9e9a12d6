"""A score sheet: a column for each player, and a row for each source of points."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.render.lettering import text_width, two_lines, write
from bot.render.palette import GOLD, LINE, LOOKS, LOSS, MUTED, PANEL, SPACE, WHITE, Colour, mix
from bot.render.sprites import Point, glow, plate, stamp, token
from bot.render.starfield import starfield

WIDTH = 1600
_MARGIN = 40
_HEADS = 210
_HEAD_HEIGHT = 230
_ROW = 84
_TOTAL_ROW = 124


@dataclass(frozen=True)
class Column:
    seat: int
    name: str
    """As `fonts.legible` gives it."""

    total: int
    winner: bool = False


@dataclass(frozen=True)
class Source:
    label: str
    points: Sequence[int]
    """In the order of the columns."""

    signed: bool = False
    """Gains are written with a plus."""


def score_sheet(
    title: str, subtitle: str, columns: Sequence[Column], sources: Sequence[Source], total_label: str
) -> Image.Image:
    first_row = _HEADS + _HEAD_HEIGHT
    totals = first_row + _ROW * len(sources)
    bottom = totals + _TOTAL_ROW
    image = starfield(WIDTH, bottom + _MARGIN)
    inner = WIDTH - 2 * _MARGIN
    _write_block(image, (WIDTH / 2, 72), title, inner, (72, 44), "centre", GOLD)
    write(image, (WIDTH / 2, 156), subtitle, 42, MUTED, align="centre", width=inner, smallest=34)
    plate(image, (_MARGIN, _HEADS, WIDTH - _MARGIN, bottom), PANEL, 28, LINE)

    step = min(380, (inner - 440) // len(columns))
    first = WIDTH - _MARGIN - 12 - step * len(columns)
    label_x = _MARGIN + 28
    room = first - label_x - 8
    for row, source in enumerate(sources):
        top = first_row + _ROW * row
        if row % 2 == 0:
            image.paste(mix(PANEL, LINE, 0.3), (_MARGIN + 3, top, WIDTH - _MARGIN - 3, top + _ROW))
        _write_block(image, (label_x, top + _ROW / 2), source.label, room, (40, 34), "left")
    image.paste(LINE, (_MARGIN, totals, WIDTH - _MARGIN, totals + 4))
    write(image, (label_x, totals + _TOTAL_ROW / 2), total_label, 50, GOLD, width=room, smallest=36)

    for index, column in enumerate(columns):
        x = first + step * index + step // 2
        if column.winner:
            stamp(image, glow(84, GOLD, 0.5), (x, _HEADS + 76))
            plate(image, (x - step // 2 + 8, totals + 18, x + step // 2 - 8, bottom - 16), GOLD, 22)
        stamp(image, token(column.seat, 38, column.winner), (x, _HEADS + 72))
        _write_block(image, (x, _HEADS + 174), column.name, step - 24, (42, 34), "centre")
        for row, source in enumerate(sources):
            points = source.points[index]
            colour = LOSS if points < 0 else WHITE if points else MUTED
            at = x, first_row + _ROW * (row + 0.5)
            write(image, at, _figure(points, source.signed), 46, colour, align="centre")
        colour = SPACE if column.winner else mix(LOOKS[column.seat].colour, WHITE, 0.35)
        at = x, totals + _TOTAL_ROW / 2
        write(image, at, str(column.total), 64, colour, align="centre", width=step - 28, smallest=36)
    return image


def _figure(points: int, signed: bool) -> str:
    if not points:
        return "–"
    return f"{points:+}".replace("-", "−") if signed or points < 0 else str(points)


def _write_block(
    image: Image.Image,
    at: Point,
    text: str,
    width: int,
    sizes: tuple[int, int],
    align: str,
    colour: Colour = WHITE,
) -> None:
    """On one line if it fits at either size or between them, and otherwise small on two."""
    large, small = sizes
    if text_width(text, small) <= width:
        write(image, at, text, large, colour, align=align, width=width, smallest=small)
        return
    for line, shift in zip(two_lines(text, width, small), (-0.6, 0.6), strict=True):
        write(image, (at[0], at[1] + shift * small), line, small, colour, align=align, width=width)
