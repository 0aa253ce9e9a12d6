"""A table of a campaign's figures, with a chart of its progress beneath."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.render.chart import PLOT_HEIGHT, Line, plot
from bot.render.lettering import paragraph, write, write_paragraph
from bot.render.palette import GOLD, LINE, MUTED, PANEL, WHITE, mix
from bot.render.sprite_tools import plate, stamp, token
from bot.render.titled_page import MARGIN, WIDTH, titled_page

_ROW = 92
_FIGURES = 840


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
    first = WIDTH - MARGIN - 16 - _FIGURES
    centres = [first + step * index + step // 2 for index in range(len(headings))]
    left = MARGIN + (176 if any(row.place for row in rows) else 32)
    labels = [paragraph(row.label, first - left - 8, 46) for row in rows]
    heights = [max(_ROW, label.overhang + 64) for label in labels]
    height = _ROW + sum(heights) + 24
    image, top = titled_page(title, subtitle, height + (MARGIN + PLOT_HEIGHT if progress else 0))
    plate(image, (MARGIN, top, WIDTH - MARGIN, top + height), PANEL, 28, LINE)
    if progress:
        below = top + height + MARGIN
        plot(image, (below, below + PLOT_HEIGHT), progress.axis, progress.lines)

    for x, heading in zip(centres, headings, strict=True):
        write(image, (x, top + _ROW / 2), heading, 38, MUTED, align="centre", width=step - 12)
    top += _ROW
    for index, (row, label, height) in enumerate(zip(rows, labels, heights, strict=True)):
        if row.highlighted or index % 2 == 0:
            band = mix(PANEL, GOLD, 0.16) if row.highlighted else mix(PANEL, LINE, 0.3)
            image.paste(band, (MARGIN + 3, top, WIDTH - MARGIN - 3, top + height))
        y, colour = top + height / 2, GOLD if row.highlighted else MUTED if row.muted else WHITE
        if row.place is not None:
            write(image, (MARGIN + 52, y), str(row.place), 46, colour, align="centre")
        if row.look is not None:
            stamp(image, token(row.look, 24), (MARGIN + 126, y))
        write_paragraph(image, (left, y), label, colour)
        for x, cell in zip(centres, row.cells, strict=True):
            write(image, (x, y), cell, 46, colour, align="centre", width=step - 12)
        top += height
    return image
