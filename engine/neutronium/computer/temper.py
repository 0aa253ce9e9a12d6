"""How the three skills differ."""

import msgspec

from engine.game import Skill


class Temper(msgspec.Struct, frozen=True):
    turns_ahead: int
    """The work budget: how many further rolls are weighed behind each landing."""

    ambition: float
    """What one upgrade towards the Mega-Structure is worth, in Nn."""

    rivalry: float
    """How much an opponent's loss counts as a gain."""

    lapses: int
    """The percentage of decisions in which it overlooks the best move."""


TEMPERS: dict[Skill, Temper] = {
    "easy": Temper(turns_ahead=0, ambition=14, rivalry=0, lapses=25),
    "normal": Temper(turns_ahead=0, ambition=24, rivalry=0.3, lapses=0),
    "hard": Temper(turns_ahead=3, ambition=40, rivalry=1, lapses=0),
}
