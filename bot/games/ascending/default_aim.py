"""What the aiming panel suggests before the player has chosen: a ship, a target and a shot."""

from itertools import chain

from bot.games.ascending import geography, labels, shot_consequences
from bot.games.ascending.drafts import Aim, AnyShot
from engine.ascending import action_costs, aiming, attacks, referee
from engine.ascending.actions import Flick
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.mat import MIN_POWER, bearing_to, distance
from engine.ascending.state import GUARDIANS, is_ship, owner_of
from engine.moves import Refused

_EASY = 0.5
"""The chance from which a rewarding target is put before a nearer one."""


def costs_nothing(pos: Position, shooter: Shooter) -> bool:
    """Whether flicking this ship costs neither energy nor a planet. Only such a flick is suggested."""
    gives_up = shooter.launch is not None and geography.abandons(pos, shooter.launch)
    return not gives_up and not action_costs.energy_cost(pos, shooter.any_flick)


def find_shooter(pos: Position, aim: Aim) -> Shooter:
    for shooter in aiming.shooters(pos):
        if (shooter.ship.id, shooter.launch) == (aim.ship, aim.launch):
            return shooter
    referee.check(pos, Flick(aim.ship, 0, MIN_POWER, aim.launch))
    raise Refused("stale-panel")


def completed(pos: Position, aim: Aim) -> AnyShot:
    """The shot for a draft, with whatever it leaves open taken from the most useful target."""
    shooter = find_shooter(pos, aim)
    targets = aiming.targets(pos, shooter)
    asked = (target for target in targets if target == (aim.intent, aim.target))
    winning = (t for t in targets if _would_win(pos, shooter, t) and _is_easy(pos, shooter, t))
    vacant = (t for t in targets if _is_vacant(pos, shooter, t) and _is_easy(pos, shooter, t))
    likely = (t for t in targets if not _is_idle(pos, t) and has_clear_line(pos, shooter, t))
    target = next(chain(asked, winning, vacant, likely, targets))
    if aim.bearing is None and aim.power is None:
        return aiming.cruise(pos, shooter, target) or aiming.aim(pos, shooter, target)
    there = pos.locate(target.id)
    bearing = bearing_to(shooter.ship.at, there) if aim.bearing is None else aim.bearing
    power = pos.mat.power(distance(shooter.ship.at, there)) if aim.power is None else aim.power
    return Flick(aim.ship, bearing, power, aim.launch)


def _would_win(pos: Position, shooter: Shooter, target: Target) -> bool:
    strength = shot_consequences.strength(pos, shooter.ship, target)
    return strength is not None and strength > pos.defence(target.id)


def _is_vacant(pos: Position, shooter: Shooter, target: Target) -> bool:
    return labels.will_land(pos, aiming.aim(pos, shooter, target, trials=0))


def _is_idle(pos: Position, target: Target) -> bool:
    """Whether the target is the player's own planet, or a warship, which rams what fails to destroy it."""
    if target.intent == "orbit":
        return pos.places[target.id].owner == pos.seat
    return owner_of(target.id) == GUARDIANS


def _is_easy(pos: Position, shooter: Shooter, target: Target) -> bool:
    return aiming.odds(pos, aiming.first_clear(pos, shooter, target), target, aiming.ROUGH_TRIALS)[0] >= _EASY


def has_clear_line(pos: Position, shooter: Shooter, target: Target) -> bool:
    return any(aiming.is_clear(pos, line, target) for line in aiming.lines(pos, shooter, target))


def follow_up(pos: Position, last: AnyShot) -> Aim | None:
    """The shot to suggest after the last one, if one is left that costs nothing."""
    free = [s for s in aiming.shooters(pos) if costs_nothing(pos, s)]
    if not free:
        return None
    flown = next((s for s in free if s.launch is None and s.ship.id == last.ship), None)
    others = [s for s in free if s is not flown and (last.target is None or s.ship.orbit != last.target)]
    if last.target is None or (is_ship(last.target) and not pos.find(last.target)):
        return Aim.of((others or free)[0])
    there = pos.locate(last.target)
    if flown and not (
        pos.in_range(flown.ship, there) if is_ship(last.target) else flown.ship.orbit == last.target
    ):
        return Aim(last.ship, None, last.intent, last.target)
    if others and (is_ship(last.target) or attacks.can_fall(pos, last.target)):
        # An attack takes more than one ship.
        second = min(others, key=lambda shooter: distance(shooter.ship.at, there))
        return Aim(second.ship.id, second.launch, last.intent, last.target)
    return Aim.of((others or free)[0])
