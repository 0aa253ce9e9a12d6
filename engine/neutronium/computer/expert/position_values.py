"""How good a position is for each seat: its features, by their fitted weights, against its rivals'."""

from abc import ABC, abstractmethod
from operator import mul
from typing import Generic, TypeVar

from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium import scoring
from engine.neutronium.board import CORE
from engine.neutronium.computer.expert import points_features, race_features
from engine.neutronium.computer.expert.fitted_weights import WEIGHTS
from engine.neutronium.computer.expert.hand_summary import HandSummaries
from engine.neutronium.computer.expert.move_forecasts import Position
from engine.neutronium.pack import Pack
from engine.neutronium.state import Holding, Universe

EstateT = TypeVar("EstateT")

GOAL_STAKE = 50
"""What the level's goal is worth, in cards' prices, beside any lead in Nn, where goals rank first."""


def stage_of(universe: Universe) -> str:
    """Which weights apply. On the small board, or without colonies, far fewer Nn are at stake."""
    if universe.allows("mega-structure"):
        return "race"
    return "points" if universe.large and universe.allows("colonies") else "small-points"


class PositionValues(ABC, Generic[EstateT]):
    """Rates the positions that can follow from one, which is the `root`."""

    def __init__(self, pack: Pack, root: Position) -> None:
        self.pack, self.root, self.seats = pack, root, range(len(root.universe.players))
        self._weights = list(WEIGHTS[stage_of(root.universe)].values())
        self._hands = HandSummaries(pack, root.universe)
        self._estates: dict[tuple[object, ...], tuple[dict[str, Holding], list[EstateT]]] = {}
        self._scores: dict[tuple[object, ...], float] = {}

    def value(self, position: Position, seat: Seat) -> float:
        """The seat's score less its rivals', of whom the strongest counts most."""
        scores = self.scores(position)
        own = scores.pop(seat)
        return own - (max(scores) + sum(scores) / len(scores)) / 2

    def scores(self, position: Position) -> list[float]:
        universe, estates = self._settled(position.universe)
        scores = []
        for seat, player in enumerate(universe.players):
            # Most moves change one seat alone. The key holds whatever a forecast can change.
            key = (
                seat, estates[seat], position.draws_left, player.nn, player.np, player.cards, player.army,
                player.conquests, len(player.used), *universe.ports.values(), *position.hands[seat],
            )  # fmt: skip
            if (score := self._scores.get(key)) is None:
                score = self._scores[key] = self._score(position, universe, seat, estates[seat])
            scores.append(score)
        return scores

    def features(self, position: Position) -> list[dict[str, float]]:
        universe, estates = self._settled(position.universe)
        return [self._features(position, universe, seat, estates[seat]) for seat in self.seats]

    def _settled(self, universe: Universe) -> tuple[Universe, list[EstateT]]:
        """The universe with every capture under way completed, and each seat's estate in it."""
        holdings, captures = universe.holdings, [player.capture for player in universe.players]
        key = (id(holdings), *[capture and capture.territory for capture in captures])
        for seat, capture in enumerate(captures):
            if capture and capture.territory in holdings:
                universe = with_capture_completed(universe, seat)
        if key not in self._estates:
            # Keeping the holdings keeps their id from being used again.
            self._estates[key] = holdings, [self._estate(universe, seat) for seat in self.seats]
        return universe, self._estates[key][1]

    def _score(self, position: Position, universe: Universe, seat: Seat, estate: EstateT) -> float:
        features = self._features(position, universe, seat, estate)
        total: float = sum(map(mul, features.values(), self._weights))
        return total

    @abstractmethod
    def _estate(self, universe: Universe, seat: Seat) -> EstateT: ...

    @abstractmethod
    def _features(
        self, position: Position, universe: Universe, seat: Seat, estate: EstateT
    ) -> dict[str, float]: ...


def with_capture_completed(universe: Universe, seat: Seat) -> Universe:
    players = universe.players[:]
    capture = players[seat].capture
    assert capture is not None
    players[seat] = replace(players[seat], capture=None, conquests=players[seat].conquests + 1)
    taken = replace(universe.holdings[capture.territory], owner=seat, bought=False)
    return replace(universe, players=players, holdings=universe.holdings | {capture.territory: taken})


class PointsValues(PositionValues[points_features.Estate]):
    """Before the last level a score is in Nn: those expected at its end, and a stake for its goal."""

    def __init__(self, pack: Pack, root: Position) -> None:
        super().__init__(pack, root)
        universe = root.universe
        self._deposits = sum([pack.territories[tile].deposit for tile in universe.grid.tiles if tile != CORE])
        self._stake = 0.0
        if universe.options.richest_wins:
            self._stake = scoring.goal_prize(pack, universe.options, universe.level)
        else:
            nn = self.scores(root)
            self._scores.clear()
            self._stake = GOAL_STAKE * pack.money.card + 2 * (max(nn) - min(nn))

    def _score(
        self, position: Position, universe: Universe, seat: Seat, estate: points_features.Estate
    ) -> float:
        nn = super()._score(position, universe, seat, estate)
        if not self._stake:
            return nn
        draws = position.draws_left / len(self.seats)
        return nn + self._stake * points_features.goal_chance(self.pack, universe, seat, estate, nn, draws)

    def outlooks(self, position: Position) -> list[tuple[float, float]]:
        """For each seat: the Nn expected at the level's end, and its chance of the goal."""
        universe, estates = self._settled(position.universe)
        draws, found = position.draws_left / len(self.seats), []
        for seat, estate in enumerate(estates):
            nn = super()._score(position, universe, seat, estate)
            found.append((nn, points_features.goal_chance(self.pack, universe, seat, estate, nn, draws)))
        return found

    def _estate(self, universe: Universe, seat: Seat) -> points_features.Estate:
        return points_features.estate(self.pack, universe, seat)

    def _features(
        self, position: Position, universe: Universe, seat: Seat, estate: points_features.Estate
    ) -> dict[str, float]:
        hand = self._hands.of(position.hands[seat], universe.players[seat].cards)
        draws, deposits = position.draws_left / len(self.seats), self._deposits - len(universe.ports)
        return points_features.features(self.pack, universe, seat, estate, hand, draws, deposits)


class RaceValues(PositionValues[race_features.Estate]):
    """In the last level the difference of two scores is the log of the odds on winning."""

    def _estate(self, universe: Universe, seat: Seat) -> race_features.Estate:
        return race_features.estate(self.pack, universe, seat)

    def _features(
        self, position: Position, universe: Universe, seat: Seat, estate: race_features.Estate
    ) -> dict[str, float]:
        hand = self._hands.of(position.hands[seat], universe.players[seat].cards)
        draws = position.draws_left / len(self.seats)
        return race_features.features(self.pack, universe, seat, estate, hand, draws)


def values_for(pack: Pack, root: Position) -> PointsValues | RaceValues:
    return (RaceValues if root.universe.allows("mega-structure") else PointsValues)(pack, root)
