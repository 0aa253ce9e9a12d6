"""What each listed move is worth."""

from engine.ascending import actions as act
from engine.ascending import building, referee, supply
from engine.ascending.computer.reasons import NOTHING, Worth
from engine.ascending.computer.worth import Appraisal
from engine.ascending.mat import distance
from engine.ascending.pack import Colour
from engine.ascending.state import Ship

_A_WORKFORCE = 2
_CROWDING = 0.6
"""Each further ship finds less to do than the one before."""


def _orbit(view: Appraisal, ship: int) -> tuple[Ship, int]:
    found = view.pos.own_ship(ship)
    assert found.orbit is not None, "only a ship in orbit can manoeuvre"
    return found, found.orbit


def _manoeuvre(view: Appraisal, move: act.AnyAction) -> Worth:
    pos = view.pos
    match move:
        case act.Explore(land=False):
            return Worth(0.2 + view.style.curiosity, "explore")
        case act.Land() | act.Explore():
            ship, n = _orbit(view, move.ship)
            if not pos.places[n].habitable and pos.places[n].kind != "unknown":
                return NOTHING
            worth = view.landing(n)
            return Worth(worth.value - view.post(ship).value, worth.reason)
        case act.Launch() if view.style.posts_ships:
            strength = pos.pack.hulls[pos.player.reserve[move.ship]].attack
            worth = view.station(move.place, strength)
            return Worth(worth.value + view.troop(move.place, -1) - 0.1, worth.reason)
        case act.Jump():
            ship, n = _orbit(view, move.ship)
            return Worth(view.frontier(pos.places[n].twin or 0) - view.frontier(n), "shortcut")
        case act.Reposition():
            ship, n = _orbit(view, move.ship)
            point, strength = pos.mat.spots[n][move.spot], pos.hull(ship).attack
            prey = [enemy for enemy in view.enemies if distance(point, enemy.at) <= pos.reach(ship)]
            return Worth(max(view.hunt(enemy, strength, ship.id) for enemy in prey), "hunt")
    return NOTHING


def _build(view: Appraisal, move: act.Build) -> Worth:
    pos, n = view.pos, move.place
    here, blueprint = pos.places[n], pos.rules.buildings[move.building]
    colour: Colour | None = None
    value = 0.0
    if move.choice == "troop" or move.choice == "ship":
        short_of_ships = len(pos.hulls(view.seat)) * 2 < pos.rules.max_troops - pos.spare_troops(view.seat)
        value = 0.1 * (short_of_ships == (move.choice == "ship"))
    else:
        colour = move.choice
    value += view.building(n, here, move.building, colour) - blueprint.troops * view.troop_vp * (
        1 - view.future
    )
    if here.owner is None:
        value += view.foothold(n, here)
    value -= view.later * 0.3 * building.ships_due(pos, blueprint)
    return Worth(value, "research" if blueprint.research else "unlock" if blueprint.unlocks else "secure")


def _relic(view: Appraisal, relic: str, n: int | None) -> float:
    pos, card = view.pos, view.pos.pack.tiles[relic].effects
    value = view.card({hook: amount for hook, amount in card.items() if hook != "free-flicks" or view.fleet})
    if builds := card.get("free-builds"):
        best = dict.fromkeys(view.planets, 0.0)
        for m in view.planets:
            for key in pos.rules.buildings if pos.places[m].troops else ():
                if referee.passes(building.check_build, pos, move := act.Build(m, key)):
                    best[m] = max(best[m], _build(view, move).value)
        value += sum(sorted(best.values(), reverse=True)[:builds])
    if n is None:
        return value
    here = pos.places[n]
    if "breakthrough" in card and here.colour:
        value += view.technology(here.colour)
    if "outpost" in card and here.owner in (None, view.seat) and "outpost" in pos.rules.buildings:
        value += view.building(n, here, "outpost") + (view.foothold(n, here) if here.owner is None else 0)
    if "jump" in card:
        value += view.arrival(n, min(card["jump"], len(pos.player.reserve))).value - 1
    return value + ("repulse" in card and here.owner == view.seat)


def _interaction(view: Appraisal, move: act.AnyAction) -> Worth:
    pos = view.pos
    match move:
        case act.ClaimMission():
            mission = pos.pack.missions[move.mission]
            return Worth(mission.others if pos.board.missions[move.mission] else mission.first, "mission")
        case act.Study() if library := pos.places[move.place].library:
            return Worth(view.card(pos.pack.libraries[library].effects), "study")
        case act.UseRelic():
            return Worth(_relic(view, move.relic, move.place), "relic")
        case act.TakeRelic():
            return Worth(view.future * 0.8, "relic")
    return _manoeuvre(view, move)


def _new_ships(view: Appraisal, place: int, ships: int) -> float:
    worth = view.later * view.style.fleet * view.frontier(place)
    return worth * sum(_CROWDING ** max(len(view.fleet) + n - 1, 0) for n in range(ships))


def _troops(view: Appraisal, place: int, count: int) -> float:
    """They may build here, or launch from here."""
    launching = min(count, len(view.pos.player.reserve)) if view.pos.places[place].habitable else 0
    return max(
        view.troop(place, count),
        0.9 * _new_ships(view, place, launching) / (1 + view.pos.places[place].troops),
    )


def _recall(view: Appraisal, move: act.Recall) -> Worth:
    """With every troop spread thin, gathering the least useful ones is better than standing idle."""
    if view.pos.player.troops >= _A_WORKFORCE:
        return NOTHING
    return Worth(view.future * 0.2 / (1 + max(-view.troop(move.place, -move.count), 0)), "recall")


def judge(view: Appraisal, move: act.AnyAction) -> Worth:
    pos = view.pos
    match move:
        case act.Build():
            return _build(view, move)
        case act.BuildMegastructure():
            plan = pos.pack.megastructures[move.megastructure]
            return Worth(plan.vp + view.card(plan.effects), "megastructure")
        case act.Develop():
            return Worth(view.technology(move.colour) + 0.3 * view.future, "research")
        case act.DeployShips():
            return Worth(_new_ships(view, move.place, len(move.ships)), "fleet")
        case act.DeployTroops():
            return Worth(_troops(view, move.place, move.count), "reinforce")
        case act.LayMine():
            guarding = pos.own_ship(move.ship).orbit in view.planets
            return Worth(view.future * (0.8 if guarding else 0.3), "minefield")
        case act.Mine():
            here = pos.places[move.place]
            abandons = here.troops == move.troops and not here.buildings
            price = view.planet_vp(move.place, here, view.seat) * (1 - view.future / 2) if abandons else 0
            return Worth(supply.mining_vp(pos, move.troops) - price, "mine")
        case act.Recall():
            return _recall(view, move)
    return _interaction(view, move)
