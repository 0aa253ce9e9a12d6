"""The figures of a position that a hint's reason quotes."""

from engine.ascending import action_costs, attack_plans, attacks, building, scoring, trial_moves
from engine.ascending import actions as act
from engine.ascending.board_queries import Position
from engine.ascending.computer.asset_values import planet_vp
from engine.ascending.computer.place_values import PlaceValues
from engine.ascending.computer.reasons import Reason
from engine.ascending.events import Developed
from engine.ascending.mat import LABELS, distance, quadrant
from engine.ascending.state import Ship, is_ship
from engine.moves import Value

Facts = dict[str, Value]


def facts(values: PlaceValues, move: act.AnyAction, reason: Reason) -> Facts:
    """The values for the message `reason-<reason>`."""
    pos = values.pos
    found = _about_player(pos)
    if (place := place_of(pos, move)) is not None:
        found |= _about_place(values, place)
    if reason in ("hunt", "ram"):
        found |= _about_enemy(pos, _enemy(values, move), move)
    return found | _about_move(pos, move)


def _about_player(pos: Position) -> Facts:
    action = pos.board.turn.action
    return {
        "flying": len(pos.fleet(pos.seat)),
        "reserve": len(pos.player.reserve),
        "supply": pos.player.troops,
        "relics": len(pos.player.relics),
        "relic_limit": pos.rules.relic_limit,
        "steps": action_costs.steps_left(pos, action) if action and action != "recall" else 0,
        "enemies": len(pos.board.ships) - len(pos.fleet(pos.seat)),
        "mine_vp": pos.pack.mines.vp,
        "pool": pos.board.pool,
    }


def place_of(pos: Position, move: act.AnyAction) -> int | None:
    """The place that a move is about, if any."""
    match move:
        case act.Shot(target=target):
            return None if target is None or is_ship(target) else target
        case act.Land() | act.Explore() | act.Jump():
            return pos.own_ship(move.ship).orbit
    place: int | None = getattr(move, "place", None)
    return place


def _about_place(values: PlaceValues, n: int) -> Facts:
    pos = values.pos
    here, present, unseen = pos.places[n], pos.orbiting(n, pos.seat), pos.board.unseen[quadrant(n)]
    prices = [building.ships_due(pos, plan) for plan in pos.rules.buildings.values() if plan.ships]
    if here.kind == "artifact":
        prices = [plan.ships for plan in pos.pack.megastructures.values()]
    return {
        "place": LABELS[n],
        "kind": here.kind,
        "twin": "none" if here.twin is None else LABELS[here.twin],
        "unseen": len(unseen),
        "planets": sum(site != "artifact" for site in unseen),
        "vp": round(planet_vp(pos, n, here, pos.seat)),
        "needs_building": int("troops" in pos.rules.scoring),
        "troops": here.troops,
        "defence": pos.defence(n),
        "ships": len(present),
        "needed": min(prices, default=0),
        "attack": attacks.strength(pos, n, present) if present else 0,
        "reward": attacks.reward(pos, n),
        "besiegers": len(pos.orbiting(n)) - len(present),
        "library_vp": pos.pack.libraries[here.library].effects.get("vp", 0) if here.library else 0,
    }


def _enemy(values: PlaceValues, move: act.AnyAction) -> Ship:
    """The ship that a shot is aimed at, or the nearest to the spot that a ship shifts to."""
    if isinstance(move, act.Shot):
        return next(enemy for enemy in values.enemies if enemy.id == move.target)
    assert isinstance(move, act.Reposition), "only a shot or a shift goes for a ship"
    spot = values.pos.mat.spots[values.pos.own_ship(move.ship).orbit or 0][move.spot]
    return min(values.enemies, key=lambda enemy: distance(spot, enemy.at))


def _about_enemy(pos: Position, enemy: Ship, move: act.AnyAction) -> Facts:
    mover = getattr(move, "ship", None)
    blockades = enemy.orbit is not None and enemy.orbit in pos.planets(pos.seat)
    return {
        "place": LABELS[enemy.orbit or 0] if blockades else "none",
        "ships": sum(ship.id != mover and pos.in_range(ship, enemy.at) for ship in pos.fleet(pos.seat)),
        "attack": pos.hull(enemy).attack,
        "defence": pos.defence(enemy.id),
        "reward": attacks.reward(pos, enemy.id),
    }


def _about_move(pos: Position, move: act.AnyAction) -> Facts:
    """What a move with a sure outcome brings."""
    if isinstance(move, act.EndTurn):
        plan = attack_plans.plan(pos, move.targets) if move.targets else []
        return {"targets": len(plan), "reward": sum(attack.vp for attack in plan)}
    if not isinstance(move, act.Build | act.BuildMegastructure | act.Develop | act.Mine | act.ClaimMission):
        return {}
    after = trial_moves.after(pos, move)
    found: Facts = {
        "score": scoring.total(pos, pos.seat),
        "new_score": scoring.total(after, pos.seat),
        "level": next((event.level for event in after.events if isinstance(event, Developed)), 0),
    }
    if isinstance(move, act.ClaimMission):
        found["claimed"] = len(pos.board.missions[move.mission])
    return found
