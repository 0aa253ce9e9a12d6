"""The guardians: robots that hold places, and warships that ram."""

from typing import Literal

from engine.ascending import flicks
from engine.ascending.actions import Flick
from engine.ascending.board_queries import Position
from engine.ascending.events import Overrun, RelicFound, RobotsFled, RobotsLanded, WarshipArrived
from engine.ascending.mat import bearing_to, distance, quadrant
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Stock
from engine.ascending.state import GUARDIANS, WARSHIP, Ship, is_ship

_FOLLOW_THROUGH = 1.15


def stock_left(pos: Position) -> Stock:
    stock = pos.scenario.stock if pos.scenario else pos.pack.guardians.stock
    return Stock(
        robots=stock.robots - sum(place.robots for place in pos.places),
        warships=stock.warships - len(pos.fleet(GUARDIANS)),
        markers=stock.markers - sum(place.destroyed for place in pos.places),
    )


def draw_stock(ctx: MoveContext, piece: Literal["robots", "warships", "markers"], due: int) -> int:
    """How many of the pieces that are due can be placed. Running out loses a scenario."""
    left: int = max(getattr(stock_left(ctx), piece), 0)
    if left < due and ctx.scenario and ctx.board.ending is None:
        ctx.board.ending = "lost"
        ctx.emit(Overrun(piece))
    return min(due, left)


def can_seize(pos: Position, place: int) -> bool:
    here = pos.places[place]
    return here.owner is None and (here.habitable or here.kind in ("unknown", "artifact"))


def _seize(ctx: MoveContext, place: int, robots: int) -> None:
    """Puts robots on a place.

    If that turns it face up, its event is ignored and its relic goes to the archive.
    """
    here = ctx.places[place]
    tile = ctx.reveal(GUARDIANS, place) if here.kind == "unknown" else None
    if tile and ctx.pack.tiles[tile].kind == "relic":
        ctx.board.archive.append(tile)
        ctx.emit(RelicFound(GUARDIANS, tile, archived=True))
    here.owner = GUARDIANS
    here.robots += robots


def land_robots(ctx: MoveContext, place: int, robots: int) -> None:
    if robots := draw_stock(ctx, "robots", min(robots, ctx.pack.guardians.stand_at)):
        ctx.emit(RobotsLanded(place, robots))
        _seize(ctx, place, robots)


def flee(ctx: MoveContext, origin: int, robots: int) -> None:
    """Beaten robots move on to the nearest face-down place of their quadrant, one stronger."""
    refuges = [n for n in ctx.mat.nearest[origin] if ctx.places[n].kind == "unknown"]
    refuge = next((n for n in refuges if quadrant(n) == quadrant(origin)), None)
    if refuge is None or robots >= ctx.pack.guardians.stand_at:
        ctx.emit(RobotsFled(origin, None, robots))
    elif robots := draw_stock(ctx, "robots", robots + 1):
        ctx.emit(RobotsFled(origin, refuge, robots))
        _seize(ctx, refuge, robots)


def summon_warship(ctx: MoveContext, place: int) -> None:
    if ctx.free_spot(place) is not None and draw_stock(ctx, "warships", 1):
        ship = Ship(ctx.new_id(GUARDIANS), WARSHIP, *ctx.spot_point(place, None), place)
        ctx.board.ships.append(ship)
        ctx.emit(WarshipArrived(ship.id, place))


def is_exposed(pos: Position, ship: Ship) -> bool:
    """Whether a warship would go for this ship, which it does for any player's outside a home orbit."""
    return ship.owner != GUARDIANS and all(player.home != ship.orbit for player in pos.board.players)


def nearest_exposed_ship(pos: Position, warship: Ship, reach: float) -> Ship | None:
    exposed = [ship for ship in pos.board.ships if is_exposed(pos, ship)]
    nearest = min(exposed, key=lambda ship: distance(warship.at, ship.at), default=None)
    return nearest if nearest and distance(warship.at, nearest.at) <= reach else None


def charge(ctx: MoveContext, warship: Ship, target: int) -> None:
    """Flicks a warship straight at a ship or into an orbit."""
    there = ctx.locate(target)
    if warship.orbit is not None and (spot := ctx.free_spot(warship.orbit, there, warship.id)):
        warship.x, warship.y = ctx.mat.spots[warship.orbit][spot]
    way = distance(warship.at, there)
    power = ctx.mat.power(way * _FOLLOW_THROUGH if is_ship(target) else way - ctx.mat.place_radius)
    intent: Literal["ram", "orbit"] = "ram" if is_ship(target) else "orbit"
    flicks.shoot(
        ctx, warship, Flick(warship.id, bearing_to(warship.at, there), power, intent=intent, target=target)
    )


def patrol(ctx: MoveContext) -> None:
    for warship in ctx.fleet(GUARDIANS):
        if ctx.find(warship.id) and (victim := nearest_exposed_ship(ctx, warship, ctx.pack.guardians.patrol)):
            charge(ctx, warship, victim.id)
