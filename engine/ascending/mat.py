"""The mat's geometry, in millimetres: x runs right, y runs down, and bearings run clockwise from up.

Quadrants A to D run clockwise from the top left. Each has seven places: its corner (0) and six sites.
"""

from functools import lru_cache
from math import atan2, cos, degrees, radians, sin, sqrt

from engine.ascending.pack import MatPlan
from engine.ascending.physics import Physics, Point

QUADRANTS = "ABCD"
PER_QUADRANT = 7
LABELS = tuple(f"{letter}{site}" for letter in QUADRANTS for site in range(PER_QUADRANT))
"""Each place's name. A0 is the top left corner, and A6, B6, C6 and D6 are the middle of the mat."""

MIDDLE = tuple(range(PER_QUADRANT - 1, len(LABELS), PER_QUADRANT))

SPOTS = range(1, 13)
"""Where a ship can be put in an orbit, as the hours of a clock face."""

MIN_POWER, MAX_POWER = 1, 100

# Rounding hides the last bits, in which the machines' sines differ.
_HEADINGS = tuple((round(sin(radians(n / 10)), 12), round(-cos(radians(n / 10)), 12)) for n in range(3600))
_SPOTS_BY_HALF_HOUR = [
    tuple(sorted(SPOTS, key=lambda hour: abs((hour - half / 2 - 0.25 + 6) % 12 - 6))) for half in range(24)
]


def heading(bearing: float) -> Point:
    """The unit vector of a bearing, to the nearest tenth of a degree."""
    return _HEADINGS[round(bearing * 10) % 3600]


def bearing_to(start: Point, end: Point) -> float:
    return round(degrees(atan2(end[0] - start[0], start[1] - end[1])) * 10) % 3600 / 10


def distance(a: Point, b: Point) -> float:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return sqrt(dx * dx + dy * dy)


def along(start: Point, bearing: float, way: float) -> Point:
    ux, uy = heading(bearing)
    return start[0] + ux * way, start[1] + uy * way


def place_named(label: str) -> int:
    return LABELS.index(label.upper())


def quadrant(place: int) -> int:
    return place // PER_QUADRANT


def corner(of_quadrant: int) -> int:
    return of_quadrant * PER_QUADRANT


class Mat:
    def __init__(self, plan: MatPlan) -> None:
        self.plan = plan
        self.size = plan.size
        self.place_radius = plan.planet / 2
        self.ship_radius = plan.ship / 2
        self.ring_radius = self.place_radius + plan.ring
        self.orbit_reach = self.ring_radius + self.ship_radius
        """A ship is in a place's orbit if their centres are at most this far apart."""

        self.spot_radius = self.ring_radius + self.ship_radius / 5
        self.physics = Physics(
            plan.size, self.place_radius, self.ship_radius, plan.friction, plan.place_bounce, plan.ship_bounce
        )
        self.centres: list[Point] = []
        turned = [plan.corner, *plan.sites]
        for _ in QUADRANTS:
            self.centres += turned
            turned = [(plan.size - y, x) for x, y in turned]
        self.spots = [
            {hour: along(centre, hour * 30, self.spot_radius) for hour in SPOTS} for centre in self.centres
        ]
        self.apart = [[distance(a, b) for b in self.centres] for a in self.centres]
        self.nearest = [sorted(range(len(row)), key=row.__getitem__)[1:] for row in self.apart]
        """For each place, the others from near to far."""

    def spots_facing(self, place: int, point: Point | None) -> tuple[int, ...]:
        """An orbit's spots from best to worst for setting off to a point, or else to the mat's middle."""
        bearing = bearing_to(self.centres[place], point or (self.size / 2, self.size / 2))
        return _SPOTS_BY_HALF_HOUR[int(bearing // 15)]

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.size and 0 <= point[1] <= self.size

    def way(self, power: float) -> float:
        """How far a flick slides if it meets nothing."""
        return power * self.plan.full_power / MAX_POWER

    def cruise_way(self, power: float) -> float:
        """How far a ship gets at sublight."""
        return self.plan.long_range * power / MAX_POWER

    def power(self, way: float) -> float:
        return min(max(round(way * MAX_POWER / self.plan.full_power, 1), float(MIN_POWER)), float(MAX_POWER))


@lru_cache(maxsize=16)
def mat_of(plan: MatPlan) -> Mat:
    return Mat(plan)
