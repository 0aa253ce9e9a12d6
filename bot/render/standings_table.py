"""A table of a campaign's figures, with a chart of its progress beneath."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.render.chart import PLOT_HEIGHT, Line, plot
from bot.render.lettering import paragraph, write, write_paragraph
from bot.render.palette import GOLD, LINE, MUTED, PANEL, WHITE, mix
from bot.render.sprite_tools import plate, stamp, token
from bot.render.starfield import WIDTH
from bot.render.titled_page import MARGIN, titled_page

_ROW = 62
_FIGURES = 567


@dataclass(frozen=True)
class Row:
    label: str
    cells: Sequence[str]
    place: int | None = None
    look: int | None = None
    """The index of the token and the chart colour that this row shares with its line."""

    highlighted: bool = False
    muted: bool = False


@dataclass(frozen=True)
class Progress:
    axis: str
    lines: Sequence[Line]


def standings_table(
    title: str, subtitle: str, headings: Sequence[str], rows: Sequence[Row], progress: Progress | None
) -> Image.Image:
    step = _FIGURES // len(headings)
    first = WIDTH - MARGIN - 11 - _FIGURES
    centres = [first + step * index + step // 2 for index in range(len(headings))]
    left = MARGIN + (119 if any(row.place for row in rows) else 22)
    labels = [paragraph(row.label, first - left - 5, 31) for row in rows]
    heights = [max(_ROW, label.overhang + 43) for label in labels]
    height = _ROW + sum(heights) + 16
    image, top = titled_page(title, subtitle, height + (MARGIN + PLOT_HEIGHT if progress else 0))
    plate(image, (MARGIN, top, WIDTH - MARGIN, top + height), PANEL, 19, LINE)
    if progress:
        below = top + height + MARGIN
        plot(image, (below, below + PLOT_HEIGHT), progress.axis, progress.lines)

    for x, heading in zip(centres, headings, strict=True):
        write(image, (x, top + _ROW / 2), heading, 26, MUTED, align="centre", width=step - 8)
    top += _ROW
    for index, (row, label, height) in enumerate(zip(rows, labels, heights, strict=True)):
        if row.highlighted or index % 2 == 0:
            band = mix(PANEL, GOLD, 0.16) if row.highlighted else mix(PANEL, LINE, 0.3)
            image.paste(band, (MARGIN + 2, top, WIDTH - MARGIN - 2, top + height))
        y, colour = top + height / 2, GOLD if row.highlighted else MUTED if row.muted else WHITE
        if row.place is not None:
            write(image, (MARGIN + 35, y), str(row.place), 31, colour, align="centre")
        if row.look is not None:
            stamp(image, token(row.look, 16), (MARGIN + 85, y))
        write_paragraph(image, (left, y), label, colour)
        for x, cell in zip(centres, row.cells, strict=True):
            write(image, (x, y), cell, 31, colour, align="centre", width=step - 8)
        top += height
    return image
