"""A flick's chance of reaching an orbit, estimated from the distance alone."""

from engine.ascending.board_queries import Position
from engine.ascending.mat import distance
from engine.ascending.physics import Point
from engine.ascending.state import Ship


class FlightOdds:
    """Chances for one table. Each list holds one for every place, and 1 for the orbit that the ship is in."""

    def __init__(self, pos: Position) -> None:
        self._centres = pos.mat.centres
        self._tremor = pos.pack.tremor.scale[pos.board.tremor]
        self._known: dict[tuple[Point, int], list[float]] = {}

    def over(self, way: float, steady_hand: int) -> float:
        tremor = self._tremor * max(1 - steady_hand / 100, 0.1)
        return min(max(1.03 - (0.4 + 0.6 * tremor) * way / 630, 0.05), 0.97)

    def _from_point(self, point: Point, steady_hand: int) -> list[float]:
        if (point, steady_hand) not in self._known:
            ways = [distance(point, centre) for centre in self._centres]
            self._known[point, steady_hand] = [self.over(way, steady_hand) if way else 1.0 for way in ways]
        return self._known[point, steady_hand]

    def of_place(self, place: int, steady_hand: int) -> list[float]:
        return self._from_point(self._centres[place], steady_hand)

    def of_ship(self, ship: Ship, steady_hand: int) -> list[float]:
        return self._from_point(ship.at if ship.orbit is None else self._centres[ship.orbit], steady_hand)
