"""Choosing a shot: every target is weighed by rule of thumb, and the best few are tried in the solver."""

from typing import NamedTuple

import msgspec

from engine.ascending import action_costs, aiming, tremor
from engine.ascending.actions import Cruise, Flick
from engine.ascending.aiming import Shooter, Target
from engine.ascending.computer.place_values import PlaceValues
from engine.ascending.computer.reasons import Worth
from engine.ascending.computer.skills import Eye
from engine.ascending.mat import MAX_POWER, MIN_POWER, distance
from engine.ascending.state import GUARDIANS
from engine.dice import Dice

_LANDING_REASONS = ("explore", "settle", "reinforce")
_BLOCKED = 0.3
_RAM_ODDS = 1.1
_RANGE_ODDS = 0.9
_OPTIMISM = 1.2
"""A trial can turn out this much better than the rule of thumb."""


class Candidate(NamedTuple):
    value: float
    shooter: Shooter
    target: Target
    gain: Worth
    price: float
    """The value that is given up by flying off."""

    way: float


def _price(values: PlaceValues, shooter: Shooter) -> float:
    pos, (ship, launch) = values.pos, shooter
    price = values.staying(ship).value if launch is None else -values.troop(launch, -1)
    flick = Flick(ship.id, 0, MIN_POWER, launch)
    spent = action_costs.cost(pos, flick).steps
    return price + values.energy_price * action_costs.energy_cost(pos, flick) + 0.3 * (spent - 1)


def candidates(values: PlaceValues) -> list[Candidate]:
    """Every shot that seems worth taking by rule of thumb, the best first."""
    pos, found = values.pos, []
    launched = set()
    for shooter in aiming.shooters(pos):
        if shooter.launch is not None and shooter.launch in launched:
            continue
        launched.add(shooter.launch)
        ship, price, start = shooter.ship, _price(values, shooter), aiming.origin(pos, shooter)
        strength = pos.hull(ship).attack
        for n, gain in values.arrivals(strength):
            if n != ship.orbit and gain.value > max(price, 0):
                way = distance(start, pos.mat.centres[n])
                value = gain.value * values.expected_share(way) - price
                found.append(Candidate(value, shooter, Target("orbit", n), gain, price, way))
        for enemy in values.enemies:
            way = distance(start, enemy.at)
            if way > pos.mat.size / 2:
                continue
            if not pos.in_range(ship, enemy.at):
                gain = Worth(values.hunt(enemy, strength, ship.id), "hunt")
                value = gain.value * values.expected_share(way) * _RANGE_ODDS - price
                found.append(Candidate(value, shooter, Target("range", enemy.id), gain, price, way))
            if enemy.owner != GUARDIANS:
                gain = Worth(values.ram(enemy, ship), "ram")
                value = gain.value * min(values.chance(way) * _RAM_ODDS, 1) - price
                found.append(Candidate(value, shooter, Target("ram", enemy.id), gain, price, way))
    return sorted(
        (candidate for candidate in found if candidate.value > 0), key=lambda candidate: -candidate.value
    )


def move_value(values: PlaceValues, ranked: list[Candidate]) -> float:
    """The total value of the flicks that fit into a Move, less the price of the energy that they need."""
    pos, total = values.pos, 0.0
    free, boosts = action_costs.steps_left(pos, "move"), action_costs.boosts_left(pos, "move")
    flown: list[tuple[int, int | None]] = []
    taken: list[Target] = []
    for candidate in ranked:
        if free <= 0 and boosts <= 0:
            break
        shooter = candidate.shooter.ship.id, candidate.shooter.launch
        if shooter in flown or (candidate.target in taken and candidate.gain.reason in _LANDING_REASONS):
            continue
        flown.append(shooter)
        taken.append(candidate.target)
        if free > 0:
            total += candidate.value
            free -= action_costs.cost(pos, Flick(shooter[0], 0, MIN_POWER, shooter[1])).steps
        else:
            total += max(candidate.value - values.energy_price, 0)
            boosts -= 1
    return total


def _try(values: PlaceValues, candidate: Candidate) -> tuple[float, Flick | Cruise]:
    pos, weights, shooter, target = values.pos, values.weights, candidate.shooter, candidate.target
    shot: Flick | Cruise | None = aiming.cruise(pos, shooter, target)
    gain, chance, risk = candidate.gain.value, 1.0, 0.0
    if shot is None:
        if weights.every_line:
            line, chance, risk = aiming.best_line(pos, shooter, target, weights.trials)
        else:
            line = aiming.first_clear(pos, shooter, target)
            chance, risk = aiming.odds(pos, line, target, weights.trials)
        if not chance and not aiming.is_clear(pos, line, target):
            gain *= _BLOCKED
        # A few trials are a rough guide, so the rule of thumb keeps a say.
        chance = (chance * weights.trials + values.chance(candidate.way) * 2) / (weights.trials + 2)
        shot = aiming.as_flick(pos, shooter, target, line)
    if target.intent == "ram":
        value = gain * chance
    else:
        loss = risk * values.hull_worth(shooter.ship)
        value = gain * values.expected_share(candidate.way, chance) * (1 - risk) - loss
    return value - candidate.price, msgspec.structs.replace(
        shot, land=candidate.gain.reason in _LANDING_REASONS
    )


def best_shot(values: PlaceValues, ranked: list[Candidate], dice: Dice) -> tuple[Worth, Flick | Cruise]:
    candidate = ranked[0]
    value, shot = _try(values, candidate)
    for other in ranked[1 : values.weights.shortlist]:
        if other.value * _OPTIMISM > value and (trial := _try(values, other))[0] > value:
            (value, shot), candidate = trial, other
    if (aim_error := values.weights.aim_error) and isinstance(shot, Flick):
        aside, harder = tremor.draw_slip(dice)
        scatter = tremor.scatter(values.pos, candidate.shooter.ship, shot.power)
        shot = _off_by(shot, scatter, (aside * aim_error, harder * aim_error))
    return Worth(value, candidate.gain.reason), shot


def misjudged(shot: Flick, eye: Eye, dice: Dice) -> Flick:
    """A well-aimed flick as somebody with this eye would give it."""
    return _off_by(shot, tremor.Scatter(eye.degrees, eye.power * shot.power), tremor.draw_slip(dice))


def _off_by(shot: Flick, scatter: tremor.Scatter, slip: tremor.Slip) -> Flick:
    bearing, power = scatter.shake(shot.bearing, shot.power, slip)
    power = min(max(round(power, 1), MIN_POWER), MAX_POWER)
    return msgspec.structs.replace(shot, bearing=round(bearing, 1), power=float(power))
