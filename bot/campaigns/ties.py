"""Ranking by several criteria in turn, and saying which one broke a tie."""

from collections.abc import Mapping, Sequence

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
