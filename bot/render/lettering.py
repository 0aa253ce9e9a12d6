"""Text on a picture. Each line is rasterised once and then stamped."""

from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw

from bot.render.fonts import runs
from bot.render.palette import SPACE, WHITE, Colour

READABLE = 36
"""The smallest size that a phone shows legibly, on a picture 1,600 px wide."""

_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_MARGIN = 4
_CAPITAL_HEIGHT = 0.714


@lru_cache(maxsize=4096)
def text_width(text: str, size: int) -> int:
    return ceil(sum(font.getlength(part) for part, font in runs(text, size)))


@lru_cache(maxsize=2048)
def fit(text: str, width: int, size: int, smallest: int | None = None) -> tuple[str, int]:
    """The text and size that fit a width: shrunk as far as `smallest`, then cut short with an ellipsis."""
    while size > (smallest or size) and text_width(text, size) > width:
        size -= 2
    shown = text
    while text and text_width(shown, size) > width:
        text = text[:-1].rstrip()
        shown = text + "…"
    return shown, size


def wrap(text: str, width: int, size: int) -> list[str]:
    """Lines broken between words. A single word may still be too wide."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def two_lines(text: str, width: int, size: int) -> tuple[str, str]:
    """As much as fits, and the rest. It is broken within a word only if the first is too wide by itself."""
    first, *rest = wrap(text, width, size)
    cut = len(first)
    while cut > 1 and text_width(first[:cut], size) > width:
        cut -= 1
    return first[:cut], " ".join([first[cut:], *rest]).strip()


@lru_cache(maxsize=1024)
def _ink(text: str, size: int, stroke: int) -> tuple[Image.Image, int, int]:
    """The line's mask, and its corner as seen from the line's start at half the height of a capital."""
    left, baseline = stroke + _MARGIN, round(size * 1.2) + stroke
    mask = Image.new("L", (text_width(text, size) + 2 * left, baseline + size // 2 + stroke))
    draw, x = ImageDraw.Draw(mask), float(left)
    for part, font in runs(text, size):
        draw.text((x, baseline), part, fill=255, font=font, anchor="ls", stroke_width=stroke)
        x += font.getlength(part)
    box = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop(box), box[0] - left, box[1] - baseline + round(size * _CAPITAL_HEIGHT / 2)


def write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    size: int = READABLE,
    colour: Colour = WHITE,
    *,
    align: str = "left",
    width: int | None = None,
    smallest: int | None = None,
    halo: int = 0,
) -> int:
    """Writes one line, centred on the height of `at` and fitted to `width`, and returns how wide it is.

    A halo is a dark outline for text that lies on artwork.
    """
    if width is not None:
        text, size = fit(text, width, size, smallest)
    length = text_width(text, size)
    x, y = round(at[0] - length * _ALIGN[align]), round(at[1])
    for stroke, paint in ((halo, SPACE), (0, colour)) if halo else ((0, colour),):
        mask, left, top = _ink(text, size, stroke)
        # Pillow blends a picture through a mask much faster than a plain colour.
        image.paste(Image.new(image.mode, mask.size, paint), (x + left, y + top), mask)
    return length
