"""The hand's tremor: how far a flick strays from its aim."""

from functools import cache
from math import sqrt
from typing import NamedTuple

from engine.ascending.board_queries import Position
from engine.ascending.mat import MAX_POWER
from engine.ascending.state import GUARDIANS, Ship
from engine.dice import Dice

Slip = tuple[float, float]
"""The errors in bearing and in power, each from -1 to 1."""

_MAX_STEADY_HAND = 90


class Scatter(NamedTuple):
    """The most that a flick can be off, either way."""

    degrees: float
    power: float

    def shake(self, bearing: float, power: float, slip: Slip) -> tuple[float, float]:
        return (bearing + self.degrees * slip[0]) % 360, max(power + self.power * slip[1], 0.0)


def scatter(pos: Position, ship: Ship, power: float) -> Scatter:
    tremor = pos.pack.tremor
    calm = min(pos.ship_perk(ship, "steady-hand"), _MAX_STEADY_HAND)
    scale = tremor.scale[pos.board.tremor] * (100 - calm) / 100
    if pos.board.by_eye and ship.owner != GUARDIANS:
        scale *= tremor.by_eye
    share = power / MAX_POWER
    return Scatter(
        scale * (tremor.bearing + tremor.bearing_growth * share), scale * tremor.power * sqrt(share)
    )


def _triangular(fraction: float) -> float:
    return sqrt(2 * fraction) - 1 if fraction < 0.5 else 1 - sqrt(2 * (1 - fraction))


def draw_slip(dice: Dice) -> Slip:
    return _triangular(dice.fraction()), _triangular(dice.fraction())


@cache
def typical_slips(count: int) -> tuple[Slip, ...]:
    """Equally likely slips that cover the whole scatter evenly, for estimates that need no dice.

    They form a golden-ratio lattice, which is at its best when `count` is a Fibonacci number.
    """
    stride, middle = round(count * 0.618), count // 2
    return tuple(
        (
            _triangular((n + 0.5) / count),
            _triangular((((n - middle) * stride + middle) % count + 0.5) / count),
        )
        for n in range(count)
    )
