"""The guardians: robots that hold places, and warships that ram."""

from typing import Literal

from engine.ascending import flight
from engine.ascending.actions import Flick
from engine.ascending.board_queries import Position
from engine.ascending.events import Overrun, RelicFound, RobotsFled, RobotsLanded, WarshipArrived
from engine.ascending.mat import bearing_to, distance, quadrant
from engine.ascending.move_context import Play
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


def draw_stock(play: Play, piece: Literal["robots", "warships", "markers"], due: int) -> int:
    """How many of the pieces that are due can be placed. Running out loses a scenario."""
    left: int = max(getattr(stock_left(play), piece), 0)
    if left < due and play.scenario and play.board.ending is None:
        play.board.ending = "lost"
        play.tell(Overrun(piece))
    return min(due, left)


def can_seize(pos: Position, place: int) -> bool:
    here = pos.places[place]
    return here.owner is None and (here.habitable or here.kind in ("unknown", "artifact"))


def _seize(play: Play, place: int, robots: int) -> None:
    """Robots discover a place too. They ignore its event, and its relic goes to the archive."""
    here = play.places[place]
    tile = play.reveal(GUARDIANS, place) if here.kind == "unknown" else None
    if tile and play.pack.tiles[tile].kind == "relic":
        play.board.archive.append(tile)
        play.tell(RelicFound(GUARDIANS, tile, archived=True))
    here.owner = GUARDIANS
    here.robots += robots


def land_robots(play: Play, place: int, robots: int) -> None:
    if robots := draw_stock(play, "robots", min(robots, play.pack.guardians.stand_at)):
        play.tell(RobotsLanded(place, robots))
        _seize(play, place, robots)


def flee(play: Play, origin: int, robots: int) -> None:
    """Beaten robots move on to the nearest face-down place of their quadrant, one stronger."""
    refuges = [n for n in play.mat.nearest[origin] if play.places[n].kind == "unknown"]
    refuge = next((n for n in refuges if quadrant(n) == quadrant(origin)), None)
    if refuge is None or robots >= play.pack.guardians.stand_at:
        play.tell(RobotsFled(origin, None, robots))
    elif robots := draw_stock(play, "robots", robots + 1):
        play.tell(RobotsFled(origin, refuge, robots))
        _seize(play, refuge, robots)


def summon_warship(play: Play, place: int) -> None:
    if play.free_spot(place) is not None and draw_stock(play, "warships", 1):
        ship = Ship(play.new_id(GUARDIANS), WARSHIP, *play.spot_point(place, None), place)
        play.board.ships.append(ship)
        play.tell(WarshipArrived(ship.id, place))


def prey(pos: Position, warship: Ship, reach: float) -> Ship | None:
    """The nearest player's ship within reach. A home orbit is safe."""
    homes = [player.home for player in pos.board.players]
    exposed = [ship for ship in pos.board.ships if ship.owner != GUARDIANS and ship.orbit not in homes]
    nearest = min(exposed, key=lambda ship: distance(warship.at, ship.at), default=None)
    return nearest if nearest and distance(warship.at, nearest.at) <= reach else None


def charge(play: Play, warship: Ship, target: int) -> None:
    """Flicks a warship straight at a ship or into an orbit."""
    there = play.locate(target)
    if warship.orbit is not None and (spot := play.free_spot(warship.orbit, there, warship.id)):
        warship.x, warship.y = play.mat.spots[warship.orbit][spot]
    way = distance(warship.at, there)
    power = play.mat.power(way * _FOLLOW_THROUGH if is_ship(target) else way - play.mat.place_radius)
    intent: Literal["ram", "orbit"] = "ram" if is_ship(target) else "orbit"
    flight.shoot(
        play, warship, Flick(warship.id, bearing_to(warship.at, there), power, intent=intent, target=target)
    )


def patrol(play: Play) -> None:
    for warship in play.fleet(GUARDIANS):
        if play.find(warship.id) and (victim := prey(play, warship, play.pack.guardians.patrol)):
            charge(play, warship, victim.id)
