"""For each effect, a small situation whose result it changes. They stay clear of quadrant A's sites."""

from engine.ascending import attack_plans
from engine.ascending.actions import (
    Build,
    DeployShips,
    DeployTroops,
    EndTurn,
    Explore,
    Flick,
    Land,
    Launch,
    Mine,
    UseRelic,
)
from engine.ascending.events import Flicked
from tests.engine.ascending.table import LANE, RED, YELLOW, at, nudge, only

LASTING = {}


def probe(function):
    LASTING[function.__name__.replace("_", "-")] = function
    return function


def times(table, action):
    """How often Red can do it in one turn without boosting."""
    table.red.energy, turn, done = 0, table.board.turns, 0
    while table.board.turns == turn and table.allows(action()):
        table.do(action())
        done += 1
    return done


def gained(table, action):
    before = table.red.vp
    table.do(action)
    return table.red.vp - before


def small(table):
    """The least building of these rules."""
    return next(iter(table.pos.rules.buildings))


def city(table):
    planet = table.planet("C1", RED, troops=1, buildings=[small(table)])
    return next(
        m for m in table.options() if isinstance(m, Build) and (m.place, m.building) == (planet, "city")
    )


def spoils(table):
    table.board.turn.action = "move"
    return gained(table, attack_plans.turn_ends(table.pos)[0])


@probe
def moves(table):
    ship = table.ship(RED, (300, LANE))
    return times(table, lambda: nudge(ship))


@probe
def deploys(table):
    table.red.troops = 9
    planets = [table.planet(label, RED, buildings=[small(table)]) for label in ("C1", "C2", "C3")]
    return times(table, lambda: DeployTroops(min(planets, key=lambda n: table.board.places[n].troops)))


@probe
def interactions(table):
    table.red.relics = ["crown-of-ages"] * 3
    return times(table, lambda: UseRelic("crown-of-ages"))


@probe
def free_launch(table):
    table.pos.add_ships(RED, 1)
    planet = table.planet("C1", RED, troops=3)
    return times(table, lambda: Launch(planet, min(table.red.reserve, default=0)))


@probe
def free_landing(table):
    table.planet("C1")
    ships = table.ships(RED, "C1", 3)
    return times(table, lambda: Land(next(filter(table.find, ships), 0)))


@probe
def steady_hand(table, hull=None):
    table.board.tremor = "normal"
    flicked = only(table.do(Flick(table.ship(RED, (200, 450), hull), 90, 40)), Flicked)
    return -abs(flicked.true_power - 40)


@probe
def edge_proof(table, hull=None):
    table.do(Flick(ship := table.ship(RED, (450, 50), hull), 0, 10))
    return bool(table.find(ship))


@probe
def ram_proof(table, hull=None):
    table.ship(YELLOW, (400, LANE))
    table.do(Flick(ship := table.ship(RED, (300, LANE), hull), 90, 15))
    return bool(table.find(ship))


@probe
def ram_vp(table):
    table.ship(YELLOW, (400, LANE))
    return gained(table, Flick(table.ship(RED, (300, LANE)), 90, 15))


@probe
def long_range(table, hull=None):
    table.ship(YELLOW, (450, LANE)), table.ship(RED, (298, LANE), hull), table.ship(RED, (602, LANE), hull)
    return spoils(table)


@probe
def gunnery(table):
    table.ship(YELLOW, (450, LANE)), table.ship(RED, (400, LANE))
    return spoils(table)


@probe
def siege(table):
    table.planet("C1", YELLOW, troops=1), table.ship(RED, "C1")
    return spoils(table)


@probe
def plunder(table):
    table.planet("C1", YELLOW, troops=1), table.ships(RED, "C1", 2)
    return spoils(table)


def survives(table, target):
    table.turn_of(YELLOW)
    table.board.turn.action = "move"
    return not table.allows(EndTurn((target,)))


@probe
def armour(table):
    table.ship(YELLOW, (400, LANE)), table.ship(YELLOW, (500, LANE))
    return survives(table, table.ship(RED, (450, LANE)))


@probe
def shields(table):
    table.ships(YELLOW, "C1", 2)
    return survives(table, table.planet("C1", RED, troops=1))


@probe
def lab_defence(table):
    table.ship(YELLOW, "C1")
    return survives(table, table.planet("C1", RED, buildings=[list(table.pos.rules.buildings)[-1]]))


@probe
def blockade_proof(table):
    table.ship(YELLOW, "C1")
    return table.allows(Build(table.planet("C1", RED, troops=1), small(table)))


@probe
def capacity(table):
    table.planet("C1", RED, troops=3)
    return table.allows(Land(table.ship(RED, "C1")))


@probe
def shipyards(table):
    return table.allows(DeployShips(table.planet("C1", RED, buildings=["lab"]), (101,)))


@probe
def beacons(table):
    return table.allows(DeployTroops(table.planet("C1", RED, troops=1)))


@probe
def garrison(table):
    table.do(Build(table.planet("C1", RED, troops=1), small(table)))
    return table["C1"].troops


@probe
def cheap_starbase(table):
    table.ship(RED, "C1")
    return table.allows(Build(table.planet("C1"), "starbase"))


@probe
def city_units(table):
    build = city(table)
    before = table.pos.spare_troops(RED)
    table.do(build)
    return before - table.pos.spare_troops(RED)


@probe
def city_vp(table):
    return gained(table, city(table))


@probe
def explore_vp(table):
    return gained(table, Explore(table.ship(RED, "C1")))


@probe
def mining(table):
    return gained(table, Mine(table.planet("C1", RED, troops=2), 2))


@probe
def recharge(table):
    table.red.energy = 0
    table.pass_turns(1)
    return table.red.energy


@probe
def reinforce(table):
    table.pos.add_ships(RED, 1)
    before = len(table.pos.orbiting(at("A0")))
    table.pass_turns(1)
    return len(table.pos.orbiting(at("A0"))) - before


@probe
def blockade_vp(table):
    table.planet("C1", YELLOW, troops=3), table.ship(RED, "C1")
    return gained(table, EndTurn())


@probe
def far_scan(table):
    table.ship(RED, "C0")
    table.pass_turns(1)
    return at("C1") in table.game.view(table.state, RED).scanned


def _free(table, action):
    return table.board.turn.seat == RED and times(table, action)


def _free_flicks(table):
    ship = table.ship(RED, (300, LANE))
    return _free(table, lambda: nudge(ship))


def _free_builds(table):
    planet = table.planet("C1", RED, troops=3)
    return _free(table, lambda: Build(planet, "outpost"))


def _free_deploys(table):
    planets = [table.planet(label, RED, buildings=["outpost"]) for label in ("C1", "C2")]
    return _free(table, lambda: DeployTroops(min(planets, key=lambda n: table.board.places[n].troops)))


def _fleet(table):
    return len(table.pos.hulls(RED))


ONCE = {
    "vp": lambda table: table.red.vp,
    "energy": lambda table: table.red.max_energy,
    "refresh": lambda table: table.red.energy - table.red.max_energy,
    "drain": lambda table: -table.red.energy,
    "troops": lambda table: -table.pos.spare_troops(RED),
    "ships": _fleet,
    "retire-ships": lambda table: -_fleet(table),
    "free-flicks": _free_flicks,
    "free-builds": _free_builds,
    "free-deploys": _free_deploys,
    "survey": lambda table: len(table.game.view(table.state, RED).scanned),
    "settlers": lambda table: table["A1"].troops,
    "outpost": lambda table: table["A1"].buildings.count("outpost"),
    "robots": lambda table: table["A1"].robots,
    "warship": lambda table: sum(ship.hull == "warship" for ship in table.pos.orbiting(at("A1"))),
    "storm": lambda table: -len(table.pos.orbiting(at("A1"), RED)),
    "jump": lambda table: len(table.pos.orbiting(at("A1"), RED)),
    "sabotage": lambda table: -table["A1"].troops,
    "repulse": lambda table: -len(table.pos.orbiting(at("A1"), YELLOW)),
    "breakthrough": lambda table: sum(table.red.levels.values()),
}
"""Read just after the effect, which happened at A1 if it needs a place. More means that it worked."""
