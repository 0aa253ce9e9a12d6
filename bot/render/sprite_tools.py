"""Small pictures, drawn four times too large and shrunk to smooth their edges. Callers cache them."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, cos, pi, sin

from PIL import Image, ImageDraw, ImageFilter

from bot.render.palette import LINE, LOOKS, PANEL, SPACE, WHITE, Colour, Paint, Shape, mix

Point = tuple[float, float]
Box = tuple[int, int, int, int]

_OVERSAMPLING = 4


class Pen:
    """Draws a sprite in final pixels, with (0, 0) at its centre. Paint replaces what lies below it."""

    def __init__(self, width: float, height: float | None = None) -> None:
        size = ceil(width) * _OVERSAMPLING, ceil(height or width) * _OVERSAMPLING
        self._image = Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._image)

    def disc(self, centre: Point, radius: float, fill: Paint) -> None:
        self._draw.ellipse(self._square(centre, radius), fill)

    def ring(self, centre: Point, radius: float, paint: Paint, width: float, arc: Point = (0, 360)) -> None:
        """Draws a ring inside the radius. An arc runs clockwise from three o'clock, in degrees."""
        self._draw.arc(self._square(centre, radius), *arc, paint, round(width * _OVERSAMPLING))

    def line(self, points: Iterable[Point], paint: Paint, width: float) -> None:
        """Draws a line with round ends and joints."""
        points = list(points)
        self._draw.line(self._scaled(points), paint, round(width * _OVERSAMPLING))
        for point in points:
            self.disc(point, width / 2, paint)

    def polygon(
        self, points: Iterable[Point], fill: Paint, edge: Paint | None = None, width: float = 0
    ) -> None:
        """Draws a polygon, with its edge outside the shape."""
        points = list(points)
        if edge is not None:
            self.line([*points, points[0]], edge, 2 * width)
        self._draw.polygon(self._scaled(points), fill)

    def box(self, centre: Point, width: float, height: float, radius: float, fill: Paint) -> None:
        x, y = centre
        corners = self._scaled([(x - width / 2, y - height / 2), (x + width / 2, y + height / 2)])
        self._draw.rounded_rectangle(corners, radius * _OVERSAMPLING, fill)

    def finish(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING)

    def premultiplied(self) -> Image.Image:
        """The finished sprite in a form that stamps three times as fast, but only on opaque pictures."""
        return self._image.convert("RGBa").reduce(_OVERSAMPLING)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        width, height = self._image.size
        return [(x * _OVERSAMPLING + width / 2, y * _OVERSAMPLING + height / 2) for x, y in points]

    def _square(self, centre: Point, radius: float) -> list[Point]:
        x, y = centre
        return self._scaled([(x - radius, y - radius), (x + radius, y + radius)])


def stamp(image: Image.Image, sprite: Image.Image, centre: Point) -> None:
    width, height = sprite.size
    corner = round(centre[0] - width / 2), round(centre[1] - height / 2)
    if image.mode == "RGBA":
        image.alpha_composite(sprite, corner)
    else:
        image.paste(sprite, corner, sprite)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at this distance from the centre, at an angle clockwise from twelve o'clock."""
    angle = degrees * pi / 180
    return centre[0] + radius * sin(angle), centre[1] - radius * cos(angle)


def regular(corners: int, radius: float, turn: float = 0, centre: Point = (0, 0)) -> list[Point]:
    return [polar(radius, turn + 360 * corner / corners, centre) for corner in range(corners)]


def outline(shape: Shape, radius: float) -> list[Point]:
    """A seat's shape, sized so that all six look equally large. None reaches beyond 1.25 radii."""
    match shape:
        case "triangle":
            return regular(3, radius * 1.25, centre=(0, radius * 0.24))
        case "square":
            return regular(4, radius * 1.16, 45)
        case "diamond":
            return regular(4, radius * 1.16)
        case "circle":
            return regular(48, radius * 0.95)
        case "star":
            return [polar(radius * (0.6 if i % 2 else 1.22), 36 * i, (0, radius * 0.08)) for i in range(10)]
        case "heart":
            turns = (step * pi / 24 for step in range(48))
            return [
                (
                    radius * 1.08 * sin(t) ** 3,
                    -radius * (0.13 + 0.87 * cos(t) - cos(2 * t) / 3 - cos(3 * t) / 8),
                )
                for t in turns
            ]


@lru_cache(maxsize=128)
def token(seat: int, radius: int, rim: bool = False) -> Image.Image:
    """A seat's shape in its colour. A white rim lifts it off the board."""
    look, edge = LOOKS[seat], max(1.5, radius * 0.14)
    pen = Pen(2.5 * radius + 4 * edge + 2)
    points = outline(look.shape, radius)
    if rim:
        pen.polygon(points, SPACE, SPACE, 2 * edge)
    pen.polygon(points, look.colour, WHITE if rim else SPACE, edge)
    return pen.finish()


@lru_cache(maxsize=64)
def glow(radius: int, colour: Colour, strength: float = 1.0) -> Image.Image:
    """A soft light that has faded away at its radius. It is premultiplied."""
    mask = Image.new("L", (2 * radius, 2 * radius))
    ImageDraw.Draw(mask).circle((radius, radius), radius * 0.55, round(255 * strength))
    light = Image.new("RGBA", mask.size, colour)
    light.putalpha(mask.filter(ImageFilter.GaussianBlur(radius * 0.18)))
    return light.convert("RGBa")


@lru_cache(maxsize=64)
def _corners(radius: int, fill: Colour, edge: Colour, width: int) -> list[Image.Image]:
    pen = Pen(2 * radius)
    pen.disc((0, 0), radius, edge)
    pen.disc((0, 0), radius - width, fill)
    disc = pen.finish()
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


def plate(
    image: Image.Image, box: Box, fill: Colour, radius: int = 12, edge: Colour | None = None, width: int = 2
) -> None:
    """A rounded panel of any size, at the cost of a few plain fills."""
    left, top, right, bottom = box
    for paint, inset in ((edge, 0), (fill, width)) if edge else ((fill, 0),):
        image.paste(paint, (left + radius, top + inset, right - radius, bottom - inset))
        image.paste(paint, (left + inset, top + radius, right - inset, bottom - radius))
    places = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
    for corner, place in zip(_corners(radius, fill, edge or fill, width), places, strict=True):
        image.paste(corner, place, corner)


def seat_plate(image: Image.Image, box: Box, seat: int, *, active: bool) -> None:
    """Draws the background of a player's panel, which is lit while it is their turn."""
    colour = LOOKS[seat].colour
    fill, edge = (mix(PANEL, colour, 0.2), mix(colour, WHITE, 0.4)) if active else (PANEL, LINE)
    plate(image, box, fill, edge=edge, width=4 if active else 2)
