"""Encodes images as files that Discord can show."""

from io import BytesIO

from PIL import Image

from bot.render.picture import Picture
from bot.text.sanitize import clip

ALT_LIMIT = 1024
MOST_BYTES = 300_000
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


def still(image: Image.Image, name: str, alt: str) -> Picture:
    return Picture(f"{name}.webp", webp(image), clip(alt, ALT_LIMIT))
