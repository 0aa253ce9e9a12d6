"""The colours that every picture shares, and how the six seats look."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Colour = tuple[int, int, int]
Paint = Colour | tuple[int, int, int, int]
Shape = Literal["triangle", "square", "star", "heart", "circle", "diamond"]

SPACE: Colour = (9, 12, 26)
PANEL: Colour = (21, 27, 50)
LINE: Colour = (58, 70, 110)
MUTED: Colour = (160, 172, 204)
WHITE: Colour = (244, 247, 255)
GOLD: Colour = (255, 208, 92)
GAIN: Colour = (122, 226, 160)
LOSS: Colour = (255, 138, 128)


@dataclass(frozen=True)
class Look:
    """The colour, shape and emoji of a seat's pieces. The shape tells seats apart where colour cannot."""

    colour: Colour
    shape: Shape
    marker: str


LOOKS = (
    Look((255, 240, 70), "star", "⭐"),
    Look((246, 240, 228), "heart", "🤍"),
    Look((220, 70, 250), "square", "🟪"),
    Look((32, 226, 214), "diamond", "💠"),
    Look((176, 124, 84), "circle", "🟤"),
    Look((136, 146, 162), "triangle", "⛰️"),
)
"""No seat is red, blue, green, pink or orange: those are the colours of Neutronium's die and races."""

MARKERS = tuple(look.marker for look in LOOKS)


def mix(base: Colour, other: Colour, share: float) -> Colour:
    """The colour that lies this share of the way from `base` to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def with_shades(colours: Iterable[Colour]) -> list[Colour]:
    """Each colour, and two of the darker shades that its smoothed edges have."""
    return [mix(SPACE, colour, share) for colour in colours for share in (1, 0.7, 0.4)]


def faded(colour: Colour, opacity: float) -> Paint:
    return (*colour, round(255 * opacity))
