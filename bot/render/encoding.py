"""From pixels to a file that Discord shows."""

from io import BytesIO

from PIL import Image

from bot.render.picture import Picture
from bot.text import clip

ALT_LIMIT = 1024


def webp(image: Image.Image) -> bytes:
    """The image must not be a shared one: saving it from two threads corrupts its options."""
    file = BytesIO()
    image.save(file, "WEBP", quality=70, method=0)
    return file.getvalue()


def still(image: Image.Image, name: str, alt: str) -> Picture:
    return Picture(f"{name}.webp", webp(image), clip(alt, ALT_LIMIT))
