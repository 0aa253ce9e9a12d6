"""The finished Mega-Structure, for the sheet that says who built it."""

from math import cos, radians, sin

from PIL import Image

from bot.render.palette import GOLD, LOOKS, SPACE, WHITE, Colour, mix
from bot.render.sprite_tools import Pen, Point, glow, stamp, token
from bot.render.starfield import starfield
from engine.moves import Seat

_HEIGHT = 351
_PLATES = 36
_RINGS = ((405, 0.2, -9), (284, 0.26, 16), (176, 0.34, -34))
"""The radius, flatness and tilt in degrees of each ring."""


def with_mega_structure(sheet: Image.Image, seat: Seat) -> Image.Image:
    """The sheet with the Mega-Structure drawn above it, as rings around a star in the builder's colour."""
    colour = LOOKS[seat].colour
    image = starfield(sheet.width, sheet.height + _HEIGHT)
    middle = sheet.width / 2, _HEIGHT / 2 + 7
    stamp(image, glow(182, mix(colour, GOLD, 0.5), 0.55), middle)
    stamp(image, _rings(colour, near=False), middle)
    stamp(image, glow(115, mix(GOLD, WHITE, 0.7)), middle)
    stamp(image, token(seat, 38, rim=True), (middle[0], middle[1] - 5))
    stamp(image, _rings(colour, near=True), middle)
    # The two skies differ, so the sheet's fades in above its title.
    fade = Image.new("L", sheet.size, 255)
    fade.paste(Image.linear_gradient("L").resize((sheet.width, 27)))
    image.paste(sheet, (0, _HEIGHT), fade)
    return image


def _rings(colour: Colour, near: bool) -> Image.Image:
    """The halves of the rings that lie in front of the star if `near`, and otherwise those behind it."""
    pen, step = Pen(878, _HEIGHT), 360 / _PLATES
    for radius, flatness, tilt in reversed(_RINGS) if near else _RINGS:
        for plate in range(_PLATES // 2):
            start = plate * step + (0 if near else 180)
            corners = [(start + 0.5, -1), (start + step - 0.5, -1), (start + step - 0.5, 1), (start + 0.5, 1)]
            points = [_on_ring(radius, flatness, tilt, degrees, side) for degrees, side in corners]
            light = sin(radians(start + step / 2))
            # The far side faces the star.
            paint = mix(colour, SPACE, 0.15 + 0.35 * light) if near else mix(colour, WHITE, -0.6 * light)
            pen.polygon(points, GOLD if plate % 6 == 2 else paint, SPACE, 1)
    return pen.finish()


def _on_ring(radius: int, flatness: float, tilt: int, degrees: float, side: int) -> Point:
    x = radius * cos(radians(degrees))
    y = radius * flatness * sin(radians(degrees)) + side * (4 + radius / 30)
    turn = radians(tilt)
    return x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)
