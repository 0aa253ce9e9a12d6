"""A score sheet: a column for each player, and a row for each source of points."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.render.lettering import paragraph, write, write_paragraph
from bot.render.palette import GOLD, LINE, LOOKS, LOSS, MUTED, PANEL, SPACE, WHITE, mix
from bot.render.sprite_tools import glow, plate, stamp, token
from bot.render.starfield import WIDTH
from bot.render.titled_page import INNER, MARGIN, Legend, titled_page

_TOKENS = 95
_NAMES = 43
_ROW = 57
_TOTAL_ROW = 84
_LABELS = MARGIN + 19


@dataclass(frozen=True)
class Column:
    seat: int
    name: str
    """The player's name, as `fonts.legible` gives it."""

    total: int
    winner: bool = False


@dataclass(frozen=True)
class Source:
    label: str
    points: Sequence[int]
    """Each player's points, in the order of the columns."""

    signed: bool = False
    """Whether gains are written with a plus sign."""


def score_sheet(
    title: str, subtitle: str, columns: Sequence[Column], sources: Sequence[Source], total_label: str
) -> Image.Image:
    step = min(257, (INNER - 297) // len(columns))
    first = WIDTH - MARGIN - 8 - step * len(columns)
    names = [paragraph(column.name, step - 16, 28) for column in columns]
    # Names that would be broken up above their columns go into a legend instead.
    in_heads = all(
        len(name.lines) <= 2 and " ".join(name.lines) == column.name
        for name, column in zip(names, columns, strict=True)
    )
    legend = Legend([] if in_heads else [(column.seat, column.name) for column in columns], INNER - 38)
    legend_height = legend.height + 22 if legend.height else 0
    head_height = _TOKENS + (_NAMES + max(name.overhang for name in names) if in_heads else 0)
    image, top = titled_page(title, subtitle, legend_height + head_height + _ROW * len(sources) + _TOTAL_ROW)
    heads = top + legend_height
    first_row = heads + head_height
    totals = first_row + _ROW * len(sources)
    bottom = totals + _TOTAL_ROW
    plate(image, (MARGIN, top, WIDTH - MARGIN, bottom), PANEL, 19, LINE)
    if not in_heads:
        legend.paint(image, (_LABELS, top + 11))
        image.paste(LINE, (MARGIN, heads - 2, WIDTH - MARGIN, heads))

    room = first - _LABELS - 5
    for row, source in enumerate(sources):
        y = first_row + _ROW * row
        if row % 2 == 0:
            image.paste(mix(PANEL, LINE, 0.3), (MARGIN + 2, y, WIDTH - MARGIN - 2, y + _ROW))
        write_paragraph(image, (_LABELS, y + _ROW / 2), paragraph(source.label, room, 27, 23, _ROW - 5))
    image.paste(LINE, (MARGIN, totals, WIDTH - MARGIN, totals + 3))
    write(image, (_LABELS, totals + _TOTAL_ROW / 2), total_label, 34, GOLD, width=room)

    for index, column in enumerate(columns):
        x = first + step * index + step // 2
        if column.winner:
            stamp(image, glow(57, GOLD, 0.5), (x, heads + 51))
            plate(image, (x - step // 2 + 5, totals + 12, x + step // 2 - 5, bottom - 11), GOLD, 15)
        stamp(image, token(column.seat, 26, column.winner), (x, heads + 49))
        if in_heads:
            write_paragraph(image, (x, (heads + _TOKENS + first_row) / 2 - 5), names[index], align="centre")
        for row, source in enumerate(sources):
            points = source.points[index]
            colour = LOSS if points < 0 else WHITE if points else MUTED
            at = x, first_row + _ROW * (row + 0.5)
            write(image, at, _figure(points, source.signed), 31, colour, align="centre")
        colour = SPACE if column.winner else mix(LOOKS[column.seat].colour, WHITE, 0.35)
        at = x, totals + _TOTAL_ROW / 2
        write(image, at, str(column.total), 43, colour, align="centre", width=step - 19)
    return image


def _figure(points: int, signed: bool) -> str:
    if not points:
        return "–"
    return f"{points:+}".replace("-", "−") if signed or points < 0 else str(points)
