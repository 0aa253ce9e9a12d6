"""Writes text on a picture. The text shrinks or wraps to fit, and is never cut short."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from bot.render.fonts import runs
from bot.render.palette import SPACE, WHITE, Colour
from bot.render.sprite_tools import Point

READABLE = 24
"""The smallest size that a phone shows legibly, on a picture 1,080 px wide."""

_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_CAPITAL_HEIGHT = 0.714
_LINE_HEIGHT = 1.22
_SHRINK_TO_KEEP_WORDS = 3
"""The pixels by which a paragraph's font may shrink to avoid breaking a word."""

_WORD = re.compile(r"[^ _-]*[ _-]*")
_VIRAMA = 9


_Mask = tuple[Image.Image, int, int]
"""A mask, and its corner's offset from the point at which it is written."""


def _glyphs(text: str, size: int) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """The text as single letters, except where letters join. Each comes with its font.

    FreeType takes a tenth of a millisecond for every letter. Hundreds of tables have more names and figures
    than a cache could hold, but few different letters, so lines are put together from cached letters.
    """
    return [
        (glyph, font)
        for part, font in runs(text, size)
        for glyph in (part if font.layout_engine == ImageFont.Layout.BASIC else [part])
    ]


@lru_cache(maxsize=8192)
def _advance(glyph: str, font: ImageFont.FreeTypeFont) -> float:
    return font.getlength(glyph)


@lru_cache(maxsize=4096)
def _glyph_mask(glyph: str, font: ImageFont.FreeTypeFont, stroke: int) -> _Mask:
    """The glyph's mask, which is written at the start of its baseline."""
    left, top, right, bottom = map(int, font.getbbox(glyph, anchor="ls", stroke_width=stroke))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), glyph, fill=255, font=font, anchor="ls", stroke_width=stroke)
    return mask, left, top


@lru_cache(maxsize=8192)
def text_width(text: str, size: int) -> int:
    return ceil(sum(starmap(_advance, _glyphs(text, size))))


def fit(text: str, width: int, size: int) -> int:
    """The largest size up to this one at which the text fits on one line."""
    while size > 2 and text_width(text, size) > width:
        size -= 1
    return size


@dataclass(frozen=True)
class Paragraph:
    lines: tuple[str, ...]
    size: int

    @property
    def pitch(self) -> int:
        return round(self.size * _LINE_HEIGHT)

    @property
    def overhang(self) -> int:
        """The pixels by which the paragraph is taller than a single line."""
        return self.pitch * (len(self.lines) - 1)


@lru_cache(maxsize=4096)
def paragraph(
    text: str, width: int, size: int, small: int = READABLE, height: int | None = None
) -> Paragraph:
    """Fits the text on one line of at least size `small`, or else wraps it and shrinks it to `height`."""
    if (single := fit(text, width, size)) >= small:
        return Paragraph((text,), single)
    whole_words = min(fit(word.rstrip(), width, small) for word in _WORD.findall(text))
    size = whole_words if whole_words >= small - _SHRINK_TO_KEEP_WORDS else small
    while True:
        block = Paragraph(_wrap(text, width, size), size)
        if height is None or block.overhang + size <= height or size <= 2:
            return block
        size -= 1


def _wrap(text: str, width: int, size: int) -> tuple[str, ...]:
    """Breaks the text into lines, and within a word only if that word is too wide by itself."""
    lines = [""]
    for word in _WORD.findall(text):
        for piece in [word] if text_width(word.rstrip(), size) <= width else _syllables(word):
            if lines[-1] and text_width((lines[-1] + piece).rstrip(), size) > width:
                lines.append("")
            lines[-1] += piece
    return tuple(line.strip() for line in lines)


def _syllables(word: str) -> list[str]:
    """Splits a word into letters, each with its marks and with any letter that a virama ties to it."""
    parts: list[str] = []
    for letter in word:
        if parts and (
            unicodedata.category(letter)[0] == "M" or unicodedata.combining(parts[-1][-1]) == _VIRAMA
        ):
            parts[-1] += letter
        else:
            parts.append(letter)
    return parts


@lru_cache(maxsize=1024)
def _text_mask(text: str, size: int, stroke: int) -> _Mask:
    """The line's mask, which is written at the line's start, at half a capital's height."""
    # Marks may stack far above and below their letters.
    left, baseline = stroke + size // 2, stroke + 2 * size
    mask = Image.new("L", (text_width(text, size) + 2 * left, baseline + size + stroke))
    draw, x = ImageDraw.Draw(mask), float(left)
    for glyph, font in _glyphs(text, size):
        shape, across, down = _glyph_mask(glyph, font, stroke)
        draw.bitmap((round(x) + across, baseline + down), shape, fill=255)
        x += _advance(glyph, font)
    box = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop(box), box[0] - left, box[1] - baseline + round(size * _CAPITAL_HEIGHT / 2)


def write(
    image: Image.Image,
    at: Point,
    text: str,
    size: int = READABLE,
    colour: Colour = WHITE,
    *,
    align: str = "left",
    width: int | None = None,
    halo: int = 0,
) -> int:
    """Writes one line, centred on the height of `at` and shrunk to `width`, and returns how wide it is.

    A halo is a dark outline for text that lies on artwork.
    """
    size = size if width is None else fit(text, width, size)
    length = text_width(text, size)
    x, y = round(at[0] - length * _ALIGN[align]), round(at[1])
    for stroke, paint in ((halo, SPACE), (0, colour)) if halo else ((0, colour),):
        mask, left, top = _text_mask(text, size, stroke)
        _paste_text(image, mask, (x + left, y + top), paint)
    return length


def write_paragraph(
    image: Image.Image, at: Point, block: Paragraph, colour: Colour = WHITE, *, align: str = "left"
) -> None:
    """Writes the paragraph's lines, centred as a whole on the height of `at`."""
    for row, line in enumerate(block.lines):
        y = at[1] - block.overhang / 2 + row * block.pitch
        write(image, (at[0], y), line, block.size, colour, align=align)


def _paste_text(image: Image.Image, mask: Image.Image, corner: tuple[int, int], paint: Colour) -> None:
    # The tests that proofread pictures watch every text pass through here.
    image.paste(paint, corner, mask)
