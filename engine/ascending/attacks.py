"""The attacks that close a turn. Each ship joins one, and an attack must exceed the defence."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from engine.ascending import guardians
from engine.ascending.actions import EndTurn
from engine.ascending.board_queries import Position
from engine.ascending.events import PlanetFell, ShipDestroyed
from engine.ascending.move_context import Play
from engine.ascending.state import GUARDIANS, Ship, is_ship
from engine.moves import Refused

MAX_OFFERED = 8
"""A big battle can be fought in hundreds of ways. The best are listed, and any other is accepted."""

# These bound the search in a battle of dozens of ships, far above real play.
_MAX_TARGETS = 10
_MAX_ASSIGNMENTS = 70


class Attack(NamedTuple):
    target: int
    ships: tuple[int, ...]
    strength: int
    defence: int
    vp: int


def can_fall(pos: Position, place: int) -> bool:
    """Gates, homeworlds and megastructures cannot be attacked."""
    here = pos.places[place]
    return here.owner not in (None, pos.seat) and (here.habitable or here.robots > 0)


def bonus(pos: Position, target: int) -> int:
    return pos.perk(pos.seat, "gunnery" if is_ship(target) else "siege")


def reward(pos: Position, target: int) -> int:
    if pos.rules.loot == "defence":
        vp = pos.defence(target)
    elif ship := is_ship(target) and pos.find(target):
        vp = pos.hull(ship).defence
    else:
        vp = pos.places[target].troops + len(pos.places[target].buildings)
    return max(vp, 1) + pos.perk(pos.seat, "plunder")


def _strength(pos: Position, target: int, ships: Sequence[Ship]) -> int:
    return sum(pos.hull(ship).attack for ship in ships) + bonus(pos, target)


def _within_reach(pos: Position) -> dict[int, list[Ship]]:
    """Each target that could be destroyed, with the ships that could join in."""
    follows = pos.rules.attacks_follow
    if follows and pos.board.turn.action not in follows:
        return {}
    reaching: dict[int, list[Ship]] = {}
    enemies = [ship for ship in pos.board.ships if ship.owner != pos.seat]
    for ship in pos.fleet(pos.seat):
        if ship.orbit is not None and can_fall(pos, ship.orbit) and not pos.contested(ship.orbit, pos.seat):
            reaching.setdefault(ship.orbit, []).append(ship)
        reach = pos.reach(ship)
        for enemy in enemies:
            if -reach <= enemy.x - ship.x <= reach and pos.in_range(ship, enemy.at):
                reaching.setdefault(enemy.id, []).append(ship)
    beatable = [
        target for target, ships in reaching.items() if _strength(pos, target, ships) > pos.defence(target)
    ]
    beatable.sort(key=lambda target: (-reward(pos, target), target))
    return {target: reaching[target] for target in beatable[:_MAX_TARGETS]}


def _squadrons(pos: Position, target: int, ships: list[Ship]) -> Iterator[Attack]:
    """The ways to destroy a target with no ship to spare."""
    defence, vp = pos.defence(target), reward(pos, target)
    for size in range(1, min(len(ships), defence + 1) + 1):
        for group in combinations(ships, size):
            strength = _strength(pos, target, group)
            weakest = min(pos.hull(ship).attack for ship in group)
            if strength > defence and (size == 1 or strength - weakest <= defence):
                yield Attack(target, tuple(ship.id for ship in group), strength, defence, vp)


def plans(pos: Position) -> dict[tuple[int, ...], list[Attack]]:
    """Every set of targets that may be attacked together, with a way to do it, the best-scoring first."""
    ways: dict[tuple[int, ...], dict[frozenset[int], list[Attack]]] = {(): {frozenset(): []}}
    for target, ships in sorted(_within_reach(pos).items()):
        squadrons = list(_squadrons(pos, target, ships))
        for targets, assignments in list(ways.items()):
            extended = {
                busy.union(attack.ships): [*attacks, attack]
                for busy, attacks in assignments.items()
                for attack in squadrons
                if busy.isdisjoint(attack.ships)
            }
            if extended:
                ways[*targets, target] = dict(islice(extended.items(), _MAX_ASSIGNMENTS))
    found = {targets: next(iter(assignments.values())) for targets, assignments in ways.items()}
    if pos.rules.attacks_compulsory:
        short = {targets[:n] + targets[n + 1 :] for targets in found for n in range(len(targets))}
        found = {targets: attacks for targets, attacks in found.items() if targets not in short}
    return dict(sorted(found.items(), key=lambda item: (-sum(a.vp for a in item[1]), -len(item[0]))))


def turn_ends(pos: Position) -> list[EndTurn]:
    """The best ways to end the turn, and last holding fire where that is allowed."""
    every = list(plans(pos))
    offered = every[:MAX_OFFERED] + [targets for targets in every[MAX_OFFERED:] if not targets]
    return [EndTurn(targets) for targets in offered]


def plan(pos: Position, targets: Sequence[int]) -> list[Attack]:
    every = plans(pos)
    wanted = tuple(sorted(targets))
    if wanted not in every:
        held_back = any(set(wanted) < set(other) for other in every) and len(set(wanted)) == len(wanted)
        raise Refused("must-attack" if held_back else "attack-too-weak")
    return every[wanted]


def resolve(play: Play, attacks: list[Attack]) -> None:
    seat, player = play.seat, play.player
    for attack in attacks:
        if ship := is_ship(attack.target) and play.find(attack.target):
            play.withdraw(ship)
            player.warships += ship.owner == GUARDIANS
            play.tell(ShipDestroyed(seat, ship.id, attack.strength, attack.defence))
        elif (owner := play.places[attack.target].owner) is not None:
            robots = play.places[attack.target].robots
            play.clear(attack.target)
            play.tell(PlanetFell(seat, attack.target, owner, attack.strength, attack.defence))
            if robots:
                guardians.flee(play, attack.target, robots)
        player.victories += 1
        play.take_vp(seat, attack.vp, "attack")
