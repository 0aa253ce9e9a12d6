"""The steps that a plan may take next: listed moves, and sorties of one or more ships to one target."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.ascending import action_costs, aiming, attacks, building, legal_moves
from engine.ascending import actions as act
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.computer.expert.flight_odds import FlightOdds
from engine.ascending.computer.move_values import move_worth
from engine.ascending.computer.place_values import PlaceValues
from engine.ascending.computer.skills import WEIGHTS
from engine.ascending.mat import MIN_POWER, distance
from engine.ascending.state import GUARDIANS, Ship

_LEAST_CHANCE = 0.3
_SHIP_TARGET_ODDS = 0.85
"""How much less likely a flick is to hit a ship, or get it in range, than to reach an orbit as far away."""

Errand = Literal["explore", "settle", "reinforce", "besiege", "shortcut"]
_NEAREST: dict[Errand, int] = {"explore": 3, "settle": 3, "reinforce": 2, "besiege": 1, "shortcut": 1}
"""How many places of each kind are considered for a visit."""


class Step(NamedTuple):
    moves: tuple[act.AnyAction, ...]
    chances: tuple[float, ...] = ()
    """In a sortie, which is made of flicks alone, the chance of each."""

    promise: float = 0.7
    """The gain that the step is supposed to have until the search has tried it."""

    @property
    def purpose(self) -> object:
        """What the step is for, which is the same at any point of a turn and whichever ships it uses."""
        first = self.moves[0]
        if isinstance(first, act.Flick):
            return first.intent, first.target, first.land, len(self.moves)
        return self.moves

    @property
    def kind(self) -> object:
        """The type of the first move, or the relic that it uses."""
        first = self.moves[0]
        return first.relic if isinstance(first, act.UseRelic) else type(first)


def listed_steps(pos: Position) -> Iterator[Step]:
    """The listed moves, without those that hardly ever help."""
    for move in (*legal_moves.steps_open(pos), *aiming.repositionings(pos)):
        if isinstance(move, act.Launch):
            yield from _launches(pos, move)
        elif not isinstance(move, act.Recall) or not pos.player.troops:
            yield Step((move,))


def likeliest(pos: Position, listed: list[Step], most: int) -> Iterator[Step]:
    """At most so many steps of each kind. Where there are more, the rule of thumb of `hard` picks them."""
    kinds: dict[object, list[Step]] = {}
    for step in listed:
        kinds.setdefault(step.kind, []).append(step)
    values = PlaceValues(pos, WEIGHTS["hard"], {})
    for steps in kinds.values():
        if len(steps) > most:
            steps.sort(key=lambda step: -move_worth(values, step.moves[0]).value)
        yield from steps[:most]


def _launches(pos: Position, launch: act.Launch) -> Iterator[Step]:
    """Launches that guard a planet against enemy ships nearby, or that make up the price of a starbase."""
    n, reserve = launch.place, pos.reserve()
    here = pos.places[n]
    if launch.ship != reserve[0] or not here.habitable:
        return
    present = len(pos.orbiting(n, pos.seat))
    for key, blueprint in pos.rules.buildings.items():
        lacking = building.ships_due(pos, blueprint) - present
        if key not in here.buildings and 0 < lacking <= min(here.troops, len(reserve)):
            yield Step(tuple(act.Launch(n, ship) for ship in reserve[:lacking]))
    near = 3 * pos.mat.plan.short_range
    enemies = (ship for ship in pos.board.ships if ship.owner != pos.seat)
    if here.buildings and any(distance(ship.at, pos.mat.centres[n]) < near for ship in enemies):
        yield Step((launch,))


class _Flight(NamedTuple):
    chance: float
    shooter: Shooter


def _flights(rows: list[tuple[list[float], Shooter]], place: int) -> list[_Flight]:
    """The ships that are near enough to an orbit, the likeliest to get there first."""
    flights = [_Flight(row[place], shooter) for row, shooter in rows if _LEAST_CHANCE <= row[place] < 1]
    return sorted(flights, key=lambda flight: -flight.chance)


def _sortie(pos: Position, flights: list[_Flight], target: Target, *, land: bool = False) -> Step:
    """A step in which each of these ships flies. Those that are launched are the strongest in supply."""
    reserve = iter(pos.reserve() if any(shooter.launch is not None for _, shooter in flights) else ())
    moves = tuple(
        act.Flick(ship.id if launch is None else next(reserve), 0, MIN_POWER, launch, None, land, *target)
        for _, (ship, launch) in flights
    )
    return Step(moves, tuple(flight.chance for flight in flights))


def _squadron(pos: Position, flights: list[_Flight], lacking: int) -> list[_Flight]:
    """The nearest ships that bring so much attack, or none if one Move cannot bring it."""
    waiting = [pos.pack.hulls[pos.player.reserve[ship]].attack for ship in pos.reserve()]
    most = action_costs.steps_left(pos, "move") + action_costs.boosts_left(pos, "move")
    chosen: list[_Flight] = []
    for flight in flights:
        ship, launch = flight.shooter
        for _ in range(1 if launch is None else min(pos.places[launch].troops, len(waiting))):
            attack = pos.hull(ship).attack if launch is None else waiting.pop(0)
            chosen.append(flight)
            lacking -= attack
            if lacking <= 0:
                return chosen if len(chosen) <= max(most, 1) else []
    return []


def _raid(pos: Position, n: int, flights: list[_Flight]) -> Iterator[Step]:
    """The sortie that brings enough ships to take a planet, if the turn has the steps for it."""
    lacking = pos.defence(n) + 1 - attacks.strength(pos, n, pos.orbiting(n, pos.seat))
    if lacking > 0 and (squadron := _squadron(pos, flights, lacking)):
        yield _sortie(pos, squadron, Target("orbit", n))._replace(promise=2.0 * attacks.reward(pos, n))


def _visits(pos: Position, n: int, flights: list[_Flight]) -> Iterator[Step]:
    """The nearest ship's flight to a place, and that of a ship which leaves no planet short of a troop."""
    here, target = pos.places[n], Target("orbit", n)
    lands = (here.kind == "unknown" or here.habitable) and not attacks.can_fall(pos, n)
    lands = lands and not pos.contested(n, pos.seat)
    yield _sortie(pos, flights[:1], target, land=lands)
    if not lands:
        return
    spare = next((f for f in flights if f.shooter.launch is None or _can_spare(pos, f.shooter.launch)), None)
    if spare and spare is not flights[0]:
        yield _sortie(pos, [spare], target, land=True)
    present = len(pos.orbiting(n, pos.seat))
    for key, blueprint in pos.rules.buildings.items() if here.habitable and present else ():
        if key not in here.buildings and building.ships_due(pos, blueprint) == present + 1:
            yield _sortie(pos, flights[:1], target)


def _can_spare(pos: Position, n: int) -> bool:
    here = pos.places[n]
    return here.troops > 1 or bool(here.buildings) or not here.habitable


def _errand(pos: Position, n: int) -> Errand | None:
    here = pos.places[n]
    if here.kind in ("gate", "homeworld"):
        return None
    if attacks.can_fall(pos, n):
        return "besiege"
    if here.kind == "unknown":
        return "explore"
    if not here.habitable:
        return "shortcut"
    return "settle" if here.owner is None else "reinforce"


def _to_enemy(pos: Position, enemy: Ship, shooters: list[Shooter], odds: FlightOdds) -> Iterator[Step]:
    """A ram of an enemy ship in an orbit, and the sortie that would shoot one down."""
    steady, flights, in_range = pos.perk(pos.seat, "steady-hand"), [], []
    for shooter in shooters:
        chance = odds.over(distance(aiming.origin(pos, shooter), enemy.at), steady) * _SHIP_TARGET_ODDS
        if shooter.launch is None and pos.in_range(shooter.ship, enemy.at):
            in_range.append(shooter)
        if chance >= 1.5 * _LEAST_CHANCE:
            flights.append(_Flight(chance, shooter))
    flights.sort(key=lambda flight: -flight.chance)
    if flights and enemy.owner != GUARDIANS and enemy.orbit is not None:
        yield _sortie(pos, flights[:1], Target("ram", enemy.id))
    lacking = pos.defence(enemy.id) + 1 - attacks.strength(pos, enemy.id, [ship for ship, _ in in_range])
    others = [flight for flight in flights if flight.shooter not in in_range]
    if lacking > 0 and (squadron := _squadron(pos, others, lacking)):
        yield _sortie(pos, squadron, Target("range", enemy.id))


def sorties(pos: Position, odds: FlightOdds) -> Iterator[Step]:
    """Every raid and fight within reach, and visits to the nearest few places of each kind."""
    strongest = pos.reserve()[:1] if action_costs.is_open(pos, "move") else []
    shooters = [s for s in aiming.shooters(pos) if s.launch is None or s.ship.id in strongest]
    if not shooters:
        return
    steady = pos.perk(pos.seat, "steady-hand")
    rows = [(odds.of_ship(shooter.ship, steady), shooter) for shooter in shooters]
    best = [max(column) for column in zip(*([c * (c < 1) for c in row] for row, _ in rows), strict=True)]
    wanted = dict(_NEAREST)
    for n in sorted((n for n, _, _ in pos.discs if best[n] >= _LEAST_CHANCE), key=lambda n: -best[n]):
        errand = _errand(pos, n)
        if errand == "besiege" and (raids := [*_raid(pos, n, _flights(rows, n))]):
            yield from raids
        elif errand and wanted[errand]:
            wanted[errand] -= 1
            yield from _visits(pos, n, _flights(rows, n))
    for enemy in pos.board.ships:
        if enemy.owner != pos.seat:
            yield from _to_enemy(pos, enemy, shooters, odds)
