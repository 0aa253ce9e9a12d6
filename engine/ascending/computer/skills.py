"""How the three skills differ. Weights are in VP, or shares of a value."""

from typing import NamedTuple

from engine.game import Skill


class Style(NamedTuple):
    whim: float = 0.0
    """How far each judgement may be off, as a share of it."""

    shortlist: int = 6
    trials: int = 5
    every_line: bool = False
    """The work budget of a shot: so many targets, so many trial shots, on one line of fire or on all."""

    sloppiness: float = 0.0
    """Aims this much worse, on top of the tremor, as a share of it."""

    sees_the_end: bool = True
    posts_ships: bool = True
    """Launches a ship just to have it in orbit. One that misjudges this would land it again, and so on."""

    energy: float = 0.6
    promise: float = 0.55
    """What a deed that still takes a turn is worth now."""

    spite: float = 0.5
    """What an opponent's loss is worth, shared among the opponents."""

    caution: float = 0.15
    growth: float = 1.0
    science: float = 1.0
    curiosity: float = 0.9
    fleet: float = 0.5
    teamwork: float = 0.4
    """What the first of several ships that a task needs is worth."""

    near_miss: float = 0.4


STYLES: dict[Skill, Style] = {
    "easy": Style(
        whim=0.6,
        shortlist=3,
        trials=1,
        sloppiness=1.0,
        sees_the_end=False,
        posts_ships=False,
        spite=0.0,
        energy=1.5,
    ),
    "normal": Style(whim=0.15),
    "hard": Style(
        shortlist=10,
        trials=8,
        every_line=True,
        energy=0.4,
        promise=0.28,
        spite=1.0,
        growth=0.6,
        science=4.0,
        teamwork=0.5,
    ),
}
