"""What awaits a ship where its shot ends: a landing, an attack, or an enemy."""

from collections.abc import Iterator

from bot.games.ascending import labels
from bot.games.ascending.names import Names
from engine.ascending import attacks, tremor
from engine.ascending.actions import Cruise, Shot
from engine.ascending.aiming import Target
from engine.ascending.board_queries import Position
from engine.ascending.events import Loss
from engine.ascending.flicks import PreparedFlick, ship_at_start
from engine.ascending.mat import distance
from engine.ascending.preview import Preview
from engine.ascending.state import GUARDIANS, Ship, is_ship


def losses(pos: Position, shot: Shot, forecast: Preview) -> list[Loss]:
    """The ways in which the preview's trial shots lose the ship."""
    if isinstance(shot, Cruise):
        return ["mine"]
    ship = ship_at_start(pos, shot)
    prepared, scatter = PreparedFlick(pos, ship), tremor.scatter(pos, ship, shot.power)
    slips = tremor.typical_slips(len(forecast.stops))
    flights = (prepared.fly(*scatter.shake(shot.bearing, shot.power, slip)) for slip in slips)
    return sorted({flight.lost[ship.id] for flight in flights if ship.id in flight.lost})


def strength(pos: Position, ship: Ship, target: Target) -> int | None:
    """The attack on a target once this ship has joined those already there, if it can be attacked."""
    if is_ship(target.id) and target.intent == "range":
        there = [other for other in pos.fleet(pos.seat) if pos.in_range(other, pos.locate(target.id))]
    elif (
        not is_ship(target.id) and attacks.can_fall(pos, target.id) and not pos.contested(target.id, pos.seat)
    ):
        there = pos.orbiting(target.id, pos.seat)
    else:
        return None
    squadron = [ship, *(other for other in there if other.id != ship.id)]
    return sum(pos.hull(member).attack for member in squadron) + attacks.bonus(pos, target.id)


def attack(names: Names, pos: Position, shot: Shot) -> str:
    if shot.intent is None or shot.target is None:
        return ""
    total = strength(pos, ship_at_start(pos, shot), Target(shot.intent, shot.target))
    if total is None:
        return (
            names.say("aim-guarded")
            if not is_ship(shot.target) and attacks.can_fall(pos, shot.target)
            else ""
        )
    defence = pos.defence(shot.target)
    return names.say("aim-attack", attack=total, defence=defence, lacking=max(defence + 1 - total, 0))


def dangers(names: Names, pos: Position, shot: Shot, forecast: Preview) -> Iterator[str]:
    """Warnings for a ship that stays on the mat where a shot without tremor leaves it."""
    arrives = forecast.orbit is not None and shot.target in (None, forecast.orbit)
    if shot.intent == "ram" or forecast.risk > 0.5 or (arrives and labels.will_land(pos, shot)):
        return
    enemies = [ship for ship in pos.board.ships if ship.owner != pos.seat]
    if hunters := [names.ship(ship.id) for ship in enemies if _hunts(pos, ship, forecast)]:
        yield names.say("aim-hunted", ships=names.say.join(hunters))
    rivals = (ship for ship in enemies if ship.owner != GUARDIANS and ship.id != shot.target)
    if gunners := [names.ship(ship.id) for ship in rivals if pos.in_range(ship, forecast.end)]:
        yield names.say("aim-exposed", ships=names.say.join(gunners))


def _hunts(pos: Position, ship: Ship, forecast: Preview) -> bool:
    """Whether this is a warship that will charge at the ship. In a scenario they wait for a card."""
    at_home = any(player.home == forecast.orbit for player in pos.board.players)
    near = distance(ship.at, forecast.end) <= pos.pack.guardians.patrol
    return ship.owner == GUARDIANS and near and not at_home and not pos.scenario
