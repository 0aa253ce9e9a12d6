"""A campaign's points, from a member's record against each other person.

A lead over one person is capped, so a friend who keeps losing is worth little. Trailing somebody costs what
leading them gives, so games that are won and lost alike add nothing, however many they are.
"""

from collections.abc import Mapping
from typing import NamedTuple

MOST_PER_OPPONENT = 2
OPPONENTS_FOR_TITLE = 3


class Record(NamedTuple):
    """How often a member finished ahead of one other person, level with them and behind them."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def lead(self) -> int:
        """The points that this record gives, or takes away if it is negative."""
        return max(-MOST_PER_OPPONENT, min(self.ahead - self.behind, MOST_PER_OPPONENT))


def points(records: Mapping[int, Record], best_of: int | None = None) -> int:
    """A member's leads less all that they trail by, and at least 0. The records are by opponent's id.

    With `best_of`, only that many leads count. All that they trail by still does, since dropping bad
    records would favour whoever meets the most people.
    """
    leads = sorted((record.lead for record in records.values()), reverse=True)
    gained = sum(lead for lead in leads[:best_of] if lead > 0)
    lost = sum(-lead for lead in leads if lead < 0)
    return max(gained - lost, 0)


def people_to_meet(others: int) -> int:
    """How many different people a champion must have met, when this many other members have played."""
    return min(OPPONENTS_FOR_TITLE, max(others, 0) // 2 + 1)
