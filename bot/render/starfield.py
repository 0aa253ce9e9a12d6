"""The night sky behind every picture."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from bot.render.palette import SPACE, WHITE, Colour, mix

WIDTH = 1080
"""The width in pixels of a phone's screen, at which boards and pages are painted and sent."""

_NEBULAE = ((46, 26, 88), (14, 48, 84), (62, 22, 66), (16, 34, 80))
_CLOUDS_HEIGHT = 1350
_COARSE = 12
_STARRY = range(135, 2400)
"""The heights at which there are stars. Among a title's letters they would pass for accents."""

_STARS = ((640, 0.2, 2), (260, 0.38, 2), (90, 0.6, 3))
"""For each kind of star: how many there are, how bright they are, and how many pixels wide."""


def starfield(width: int, height: int) -> Image.Image:
    """Returns a new canvas that always shows the same stars and clouds. It can be at most `WIDTH` wide."""
    return _with_stars(cut(_clouds(), width, height))


def clear_sky(width: int, height: int, colour: Colour = SPACE) -> Image.Image:
    """Returns a new canvas with the stars but no clouds, which a file of 256 colours would cut into bands."""
    return _with_stars(Image.new("RGB", (width, height), colour))


def cut(sky: Image.Image, width: int, height: int) -> Image.Image:
    """Crops the sky to this size, and continues it in mirror image if the picture is taller."""
    image = sky.crop((0, 0, width, height))
    for top in range(sky.height, height, sky.height):
        above = image.crop((0, top - min(sky.height, height - top), width, top))
        image.paste(above.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (0, top))
    return image


def _with_stars(image: Image.Image) -> Image.Image:
    draw = ImageDraw.Draw(image)
    for colour, pixels in _star_pixels():
        draw.point(pixels, colour)
    return image


@cache
def _star_pixels() -> list[tuple[Colour, list[tuple[int, int]]]]:
    chance, kinds = Random(7), []
    for count, brightness, side in _STARS:
        spots = [(chance.randrange(WIDTH), chance.choice(_STARRY)) for _ in range(count)]
        # The largest are crosses, since they would show as squares.
        shape = [(x, y) for x in range(side) for y in range(side) if side < 3 or 1 in (x, y)]
        kinds.append(
            (mix(SPACE, WHITE, brightness), [(x + dx, y + dy) for x, y in spots for dx, dy in shape])
        )
    return kinds


@cache
def _clouds() -> Image.Image:
    chance = Random(7)
    clouds = Image.new("RGB", (WIDTH // _COARSE, _CLOUDS_HEIGHT // _COARSE), SPACE)
    draw = ImageDraw.Draw(clouds)
    for colour in _NEBULAE * 2:
        centre = chance.random() * clouds.width, chance.random() * clouds.height
        draw.circle(centre, (0.08 + 0.12 * chance.random()) * clouds.width, mix(SPACE, colour, 0.7))
    clouds = clouds.filter(ImageFilter.GaussianBlur(clouds.width / 10))
    return clouds.resize((WIDTH, _CLOUDS_HEIGHT), Image.Resampling.BICUBIC)
