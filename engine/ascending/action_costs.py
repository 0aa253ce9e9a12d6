"""What a move costs. A turn is one action with a few free steps, and each further step costs one energy."""

from typing import NamedTuple

from engine.ascending import actions as act
from engine.ascending.board_queries import Position
from engine.ascending.events import Boosted
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Manoeuvre, Perk, TurnAction
from engine.moves import Action, Refused

_MORE_STEPS: dict[TurnAction, Perk] = {
    "move": "moves",
    "deploy": "deploys",
    "recruit": "deploys",
    "interact": "interactions",
}
_WAIVED_BY: dict[Manoeuvre, Perk] = {"launch": "free-launch", "land": "free-landing"}
_MANOEUVRES: dict[type[Action], Manoeuvre] = {
    act.Launch: "launch",
    act.Land: "land",
    act.Explore: "explore",
    act.Reposition: "reposition",
    act.Jump: "wormhole",
}
_SINGLE_STEPS: dict[type[Action], TurnAction] = {
    act.LayMine: "deploy",
    act.Mine: "mine",
    act.Build: "build",
    act.BuildMegastructure: "build",
    act.Develop: "develop",
    act.UseRelic: "interact",
    act.TakeRelic: "interact",
    act.ClaimMission: "interact",
    act.Study: "interact",
}


class Cost(NamedTuple):
    action: TurnAction
    steps: int
    manoeuvres: tuple[Manoeuvre, ...] = ()


def troop_action(pos: Position) -> TurnAction:
    return "recruit" if "recruit" in pos.rules.actions else "deploy"


def artifact_for(pos: Position, ship: int) -> int | None:
    """The artifact that would give this ship a free flick now."""
    found, turn = pos.find(ship), pos.board.turn
    if found is None or found.orbit is None or "artifact" not in pos.rules.manoeuvres:
        return None
    place = pos.places[found.orbit]
    usable = (
        place.kind == "artifact"
        and place.owner in (None, turn.seat)
        and found.orbit not in turn.used
        and turn.manoeuvres + 2 <= pos.rules.max_manoeuvres  # It may be repositioned as well.
        and not pos.blockaded(found.orbit, turn.seat)
    )
    return found.orbit if usable else None


def _moving(pos: Position, flicks: int, *manoeuvres: Manoeuvre) -> Cost:
    for manoeuvre in manoeuvres:
        if manoeuvre not in _WAIVED_BY or not pos.perk(pos.seat, _WAIVED_BY[manoeuvre]):
            flicks += pos.rules.manoeuvres.get(manoeuvre, 0)
    return Cost("move", flicks, manoeuvres)


def cost(pos: Position, action: Action) -> Cost:
    """The cost of any move but ending the turn. A landing that follows a shot is paid for separately."""
    match action:
        case act.Shot(launch=None):
            first: tuple[Manoeuvre, ...] = () if action.spot is None else ("reposition",)
            if artifact_for(pos, action.ship) is not None:
                return _moving(pos, 0, *first, "artifact")
            return _moving(pos, 1, *first)
        case act.Shot():
            return _moving(pos, 1, "launch")
        case act.DeployTroops():
            return Cost(troop_action(pos), action.count)
        case act.DeployShips():
            return Cost("deploy", len(action.ships))
        case act.Recall():
            return Cost("recall", action.count)
    if manoeuvre := _MANOEUVRES.get(type(action)):
        return _moving(pos, 0, manoeuvre)
    return Cost(_SINGLE_STEPS[type(action)], 1)


def _is_own(pos: Position, action: TurnAction) -> bool:
    return pos.board.turn.action in (None, action) and action in pos.rules.actions


def is_open(pos: Position, action: TurnAction) -> bool:
    return _is_own(pos, action) or action in pos.board.turn.granted


def steps_left(pos: Position, action: TurnAction) -> int:
    """How many more steps of an action the player can take without spending energy."""
    turn = pos.board.turn
    left = turn.granted.get(action, 0)
    if _is_own(pos, action):
        more = pos.perk(turn.seat, _MORE_STEPS[action]) if action in _MORE_STEPS else 0
        left += pos.rules.actions[action] + more - turn.steps
    return left


def boosts_left(pos: Position, action: TurnAction) -> int:
    return pos.player.energy if _is_own(pos, action) and action in pos.rules.boostable else 0


def energy_cost(pos: Position, action: Action) -> int:
    if isinstance(action, act.EndTurn):
        return 0
    price = cost(pos, action)
    return max(price.steps - steps_left(pos, price.action), 0)


def check(pos: Position, price: Cost) -> None:
    turn = pos.board.turn
    if price.action not in pos.rules.actions or any(m not in pos.rules.manoeuvres for m in price.manoeuvres):
        raise Refused("not-in-this-game")
    if not is_open(pos, price.action):
        raise Refused("other-action", action=turn.action or "")
    if turn.manoeuvres + len(price.manoeuvres) > pos.rules.max_manoeuvres:
        raise Refused("too-many-manoeuvres", limit=pos.rules.max_manoeuvres)
    if price.steps > steps_left(pos, price.action) + boosts_left(pos, price.action):
        boostable = _is_own(pos, price.action) and price.action in pos.rules.boostable
        raise Refused("no-energy" if boostable else "no-steps", action=price.action)


def pay(ctx: MoveContext, price: Cost) -> None:
    turn = ctx.board.turn
    energy = max(price.steps - steps_left(ctx, price.action), 0)
    granted = min(price.steps, turn.granted.get(price.action, 0))
    if granted:
        turn.granted[price.action] -= granted
    turn.action = turn.action or price.action
    turn.steps += price.steps - granted - energy
    turn.manoeuvres += len(price.manoeuvres)
    if energy:
        ctx.player.energy -= energy
        ctx.emit(Boosted(turn.seat, price.action, energy, ctx.player.energy))
