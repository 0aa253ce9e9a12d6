"""Seeded random numbers that cannot be guessed without the seed and are the same on every machine."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

Draw = tuple[int, int]
"""How many results were possible, and which one came up, counted from 0."""

_FLOAT_STEPS = 2**53


class Dice:
    """Draw number `n` among `k` results is HMAC-SHA256(seed, n) modulo `k`."""

    def __init__(self, seed: str, drawn: int = 0) -> None:
        self._key = seed.encode()
        self.drawn = drawn
        self.draws: list[Draw] = []

    def below(self, limit: int) -> int:
        # 256 bits against a limit of at most 53 leave no bias that could be measured.
        result = int.from_bytes(hmac.digest(self._key, b"%d" % self.drawn, "sha256")) % limit
        self.drawn += 1
        self.draws.append((limit, result))
        return result

    def roll(self) -> int:
        return self.below(6) + 1

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(_FLOAT_STEPS) / _FLOAT_STEPS

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile


def fingerprint(seed: str) -> str:
    """The seed's hash, published before play to prove afterwards that the seed was not changed."""
    return hashlib.sha256(seed.encode()).hexdigest()
