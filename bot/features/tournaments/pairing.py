"""Seating one round: by standing, with as few repeat meetings as a bounded search can find.

Matching libraries pair two at a time. Tables of three or more have no exact method that is fast, so one
local search serves every size.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations

from bot.features.tournaments.store import BYE, Pairing

MOST_SWAPS = 600
"""The budget of the search. It stops sooner once nobody meets twice."""

_SWAPS_KEPT = 7
"""For this many swaps an entrant who has been moved stays put, which leads the search out of a dead end."""


def table_sizes(entrants: int, most: int) -> list[int]:
    """As few tables as hold everybody, the larger ones first. Only at tables of two can one be left over."""
    if most == 2:
        return [2] * (entrants // 2)
    size, larger = divmod(entrants, tables := -(-entrants // most))
    return [size + 1] * larger + [size] * (tables - larger)


def seat_round(
    ranked: Sequence[int], most: int, earlier: Sequence[Pairing]
) -> tuple[list[list[int]], int | None]:
    """The tables for these entrants, given best first, each in the order of play, and who has a bye."""
    sizes, bye = table_sizes(len(ranked), most), None
    if sum(sizes) < len(ranked):
        byes = Counter(pairing.user_id for pairing in earlier if pairing.number == BYE)
        bye = min(reversed(ranked), key=byes.__getitem__)
    playing = [user_id for user_id in ranked if user_id != bye]
    past: dict[tuple[int, int], list[int]] = {}
    for pairing in (pairing for pairing in earlier if pairing.number != BYE):
        past.setdefault((pairing.round, pairing.number), []).append(pairing.user_id)
    met = Counter(frozenset(pair) for table in past.values() for pair in combinations(table, 2))
    meetings = [[met[frozenset((one, other))] for other in playing] for one in playing]
    tables = _Search(meetings, sizes).run()
    return [_order_of_play([playing[index] for index in table], list(past.values())) for table in tables], bye


def _order_of_play(table: Sequence[int], past: Sequence[Sequence[int]]) -> list[int]:
    """Whoever has gone first least often goes first, and then those who have sat furthest back."""

    def lateness(user_id: int) -> float:
        return sum(other.index(user_id) / (len(other) - 1) - 0.5 for other in past if user_id in other)

    by_lateness = sorted(table, key=lateness)[::-1]
    first = min(by_lateness, key=lambda user_id: sum(other[0] == user_id for other in past))
    return [first, *(user_id for user_id in by_lateness if user_id != first)]


class _Search:
    """A tabu search over swaps of two entrants, who are numbered by their standing."""

    def __init__(self, meetings: list[list[int]], sizes: Sequence[int]) -> None:
        self._meetings = meetings
        self._tables = [
            list(range(end - size, end)) for size, end in zip(sizes, accumulate(sizes), strict=True)
        ]
        self._at = [number for number, table in enumerate(self._tables) for _ in table]
        self._deserved = list(self._at)
        """Each entrant's table by standing alone."""

    def run(self) -> list[list[int]]:
        chance, everybody = random.Random(0), range(len(self._at))
        repeats = sum(self._repeats(one, self._at[one]) for one in everybody) // 2
        fewest, best, moved_at = repeats, list(self._at), [-_SWAPS_KEPT] * len(self._at)
        for step in range(MOST_SWAPS if len(self._tables) > 1 else 0):
            if not fewest:
                break
            one = chance.choice([one for one in everybody if self._repeats(one, self._at[one])])
            others = [other for other in everybody if self._at[other] != self._at[one]]
            free = [other for other in others if step - moved_at[other] >= chance.randint(1, _SWAPS_KEPT)]
            other = min(free or others, key=lambda other: self._change(one, other))
            repeats += self._change(one, other)[0]
            self._swap(one, other)
            moved_at[one] = moved_at[other] = step
            if repeats < fewest:
                fewest, best = repeats, list(self._at)
        self._at = best
        self._tables = [
            [one for one in everybody if best[one] == number] for number in range(len(self._tables))
        ]
        self._improve()
        return sorted(map(sorted, self._tables))

    def _improve(self) -> None:
        """Makes every swap that lessens repeats, or that adds none and follows the standings better."""
        improved = True
        while improved:
            improved = False
            for one, other in combinations(range(len(self._at)), 2):
                if self._at[one] != self._at[other] and self._change(one, other) < (0, 0):
                    self._swap(one, other)
                    improved = True

    def _repeats(self, entrant: int, table: int) -> int:
        met = self._meetings[entrant]
        return sum([met[other] for other in self._tables[table]])

    def _change(self, one: int, other: int) -> tuple[int, int]:
        """By how much a swap would change the repeat meetings, and the distance from the standings."""
        here, there = self._at[one], self._at[other]
        before = self._repeats(one, here) + self._repeats(other, there)
        after = self._repeats(one, there) + self._repeats(other, here) - 2 * self._meetings[one][other]
        # The change in the summed squares of each one's distance from their deserved table.
        return after - before, 2 * (here - there) * (self._deserved[one] - self._deserved[other])

    def _swap(self, one: int, other: int) -> None:
        here, there = self._tables[self._at[one]], self._tables[self._at[other]]
        here[here.index(one)], there[there.index(other)] = other, one
        self._at[one], self._at[other] = self._at[other], self._at[one]
