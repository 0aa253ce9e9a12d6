"""Finds the best line and the greedy one."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, product

from engine.ascending import action_costs, aiming, attack_plans, attacks, legal_moves
from engine.ascending.actions import Land, Launch
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.mat import distance
from engine.ascending.puzzle.approaches import after_shot, approach, prizes
from engine.ascending.puzzle.attempt import AscendingAttempt
from engine.ascending.state import Ship, is_ship

Busy = frozenset[int]
"""The ships that an attack needs, which must stay where they are."""


def _rank(attempt: AscendingAttempt) -> tuple[int, int]:
    return attempt.score, -len(attempt.moves)


def _finished(attempt: AscendingAttempt) -> AscendingAttempt:
    return attempt.after(attack_plans.turn_ends(attempt.pos)[0])


def best(start: AscendingAttempt, at_least: int) -> AscendingAttempt:
    """The shortest line that destroys the most valuable set of targets, of those worth `at_least` VP."""
    pos, targets = start.pos, prizes(start.pos)

    def vp(chosen: Sequence[Target]) -> int:
        return sum(attacks.reward(pos, target.id) for target in chosen)

    every = (chosen for size in range(len(targets)) for chosen in combinations(targets, size + 1))
    wanted = [chosen for chosen in every if vp(chosen) >= at_least and _is_strong_enough(pos, chosen)]
    openings = list(_openings(start)) if wanted else []
    for _, equals in groupby(sorted(wanted, key=vp, reverse=True), key=vp):
        lines = [
            line
            for chosen, opened in product(equals, openings)
            if _is_strong_enough(opened.pos, chosen)
            for line in _lines(opened, chosen, frozenset())
        ]
        if lines:
            return _finished(max(lines, key=_rank))
    return _finished(start)


def _is_strong_enough(pos: Position, targets: Sequence[Target]) -> bool:
    """Whether the player's ships could destroy all these targets, if every one of them could get there."""
    attack = sum(pos.pack.hulls[hull].attack for hull in pos.hulls(pos.seat).values())
    exist = all(pos.find(target.id) for target in targets if is_ship(target.id))
    return exist and attack >= sum(pos.defence(target.id) + 1 for target in targets)


def _openings(start: AscendingAttempt) -> Iterator[AscendingAttempt]:
    """The start, and what prepares an attack: a ram that clears an orbit, and landing for a stronger ship."""
    for rammed in start, *_rams(start):
        yield rammed
        pos = rammed.pos
        strongest = max(map(pos.hull_rank, pos.player.reserve.values()), default=0)
        for move in legal_moves.steps_open(pos):
            if isinstance(move, Land) and pos.hull_rank(pos.own_ship(move.ship).hull) < strongest:
                yield rammed.after(move)


def _rams(start: AscendingAttempt) -> Iterator[AscendingAttempt]:
    pos = start.pos
    for enemy in pos.board.ships:
        if enemy.owner != pos.seat and enemy.orbit is not None and pos.places[enemy.orbit].owner is not None:
            yield from filter(
                None, (approach(start, shooter, Target("ram", enemy.id)) for shooter in aiming.shooters(pos))
            )


def _lines(attempt: AscendingAttempt, targets: Sequence[Target], busy: Busy) -> Iterator[AscendingAttempt]:
    """Each way to get ready to destroy all these targets."""
    if not targets:
        yield attempt
        return
    for later, squadron in _assaults(attempt, targets[0], busy):
        yield from _lines(later, targets[1:], busy | squadron)


def _assaults(
    attempt: AscendingAttempt, target: Target, busy: Busy, sent: tuple[int, ...] = ()
) -> Iterator[tuple[AscendingAttempt, Busy]]:
    """Each way to bring enough ships to a target, with those ships. `sent` ranks the last ship sent."""
    pos = attempt.pos
    if not pos.find(target.id) if is_ship(target.id) else pos.contested(target.id, pos.seat):
        return
    there = [ship for ship in attacks.ships_in_reach(pos).get(target.id, ()) if ship.id not in busy]
    missing = pos.defence(target.id) + 1 - attacks.strength(pos, target.id, there)
    if missing <= 0:
        yield attempt, _fewest(pos, target.id, there)
        return
    idle = [s for s in _ships(pos) if s.ship.id not in busy and s.ship not in there]
    flights = _flicks_left(pos) + is_ship(target.id)
    strengths = sorted((pos.hull(s.ship).attack for s in idle), reverse=True)
    if sum(strengths[:flights]) < missing:
        return
    for shooter in idle:
        # The order in which ships arrive hardly matters, so only one order is tried.
        order = (-pos.hull(shooter.ship).attack, shooter.launch or 0, shooter.ship.id)
        if order > sent and (later := approach(attempt, shooter, target)):
            yield from _assaults(later, target, busy, order)


def _ships(pos: Position) -> list[Shooter]:
    """The ships on the mat and those that could be launched, whether or not a flick is left."""
    launches = [move for move in legal_moves.steps_open(pos) if isinstance(move, Launch)]
    return [*map(Shooter, pos.fleet(pos.seat)), *(aiming.launched(pos, m.place, m.ship) for m in launches)]


def _fewest(pos: Position, target: int, ships: list[Ship]) -> Busy:
    """The smallest and then weakest group of these ships that destroys the target."""
    ships = sorted(ships, key=lambda ship: pos.hull(ship).attack)
    groups = (group for size in range(len(ships)) for group in combinations(ships, size + 1))
    enough = next(group for group in groups if attacks.strength(pos, target, group) > pos.defence(target))
    return frozenset(ship.id for ship in enough)


def _flicks_left(pos: Position) -> int:
    artifacts = {action_costs.artifact_for(pos, ship.id) for ship in pos.fleet(pos.seat)} - {None}
    return action_costs.steps_left(pos, "move") + pos.player.energy + len(artifacts)


def greedy(start: AscendingAttempt) -> AscendingAttempt:
    """Flies straight at whichever target adds most, for as long as one adds anything."""
    leader = max([start, *(_sent_at(start, target) for target in prizes(start.pos))], key=_rank)
    return _finished(start) if leader is start else greedy(leader)


def _sent_at(start: AscendingAttempt, target: Target) -> AscendingAttempt:
    """Sends idle ships at a target, the strongest and then the nearest first, until the score rises."""
    attempt = start
    while attempt.score <= start.score and (not is_ship(target.id) or attempt.pos.find(target.id)):
        pos = attempt.pos
        there = pos.locate(target.id)
        busy = {ship for attack in next(iter(attack_plans.plans(pos).values())) for ship in attack.ships}
        busy |= {ship.id for ship in attacks.ships_in_reach(pos).get(target.id, ())}
        idle = [s for s in aiming.shooters(pos) if s.ship.id not in busy and s.ship.orbit != target.id]
        idle.sort(key=lambda s: (-pos.hull(s.ship).attack, distance(s.ship.at, there)))
        if not (later := next(filter(None, (after_shot(attempt, s, target) for s in idle)), None)):
            break
        attempt = later
    return attempt
