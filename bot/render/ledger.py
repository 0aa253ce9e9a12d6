"""A table of a campaign's figures, with a chart of its progress beneath."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.render.chart import WIDTH, Line, plot
from bot.render.lettering import write
from bot.render.palette import GOLD, LINE, MUTED, PANEL, WHITE, mix
from bot.render.sprites import plate, stamp, token
from bot.render.starfield import starfield

_MARGIN = 40
_TOP = 210
_ROW = 92
_CHART = 640
_FIGURES = 840


@dataclass(frozen=True)
class Row:
    label: str
    cells: Sequence[str]
    place: int | None = None
    look: int | None = None
    """Whose token and line in the chart it has."""

    gilded: bool = False
    muted: bool = False


@dataclass(frozen=True)
class Progress:
    axis: str
    lines: Sequence[Line]


def ledger(
    title: str, subtitle: str, headings: Sequence[str], rows: Sequence[Row], progress: Progress | None
) -> Image.Image:
    bottom = _TOP + _ROW * (len(rows) + 1) + 24
    image = starfield(WIDTH, bottom + _MARGIN + (_CHART + _MARGIN if progress else 0))
    inner = WIDTH - 2 * _MARGIN
    write(image, (WIDTH / 2, 80), title, 72, GOLD, align="centre", width=inner, smallest=44)
    write(image, (WIDTH / 2, 156), subtitle, 42, MUTED, align="centre", width=inner, smallest=34)
    plate(image, (_MARGIN, _TOP, WIDTH - _MARGIN, bottom), PANEL, 28, LINE)

    step = _FIGURES // len(headings)
    first = WIDTH - _MARGIN - 16 - _FIGURES
    centres = [first + step * index + step // 2 for index in range(len(headings))]
    for x, heading in zip(centres, headings, strict=True):
        write(image, (x, _TOP + _ROW / 2), heading, 38, MUTED, align="centre", width=step - 12, smallest=30)
    for index, row in enumerate(rows):
        top = _TOP + _ROW * (index + 1)
        if row.gilded or index % 2 == 0:
            band = mix(PANEL, GOLD, 0.16) if row.gilded else mix(PANEL, LINE, 0.3)
            image.paste(band, (_MARGIN + 3, top, WIDTH - _MARGIN - 3, top + _ROW))
        y, colour = top + _ROW / 2, GOLD if row.gilded else MUTED if row.muted else WHITE
        left = _MARGIN + (32 if row.place is None else 176)
        if row.place is not None:
            write(image, (_MARGIN + 52, y), str(row.place), 46, colour, align="centre")
        if row.look is not None:
            stamp(image, token(row.look, 24), (_MARGIN + 126, y))
        write(image, (left, y), row.label, 46, colour, width=first - left - 8, smallest=34)
        for x, cell in zip(centres, row.cells, strict=True):
            write(image, (x, y), cell, 46, colour, align="centre", width=step - 12, smallest=32)
    if progress:
        box = (_MARGIN, bottom + _MARGIN, WIDTH - _MARGIN, bottom + _MARGIN + _CHART)
        plot(image, box, progress.axis, progress.lines)
    return image
