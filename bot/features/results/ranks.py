"""Ranking people: by their leads over each other, and by several criteria in turn."""

from collections.abc import Mapping, Sequence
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


Rank = Mapping[str, float]
"""The figures by which somebody is ranked, by criterion, the weightiest first. Higher is better."""


def in_order(ranks: Sequence[Rank]) -> list[tuple[int, int]]:
    """Each rank's place and index, the best first. Equal ranks share a place."""
    keys = [tuple(rank.values()) for rank in ranks]
    first_place: dict[tuple[float, ...], int] = {}
    order = sorted(range(len(keys)), key=keys.__getitem__, reverse=True)
    return [(first_place.setdefault(keys[index], place), index) for place, index in enumerate(order, 1)]


def broken_by(higher: Rank, lower: Rank, main: str) -> str | None:
    """The criterion that separates two who are level up to and including the main one, if any does."""
    criteria = list(higher)
    differing = next((criterion for criterion in criteria if higher[criterion] != lower[criterion]), None)
    return differing if differing and criteria.index(differing) > criteria.index(main) else None


def share_beaten(place: int, places: Sequence[int]) -> int:
    """The percentage of the others that a place beats, with ties as half. It averages 50 at any table."""
    beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
    return round(100 * beaten / max(len(places) - 1, 1))
