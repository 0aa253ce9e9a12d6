"""From pixels to a file that Discord shows."""

from io import BytesIO

from PIL import Image

from bot.render.picture import Picture
from bot.text.sanitize import clip

ALT_LIMIT = 1024
MOST_BYTES = 300_000
"""A board is fetched anew with every move, often over a phone's connection."""

_QUALITIES = (70, 50)


def webp(image: Image.Image) -> bytes:
    """The image must not be a shared one: saving it from two threads corrupts its options."""
    for quality in _QUALITIES:
        file = BytesIO()
        image.save(file, "WEBP", quality=quality, method=0)
        if file.tell() < MOST_BYTES:
            break
    return file.getvalue()


def still(image: Image.Image, name: str, alt: str) -> Picture:
    return Picture(f"{name}.webp", webp(image), clip(alt, ALT_LIMIT))
