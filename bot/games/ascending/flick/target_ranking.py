"""Sorts a ship's targets by how useful a shot at each is likely to be."""

from typing import NamedTuple

from engine.ascending import action_costs, aiming, attacks, goal_counts
from engine.ascending.aiming import Line, Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.state import GUARDIANS, is_ship, owner_of
from engine.ascending.trial_moves import ShotTrials

# What it is worth to achieve a target. Only the proportions matter.
_CONQUEST, _SHOT_DOWN, _WANTED_ATTACK, _LANDING = 6.0, 3.5, 3.0, 2.0
_JOINT_ATTACK, _SOMETHING, _LITTLE = 0.9, 0.5, 0.05
_LONG_SHOT = 0.05
"""The least chance that a target counts with, since even a miss ends nearer to it."""


class Ranked(NamedTuple):
    target: Target
    line: Line
    """The first line of fire that is clear, if there is one."""

    clear: bool
    chance: float
    """A rough chance on that line."""


class Rankings:
    """The targets of each ship in one position. They are kept, as rating them takes many trials."""

    def __init__(self, pos: Position) -> None:
        self.pos = pos
        self._found: dict[tuple[int, int | None], list[Ranked]] = {}

    def of(self, shooter: Shooter) -> list[Ranked]:
        """Every target, the most promising first and those without a clear line last."""
        key = shooter.ship.id, shooter.launch
        if key not in self._found:
            self._found[key] = _ranked(self.pos, shooter)
        return self._found[key]


def _ranked(pos: Position, shooter: Shooter) -> list[Ranked]:
    helpers = _helpers(pos, shooter)

    def expected_use(entry: Ranked) -> float:
        # The chance counts twice, since a miss also wastes one of the turn's few flicks.
        return _use(pos, shooter, entry.target, helpers) * max(entry.chance, _LONG_SHOT) ** 2

    entries = [rate(pos, shooter, target) for target in aiming.targets(pos, shooter)]
    return sorted(entries, key=lambda entry: (not entry.clear, -expected_use(entry)))


def rate(pos: Position, shooter: Shooter, target: Target) -> Ranked:
    line = aiming.first_clear(pos, shooter, target)
    if cruise := aiming.cruise(pos, shooter, target):
        return Ranked(target, line, True, float(ShotTrials(pos, cruise).run().achieved))
    # Without a tremor the panel's shot either hits or misses, and the menu must not say the opposite.
    if pos.board.tremor == "none" and aiming.sure_shot(pos, shooter, target):
        return Ranked(target, line, True, 1.0)
    if not aiming.is_clear(pos, line, target):
        return Ranked(target, line, False, 0.0)
    return Ranked(target, line, True, aiming.odds(pos, line, target, aiming.ROUGH_TRIALS)[0])


def _helpers(pos: Position, shooter: Shooter) -> list[int]:
    """The other ships on the mat that the turn's free flicks could send after this one."""
    flicks = action_costs.steps_left(pos, "move") - action_costs.cost(pos, shooter.any_flick).steps
    return [ship.id for ship in pos.fleet(pos.seat) if ship.id != shooter.ship.id] if flicks > 0 else []


def _use(pos: Position, shooter: Shooter, target: Target, helpers: list[int]) -> float:
    if target.intent == "ram":
        return _SOMETHING / 2
    if is_ship(target.id) or attacks.can_fall(pos, target.id):
        return _use_of_attack(pos, shooter, target.id, helpers)
    place = pos.places[target.id]
    if pos.contested(target.id, pos.seat):
        return _SOMETHING if place.owner == pos.seat and place.habitable else _LITTLE
    if aiming.lands_at(pos, target):
        can_land = pos.player.troops or shooter.launch is not None
        return _LANDING if can_land else _SOMETHING * (1 + (place.kind == "unknown"))
    offers_more = place.kind in ("artifact", "wormhole") and place.owner in (None, pos.seat)
    return _SOMETHING if offers_more or place.library else _LITTLE


def _use_of_attack(pos: Position, shooter: Shooter, target: int, helpers: list[int]) -> float:
    if not is_ship(target) and pos.contested(target, pos.seat):
        return _LITTLE
    there = [ship for ship in attacks.ships_in_reach(pos).get(target, ()) if ship.id != shooter.ship.id]
    squadron = [shooter.ship, *there]
    if attacks.strength(pos, target, squadron) > pos.defence(target):
        return _SHOT_DOWN if is_ship(target) else _CONQUEST
    joining = [ship for ship in pos.fleet(pos.seat) if ship.id in helpers and ship not in there]
    strongest = sorted(joining, key=lambda ship: -pos.hull(ship).attack)[:1]
    if attacks.strength(pos, target, [*squadron, *strongest]) > pos.defence(target):
        return _WANTED_ATTACK if goal_counts.is_one_short(pos, pos.seat, "victories") else _JOINT_ATTACK
    # A warship rams whatever fails to destroy it.
    return _LITTLE if is_ship(target) and owner_of(target) == GUARDIANS else _SOMETHING
