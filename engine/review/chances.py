"""Turns the figures of `expert`'s evaluation into chances of winning."""

from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from typing import NamedTuple

Curves = Mapping[str, Sequence[float]]
"""For each kind of position, a weight for each term. tests/benchmarks/review_fit.py fits them."""


class Standing(NamedTuple):
    """How the seats stand in a game that is not over."""

    curve: str
    terms: list[list[float]]
    """Each seat's figures. A lone seat plays against the game, whose figures are all zero."""

    def chances(self, curves: Curves) -> list[float]:
        """Each seat's chance of winning, by multinomial logistic regression."""
        strengths = [sum(map(mul, curves[self.curve], terms)) for terms in self.terms]
        field = strengths if len(strengths) > 1 else [*strengths, 0.0]
        odds = [exp(strength - max(field)) for strength in field]
        return [own / sum(odds) for own in odds[: len(strengths)]]
