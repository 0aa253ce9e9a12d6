"""The sky of the war's map: each side's space, and the glowing border between them."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import repeat
from math import dist, exp
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.render.palette import mix
from bot.render.sprite_tools import Point
from bot.render.starfield import WIDTH, starfield
from bot.render.war.scene import MAP_BOTTOM, MAP_TOP, OURS, THEIRS

_SIZE = WIDTH, MAP_BOTTOM - MAP_TOP
_CELL = 30
_BORDER = 128
_SLOPE = 0.8
_FADE = 70
_OUR_SIDE = [max(0, min(64, 32 + 12 * (value - _BORDER))) for value in range(256)]


def influence(places: Sequence[Point], held: Collection[int]) -> Image.Image:
    """A coarse grey picture of who is nearer to each point: light for the server, dark for the invader."""
    ours = [place for system, place in enumerate(places) if system in held]
    theirs = [place for system, place in enumerate(places) if system not in held]
    field = Image.new("L", (round(_SIZE[0] / _CELL), round(_SIZE[1] / _CELL)))
    # Names hang below their systems, so the border runs a little lower than halfway.
    points = [
        ((x + 0.5) * _CELL, MAP_TOP + (y + 0.5) * _CELL - 36)
        for y in range(field.height)
        for x in range(field.width)
    ]
    leads = (_nearest(point, theirs) - _nearest(point, ours) for point in points)
    field.putdata([max(0, min(255, round(_BORDER + _SLOPE * lead))) for lead in leads])
    return field.filter(ImageFilter.GaussianBlur(0.9))


def _nearest(point: Point, places: Sequence[Point]) -> float:
    return min(map(dist, repeat(point), places), default=10 * WIDTH)


def sky(field: Image.Image, height: int, before: Image.Image | None = None) -> Image.Image:
    """Returns a new canvas, lit by the two sides. The invader's space is also hatched.

    Space that has changed hands since the field `before` is brighter.
    """
    smooth = field.resize(_SIZE, Image.Resampling.BICUBIC)
    hatching = ImageChops.multiply(smooth.point(_hatched()), _stripes())
    light = smooth.convert("P")
    light.putpalette(_lights())
    light = light.convert("RGB")
    if before:
        now, then = smooth.point(_OUR_SIDE), before.resize(_SIZE, Image.Resampling.BICUBIC).point(_OUR_SIDE)
        for colour, gained in (
            (OURS, ImageChops.subtract(now, then)),
            (THEIRS, ImageChops.subtract(then, now)),
        ):
            if box := gained.getbbox():
                light.paste(colour, box, gained.crop(box))
    light.paste(THEIRS, mask=hatching)
    image = starfield(WIDTH, height)
    lit = ImageChops.add(image.crop((0, MAP_TOP, WIDTH, MAP_BOTTOM)), ImageChops.multiply(light, _haze()))
    image.paste(lit, (0, MAP_TOP))
    return image


@cache
def _lights() -> list[int]:
    palette: list[int] = []
    for value in range(256):
        away = abs(value - _BORDER + 0.5)
        side = OURS if value >= _BORDER else THEIRS
        glow = mix((0, 0, 0), side, 0.12 + 0.3 * exp(-away / 36) + 0.58 * exp(-away / 7))
        palette += mix(glow, (235, 225, 255), exp(-((away / 4) ** 2)))
    return palette


@cache
def _hatched() -> list[int]:
    return [round(14 + 44 * exp((value - _BORDER) / 60)) if value < _BORDER else 0 for value in range(256)]


@cache
def _stripes() -> Image.Image:
    stripes = Image.new("L", _SIZE)
    draw = ImageDraw.Draw(stripes)
    for x in range(-_SIZE[1], _SIZE[0], 24):
        draw.line((x, _SIZE[1], x + _SIZE[1], 0), 255, 5)
    return stripes.filter(ImageFilter.BoxBlur(1))


def clouds(size: tuple[int, int], chance: Random, grains: Sequence[tuple[int, int]]) -> Image.Image:
    """Grey noise in several layers, each with so many blotches across and down. Earlier ones weigh more."""
    image = Image.new("L", size)
    for layer, (across, down) in enumerate(grains):
        noise = Image.frombytes("L", (across, down), chance.randbytes(across * down))
        image = Image.blend(image, noise.resize(size, Image.Resampling.BICUBIC), 1 / (1 + 1.4 * layer))
    return image


@cache
def _haze() -> Image.Image:
    """Makes the light cloudy, and fades it towards the title and the cards."""
    noise = clouds((_SIZE[0] // 4, _SIZE[1] // 4), Random(3), [(6, 6), (13, 13), (30, 30), (70, 70)])
    fade = Image.new("L", (1, _SIZE[1]))
    fade.putdata([min(255, 255 * min(y, _SIZE[1] - 1 - y) // _FADE) for y in range(_SIZE[1])])
    haze = noise.point(lambda value: min(255, 30 + 1.35 * value)).resize(_SIZE, Image.Resampling.BICUBIC)
    return ImageChops.multiply(haze, fade.resize(_SIZE)).convert("RGB")
