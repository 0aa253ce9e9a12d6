"""What each listed move is worth."""

from engine.ascending import actions as act
from engine.ascending import building, referee, supply
from engine.ascending.computer.place_values import Appraisal
from engine.ascending.computer.reasons import NOTHING, Worth
from engine.ascending.mat import distance
from engine.ascending.pack import Colour
from engine.ascending.state import Ship

_A_WORKFORCE = 2
_CROWDING = 0.6
"""Each further ship finds less to do than the one before."""


def _orbit(appraisal: Appraisal, ship: int) -> tuple[Ship, int]:
    found = appraisal.pos.own_ship(ship)
    assert found.orbit is not None, "only a ship in orbit can manoeuvre"
    return found, found.orbit


def _manoeuvre(appraisal: Appraisal, move: act.AnyAction) -> Worth:
    pos = appraisal.pos
    match move:
        case act.Explore(land=False):
            return Worth(0.2 + appraisal.style.curiosity, "explore")
        case act.Land() | act.Explore():
            ship, n = _orbit(appraisal, move.ship)
            if not pos.places[n].habitable and pos.places[n].kind != "unknown":
                return NOTHING
            worth = appraisal.landing(n)
            return Worth(worth.value - appraisal.post(ship).value, worth.reason)
        case act.Launch() if appraisal.style.posts_ships:
            strength = pos.pack.hulls[pos.player.reserve[move.ship]].attack
            worth = appraisal.station(move.place, strength)
            return Worth(worth.value + appraisal.troop(move.place, -1) - 0.1, worth.reason)
        case act.Jump():
            ship, n = _orbit(appraisal, move.ship)
            return Worth(appraisal.frontier(pos.places[n].twin or 0) - appraisal.frontier(n), "shortcut")
        case act.Reposition():
            ship, n = _orbit(appraisal, move.ship)
            point, strength = pos.mat.spots[n][move.spot], pos.hull(ship).attack
            prey = [enemy for enemy in appraisal.enemies if distance(point, enemy.at) <= pos.reach(ship)]
            return Worth(max(appraisal.hunt(enemy, strength, ship.id) for enemy in prey), "hunt")
    return NOTHING


def _build(appraisal: Appraisal, move: act.Build) -> Worth:
    pos, n = appraisal.pos, move.place
    here, blueprint = pos.places[n], pos.rules.buildings[move.building]
    colour: Colour | None = None
    value = 0.0
    if move.choice == "troop" or move.choice == "ship":
        troops = pos.rules.max_troops - pos.spare_troops(pos.seat)
        short_of_ships = len(pos.hulls(pos.seat)) * 2 < troops
        value = 0.1 * (short_of_ships == (move.choice == "ship"))
    else:
        colour = move.choice
    price = blueprint.troops * appraisal.troop_vp * (1 - appraisal.future)
    value += appraisal.building(n, here, move.building, colour) - price
    if here.owner is None:
        value += appraisal.foothold(n, here)
    value -= appraisal.later * 0.3 * building.ships_due(pos, blueprint)
    return Worth(value, "research" if blueprint.research else "unlock" if blueprint.unlocks else "secure")


def _relic(appraisal: Appraisal, relic: str, n: int | None) -> float:
    pos, card = appraisal.pos, appraisal.pos.pack.tiles[relic].effects
    value = appraisal.card(
        {hook: amount for hook, amount in card.items() if hook != "free-flicks" or appraisal.fleet}
    )
    if builds := card.get("free-builds"):
        best = dict.fromkeys(appraisal.planets, 0.0)
        for m in appraisal.planets:
            for key in pos.rules.buildings if pos.places[m].troops else ():
                if referee.passes(building.check_build, pos, move := act.Build(m, key)):
                    best[m] = max(best[m], _build(appraisal, move).value)
        value += sum(sorted(best.values(), reverse=True)[:builds])
    if n is None:
        return value
    here = pos.places[n]
    if "breakthrough" in card and here.colour:
        value += appraisal.technology(here.colour)
    if "outpost" in card and here.owner in (None, appraisal.seat) and "outpost" in pos.rules.buildings:
        foothold = appraisal.foothold(n, here) if here.owner is None else 0
        value += appraisal.building(n, here, "outpost") + foothold
    if "jump" in card:
        value += appraisal.arrival(n, min(card["jump"], len(pos.player.reserve))).value - 1
    return value + ("repulse" in card and here.owner == appraisal.seat)


def _interaction(appraisal: Appraisal, move: act.AnyAction) -> Worth:
    pos = appraisal.pos
    match move:
        case act.ClaimMission():
            mission = pos.pack.missions[move.mission]
            return Worth(mission.others if pos.board.missions[move.mission] else mission.first, "mission")
        case act.Study() if library := pos.places[move.place].library:
            return Worth(appraisal.card(pos.pack.libraries[library].effects), "study")
        case act.UseRelic():
            return Worth(_relic(appraisal, move.relic, move.place), "relic")
        case act.TakeRelic():
            return Worth(appraisal.future * 0.8, "relic")
    return _manoeuvre(appraisal, move)


def _new_ships(appraisal: Appraisal, place: int, ships: int) -> float:
    worth = appraisal.later * appraisal.style.fleet * appraisal.frontier(place)
    return worth * sum(_CROWDING ** max(len(appraisal.fleet) + n - 1, 0) for n in range(ships))


def _troops(appraisal: Appraisal, place: int, count: int) -> float:
    """They may build here, or launch from here."""
    launching = min(count, len(appraisal.pos.player.reserve)) if appraisal.pos.places[place].habitable else 0
    return max(
        appraisal.troop(place, count),
        0.9 * _new_ships(appraisal, place, launching) / (1 + appraisal.pos.places[place].troops),
    )


def _recall(appraisal: Appraisal, move: act.Recall) -> Worth:
    """With every troop spread thin, gathering the least useful ones is better than standing idle."""
    if appraisal.pos.player.troops >= _A_WORKFORCE:
        return NOTHING
    return Worth(appraisal.future * 0.2 / (1 + max(-appraisal.troop(move.place, -move.count), 0)), "recall")


def judge(appraisal: Appraisal, move: act.AnyAction) -> Worth:
    pos = appraisal.pos
    match move:
        case act.Build():
            return _build(appraisal, move)
        case act.BuildMegastructure():
            plan = pos.pack.megastructures[move.megastructure]
            return Worth(plan.vp + appraisal.card(plan.effects), "megastructure")
        case act.Develop():
            return Worth(appraisal.technology(move.colour) + 0.3 * appraisal.future, "research")
        case act.DeployShips():
            return Worth(_new_ships(appraisal, move.place, len(move.ships)), "fleet")
        case act.DeployTroops():
            return Worth(_troops(appraisal, move.place, move.count), "reinforce")
        case act.LayMine():
            guarding = pos.own_ship(move.ship).orbit in appraisal.planets
            return Worth(appraisal.future * (0.8 if guarding else 0.3), "minefield")
        case act.Mine():
            here = pos.places[move.place]
            abandons = here.troops == move.troops and not here.buildings
            price = appraisal.planet_vp(move.place, here, pos.seat) * (1 - appraisal.future / 2)
            return Worth(supply.mining_vp(pos, move.troops) - (price if abandons else 0), "mine")
        case act.Recall():
            return _recall(appraisal, move)
    return _interaction(appraisal, move)
