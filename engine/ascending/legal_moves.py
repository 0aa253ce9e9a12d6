"""The moves that can be listed. These functions only propose; the referee decides."""

from collections.abc import Callable, Iterator

from engine.ascending import action_costs, attack_plans, building, deployment, discovery_tiles
from engine.ascending import actions as act
from engine.ascending.board_queries import Position
from engine.ascending.pack import TurnAction
from engine.ascending.referee import is_legal

Proposals = Iterator[act.AnyAction]


def _own(pos: Position) -> list[int]:
    return [n for n, place in enumerate(pos.places) if place.owner == pos.seat]


def _orbits(pos: Position) -> list[int]:
    return sorted({ship.orbit for ship in pos.fleet(pos.seat) if ship.orbit is not None})


def one_of_each_hull(pos: Position) -> list[int]:
    """One ship of each hull in supply, the strongest first. Ships of one hull are alike."""
    first: dict[str, int] = {}
    for ship in pos.reserve():
        first.setdefault(pos.player.reserve[ship], ship)
    return list(first.values())


def _arrivals(pos: Position) -> Proposals:
    for place in _orbits(pos):
        here, ships = pos.places[place], pos.orbiting(place, pos.seat)
        ships.sort(key=lambda ship: pos.hull_rank(ship.hull))
        if here.kind == "unknown":
            if pos.player.troops:
                yield act.Explore(ships[0].id, land=True)
            yield act.Explore(ships[0].id)
        for ship in {ship.hull: ship for ship in reversed(ships)}.values():
            yield act.Land(ship.id) if here.twin is None else act.Jump(ship.id)


def _launches(pos: Position) -> Proposals:
    for place in _own(pos):
        if pos.places[place].troops:
            yield from (act.Launch(place, ship) for ship in one_of_each_hull(pos))


def _builds(pos: Position) -> Proposals:
    orbits = _orbits(pos)
    for place in sorted({*_own(pos), *orbits}):
        here = pos.places[place]
        for key, blueprint in pos.rules.buildings.items() if here.habitable else ():
            if here.troops >= blueprint.troops and (not blueprint.ships or place in orbits):
                yield from building.choices(pos, place, key)
        if here.kind == "artifact" and "megastructures" in pos.board.modules:
            yield from (act.BuildMegastructure(place, key) for key in pos.pack.megastructures)


def _interactions(pos: Position) -> Proposals:
    yield from (act.ClaimMission(key) for key, seats in pos.board.missions.items() if pos.seat not in seats)
    yield from (act.Study(n) for n, place in enumerate(pos.places) if place.library)
    for relic in dict.fromkeys(pos.player.relics):
        card = pos.pack.tiles[relic].effects
        if discovery_tiles.needs_place(card):
            yield from (
                act.UseRelic(relic, n) for n, _, _ in pos.discs if discovery_tiles.works_at(pos, card, n)
            )
        else:
            yield act.UseRelic(relic)
    yield from map(act.TakeRelic, dict.fromkeys(pos.board.archive))


def _troops(pos: Position) -> Proposals:
    free = action_costs.steps_left(pos, action_costs.troop_action(pos))
    for place in _own(pos) if pos.player.troops else ():
        if deployment.takes_troops(pos, place):
            most = min(free, pos.player.troops, pos.room(place, pos.seat))
            yield from (act.DeployTroops(place, count) for count in range(max(most, 1), 0, -1))


def _deployments(pos: Position) -> Proposals:
    together = tuple(pos.reserve()[: action_costs.steps_left(pos, "deploy")])
    for place in _own(pos) if pos.player.reserve else ():
        if deployment.takes_ships(pos, place):
            if len(together) > 1:
                yield act.DeployShips(place, together)
            yield from (act.DeployShips(place, (ship,)) for ship in one_of_each_hull(pos))
    yield from _troops(pos)
    if "mines" in pos.board.modules:
        yield from (act.LayMine(ship.id) for ship in pos.fleet(pos.seat))


def _mining(pos: Position) -> Proposals:
    for place in pos.planets(pos.seat):
        yield from (act.Mine(place, troops) for troops in range(pos.places[place].troops, 0, -1))


def _recalls(pos: Position) -> Proposals:
    for place in _own(pos):
        yield from (act.Recall(place, count) for count in range(pos.places[place].troops, 0, -1))


_PROPOSERS: tuple[tuple[TurnAction, Callable[[Position], Proposals]], ...] = (
    ("move", _arrivals),
    ("develop", lambda pos: map(act.Develop, pos.rules.colours)),
    ("build", _builds),
    ("mine", _mining),
    ("deploy", _deployments),
    ("recruit", _troops),
    ("interact", _interactions),
    ("move", _launches),
    ("recall", _recalls),
)


def steps_open(pos: Position) -> Proposals:
    """Every listed move but ending the turn, the most usual first."""
    for action, propose in _PROPOSERS:
        if action_costs.is_open(pos, action):
            yield from (move for move in propose(pos) if is_legal(pos, move))


def options(pos: Position) -> list[act.AnyAction]:
    return [*steps_open(pos), *attack_plans.turn_ends(pos)]


def is_last_resort(pos: Position, move: act.AnyAction) -> bool:
    """Whether a move is seldom wanted: a turn's end without an attack, a recall, or a landing at home."""
    if isinstance(move, act.Land):
        return pos.own_ship(move.ship).orbit == pos.player.home
    return isinstance(move, act.Recall) or move == act.EndTurn()
