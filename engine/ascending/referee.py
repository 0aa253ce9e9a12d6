"""Judges a move, then makes it. Nothing changes until every check has passed."""

from collections.abc import Callable
from typing import Any

from engine.ascending import (
    action_costs,
    attack_plans,
    building,
    deployment,
    discovery_tiles,
    end_of_turn,
    flicks,
    interact,
    manoeuvres,
    research,
)
from engine.ascending import actions as act
from engine.ascending.board_queries import Position
from engine.ascending.move_context import MoveContext
from engine.moves import Action, Refused

_CHECKS: dict[type[Action], Callable[[Position, Any], object]] = {
    act.Flick: flicks.ship_at_start,
    act.Cruise: flicks.cruise_end,
    act.Launch: manoeuvres.check_launch,
    act.Land: manoeuvres.check_land,
    act.Explore: discovery_tiles.check_explore,
    act.Reposition: manoeuvres.check_reposition,
    act.Jump: manoeuvres.check_jump,
    act.DeployTroops: deployment.check_deploy_troops,
    act.DeployShips: deployment.check_deploy_ships,
    act.LayMine: deployment.check_lay_mine,
    act.Recall: deployment.check_recall,
    act.Mine: deployment.check_mine,
    act.Build: building.check_build,
    act.BuildMegastructure: building.check_megastructure,
    act.Develop: research.check_develop,
    act.UseRelic: interact.check_use_relic,
    act.TakeRelic: interact.check_take_relic,
    act.ClaimMission: interact.check_claim,
    act.Study: interact.check_study,
}
_PERFORMERS: dict[type[Action], Callable[[MoveContext, Any], None]] = {
    act.Launch: manoeuvres.launch,
    act.Land: manoeuvres.land,
    act.Explore: discovery_tiles.explore,
    act.Reposition: manoeuvres.reposition,
    act.Jump: manoeuvres.jump,
    act.DeployTroops: deployment.deploy_troops,
    act.DeployShips: deployment.deploy_ships,
    act.LayMine: deployment.lay_mine,
    act.Recall: deployment.recall,
    act.Mine: deployment.mine,
    act.Build: building.build,
    act.BuildMegastructure: building.build_megastructure,
    act.Develop: research.develop,
    act.UseRelic: interact.use_relic,
    act.TakeRelic: interact.take_relic,
    act.ClaimMission: interact.claim,
    act.Study: interact.study,
}


def check(pos: Position, action: Action) -> None:
    """Refuses a move that the seat on turn may not make."""
    if isinstance(action, act.EndTurn):
        attack_plans.plan(pos, action.targets)
    else:
        action_costs.check(pos, action_costs.cost(pos, action))
        _CHECKS[type(action)](pos, action)


def passes(test: Callable[[Position, Any], object], pos: Position, action: Action) -> bool:
    try:
        test(pos, action)
    except Refused:
        return False
    return True


def is_legal(pos: Position, action: Action) -> bool:
    return passes(check, pos, action)


def is_free(pos: Position, action: Action) -> bool:
    """Whether a move is legal and costs no energy."""
    return is_legal(pos, action) and not action_costs.energy_cost(pos, action)


def perform(ctx: MoveContext, action: Action) -> None:
    """Makes a move that has passed `check`."""
    if isinstance(action, act.EndTurn):
        end_of_turn.end_turn(ctx, action)
        return
    artifact = action_costs.artifact_for(ctx, action.ship) if isinstance(action, act.Shot) else None
    action_costs.pay(ctx, action_costs.cost(ctx, action))
    if isinstance(action, act.Flick):
        flicks.flick(ctx, action, artifact)
    elif isinstance(action, act.Cruise):
        flicks.cruise(ctx, action, artifact)
    else:
        _PERFORMERS[type(action)](ctx, action)
    if not end_of_turn.judge_scenario(ctx) and isinstance(action, act.Shot | act.Explore) and action.land:
        _arrive(ctx, action)


def _arrive(ctx: MoveContext, action: act.Shot | act.Explore) -> None:
    """Explores wherever a ship has come to rest, but lands it only where it was sent."""
    ship = ctx.find(action.ship)
    strayed = isinstance(action, act.Shot) and ship and action.target not in (None, ship.orbit)
    for step in [act.Explore(action.ship)] if strayed else [act.Explore(action.ship), act.Land(action.ship)]:
        if not ctx.board.over and is_free(ctx, step):
            perform(ctx, step)
