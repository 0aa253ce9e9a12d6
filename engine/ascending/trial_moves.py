"""Tries a move on a copy of the board, by the game's own rules, and reports what came of it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.ascending import action_costs, attack_plans, attacks, guardians, referee, tremor, views
from engine.ascending.actions import AnyAction, Explore, Land, Shot
from engine.ascending.board_queries import Position
from engine.ascending.events import Cruised, Flicked, Loss, Rammed, ShipLost
from engine.ascending.flicks import PreparedFlick, ship_at_start
from engine.ascending.mat import distance, quadrant
from engine.ascending.move_context import MoveContext
from engine.ascending.physics import Point
from engine.ascending.state import GUARDIANS, Hidden, State, owner_of
from engine.ascending.tremor import Slip
from engine.dice import Dice
from engine.moves import Refused

NO_SLIP: Slip = (0.0, 0.0)

Arrival = Literal["lands", "explores", "stays", "waits", "blockaded", "unmanned", "full", "unable"]
"""What a ship does in the orbit that it was sent to: it lands, explores first, is told to stay, or cannot."""

_OBSTACLES: dict[str, Arrival] = {
    "blockaded": "blockaded",
    "no-troops": "unmanned",
    "planet-full": "full",
    "no-steps": "waits",
    "no-energy": "waits",
}


class Harm(NamedTuple):
    """Something that a shot costs the player who takes it."""

    kind: Literal["lost", "knocked", "attack", "unguarded", "hunted", "exposed"]
    """A ship is `lost` or `knocked` out of its orbit, an `attack` can no longer be made, a planet is left
    `unguarded` under enemy ships, or a ship ends `hunted` by a warship or `exposed` to another player's."""

    subject: int
    """The player's ship or planet, or the target of the attack."""


class Trial(NamedTuple):
    path: list[Point]
    touches: int | None
    """The first place or ship that the ship touched."""

    orbit: int | None
    achieved: bool
    arrival: Arrival | None
    """None if the ship did not reach the orbit that it was sent to."""

    strength: int | None
    """The attack that the player can then bring against the shot's target, if any ship reaches it."""

    wins: bool
    """Whether the player can then attack the shot's target and win."""

    losses: dict[int, Loss]
    harms: dict[Harm, set[int]]
    """Each harm, with the enemy ships behind it."""


class TrialContext(MoveContext):
    """A copy of a position in which the tremor is given, and the face-down places are in any order."""

    def __init__(self, pos: Position, slip: Slip) -> None:
        board = views.copy_board(pos.board)
        stacks = [iter(stack) for stack in board.unseen]
        sites = {
            n: next(stacks[quadrant(n)]) for n, here in enumerate(board.places) if here.kind == "unknown"
        }
        super().__init__(pos.pack, State(board, Hidden(sites, {}, [])), Dice(""))
        self._slip = slip

    def draw_slip(self) -> Slip:
        return self._slip


def after(pos: Position, move: AnyAction) -> MoveContext:
    """The position and the events after a legal move that involves no chance and turns no place up."""
    ctx = TrialContext(pos, NO_SLIP)
    referee.perform(ctx, move)
    return ctx


class ShotTrials:
    """Takes one legal shot any number of times, each time from the same position."""

    def __init__(self, pos: Position, shot: Shot) -> None:
        self.pos, self.shot = pos, shot
        self._beatable = attack_plans.beatable(pos)
        self._unguarded = _unguarded(pos)

    def run(self, slip: Slip = NO_SLIP) -> Trial:
        shot, ctx = self.shot, TrialContext(self.pos, slip)
        referee.perform(ctx, replace(shot, land=False))
        flown = next(event for event in ctx.events if isinstance(event, Flicked | Cruised))
        losses = _losses(ctx)
        orbit = None if shot.ship in losses else flown.orbit
        arrived = orbit is not None and shot.target in (None, orbit)
        if isinstance(flown, Flicked):
            path = [(x, y) for _, x, y in flown.paths[shot.ship]]
            touches = flown.contacts[0].other if flown.contacts else None
            achieved, moved = flown.on_target, list(flown.paths)
        else:
            path, touches, achieved, moved = [flown.start, flown.end], None, arrived, [shot.ship]
        arrival = _arrive(ctx, shot) if arrived else None
        beatable = attack_plans.beatable(ctx)
        harms = {Harm("lost", ship): set[int]() for ship in losses}
        harms |= {
            Harm("attack", n): set() for n in self._beatable if n not in beatable and self._spared(ctx, n)
        }
        harms |= {Harm("knocked", ship): set() for ship in moved if self._is_knocked(ctx, ship)}
        harms |= {Harm("unguarded", n): by for n, by in _unguarded(ctx).items() if n not in self._unguarded}
        harms |= _threats(ctx, moved)
        strength = _strength(ctx, shot.target)
        return Trial(
            path, touches, orbit, achieved, arrival, strength, shot.target in beatable, losses, harms
        )

    def sample(self, slips: Iterable[Slip]) -> Iterator[Trial]:
        """The trial of a flick for each slip. Lone slides to the same orbit and ranges are judged once."""
        pos, shot = self.pos, self.shot
        ship = ship_at_start(pos, shot)
        prepared, scatter = PreparedFlick(pos, ship), tremor.scatter(pos, ship, shot.power)
        enemies = [other for other in pos.board.ships if other.owner != pos.seat]
        limits = [
            (other.at, sorted((pos.reach(ship), pos.reach(other), pos.pack.guardians.patrol)))
            for other in enemies
        ]
        judged: dict[object, Trial] = {}
        for slip in slips:
            flight = prepared.fly(*scatter.shake(shot.bearing, shot.power, slip))
            if len(flight.slide.paths) > 1 or flight.slide.off or flight.lost:
                yield self.run(slip)
                continue
            end = flight.slide.end(ship.id)
            surroundings = (
                pos.orbit_at(end),
                *(bisect_left(within, distance(end, at)) for at, within in limits),
            )
            if surroundings not in judged:
                judged[surroundings] = self.run(slip)
            yield judged[surroundings]._replace(path=[(x, y) for _, x, y in flight.slide.paths[ship.id]])

    def _spared(self, ctx: MoveContext, target: int) -> bool:
        """Whether a target is still there. A ship that the shot destroyed needs no attack."""
        return self.pos.find(target) is None or ctx.find(target) is not None

    def _is_knocked(self, ctx: MoveContext, ship: int) -> bool:
        before, now = self.pos.find(ship), ctx.find(ship)
        if ship == self.shot.ship or before is None or now is None or now.owner != ctx.seat:
            return False
        return before.orbit not in (None, now.orbit)


def _losses(ctx: MoveContext) -> dict[int, Loss]:
    """The mover's ships that were destroyed, and how."""
    losses: dict[int, Loss] = {}
    for event in ctx.events:
        if isinstance(event, Rammed):
            losses |= dict.fromkeys(event.lost, "ram")
        elif isinstance(event, ShipLost):
            losses[event.ship] = event.cause
    return {ship: cause for ship, cause in losses.items() if owner_of(ship) == ctx.seat}


def _arrive(ctx: MoveContext, shot: Shot) -> Arrival:
    """Lands the ship if the game would. It stops short of exploring, since nobody knows what that finds."""
    if not shot.land:
        return "stays"
    if referee.is_free(ctx, Explore(shot.ship)):
        return "explores" if ctx.player.troops else "unmanned"
    try:
        referee.check(ctx, landing := Land(shot.ship))
    except Refused as refusal:
        return _OBSTACLES.get(refusal.code, "unable")
    if action_costs.energy_cost(ctx, landing):
        return "waits"
    referee.perform(ctx, landing)
    return "lands"


def _strength(pos: Position, target: int | None) -> int | None:
    if target is None or not (ships := attacks.ships_in_reach(pos).get(target)):
        return None
    return attacks.strength(pos, target, ships)


def _unguarded(pos: Position) -> dict[int, set[int]]:
    """The mover's planets that have enemy ships in orbit and none of their own, with those ships."""
    guarded, found = {ship.orbit for ship in pos.fleet(pos.seat)}, defaultdict[int, set[int]](set)
    for ship in pos.board.ships:
        if ship.orbit is not None and ship.orbit not in guarded:
            place = pos.places[ship.orbit]
            if place.owner == pos.seat and place.habitable:
                found[ship.orbit].add(ship.id)
    return found


def _threats(pos: Position, moved: list[int]) -> dict[Harm, set[int]]:
    """The enemies that can strike at those of the mover's ships that a shot has moved."""
    found = defaultdict[Harm, set[int]](set)
    for ship in (ship for ship in pos.fleet(pos.seat) if ship.id in moved):
        for enemy in pos.board.ships:
            if enemy.owner == GUARDIANS:
                # In a scenario the warships do not patrol, but wait for a card.
                near = distance(enemy.at, ship.at) <= pos.pack.guardians.patrol
                if near and not pos.scenario and guardians.is_exposed(pos, ship):
                    found[Harm("hunted", ship.id)].add(enemy.id)
            elif enemy.owner != pos.seat and pos.in_range(enemy, ship.at):
                found[Harm("exposed", ship.id)].add(enemy.id)
    return found
