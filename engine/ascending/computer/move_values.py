"""What each listed move is worth."""

from engine.ascending import actions as act
from engine.ascending import building, deployment, referee
from engine.ascending.computer.asset_values import planet_vp
from engine.ascending.computer.place_values import PlaceValues
from engine.ascending.computer.reasons import NOTHING, Worth
from engine.ascending.mat import distance
from engine.ascending.pack import Colour
from engine.ascending.state import Ship

_ENOUGH_TROOPS = 2
_CROWDING = 0.6
"""Each further ship finds less to do than the one before."""


def _orbit(values: PlaceValues, ship: int) -> tuple[Ship, int]:
    found = values.pos.own_ship(ship)
    assert found.orbit is not None, "only a ship in orbit can manoeuvre"
    return found, found.orbit


def _manoeuvre(values: PlaceValues, move: act.AnyAction) -> Worth:
    pos = values.pos
    match move:
        case act.Explore(land=False):
            return Worth(0.2 + values.weights.discovery, "explore")
        case act.Land() | act.Explore():
            ship, n = _orbit(values, move.ship)
            if not pos.places[n].habitable and pos.places[n].kind != "unknown":
                return NOTHING
            worth = values.landing(n)
            return Worth(worth.value - values.staying(ship).value, worth.reason)
        case act.Launch() if values.weights.posts_ships:
            strength = pos.pack.hulls[pos.player.reserve[move.ship]].attack
            worth = values.station(move.place, strength)
            return Worth(worth.value + values.troop(move.place, -1) - 0.1, worth.reason)
        case act.Jump():
            ship, n = _orbit(values, move.ship)
            return Worth(values.next_flight(pos.places[n].twin or 0) - values.next_flight(n), "shortcut")
        case act.Reposition():
            ship, n = _orbit(values, move.ship)
            point, strength = pos.mat.spots[n][move.spot], pos.hull(ship).attack
            in_range = [enemy for enemy in values.enemies if distance(point, enemy.at) <= pos.reach(ship)]
            return Worth(max(values.hunt(enemy, strength, ship.id) for enemy in in_range), "hunt")
    return NOTHING


def _build(values: PlaceValues, move: act.Build) -> Worth:
    pos, n = values.pos, move.place
    here, blueprint = pos.places[n], pos.rules.buildings[move.building]
    colour: Colour | None = None
    value = 0.0
    if move.choice == "troop" or move.choice == "ship":
        troops = pos.rules.max_troops - pos.spare_troops(pos.seat)
        short_of_ships = len(pos.hulls(pos.seat)) * 2 < troops
        value = 0.1 * (short_of_ships == (move.choice == "ship"))
    else:
        colour = move.choice
    price = blueprint.troops * values.troop_vp * (1 - values.future)
    value += values.building(n, here, move.building, colour) - price
    if here.owner is None:
        value += values.foothold(n, here)
    value -= values.later * 0.3 * building.ships_due(pos, blueprint)
    return Worth(value, "research" if blueprint.research else "unlock" if blueprint.unlocks else "secure")


def _relic(values: PlaceValues, relic: str, n: int | None) -> float:
    pos, card = values.pos, values.pos.pack.tiles[relic].effects
    value = values.card(
        {effect: amount for effect, amount in card.items() if effect != "free-flicks" or values.fleet}
    )
    if builds := card.get("free-builds"):
        best = dict.fromkeys(values.planets, 0.0)
        for m in values.planets:
            for key in pos.rules.buildings if pos.places[m].troops else ():
                if referee.passes(building.check_build, pos, move := act.Build(m, key)):
                    best[m] = max(best[m], _build(values, move).value)
        value += sum(sorted(best.values(), reverse=True)[:builds])
    if n is None:
        return value
    here = pos.places[n]
    if "breakthrough" in card and here.colour:
        value += values.technology(here.colour)
    if "outpost" in card and here.owner in (None, values.seat) and "outpost" in pos.rules.buildings:
        foothold = values.foothold(n, here) if here.owner is None else 0
        value += values.building(n, here, "outpost") + foothold
    if "jump" in card:
        value += values.arrival(n, min(card["jump"], len(pos.player.reserve))).value - 1
    return value + ("repulse" in card and here.owner == values.seat)


def _interaction(values: PlaceValues, move: act.AnyAction) -> Worth:
    pos = values.pos
    match move:
        case act.ClaimMission():
            mission = pos.pack.missions[move.mission]
            return Worth(mission.others if pos.board.missions[move.mission] else mission.first, "mission")
        case act.Study() if library := pos.places[move.place].library:
            return Worth(values.card(pos.pack.libraries[library].effects), "study")
        case act.UseRelic():
            return Worth(_relic(values, move.relic, move.place), "relic")
        case act.TakeRelic():
            return Worth(values.future * 0.8, "relic")
    return _manoeuvre(values, move)


def _new_ships(values: PlaceValues, place: int, ships: int) -> float:
    worth = values.later * values.weights.fleet * values.next_flight(place)
    return worth * sum(_CROWDING ** max(len(values.fleet) + n - 1, 0) for n in range(ships))


def _troops(values: PlaceValues, place: int, count: int) -> float:
    """The value of deploying troops, which can either build on the planet or launch ships from it."""
    launching = min(count, len(values.pos.player.reserve)) if values.pos.places[place].habitable else 0
    return max(
        values.troop(place, count),
        0.9 * _new_ships(values, place, launching) / (1 + values.pos.places[place].troops),
    )


def _recall(values: PlaceValues, move: act.Recall) -> Worth:
    """The value of recalling troops. It is small, and nothing unless the supply is nearly empty."""
    if values.pos.player.troops >= _ENOUGH_TROOPS:
        return NOTHING
    return Worth(values.future * 0.2 / (1 + max(-values.troop(move.place, -move.count), 0)), "recall")


def move_worth(values: PlaceValues, move: act.AnyAction) -> Worth:
    pos = values.pos
    match move:
        case act.Build():
            return _build(values, move)
        case act.BuildMegastructure():
            plan = pos.pack.megastructures[move.megastructure]
            return Worth(plan.vp + values.card(plan.effects), "megastructure")
        case act.Develop():
            return Worth(values.technology(move.colour) + 0.3 * values.future, "research")
        case act.DeployShips():
            return Worth(_new_ships(values, move.place, len(move.ships)), "fleet")
        case act.DeployTroops():
            return Worth(_troops(values, move.place, move.count), "reinforce")
        case act.LayMine():
            guarding = pos.own_ship(move.ship).orbit in values.planets
            return Worth(values.future * (0.8 if guarding else 0.3), "minefield")
        case act.Mine():
            here = pos.places[move.place]
            abandons = here.troops == move.troops and not here.buildings
            price = planet_vp(pos, move.place, here, pos.seat) * (1 - values.future / 2)
            return Worth(deployment.mining_vp(pos, move.troops) - (price if abandons else 0), "mine")
        case act.Recall():
            return _recall(values, move)
    return _interaction(values, move)
