"""How the skills' rules of thumb differ. Weights are in VP, or shares of a value."""

from typing import NamedTuple

from engine.game import Skill


class Eye(NamedTuple):
    """The most by which a flick is misjudged, either way. Small errors are likelier than large ones."""

    degrees: float
    power: float
    """A share of the power."""


EYES: dict[Skill, Eye] = {
    "easy": Eye(18, 0.45),
    "normal": Eye(12, 0.3),
    "hard": Eye(7, 0.18),
    "expert": Eye(3, 0.08),
}


class Weights(NamedTuple):
    noise: float = 0.0
    """How far each judgement may be off, as a share of it."""

    shortlist: int = 6
    trials: int = 5
    every_line: bool = False
    """A shot is chosen from `shortlist` targets with `trials` trial shots, on one line of fire or on all."""

    aim_error: float = 0.0
    """An error of aim that is added to the tremor, as a share of the tremor."""

    sees_the_end: bool = True
    posts_ships: bool = True
    """Whether it launches ships just to have them in orbit.

    A noisy player would land and launch them in turn.
    """

    energy: float = 0.6
    next_turn: float = 0.55
    """The share of its value that a gain has now if it takes another turn."""

    opponent_loss: float = 0.5
    """What an opponent's loss is worth, shared among the opponents."""

    defence: float = 0.15
    growth: float = 1.0
    technology: float = 1.0
    discovery: float = 0.9
    fleet: float = 0.5
    teamwork: float = 0.4
    """What the first of several ships that a task needs is worth."""

    near_miss: float = 0.4


WEIGHTS: dict[Skill, Weights] = {
    "easy": Weights(
        noise=0.6,
        shortlist=3,
        trials=1,
        aim_error=1.0,
        sees_the_end=False,
        posts_ships=False,
        opponent_loss=0.0,
        energy=1.5,
    ),
    "normal": Weights(noise=0.15),
    "hard": Weights(
        shortlist=10,
        trials=8,
        every_line=True,
        energy=0.4,
        next_turn=0.28,
        opponent_loss=1.0,
        growth=0.6,
        technology=4.0,
        teamwork=0.5,
    ),
}
# The expert plans with weights of its own. These name its reasons, and play for it in a solo scenario.
WEIGHTS["expert"] = WEIGHTS["hard"]
