"""Encodes images as files that Discord can show."""

from io import BytesIO

from PIL import Image

from bot.render.picture import Picture
from bot.text.sanitize import clip

ALT_LIMIT = 1024
MOST_BYTES = 250_000
"""A board's file is kept this small because every move sends a new one, often to a phone."""

_QUALITIES = (70, 50)


def webp(image: Image.Image) -> bytes:
    """Encodes the image, which must not be shared: saving it from two threads corrupts its options."""
    for quality in _QUALITIES:
        file = BytesIO()
        image.save(file, "WEBP", quality=quality, method=0)
        if file.tell() < MOST_BYTES:
            break
    return file.getvalue()


def jpeg(image: Image.Image) -> bytes:
    """Encodes the image several times as fast as `webp` does, in a file nearly twice as large."""
    file = BytesIO()
    # Subsampled colour would blur the small arrows.
    image.save(file, "JPEG", quality=70, subsampling="4:4:4")
    return file.getvalue()


def still(image: Image.Image, name: str, alt: str, *, hurried: bool = False) -> Picture:
    suffix, encode = ("jpg", jpeg) if hurried else ("webp", webp)
    return Picture(f"{name}.{suffix}", encode(image), clip(alt, ALT_LIMIT))
