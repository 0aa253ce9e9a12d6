"""How the three skills differ."""

import msgspec

from engine.game import Skill


class Style(msgspec.Struct, frozen=True):
    turns_ahead: int
    """The work budget: how many further rolls are weighed behind each landing."""

    turns_ahead_at_last: int
    """The same once the stations stand, when all depends on reaching the last sectors."""

    ambition: float
    """What one upgrade towards the Mega-Structure is worth, in Nn."""

    rivalry: float
    """How much an opponent's loss counts as a gain."""

    pays_late: bool
    """Keeps its Nn for rerolls, bases and tribute, since a payment counts the same whenever it is made."""

    lapses: int
    """The percentage of decisions in which it takes its second choice, if that costs less than a card."""


STYLES: dict[Skill, Style] = {
    "easy": Style(turns_ahead=0, turns_ahead_at_last=0, ambition=14, rivalry=0, pays_late=False, lapses=45),
    "normal": Style(
        turns_ahead=0, turns_ahead_at_last=3, ambition=24, rivalry=0.3, pays_late=False, lapses=14
    ),
    "hard": Style(turns_ahead=3, turns_ahead_at_last=6, ambition=32, rivalry=1, pays_late=True, lapses=0),
}
