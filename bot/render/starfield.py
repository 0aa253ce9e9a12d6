"""The night sky behind every picture."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from bot.render.palette import SPACE, WHITE, mix

WIDTH = 1080
"""The width in pixels of a phone's screen, at which boards and pages are painted and sent."""

_HEIGHT = 1800
_NEBULAE = ((46, 26, 88), (14, 48, 84), (62, 22, 66), (16, 34, 80))
_COARSE = 12
_TITLE_HEIGHT = 135
_PIXELS_A_STAR = 2400


def starfield(width: int, height: int) -> Image.Image:
    """Returns a new canvas that always shows the same sky. It can be at most `WIDTH` wide."""
    return cut(_sky(), width, height)


def cut(sky: Image.Image, width: int, height: int) -> Image.Image:
    """Crops the sky to this size, and continues it in mirror image if the picture is taller."""
    image = sky.crop((0, 0, width, height))
    for top in range(sky.height, height, sky.height):
        above = image.crop((0, top - min(sky.height, height - top), width, top))
        image.paste(above.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (0, top))
    return image


@cache
def _sky() -> Image.Image:
    chance, width, height = Random(7), WIDTH, _HEIGHT
    clouds = Image.new("RGB", (width // _COARSE, height // _COARSE), SPACE)
    draw = ImageDraw.Draw(clouds)
    for colour in _NEBULAE * 2:
        centre = chance.random() * clouds.width, chance.random() * clouds.height
        draw.circle(centre, (0.08 + 0.12 * chance.random()) * clouds.width, mix(SPACE, colour, 0.7))
    clouds = clouds.filter(ImageFilter.GaussianBlur(clouds.width / 10))
    sky = clouds.resize((width, height), Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(sky)
    for _ in range(width * height // _PIXELS_A_STAR):
        centre, brightness = (chance.random() * width, chance.random() * height), chance.random() ** 3
        # Among a title's letters, stars would pass for accents.
        if centre[1] > _TITLE_HEIGHT:
            draw.circle(centre, 0.5 + 0.9 * brightness, mix(SPACE, WHITE, 0.2 + 0.5 * brightness))
    return sky
