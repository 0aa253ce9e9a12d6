"""What an attack can hit, how strong it is and what it wins. It succeeds if it exceeds the defence."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ascending import guardians
from engine.ascending.board_queries import Position
from engine.ascending.events import PlanetFell, ShipDestroyed
from engine.ascending.move_context import MoveContext
from engine.ascending.state import GUARDIANS, Ship, is_ship


class Attack(NamedTuple):
    target: int
    ships: tuple[int, ...]
    strength: int
    defence: int
    vp: int


def can_fall(pos: Position, place: int) -> bool:
    """Whether the mover could attack this place. Gates, homeworlds and megastructures are safe."""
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


def strength(pos: Position, target: int, ships: Sequence[Ship]) -> int:
    return sum(pos.hull(ship).attack for ship in ships) + bonus(pos, target)


def ships_in_reach(pos: Position) -> dict[int, list[Ship]]:
    """Each place and ship that the mover's ships could attack from where they are, with those ships."""
    reaching: dict[int, list[Ship]] = {}
    enemies = [ship for ship in pos.board.ships if ship.owner != pos.seat]
    for ship in pos.fleet(pos.seat):
        if ship.orbit is not None and can_fall(pos, ship.orbit) and not pos.contested(ship.orbit, pos.seat):
            reaching.setdefault(ship.orbit, []).append(ship)
        reach = pos.reach(ship)
        for enemy in enemies:
            # Comparing x first spares most pairs the square root.
            if abs(enemy.x - ship.x) <= reach and pos.in_range(ship, enemy.at):
                reaching.setdefault(enemy.id, []).append(ship)
    return reaching


def resolve(ctx: MoveContext, attacks: list[Attack]) -> None:
    seat, player = ctx.seat, ctx.player
    for attack in attacks:
        if ship := is_ship(attack.target) and ctx.find(attack.target):
            ctx.withdraw(ship)
            player.warships += ship.owner == GUARDIANS
            ctx.emit(ShipDestroyed(seat, ship.id, attack.strength, attack.defence))
        elif (owner := ctx.places[attack.target].owner) is not None:
            robots = ctx.places[attack.target].robots
            ctx.clear(attack.target)
            ctx.emit(PlanetFell(seat, attack.target, owner, attack.strength, attack.defence))
            if robots:
                guardians.flee(ctx, attack.target, robots)
        player.victories += 1
        ctx.take_vp(seat, attack.vp, "attack")
