"""Pieces going between a player's supply and the mat: Deploy, and Classic's Recruit and Mine."""

from engine.ascending.action_costs import troop_action
from engine.ascending.actions import DeployShips, DeployTroops, LayMine, Mine, Recall
from engine.ascending.board_queries import Position
from engine.ascending.events import Mined, MineLaid, Recalled, ShipDeployed, TroopsDeployed
from engine.ascending.mat import LABELS
from engine.ascending.move_context import Play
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


def deploy_troops(play: Play, action: DeployTroops) -> None:
    play.move_troops(play.seat, action.place, action.count)
    play.tell(TroopsDeployed(play.seat, action.place, action.count))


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


def deploy_ships(play: Play, action: DeployShips) -> None:
    for n, ship in enumerate(action.ships):
        play.enter(play.seat, ship, action.place, None if n else action.spot)
        play.tell(ShipDeployed(play.seat, ship, action.place))


def muster(play: Play, place: int, ships: int) -> int:
    """Puts up to so many ships from supply into an orbit, the strongest first, and says how many."""
    entered = 0
    for ship in play.reserve()[:ships]:
        if play.free_spot(place) is not None:
            deploy_ships(play, DeployShips(place, (ship,)))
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


def lay_mine(play: Play, action: LayMine) -> None:
    play.board.mines.append(Minefield(play.seat, *play.own_ship(action.ship).at))
    play.tell(MineLaid(play.seat, action.ship))


def check_recall(pos: Position, action: Recall) -> None:
    """Troops may come back even under blockade."""
    if action.count < 1:
        raise Refused("nothing-chosen")
    pos.check_troops(action.place, action.count)


def recall(play: Play, action: Recall) -> None:
    play.move_troops(play.seat, action.place, -action.count)
    play.tell(Recalled(play.seat, action.place, action.count))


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


def mine(play: Play, action: Mine) -> None:
    play.move_troops(play.seat, action.place, -action.troops)
    play.tell(Mined(play.seat, action.place, action.troops))
    play.take_vp(play.seat, mining_vp(play, action.troops), "mining")
