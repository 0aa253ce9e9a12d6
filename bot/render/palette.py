"""The colours that every picture shares, and how the six seats look."""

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
    Look((255, 88, 96), "triangle", "🔺"),
    Look((72, 164, 255), "square", "🟦"),
    Look((255, 226, 84), "star", "⭐"),
    Look((104, 220, 112), "heart", "💚"),
    Look((178, 112, 246), "circle", "🟣"),
    Look((255, 156, 56), "diamond", "🔶"),
)
MARKERS = tuple(look.marker for look in LOOKS)


def mix(base: Colour, other: Colour, share: float) -> Colour:
    """The colour that lies this share of the way from `base` to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def faded(colour: Colour, opacity: float) -> Paint:
    return (*colour, round(255 * opacity))
