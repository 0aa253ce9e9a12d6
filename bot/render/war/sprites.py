"""The planets, the rift and the marks of the war's map."""

from functools import cache, lru_cache
from math import cos, exp, hypot, sin, sqrt, tau
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from bot.render.palette import GOLD, LINE, SPACE, WHITE, Colour, faded, mix
from bot.render.sprite_tools import Pen, outline, polar, stamp
from bot.render.war.scene import OURS, THEIRS
from bot.render.war.territory import clouds

_WORLDS: tuple[tuple[Colour, Colour, Colour], ...] = (
    ((10, 50, 140), (40, 150, 190), (170, 235, 170)),
    ((20, 80, 70), (80, 190, 130), (235, 245, 200)),
    ((120, 80, 50), (225, 180, 120), (255, 245, 220)),
    ((50, 90, 170), (160, 205, 245), (255, 255, 255)),
    ((50, 40, 140), (140, 130, 240), (225, 220, 255)),
)
_SCORCHED: tuple[Colour, Colour, Colour] = ((22, 8, 24), (104, 26, 52), (255, 140, 110))
_BALL = 96


@cache
def _daylight() -> Image.Image:
    """The shading of a ball that is lit from the upper left."""
    shades = []
    for row in range(_BALL):
        for column in range(_BALL):
            x, y = 2 * column / _BALL - 1, 2 * row / _BALL - 1
            facing = -0.5 * x - 0.5 * y + 0.7 * sqrt(max(0, 1 - x * x - y * y))
            shades.append(round(255 * min(1, 0.2 + max(0, facing) + 0.25 * min(1, hypot(x, y)) ** 8)))
    image = Image.new("L", (_BALL, _BALL))
    image.putdata(shades)
    return image.convert("RGB")


def _ball(
    radius: int, colours: tuple[Colour, Colour, Colour], chance: Random, *, banded: bool
) -> Image.Image:
    grains = [(2, 11), (5, 24), (12, 30)] if banded else [(5, 5), (11, 11), (26, 26)]
    ground = ImageOps.autocontrast(clouds((_BALL, _BALL), chance, grains)).rotate(chance.uniform(5, 30))
    dark, middle, light = colours
    surface = ImageOps.colorize(ground, dark, light, middle, blackpoint=50, midpoint=140, whitepoint=220)
    ball = ImageChops.multiply(surface, _daylight()).resize(
        (2 * radius, 2 * radius), Image.Resampling.LANCZOS
    )
    pen = Pen(2 * radius)
    pen.disc((0, 0), radius, WHITE)
    ball.putalpha(pen.finish().getchannel("A"))
    return ball


@lru_cache(maxsize=32)
def frame(radius: int, *, ours: bool) -> Image.Image:
    """What shows a planet's side: a smooth ring for the server, and thorns for the invader."""
    pen = Pen(2 * radius + 32)
    if ours:
        pen.disc((0, 0), radius + 8, OURS)
        pen.disc((0, 0), radius + 4, SPACE)
    else:
        thorn = min(14, 3 + radius // 2)
        pen.polygon([polar(radius + (2 if n % 3 else thorn), 15 * n) for n in range(24)], THEIRS)
        pen.disc((0, 0), radius + 1, SPACE)
    return pen.finish()


@lru_cache(maxsize=128)
def planet(name: str, *, ours: bool) -> Image.Image:
    """The planet that belongs to a name. It is scorched while the invader holds it."""
    chance = Random(name)
    radius, colours, banded = chance.randrange(25, 35), chance.choice(_WORLDS), chance.random() < 0.45
    image = frame(radius, ours=ours).copy()
    ball = _ball(radius, colours if ours else _SCORCHED, chance, banded=banded)
    stamp(image, ball, (image.width / 2, image.height / 2))
    return image


@cache
def home(*, fallen: bool) -> Image.Image:
    """A large planet with rings."""
    colour, halves = THEIRS if fallen else OURS, []
    for arc in ((180, 360), (0, 180)):
        pen = Pen(190)
        pen.ring((0, 0), 92, colour, 7, arc)
        pen.ring((0, 0), 81, faded(mix(colour, WHITE, 0.7), 0.9), 15, arc)
        flat = pen.finish().resize((190, 56), Image.Resampling.LANCZOS)
        halves.append(flat.rotate(16, Image.Resampling.BICUBIC, expand=True))
    ball = _ball(46, _SCORCHED if fallen else _WORLDS[0], Random(11), banded=False)
    image = Image.new("RGBA", (210, 130))
    for layer in (halves[0], ball, halves[1]):
        stamp(image, layer, (105, 65))
    return image


@cache
def rift(*, sealed: bool) -> Image.Image:
    """A whirl of light around a black hole, or around a star once it is sealed."""
    side, chance = 520, Random(5)
    arms = Image.new("L", (side, side))
    draw = ImageDraw.Draw(arms)
    for _ in range(420):
        radius = 50 + 160 * chance.random() ** 1.5
        start = chance.randrange(3) * tau / 3 + chance.gauss(0, 0.35) + radius / 45
        steps = [(radius + 1.6 * step, start + 0.07 * step) for step in range(chance.randrange(4, 12))]
        points = [(side / 2 + r * cos(turn), side / 2 + 0.68 * r * sin(turn)) for r, turn in steps]
        draw.line(points, round(chance.uniform(150, 255) * exp((50 - radius) / 170)), chance.randrange(2, 6))
    light = ImageChops.add(
        arms.filter(ImageFilter.GaussianBlur(1.5)), arms.filter(ImageFilter.GaussianBlur(14)), 1.15
    )
    light = light.rotate(-18, Image.Resampling.BICUBIC).reduce(2)
    colour = OURS if sealed else THEIRS
    image = ImageOps.colorize(light, mix(colour, (130, 40, 255), 0.6), (255, 240, 225), colour)
    image.putalpha(light.point(lambda value: min(255, 3 * value)))
    pen = Pen(76)
    if sealed:
        pen.polygon([polar(9 if n % 2 else 36, 45 * n) for n in range(8)], WHITE)
    else:
        pen.disc((0, 0), 27, (255, 225, 215))
        pen.disc((0, 0), 24, (0, 0, 0))
    stamp(image, pen.finish(), (side / 4, side / 4))
    return image


@lru_cache(maxsize=128)
def gauge(radius: int, percent: int) -> Image.Image:
    """The sights around a front, whose ring fills with its meter."""
    pen = Pen(2 * radius + 30)
    for turn in (-90, -45, 45, 90):
        pen.line([polar(radius, turn), polar(radius + 11, turn)], GOLD, 5)
    # The ring is open at the bottom, where the system's name stands.
    pen.ring((0, 0), radius + 2, GOLD, 13, (135, 405))
    pen.ring((0, 0), radius, SPACE, 9, (137, 403))
    if percent:
        pen.ring((0, 0), radius + 1, GOLD, 11, (135, 135 + 2.7 * percent))
    return pen.finish()


@lru_cache(maxsize=64)
def chevron(degrees: int, colour: Colour) -> Image.Image:
    """An arrowhead that points this many degrees clockwise from straight up."""
    pen = Pen(44)
    corners = ((15, 0), (18, 130), (4, 180), (18, 230))
    pen.polygon([polar(radius, degrees + turn) for radius, turn in corners], colour, SPACE, 2)
    return pen.finish()


@cache
def burst(colour: Colour) -> Image.Image:
    """Rays around a system that has just been fought over."""
    pen = Pen(190)
    for ray in range(24):
        reach, turn = (68 if ray % 2 else 92), 15 * ray
        pen.polygon([polar(48, turn - 4), polar(reach, turn), polar(48, turn + 4)], faded(colour, 0.8))
    return pen.finish()


@cache
def star(*, lit: bool) -> Image.Image:
    pen = Pen(34)
    pen.polygon(outline("star", 12), GOLD if lit else LINE)
    return pen.finish()


@cache
def crown() -> Image.Image:
    pen = Pen(44)
    pen.polygon([(-13, 10), (-17, -9), (-7, -1), (0, -14), (7, -1), (17, -9), (13, 10)], WHITE, SPACE, 3)
    return pen.finish()


@cache
def tick() -> Image.Image:
    pen = Pen(40)
    pen.disc((0, 0), 18, OURS)
    pen.line([(-8, 1), (-3, 7), (8, -6)], SPACE, 5)
    return pen.finish()
