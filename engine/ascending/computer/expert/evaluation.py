"""Estimates the margin by which a seat will win: its lead in VP now, plus its weighted features."""

from collections import defaultdict
from math import sqrt
from operator import mul

import msgspec

from engine.ascending.board_queries import Position
from engine.ascending.computer.expert.empire_features import Empire, Features, discounted
from engine.ascending.computer.expert.fitted_weights import WEIGHTS, FittedWeights
from engine.ascending.computer.expert.fleet_features import Fleet
from engine.ascending.computer.expert.flight_odds import FlightOdds
from engine.ascending.pack import Colour
from engine.moves import Seat

STAGES = (0.0, 3.0, 12.0)
"""A feature has a weight for each of these stages of a game, given as the VP in the pool for each seat."""

_TURNS_A_VP = 2.0
"""About how many turns a seat gets for each VP of its share of the pool."""

_SOON, _LATER = 0.5, 0.8
"""Two discounts for each turn that a technology is away."""


def stage(pos: Position) -> float:
    """The VP in the pool for each seat, or fewer if the galaxy will be settled before they are taken."""
    board = pos.board
    if board.ending:
        return 0.0
    left = board.pool if "pool" in pos.mode.endings else STAGES[-1] * len(board.players)
    if "settled" in pos.mode.endings:
        free = sum(here.owner is None and (here.kind == "unknown" or here.habitable) for here in pos.places)
        left = min(left, 3 * free + 1)
    return min(left / len(board.players), STAGES[-1])


def stage_shares(at: float) -> list[float]:
    """How much the weight of each of the `STAGES` counts at a stage between them."""
    last, middle, early = STAGES
    if at <= middle:
        share = (at - last) / (middle - last)
        return [1 - share, share, 0.0]
    share = (at - middle) / (early - middle)
    return [0.0, 1 - share, share]


def uncertainty(pos: Position) -> float:
    """How far, in VP, the final margin tends to stray from the estimate."""
    return 2.0 if pos.board.over else sqrt(9 + 7 * stage(pos))


class Evaluator:
    """Judges positions at the start of a turn, all from one table."""

    def __init__(self, pos: Position, weights: FittedWeights | None = None) -> None:
        self.odds = FlightOdds(pos)
        self._fitted = weights or WEIGHTS[pos.board.mode]
        self._weights: dict[float, dict[str, float]] = {}
        self._empires: dict[bytes, Empire] = {}
        cards = (pos.rules.technologies[key] for key in pos.board.technologies)
        self._technologies = {(card.colour, card.level): card.effects for card in cards}

    def margin(self, pos: Position, seat: Seat) -> float:
        """The seat's expected final score, less the mean of its opponents'."""
        values = [score + to_come for score, to_come in self.outlooks(pos)]
        return values[seat] - (sum(values) - values[seat]) / (len(values) - 1)

    def outlooks(self, pos: Position) -> list[tuple[int, float]]:
        """Each seat's score, and what its features are worth."""
        if pos.board.sheets is not None:
            return [(sum(sheet.values()), 0.0) for sheet in pos.board.sheets]
        at = stage(pos)
        weight = self._weights_at(at).__getitem__
        return [
            (score, sum(map(mul, map(weight, features), features.values())))
            for score, features in self.describe(pos, at)
        ]

    def _weights_at(self, at: float) -> dict[str, float]:
        if at not in self._weights:
            a, b, c = stage_shares(at)
            blended = {name: a * x + b * y + c * z for name, (x, y, z) in self._fitted.items()}
            self._weights[at] = defaultdict(float, blended)
        return self._weights[at]

    def _empire(self, pos: Position, seat: Seat) -> Empire:
        """The seat's empire, which most of the positions in a search have in common."""
        board = pos.board
        player, owned = board.players[seat], [(n, p) for n, p in enumerate(pos.places) if p.owner == seat]
        orbits = {ship.orbit for ship in board.ships if ship.owner != seat}
        blockaded = [n for n, _ in owned if n in orbits and pos.blockaded(n, seat)]
        key = msgspec.msgpack.encode(
            (player, owned, blockaded, board.missions, [p.levels for p in board.players])
        )
        if key not in self._empires:
            self._empires[key] = Empire(pos, seat, set(blockaded), self._technologies)
        return self._empires[key]

    def describe(self, pos: Position, at: float) -> list[tuple[int, Features]]:
        """Each seat's score and features at this stage. A seat that will not move again has no features."""
        board, seats, mover = pos.board, len(pos.board.players), pos.seat
        empires = [self._empire(pos, seat) for seat in range(seats)]
        turns = min(board.turns_left + 1, seats) if board.ending else seats
        in_order = [empires[(mover + wait) % seats] for wait in range(turns)]
        race = _Race(pos, in_order, 1 + _TURNS_A_VP * at)
        described: list[tuple[int, Features]] = [(empire.score, defaultdict(float)) for empire in empires]
        for empire in in_order:
            found, gains = described[empire.seat][1], [0.0, 0.0, *empire.gains]
            found.update(empire.features)
            race.describe(empire, found, gains)
            fleet = Fleet(pos, empire, self.odds)
            fleet.describe(found, gains)
            _next_turn(found, gains, fleet.raids(empires), "moving" if empire.seat == mover else "waiting")
        return described


class _Race:
    """Who would be first to each technology whose VP are still to be had."""

    def __init__(self, pos: Position, in_order: list[Empire], turns_left: float) -> None:
        self._turns_left = turns_left
        self._taken: dict[Colour, int] = defaultdict(int)
        for player in pos.board.players:
            for colour, level in player.levels.items():
                self._taken[colour] = max(self._taken[colour], level)
        self._first: dict[tuple[Colour, int], tuple[float, Seat]] = {}
        for empire in in_order:
            for colour, level, turns in empire.levels:
                if (colour, level) not in self._first or turns < self._first[colour, level][0] - 0.5:
                    self._first[colour, level] = turns, empire.seat

    def describe(self, empire: Empire, found: Features, gains: list[float]) -> None:
        for colour, level, turns in empire.levels:
            if level > self._taken[colour] and turns <= self._turns_left:
                ahead = self._first[colour, level][1] == empire.seat
                found["research-soon-vp" if ahead else "research-behind-soon-vp"] += level * discounted(
                    _SOON, turns - 1
                )
                found["research-later-vp" if ahead else "research-behind-later-vp"] += level * discounted(
                    _LATER, turns - 1
                )
                if turns == 1:
                    gains.append(level)


def _next_turn(found: Features, gains: list[float], raids: list[float], role: str) -> None:
    """Adds the best that a seat could do in its next turn, which counts differently if that turn is now."""
    gains.sort()
    raids = sorted([0.0, 0.0, *raids])
    found[role] = 1
    found[f"{role} best-vp"] = gains[-1]
    found[f"{role} second-vp"] = gains[-2]
    found[f"{role} best-raid"] = raids[-1]
    found[f"{role} second-raid"] = raids[-2]
    found[f"{role} best-of-both"] = max(gains[-1], raids[-1] * 0.7)
