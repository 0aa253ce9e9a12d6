"""What a picture of the war shows, with all its words, and where its systems lie."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.render.palette import Colour
from bot.render.sprite_tools import Point
from engine.war.galaxy import Galaxy

OURS: Colour = (84, 214, 255)
THEIRS: Colour = (255, 84, 112)

MAP_TOP, MAP_BOTTOM = 140, 1240
_LEFT, _RIGHT, _HIGHEST, _LOWEST = 118, 962, 218, 1072

Change = Literal["freed", "defended", "lost"]


@dataclass(frozen=True)
class Legend:
    home: str
    rift: str
    ours: str
    theirs: str
    governor: str


@dataclass(frozen=True)
class FrontCard:
    system: int
    heading: str
    """Such as “Free Vesper”, or in a dispatch “Vesper is free”."""

    filled: int
    meter: int
    details: Sequence[str] = ()
    """One or two short lines: the game and its length, or in a dispatch who gave most."""

    stars: int = 0
    prize: str = ""


@dataclass(frozen=True)
class Scene:
    galaxy: Galaxy
    held: Collection[int]
    legend: Legend
    title: str
    chapter: str
    """Such as “Chapter 3 of 6”."""

    status: str
    """The time that is left, or how the chapter or the war ended."""

    fronts: Sequence[FrontCard] = ()
    governors: Mapping[int, str] = field(default_factory=dict)
    """Names that `fonts.legible` has returned, by system."""

    changes: Mapping[int, tuple[Change, str]] = field(default_factory=dict)
    """What a closed chapter did to each system, with a word for it. `held` is the state afterwards."""

    closed: bool = False
    """Set if the fronts are those of a closed chapter, and so are no longer marked on the map."""

    footer: str = ""
    """Such as what has been won for the last battle."""


def places(galaxy: Galaxy) -> list[Point]:
    """Each system's centre in the picture."""
    return [
        (_LEFT + (_RIGHT - _LEFT) * system.x // 1000, _HIGHEST + (_LOWEST - _HIGHEST) * system.y // 1000)
        for system in galaxy.systems
    ]
