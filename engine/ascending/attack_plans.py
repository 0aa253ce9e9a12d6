"""The ways to share out ships among the attacks that close a turn. Each ship joins one at most."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from engine.ascending.actions import EndTurn
from engine.ascending.attacks import Attack, reward, ships_in_reach, strength
from engine.ascending.board_queries import Position
from engine.ascending.state import Ship
from engine.moves import Refused

MAX_OFFERED = 8
"""A big battle can be fought in hundreds of ways. The best are listed, and any other is accepted."""

# These bound the search in a battle of dozens of ships, far above real play.
_MAX_TARGETS = 10
_MAX_ASSIGNMENTS = 70


Targets = tuple[int, ...]
"""Places and ships that are attacked in one turn, in ascending order."""

Assignments = dict[frozenset[int], list[Attack]]
"""Ways to destroy the same targets, each under the set of ships that it uses."""


def beatable(pos: Position) -> dict[int, list[Ship]]:
    """The most rewarding targets that could each be destroyed, with the ships that could join in."""
    follows = pos.rules.attacks_follow
    if follows and pos.board.turn.action not in follows:
        return {}
    reaching = ships_in_reach(pos)
    targets = [
        target for target, ships in reaching.items() if strength(pos, target, ships) > pos.defence(target)
    ]
    targets.sort(key=lambda target: (-reward(pos, target), target))
    return {target: reaching[target] for target in targets[:_MAX_TARGETS]}


def _minimal_attacks(pos: Position, target: int, ships: list[Ship]) -> Iterator[Attack]:
    """The attacks that destroy a target with no ship to spare."""
    defence, vp = pos.defence(target), reward(pos, target)
    for size in range(1, min(len(ships), defence + 1) + 1):
        for group in combinations(ships, size):
            total = strength(pos, target, group)
            weakest = min(pos.hull(ship).attack for ship in group)
            if total > defence and (size == 1 or total - weakest <= defence):
                yield Attack(target, tuple(ship.id for ship in group), total, defence, vp)


def _with_one_more(assignments: Assignments, candidates: list[Attack]) -> Assignments:
    """Adds one of the candidate attacks to each assignment that leaves its ships free."""
    extended = {
        busy.union(attack.ships): [*attacks, attack]
        for busy, attacks in assignments.items()
        for attack in candidates
        if busy.isdisjoint(attack.ships)
    }
    return dict(islice(extended.items(), _MAX_ASSIGNMENTS))


def _feasible(pos: Position) -> dict[Targets, list[Attack]]:
    """Every set of targets that the ships can destroy together, with one way to do it."""
    found: dict[Targets, Assignments] = {(): {frozenset(): []}}
    for target, ships in sorted(beatable(pos).items()):
        candidates = list(_minimal_attacks(pos, target, ships))
        for targets, assignments in list(found.items()):
            if extended := _with_one_more(assignments, candidates):
                found[*targets, target] = extended
    return {targets: next(iter(assignments.values())) for targets, assignments in found.items()}


def _maximal(feasible: dict[Targets, list[Attack]]) -> dict[Targets, list[Attack]]:
    """The sets to which no further target can be added."""
    extensible = {targets[:n] + targets[n + 1 :] for targets in feasible for n in range(len(targets))}
    return {targets: attacks for targets, attacks in feasible.items() if targets not in extensible}


def plans(pos: Position) -> dict[Targets, list[Attack]]:
    """Every set of targets that may be attacked together, with a way to do it, the best-scoring first."""
    allowed = _maximal(_feasible(pos)) if pos.rules.attacks_compulsory else _feasible(pos)
    return dict(sorted(allowed.items(), key=lambda item: (-sum(a.vp for a in item[1]), -len(item[0]))))


def turn_ends(pos: Position) -> list[EndTurn]:
    """The best ways to end the turn. Holding fire comes last, where it is allowed."""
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
