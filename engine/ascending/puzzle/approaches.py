"""The ways in which one ship can join an attack. Every shot is the one that the aiming panel suggests."""

from collections.abc import Iterator

from engine.ascending import aiming, attacks
from engine.ascending.actions import AnyAction, Jump, Launch, Reposition
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.mat import distance
from engine.ascending.puzzle.attempt import AscendingAttempt
from engine.ascending.referee import is_legal


def prizes(pos: Position) -> list[Target]:
    """The rival's planets and ships, each as the target of a shot that would join an attack on it."""
    planets = [Target("orbit", n) for n in range(len(pos.places)) if attacks.can_fall(pos, n)]
    return planets + [Target("range", ship.id) for ship in pos.board.ships if ship.owner != pos.seat]


def after_move(attempt: AscendingAttempt, move: AnyAction) -> AscendingAttempt | None:
    """The attempt after a move, unless the move is illegal or leaves nothing to do, which ends the turn."""
    if not is_legal(attempt.pos, move):
        return None
    later = attempt.after(move)
    return None if later.over else later


def after_shot(attempt: AscendingAttempt, shooter: Shooter, target: Target) -> AscendingAttempt | None:
    """The attempt after a shot at the target, unless the shot cannot be made or misses."""
    pos = attempt.pos
    shot = aiming.sure_shot(pos, shooter, target) if is_legal(pos, shooter.any_flick) else None
    return after_move(attempt, shot) if shot else None


def approach(attempt: AscendingAttempt, shooter: Shooter, target: Target) -> AscendingAttempt | None:
    """The attempt once the ship can attack the target, by the cheapest way that is open."""
    return (
        _without_flick(attempt, shooter, target)
        or after_shot(attempt, shooter, target)
        or next(filter(None, (after_shot(*moved, target) for moved in _detours(attempt, shooter))), None)
    )


def _without_flick(attempt: AscendingAttempt, shooter: Shooter, target: Target) -> AscendingAttempt | None:
    """Gets in range of a ship by manoeuvres alone: a launch or a jump, and a shift."""
    pos, ship = attempt.pos, shooter.ship
    if target.intent != "range" or ship.orbit is None:
        return None
    enemy = pos.locate(target.id)
    for orbit in ship.orbit, pos.places[ship.orbit].twin:
        spot = orbit is not None and pos.free_spot(orbit, enemy, ship.id)
        if orbit is None or not spot or distance(pos.mat.spots[orbit][spot], enemy) > pos.reach(ship):
            continue
        arrived: AscendingAttempt | None = attempt
        if orbit != ship.orbit:
            arrived = after_move(attempt, Jump(ship.id))
        elif shooter.launch is not None:
            arrived = after_move(attempt, Launch(orbit, ship.id))
        if arrived:
            in_range = arrived.pos.in_range(arrived.pos.own_ship(ship.id), enemy)
            return arrived if in_range else after_move(arrived, Reposition(ship.id, spot))
    return None


def _detours(attempt: AscendingAttempt, shooter: Shooter) -> Iterator[tuple[AscendingAttempt, Shooter]]:
    """The ship at each other place that it can shoot from for free: through a wormhole, or at an artifact."""
    pos, ship = attempt.pos, shooter.ship.id
    if shooter.launch is None and (jumped := after_move(attempt, Jump(ship))):
        yield jumped, Shooter(jumped.pos.own_ship(ship))
    for n, place in enumerate(pos.places):
        unused = place.kind == "artifact" and n not in pos.board.turn.used and n != shooter.ship.orbit
        if unused and (there := after_shot(attempt, shooter, Target("orbit", n))):
            yield there, Shooter(there.pos.own_ship(ship))
