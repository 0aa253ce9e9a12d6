"""Judges a move, then makes it. Nothing changes until every check has passed."""

from collections.abc import Callable
from typing import Any

from engine.ascending import (
    action_costs,
    attacks,
    building,
    flight,
    interact,
    manoeuvres,
    research,
    supply,
    tiles,
    turns,
)
from engine.ascending import actions as act
from engine.ascending.board_queries import Position
from engine.ascending.move_context import Play
from engine.moves import Action, Refused

_CHECKS: dict[type[Action], Callable[[Position, Any], object]] = {
    act.Flick: flight.stance,
    act.Cruise: flight.cruise_end,
    act.Launch: manoeuvres.check_launch,
    act.Land: manoeuvres.check_land,
    act.Explore: tiles.check_explore,
    act.Reposition: manoeuvres.check_reposition,
    act.Jump: manoeuvres.check_jump,
    act.DeployTroops: supply.check_deploy_troops,
    act.DeployShips: supply.check_deploy_ships,
    act.LayMine: supply.check_lay_mine,
    act.Recall: supply.check_recall,
    act.Mine: supply.check_mine,
    act.Build: building.check_build,
    act.BuildMegastructure: building.check_megastructure,
    act.Develop: research.check_develop,
    act.UseRelic: interact.check_use_relic,
    act.TakeRelic: interact.check_take_relic,
    act.ClaimMission: interact.check_claim,
    act.Study: interact.check_study,
}
_DEEDS: dict[type[Action], Callable[[Play, Any], None]] = {
    act.Launch: manoeuvres.launch,
    act.Land: manoeuvres.land,
    act.Explore: tiles.explore,
    act.Reposition: manoeuvres.reposition,
    act.Jump: manoeuvres.jump,
    act.DeployTroops: supply.deploy_troops,
    act.DeployShips: supply.deploy_ships,
    act.LayMine: supply.lay_mine,
    act.Recall: supply.recall,
    act.Mine: supply.mine,
    act.Build: building.build,
    act.BuildMegastructure: building.build_megastructure,
    act.Develop: research.develop,
    act.UseRelic: interact.use_relic,
    act.TakeRelic: interact.take_relic,
    act.ClaimMission: interact.claim,
    act.Study: interact.study,
}


def check(pos: Position, action: Action) -> None:
    """For the seat whose turn it is."""
    if isinstance(action, act.EndTurn):
        attacks.plan(pos, action.targets)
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


def perform(play: Play, action: Action) -> None:
    """Makes a move that has passed `check`."""
    if isinstance(action, act.EndTurn):
        turns.end_turn(play, action)
        return
    artifact = action_costs.artifact_for(play, action.ship) if isinstance(action, act.Shot) else None
    action_costs.pay(play, action_costs.cost(play, action))
    if isinstance(action, act.Flick):
        flight.flick(play, action, artifact)
    elif isinstance(action, act.Cruise):
        flight.cruise(play, action, artifact)
    else:
        _DEEDS[type(action)](play, action)
    if not turns.judge_scenario(play) and isinstance(action, act.Shot | act.Explore) and action.land:
        _arrive(play, action)


def _arrive(play: Play, action: act.Shot | act.Explore) -> None:
    """Explores wherever a ship has come to rest, but lands it only where it was sent."""
    ship = play.find(action.ship)
    strayed = isinstance(action, act.Shot) and ship and action.target not in (None, ship.orbit)
    for step in [act.Explore(action.ship)] if strayed else [act.Explore(action.ship), act.Land(action.ship)]:
        if not play.board.over and is_legal(play, step) and not action_costs.energy_cost(play, step):
            perform(play, step)
