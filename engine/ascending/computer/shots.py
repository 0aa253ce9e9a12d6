"""Choosing a shot: every target is weighed by rule of thumb, and the best few are tried in the solver."""

from typing import NamedTuple

import msgspec

from engine.ascending import action_costs, aiming, tremor
from engine.ascending.actions import Cruise, Flick
from engine.ascending.aiming import Shooter, Target
from engine.ascending.computer.place_values import Appraisal
from engine.ascending.computer.reasons import Worth
from engine.ascending.mat import MAX_POWER, MIN_POWER, distance
from engine.ascending.state import GUARDIANS
from engine.dice import Dice

_LANDING_REASONS = ("explore", "settle", "reinforce")
_BLOCKED = 0.3
_RAM_ODDS = 1.1
_RANGE_ODDS = 0.9
_OPTIMISM = 1.2
"""A trial can turn out this much better than the rule of thumb."""


class Idea(NamedTuple):
    value: float
    shooter: Shooter
    target: Target
    prize: Worth
    price: float
    """What is given up by leaving."""

    way: float


def _price(appraisal: Appraisal, shooter: Shooter) -> float:
    pos, (ship, launch) = appraisal.pos, shooter
    price = appraisal.post(ship).value if launch is None else -appraisal.troop(launch, -1)
    flick = Flick(ship.id, 0, MIN_POWER, launch)
    spent = action_costs.cost(pos, flick).steps
    return price + appraisal.energy_price * action_costs.energy_cost(pos, flick) + 0.3 * (spent - 1)


def ideas(appraisal: Appraisal) -> list[Idea]:
    """The best first."""
    pos, found = appraisal.pos, []
    launched = set()
    for shooter in aiming.shooters(pos):
        if shooter.launch is not None and shooter.launch in launched:
            continue
        launched.add(shooter.launch)
        ship, price, start = shooter.ship, _price(appraisal, shooter), aiming.origin(pos, shooter)
        strength = pos.hull(ship).attack
        for n, prize in appraisal.prizes(strength):
            if n != ship.orbit and prize.value > max(price, 0):
                way = distance(start, pos.mat.centres[n])
                value = prize.value * appraisal.reckon(way) - price
                found.append(Idea(value, shooter, Target("orbit", n), prize, price, way))
        for enemy in appraisal.enemies:
            way = distance(start, enemy.at)
            if way > pos.mat.size / 2:
                continue
            if not pos.in_range(ship, enemy.at):
                prize = Worth(appraisal.hunt(enemy, strength, ship.id), "hunt")
                value = prize.value * appraisal.reckon(way) * _RANGE_ODDS - price
                found.append(Idea(value, shooter, Target("range", enemy.id), prize, price, way))
            if enemy.owner != GUARDIANS:
                prize = Worth(appraisal.ram(enemy, ship), "ram")
                value = prize.value * min(appraisal.chance(way) * _RAM_ODDS, 1) - price
                found.append(Idea(value, shooter, Target("ram", enemy.id), prize, price, way))
    return sorted((idea for idea in found if idea.value > 0), key=lambda idea: -idea.value)


def salvo(appraisal: Appraisal, ranked: list[Idea]) -> float:
    """What the flicks of a whole Move promise. Boosting pays for its energy."""
    pos, total = appraisal.pos, 0.0
    free, boosts = action_costs.steps_left(pos, "move"), action_costs.boosts_left(pos, "move")
    flown: list[tuple[int, int | None]] = []
    taken: list[Target] = []
    for idea in ranked:
        if free <= 0 and boosts <= 0:
            break
        shooter = idea.shooter.ship.id, idea.shooter.launch
        if shooter in flown or (idea.target in taken and idea.prize.reason in _LANDING_REASONS):
            continue
        flown.append(shooter)
        taken.append(idea.target)
        if free > 0:
            total += idea.value
            free -= action_costs.cost(pos, Flick(shooter[0], 0, MIN_POWER, shooter[1])).steps
        else:
            total += max(idea.value - appraisal.energy_price, 0)
            boosts -= 1
    return total


def _try(appraisal: Appraisal, idea: Idea) -> tuple[float, Flick | Cruise]:
    pos, style, shooter, target = appraisal.pos, appraisal.style, idea.shooter, idea.target
    shot: Flick | Cruise | None = aiming.cruise(pos, shooter, target)
    prize, chance, risk = idea.prize.value, 1.0, 0.0
    if shot is None:
        if style.every_line:
            line, chance, risk = aiming.best_line(pos, shooter, target, style.trials)
        else:
            line = aiming.first_clear(pos, shooter, target)
            chance, risk = aiming.odds(pos, line, target, style.trials)
        if not chance and not aiming.is_clear(pos, line, target):
            prize *= _BLOCKED
        # A few trials are a rough guide, so the rule of thumb keeps a say.
        chance = (chance * style.trials + appraisal.chance(idea.way) * 2) / (style.trials + 2)
        shot = aiming.as_flick(pos, shooter, target, line)
    if target.intent == "ram":
        value = prize * chance
    else:
        loss = risk * appraisal.hull_worth(shooter.ship)
        value = prize * appraisal.reckon(idea.way, chance) * (1 - risk) - loss
    return value - idea.price, msgspec.structs.replace(shot, land=idea.prize.reason in _LANDING_REASONS)


def best_shot(appraisal: Appraisal, ranked: list[Idea], dice: Dice) -> tuple[Worth, Flick | Cruise]:
    idea = ranked[0]
    value, shot = _try(appraisal, idea)
    for other in ranked[1 : appraisal.style.shortlist]:
        if other.value * _OPTIMISM > value and (trial := _try(appraisal, other))[0] > value:
            (value, shot), idea = trial, other
    if (sloppiness := appraisal.style.sloppiness) and isinstance(shot, Flick):
        aside, harder = tremor.draw_slip(dice)
        scatter = tremor.scatter(appraisal.pos, idea.shooter.ship, shot.power)
        bearing, power = scatter.shake(shot.bearing, shot.power, (aside * sloppiness, harder * sloppiness))
        power = min(max(round(power, 1), MIN_POWER), MAX_POWER)
        shot = msgspec.structs.replace(shot, bearing=round(bearing, 1), power=float(power))
    return Worth(value, idea.prize.reason), shot
