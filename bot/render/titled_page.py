"""The page on which scores, standings and charts stand: a title on the night sky, and a legend of players."""

from collections.abc import Sequence

from PIL import Image

from bot.render.lettering import READABLE, paragraph, text_width, write_paragraph
from bot.render.palette import GOLD, MUTED
from bot.render.sprite_tools import Point, stamp, token
from bot.render.starfield import WIDTH, starfield

MARGIN = 27
INNER = WIDTH - 2 * MARGIN
_TOKEN = 43
_GAP = 22
_ROW = 46


def titled_page(title: str, subtitle: str, height: int) -> tuple[Image.Image, int]:
    """Returns a titled page with `height` free pixels, and the height at which they begin."""
    head, note = paragraph(title, INNER, 49, 32), paragraph(subtitle, INNER, 28)
    split = 88 + head.overhang
    top = split + (51 + note.overhang if subtitle else 7)
    image = starfield(WIDTH, top + height + MARGIN)
    write_paragraph(image, (WIDTH / 2, 51 + head.overhang / 2), head, GOLD, align="centre")
    write_paragraph(image, (WIDTH / 2, split + 16 + note.overhang / 2), note, MUTED, align="centre")
    return image, top


class Legend:
    """The players' tokens, in as many columns as their names leave room for."""

    def __init__(self, entries: Sequence[tuple[int, str]], width: int) -> None:
        """Each entry is a seat and its player's name."""
        widest = max((text_width(name, READABLE) for _, name in entries), default=0)
        columns = max(1, min(3, len(entries), width // (_TOKEN + widest + _GAP)))
        self._step = width // columns
        room = self._step - _TOKEN - _GAP
        size = min((paragraph(name, room, 27).size for _, name in entries), default=READABLE)
        named = [(seat, paragraph(name, room, size)) for seat, name in entries]
        self._rows = [named[start : start + columns] for start in range(0, len(named), columns)]
        self._heights = [_ROW + max(name.overhang for _, name in row) for row in self._rows]
        self.height = sum(self._heights)

    def paint(self, image: Image.Image, corner: Point) -> None:
        left, top = corner
        for row, height in zip(self._rows, self._heights, strict=True):
            for column, (seat, name) in enumerate(row):
                x, y = left + self._step * column, top + height / 2
                stamp(image, token(seat, 15), (x + 18, y))
                write_paragraph(image, (x + _TOKEN, y), name)
            top += height
