"""How the skills differ."""

import msgspec
from msgspec.structs import replace

from engine.game import Skill


class SkillProfile(msgspec.Struct, frozen=True):
    turns_ahead: int
    """The work budget: how many further rolls are weighed behind each landing."""

    turns_ahead_at_last: int
    """How many rolls it looks ahead once its stations stand, when all depends on reaching the last
    sectors."""

    upgrade_value: float
    """What one upgrade towards the Mega-Structure is worth, in Nn."""

    rivalry: float
    """How much an opponent's loss counts as a gain."""

    pays_late: bool
    """Whether it delays Mega-Structure payments, keeping its Nn for rerolls, bases and tribute."""

    slip_percent: int
    """The percentage of decisions in which it takes its second choice, if that costs less than a card."""

    makes_offers: bool = False
    """Whether it opens trades itself. Every skill answers them."""

    searches: bool = False
    """Whether it plans its turns with `expert/`, and uses the figures above only for what that leaves."""


PROFILES: dict[Skill, SkillProfile] = {
    "easy": SkillProfile(
        turns_ahead=0, turns_ahead_at_last=0, upgrade_value=14, rivalry=0, pays_late=False, slip_percent=45
    ),
    "normal": SkillProfile(
        turns_ahead=0, turns_ahead_at_last=3, upgrade_value=24, rivalry=0.3, pays_late=False, slip_percent=14
    ),
    "hard": SkillProfile(
        turns_ahead=3,
        turns_ahead_at_last=6,
        upgrade_value=32,
        rivalry=1,
        pays_late=True,
        slip_percent=0,
        makes_offers=True,
    ),
}
PROFILES["expert"] = replace(PROFILES["hard"], searches=True)
