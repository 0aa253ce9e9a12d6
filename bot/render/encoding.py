"""Encodes images as files that Discord can show."""

from collections.abc import Sequence
from io import BytesIO
from itertools import chain

from PIL import Image

from bot.render.palette import Colour
from bot.render.picture import Picture
from bot.text.sanitize import clip

ALT_LIMIT = 1024
MOST_BYTES = 250_000
"""A board's file is kept this small because every move sends a new one, often to a phone."""

_QUALITIES = (70, 50)
_COMPRESSION_LEVELS = (2, 6)
_SAMPLE_STEP = 4
_JPEG_STEPS = [10 + 2 * (across + down) for down in range(8) for across in range(8)]
"""How coarsely JPEG stores each frequency. Its usual tables are for photographs, and smear small arrows."""


def webp(image: Image.Image) -> bytes:
    """Encodes the image, which must not be shared: saving it from two threads corrupts its options."""
    for quality in _QUALITIES:
        file = BytesIO()
        image.save(file, "WEBP", quality=quality, method=0)
        if file.tell() < MOST_BYTES:
            break
    return file.getvalue()


def png(image: Image.Image, key_colours: Sequence[Colour]) -> bytes:
    """Encodes the image in 256 colours, which include the key colours however little of them it has.

    This is sharper than `webp` and twice as fast, but cuts gradients into bands.
    """
    size = image.width // _SAMPLE_STEP, image.height // _SAMPLE_STEP
    sample = image.resize(size, Image.Resampling.NEAREST)
    palette = sample.quantize(256 - len(key_colours), Image.Quantize.FASTOCTREE)
    palette.putpalette([*chain(*key_colours), *(palette.getpalette() or [])])
    reduced = image.quantize(palette=palette, dither=Image.Dither.NONE)
    for level in _COMPRESSION_LEVELS:
        file = BytesIO()
        reduced.save(file, "PNG", compress_level=level)
        if file.tell() < MOST_BYTES:
            break
    return file.getvalue()


def jpeg(image: Image.Image) -> bytes:
    """Encodes the image in the least time, and in a file that is half as large again as a PNG."""
    file = BytesIO()
    image.save(file, "JPEG", qtables=[_JPEG_STEPS], subsampling="4:2:0")
    return file.getvalue()


def still(
    image: Image.Image, name: str, alt: str, *, key_colours: Sequence[Colour] = (), hurried: bool = False
) -> Picture:
    """The image as a WebP, or a JPEG in a hurry. A flat image names its key colours, and becomes a PNG."""
    if hurried:
        suffix, data = "jpg", jpeg(image)
    elif key_colours:
        suffix, data = "png", png(image, key_colours)
    else:
        suffix, data = "webp", webp(image)
    return Picture(f"{name}.{suffix}", data, clip(alt, ALT_LIMIT))
