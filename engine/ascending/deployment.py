"""Pieces going between a player's supply and the mat: Deploy, and Classic's Recruit and Mine."""

from engine.ascending.action_costs import troop_action
from engine.ascending.actions import DeployShips, DeployTroops, LayMine, Mine, Recall
from engine.ascending.board_queries import Position
from engine.ascending.events import Mined, MineLaid, Recalled, ShipDeployed, TroopsDeployed
from engine.ascending.mat import LABELS
from engine.ascending.move_context import MoveContext
from engine.ascending.state import Minefield
from engine.moves import Refused


def takes_troops(pos: Position, place: int) -> bool:
    here = pos.places[place]
    if here.owner != pos.seat or not (here.habitable or here.kind == "homeworld"):
        return False
    anywhere = troop_action(pos) == "recruit" or pos.perk(pos.seat, "beacons") > 0
    return anywhere or any(pos.rules.buildings[building].deploys for building in here.buildings)


def check_deploy_troops(pos: Position, action: DeployTroops) -> None:
    pos.place(action.place)
    if not takes_troops(pos, action.place):
        raise Refused("cannot-deploy", place=LABELS[action.place])
    pos.check_open(action.place)
    if action.count < 1:
        raise Refused("nothing-chosen")
    pos.check_room(action.place, action.count)


def deploy_troops(ctx: MoveContext, action: DeployTroops) -> None:
    ctx.move_troops(ctx.seat, action.place, action.count)
    ctx.emit(TroopsDeployed(ctx.seat, action.place, action.count))


def takes_ships(pos: Position, place: int) -> bool:
    here = pos.places[place]
    has_yard = here.owner == pos.seat and bool(here.buildings) and pos.perk(pos.seat, "shipyards") > 0
    return place == pos.player.home or has_yard


def check_deploy_ships(pos: Position, action: DeployShips) -> None:
    pos.place(action.place)
    if not takes_ships(pos, action.place):
        raise Refused("cannot-deploy", place=LABELS[action.place])
    pos.check_open(action.place)
    if not action.ships:
        raise Refused("nothing-chosen")
    if len(pos.player.reserve.keys() & action.ships) < len(action.ships):
        raise Refused("ship-not-in-supply")
    pos.spot_point(action.place, action.spot)
    # Ships on neighbouring spots do not touch, so every spot that is free now can be filled.
    ships, spots = len(action.ships), pos.mat.spots[action.place].values()
    if ships > 1 and sum(map(pos.is_free, spots)) < ships:
        raise Refused("orbit-full", place=LABELS[action.place])


def deploy_ships(ctx: MoveContext, action: DeployShips) -> None:
    for n, ship in enumerate(action.ships):
        ctx.enter(ctx.seat, ship, action.place, None if n else action.spot)
        ctx.emit(ShipDeployed(ctx.seat, ship, action.place))


def deploy_strongest(ctx: MoveContext, place: int, ships: int) -> int:
    """Puts up to so many ships from supply into an orbit, the strongest first, and says how many."""
    entered = 0
    for ship in ctx.reserve()[:ships]:
        if ctx.free_spot(place) is not None:
            deploy_ships(ctx, DeployShips(place, (ship,)))
            entered += 1
    return entered


def check_lay_mine(pos: Position, action: LayMine) -> None:
    if "mines" not in pos.board.modules:
        raise Refused("not-in-this-game")
    ship = pos.own_ship(action.ship)
    if ship.orbit is not None:
        pos.check_open(ship.orbit)
        if pos.places[ship.orbit].kind == pos.rules.home:
            raise Refused("mine-at-home")
    if sum(mine.owner == pos.seat for mine in pos.board.mines) >= pos.pack.mines.count:
        raise Refused("no-mines")


def lay_mine(ctx: MoveContext, action: LayMine) -> None:
    ctx.board.mines.append(Minefield(ctx.seat, *ctx.own_ship(action.ship).at))
    ctx.emit(MineLaid(ctx.seat, action.ship))


def check_recall(pos: Position, action: Recall) -> None:
    """Refuses recalling troops that are not there. A blockade does not prevent it."""
    if action.count < 1:
        raise Refused("nothing-chosen")
    pos.check_troops(action.place, action.count)


def recall(ctx: MoveContext, action: Recall) -> None:
    ctx.move_troops(ctx.seat, action.place, -action.count)
    ctx.emit(Recalled(ctx.seat, action.place, action.count))


def mining_vp(pos: Position, troops: int) -> int:
    vp = pos.rules.mining[troops - 1] if 1 <= troops <= len(pos.rules.mining) else 0
    return vp and vp + pos.perk(pos.seat, "mining")


def check_mine(pos: Position, action: Mine) -> None:
    if not pos.place(action.place).habitable:
        raise Refused("not-a-planet", place=LABELS[action.place])
    if not mining_vp(pos, action.troops):
        raise Refused("no-yield")
    pos.check_troops(action.place, action.troops)
    pos.check_open(action.place)


def mine(ctx: MoveContext, action: Mine) -> None:
    ctx.move_troops(ctx.seat, action.place, -action.troops)
    ctx.emit(Mined(ctx.seat, action.place, action.troops))
    ctx.take_vp(ctx.seat, mining_vp(ctx, action.troops), "mining")
