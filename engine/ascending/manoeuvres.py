"""What a ship can do in an orbit during a Move, short of exploring: launch, land, reposition and jump."""

from engine.ascending.actions import Jump, Land, Launch, Reposition
from engine.ascending.board_queries import Position
from engine.ascending.events import Jumped, Landed, Launched, Repositioned
from engine.ascending.mat import LABELS
from engine.ascending.move_context import MoveContext
from engine.ascending.state import Ship
from engine.moves import Refused


def in_open_orbit(pos: Position, ship: int) -> tuple[Ship, int]:
    """The mover's ship and the place that it orbits.

    Refuses a ship that is in open space or under blockade.
    """
    found = pos.own_ship(ship)
    if found.orbit is None:
        raise Refused("not-in-orbit")
    pos.check_open(found.orbit)
    return found, found.orbit


def check_launch_from(pos: Position, place: int, ship: int) -> None:
    pos.check_troops(place, 1)
    pos.check_open(place)
    if ship not in pos.player.reserve:
        raise Refused("ship-not-in-supply")


def check_launch(pos: Position, action: Launch) -> None:
    check_launch_from(pos, action.place, action.ship)
    pos.spot_point(action.place, action.spot)


def launch(ctx: MoveContext, action: Launch) -> None:
    ctx.move_troops(ctx.seat, action.place, -1)
    ctx.enter(ctx.seat, action.ship, action.place, action.spot)
    ctx.emit(Launched(ctx.seat, action.ship, action.place))


def check_land(pos: Position, action: Land) -> None:
    _, place = in_open_orbit(pos, action.ship)
    here = pos.places[place]
    if here.kind == "unknown" and not pos.rules.landing_reveals:
        raise Refused("face-down", place=LABELS[place])
    if not (here.habitable or here.kind in ("unknown", "homeworld")):
        raise Refused("not-a-planet", place=LABELS[place])
    if here.owner not in (None, pos.seat):
        raise Refused("not-yours", place=LABELS[place])
    pos.check_room(place, 1)


def land(ctx: MoveContext, action: Land) -> None:
    ship, place = in_open_orbit(ctx, action.ship)
    if ctx.places[place].kind == "unknown":
        ctx.reveal(ctx.seat, place)
        ctx.credit_discovery()
    ctx.withdraw(ship)
    ctx.move_troops(ctx.seat, place, 1)
    ctx.emit(Landed(ctx.seat, ship.id, place))


def check_reposition(pos: Position, action: Reposition) -> None:
    ship, place = in_open_orbit(pos, action.ship)
    pos.spot_point(place, action.spot, ship.id)


def reposition(ctx: MoveContext, action: Reposition) -> None:
    ship, place = in_open_orbit(ctx, action.ship)
    ship.x, ship.y = ctx.mat.spots[place][action.spot]
    ctx.emit(Repositioned(ctx.seat, ship.id, place, action.spot))


def check_jump(pos: Position, action: Jump) -> tuple[Ship, int, int]:
    ship, place = in_open_orbit(pos, action.ship)
    twin = pos.places[place].twin
    if twin is None:
        raise Refused("not-a-wormhole", place=LABELS[place])
    if place in pos.board.turn.used:
        raise Refused("wormhole-used", place=LABELS[place])
    pos.spot_point(twin, action.spot)
    return ship, place, twin


def jump(ctx: MoveContext, action: Jump) -> None:
    ship, place, twin = check_jump(ctx, action)
    ctx.put(ship, ctx.spot_point(twin, action.spot))
    ctx.board.turn.used += [place, twin]
    ctx.emit(Jumped(ctx.seat, ship.id, place, twin))
