"""The page on which scores, standings and charts stand: a title on the night sky, with room beneath."""

from PIL import Image

from bot.render.lettering import paragraph, write_paragraph
from bot.render.palette import GOLD, MUTED
from bot.render.starfield import WIDTH, starfield

MARGIN = 27
INNER = WIDTH - 2 * MARGIN


def titled_page(title: str, subtitle: str, height: int) -> tuple[Image.Image, int]:
    """Returns a titled page with `height` free pixels, and the height at which they begin."""
    head, note = paragraph(title, INNER, 49, 32), paragraph(subtitle, INNER, 28)
    split = 88 + head.overhang
    top = split + (51 + note.overhang if subtitle else 7)
    image = starfield(WIDTH, top + height + MARGIN)
    write_paragraph(image, (WIDTH / 2, 51 + head.overhang / 2), head, GOLD, align="centre")
    write_paragraph(image, (WIDTH / 2, split + 16 + note.overhang / 2), note, MUTED, align="centre")
    return image, top
