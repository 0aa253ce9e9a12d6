"""The end of a turn: attacks, then end-of-turn effects, then whether the game is over."""

from engine.ascending import (
    attack_plans,
    attacks,
    deployment,
    effects,
    guardians,
    scoring,
    solo_invasion_deck,
)
from engine.ascending.actions import EndTurn
from engine.ascending.board_queries import Position
from engine.ascending.events import GameEnded, LastRound, Passed, TurnBegan
from engine.ascending.goal_counts import meets
from engine.ascending.mat import distance
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Ending
from engine.ascending.state import GUARDIANS, Turn


def end_turn(ctx: MoveContext, action: EndTurn) -> None:
    board = ctx.board
    if board.turn.action is None and not action.targets:
        ctx.emit(Passed(ctx.seat))
    attacks.resolve(ctx, attack_plans.plan(ctx, action.targets))
    _end_of_turn_effects(ctx)
    following = (ctx.seat + 1) % len(board.players)
    if ctx.scenario:
        if not judge_scenario(ctx):
            solo_invasion_deck.invade(ctx, ctx.scenario)
            board.ending = "lost" if _stalled(ctx) else board.ending
            judge_scenario(ctx)
    else:
        _count_down(ctx)
        if following == board.first and not board.over:
            guardians.patrol(ctx)
    if not board.over:
        board.turn = Turn(following)
        board.turns += 1
        board.quiet_turns += 1
        ctx.emit(TurnBegan(following, board.round))


def _end_of_turn_effects(ctx: MoveContext) -> None:
    seat, fleet = ctx.seat, ctx.fleet(ctx.seat)
    orbits = [ship.orbit for ship in fleet if ship.orbit is not None]
    if recharge := ctx.perk(seat, "recharge"):
        effects.gain(ctx, seat, {"refresh": recharge})
    if reinforce := ctx.perk(seat, "reinforce"):
        deployment.deploy_strongest(ctx, ctx.player.home, reinforce)
    if any(attacks.can_fall(ctx, n) and ctx.places[n].owner != GUARDIANS for n in orbits):
        ctx.take_vp(seat, ctx.perk(seat, "blockade-vp"), "blockade-vp")
    for place in orbits if ctx.rules.scanning else ():
        ctx.scan(seat, place)
    if ctx.perk(seat, "far-scan"):
        reach = ctx.mat.plan.long_range + ctx.mat.place_radius + ctx.mat.ship_radius
        for place, x, y in ctx.discs:
            if any(distance(ship.at, (x, y)) <= reach for ship in fleet):
                ctx.scan(seat, place)


def _stalled(pos: Position) -> bool:
    return pos.board.quiet_turns >= pos.pack.stall_rounds * len(pos.board.players)


def _settled(pos: Position) -> bool:
    """Whether every planet is discovered and occupied. Artifacts may still lie face down."""
    undiscovered = any(site != "artifact" for sites in pos.board.unseen for site in sites)
    return not undiscovered and all(place.owner is not None for place in pos.places if place.habitable)


def _cause(pos: Position) -> Ending | None:
    if "pool" in pos.mode.endings and pos.board.pool == 0:
        return "pool"
    if "settled" in pos.mode.endings and _settled(pos):
        return "settled"
    return "stalled" if _stalled(pos) else None


def _count_down(ctx: MoveContext) -> None:
    board = ctx.board
    if board.ending is None and (cause := _cause(ctx)):
        board.ending = cause
        closer_sits_out = cause == "pool" and not ctx.rules.closer_plays_again
        board.turns_left = len(board.players) - closer_sits_out
        ctx.emit(LastRound(cause, board.turns_left))
    if board.ending and board.turns_left == 0:
        _finish(ctx, board.ending)
    elif board.ending:
        board.turns_left -= 1


def judge_scenario(ctx: MoveContext) -> bool:
    """Ends a scenario the moment that it is won or lost, and says whether it has ended."""
    board = ctx.board
    if ctx.scenario and not board.over:
        if meets(ctx, ctx.seat, ctx.scenario.goal):
            board.ending = "won"
        if board.ending:
            _finish(ctx, board.ending)
    return board.over


def _finish(ctx: MoveContext, ending: Ending) -> None:
    sheets = [scoring.sheet(ctx, seat) for seat in range(len(ctx.board.players))]
    ctx.board.sheets = sheets
    ctx.emit(GameEnded(ending, [dict(lines) for lines in sheets], scoring.placings(ctx, sheets)))
