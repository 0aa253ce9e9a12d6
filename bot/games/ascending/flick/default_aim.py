"""What the aiming panel suggests before the player has chosen: a ship, a target and a shot."""

from msgspec.structs import replace

from bot.games.ascending import place_descriptions
from bot.games.ascending.drafts import Aim, Aimed, AnyShot
from bot.games.ascending.flick import target_ranking
from bot.games.ascending.flick.target_ranking import Rankings
from engine.ascending import action_costs, aiming, attack_plans, attacks, referee
from engine.ascending.actions import Flick
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.mat import MIN_POWER, bearing_to, distance
from engine.ascending.state import Ship, is_ship
from engine.moves import Refused

HOPELESS = 0.1
"""The chance below which a shot is never put forward."""

_WORTH_SUGGESTING = 0.3
_LIKELY = 0.6
_SHIPS_TRIED = 2


def costs_nothing(pos: Position, shooter: Shooter) -> bool:
    """Whether flicking this ship costs neither energy nor a planet. Only such a flick is suggested."""
    gives_up = shooter.launch is not None and place_descriptions.abandons(pos, shooter.launch)
    return not gives_up and not action_costs.energy_cost(pos, shooter.any_flick)


def spare_shooters(pos: Position) -> list[Shooter]:
    """The ships whose flick costs nothing, and which no attack of this turn needs where they are."""
    best_attacks = next(iter(attack_plans.plans(pos).values()))
    needed = {ship for attack in best_attacks for ship in attack.ships}
    free = [s for s in aiming.shooters(pos) if costs_nothing(pos, s) and s.ship.id not in needed]
    return [s for s in free if not _lacks_one(pos, s.ship, free)] or free


def awaits_help(pos: Position, ship: int) -> bool:
    """Whether a ship should stay at an enemy planet, since one flick of a spare ship would let it fall."""
    found, spare = pos.find(ship), spare_shooters(pos)
    return bool(found and all(s.ship.id != ship for s in spare) and _lacks_one(pos, found, spare))


def _lacks_one(pos: Position, ship: Ship, helpers: list[Shooter]) -> bool:
    """Whether the ship besieges a planet that holds out, but would fall if a helper nearby joined it."""
    there = attacks.ships_in_reach(pos).get(ship.orbit, []) if ship.orbit is not None else []
    # The answer rests on the helper's odds, which nothing may betray at a table that aims by eye.
    if ship.orbit is None or ship not in there or pos.board.by_eye:
        return False
    planet, defence = Target("orbit", ship.orbit), pos.defence(ship.orbit)
    return attacks.strength(pos, planet.id, there) <= defence and any(
        attacks.strength(pos, planet.id, [*there, helper.ship]) > defence
        and target_ranking.rate(pos, helper, planet).chance >= _LIKELY
        for helper in helpers
        if helper.ship not in there
    )


def find_shooter(pos: Position, aim: Aim) -> Shooter:
    for shooter in aiming.shooters(pos):
        if (shooter.ship.id, shooter.launch) == (aim.ship, aim.launch):
            return shooter
    referee.check(pos, Flick(aim.ship, 0, MIN_POWER, aim.launch))
    raise Refused("stale-panel")


def can_choose_landing(pos: Position, shot: AnyShot) -> bool:
    """Whether the shot may end at a place that the player could land on."""
    if shot.target is None or is_ship(shot.target):
        return shot.target is None
    place = pos.places[shot.target]
    return place.kind == "unknown" or (place.habitable and place.owner in (None, pos.seat))


def completed(rankings: Rankings, aim: Aim) -> Aimed:
    """The shot for a draft, with whatever it leaves open taken from the most useful target."""
    pos = rankings.pos
    shooter = find_shooter(pos, aim)
    asked = [target for target in aiming.targets(pos, shooter) if target == (aim.intent, aim.target)]
    target = asked[0] if asked else rankings.of(shooter)[0].target
    typed = aim.bearing is not None or aim.power is not None
    shot: AnyShot
    if typed:
        there = pos.locate(target.id)
        bearing = bearing_to(shooter.ship.at, there) if aim.bearing is None else aim.bearing
        power = pos.mat.power(distance(shooter.ship.at, there)) if aim.power is None else aim.power
        shot = Flick(aim.ship, bearing, power, aim.launch)
    else:
        shot = aiming.cruise(pos, shooter, target) or aiming.aim(pos, shooter, target)
    if aim.land is not None and can_choose_landing(pos, shot):
        shot = replace(shot, land=aim.land)
    return Aimed(shot, typed, aim.land)


def follow_up(rankings: Rankings, last: AnyShot) -> Aim | None:
    """The shot to suggest after the last one, if one is left that costs nothing and stands a chance."""
    pos = rankings.pos
    free = [shooter for shooter in aiming.shooters(pos) if costs_nothing(pos, shooter)]
    flown = [shooter for shooter in free if shooter.launch is None and shooter.ship.id == last.ship]
    others = [s for s in free if s not in flown and (last.target is None or s.ship.orbit != last.target)]
    if same_target := _same_target(pos, last, flown, others):
        return same_target
    # A ship that was sent to an artifact is there for its free flick.
    at_artifact = [
        shooter for shooter in flown if action_costs.artifact_for(pos, shooter.ship.id) is not None
    ]
    first = [*at_artifact, *others]
    for shooter in [*first, *(shooter for shooter in free if shooter not in first)][:_SHIPS_TRIED]:
        best = rankings.of(shooter)[0]
        if best.chance >= _WORTH_SUGGESTING:
            return Aim(shooter.ship.id, shooter.launch, *best.target)
    return None


def _same_target(pos: Position, last: AnyShot, flown: list[Shooter], others: list[Shooter]) -> Aim | None:
    """A second try by the ship that missed, or else a second ship for an attack."""
    if last.intent is None or last.target is None or (is_ship(last.target) and not pos.find(last.target)):
        return None
    target, there = Target(last.intent, last.target), pos.locate(last.target)
    missed = [
        shooter
        for shooter in flown
        if not (pos.in_range(shooter.ship, there) if is_ship(target.id) else shooter.ship.orbit == target.id)
    ]
    is_enemy = is_ship(target.id) or attacks.can_fall(pos, target.id)
    nearest = sorted(others, key=lambda shooter: distance(shooter.ship.at, there)) if is_enemy else []
    for shooter in missed or nearest:
        if target_ranking.rate(pos, shooter, target).chance >= _WORTH_SUGGESTING:
            land = last.land if last.land != aiming.lands_at(pos, target) else None
            return Aim(shooter.ship.id, shooter.launch, *target, land=land)
    return None
