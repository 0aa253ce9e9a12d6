"""The end of a turn: attacks, then end-of-turn effects, then whether the game is over."""

from engine.ascending import attacks, effects, guardians, invasion, scoring, supply
from engine.ascending.actions import EndTurn
from engine.ascending.board_queries import Position
from engine.ascending.events import GameEnded, LastRound, Passed, TurnBegan
from engine.ascending.goal_counts import meets
from engine.ascending.mat import distance
from engine.ascending.move_context import Play
from engine.ascending.pack import Ending
from engine.ascending.state import GUARDIANS, Turn


def end_turn(play: Play, action: EndTurn) -> None:
    board = play.board
    if board.turn.action is None and not action.targets:
        play.tell(Passed(play.seat))
    attacks.resolve(play, attacks.plan(play, action.targets))
    _end_of_turn_effects(play)
    following = (play.seat + 1) % len(board.players)
    if play.scenario:
        if not judge_scenario(play):
            invasion.invade(play, play.scenario)
            board.ending = "lost" if _stalled(play) else board.ending
            judge_scenario(play)
    else:
        _count_down(play)
        if following == board.first and not board.over:
            guardians.patrol(play)
    if not board.over:
        board.turn = Turn(following)
        board.turns += 1
        board.quiet_turns += 1
        play.tell(TurnBegan(following, board.round))


def _end_of_turn_effects(play: Play) -> None:
    seat, fleet = play.seat, play.fleet(play.seat)
    orbits = [ship.orbit for ship in fleet if ship.orbit is not None]
    if recharge := play.perk(seat, "recharge"):
        effects.gain(play, seat, {"refresh": recharge})
    if reinforce := play.perk(seat, "reinforce"):
        supply.muster(play, play.player.home, reinforce)
    if any(attacks.can_fall(play, n) and play.places[n].owner != GUARDIANS for n in orbits):
        play.take_vp(seat, play.perk(seat, "blockade-vp"), "blockade-vp")
    for place in orbits if play.rules.scanning else ():
        play.scan(seat, place)
    if play.perk(seat, "far-scan"):
        reach = play.mat.plan.long_range + play.mat.place_radius + play.mat.ship_radius
        for place, x, y in play.discs:
            if any(distance(ship.at, (x, y)) <= reach for ship in fleet):
                play.scan(seat, place)


def _stalled(pos: Position) -> bool:
    return pos.board.quiet_turns >= pos.pack.stall_rounds * len(pos.board.players)


def _settled(pos: Position) -> bool:
    """Every planet is discovered and occupied; artifacts may still lie face down."""
    undiscovered = any(site != "artifact" for sites in pos.board.unseen for site in sites)
    return not undiscovered and all(place.owner is not None for place in pos.places if place.habitable)


def _cause(pos: Position) -> Ending | None:
    if "pool" in pos.mode.endings and pos.board.pool == 0:
        return "pool"
    if "settled" in pos.mode.endings and _settled(pos):
        return "settled"
    return "stalled" if _stalled(pos) else None


def _count_down(play: Play) -> None:
    board = play.board
    if board.ending is None and (cause := _cause(play)):
        board.ending = cause
        closer_sits_out = cause == "pool" and not play.rules.closer_plays_again
        board.turns_left = len(board.players) - closer_sits_out
        play.tell(LastRound(cause, board.turns_left))
    if board.ending and board.turns_left == 0:
        _finish(play, board.ending)
    elif board.ending:
        board.turns_left -= 1


def judge_scenario(play: Play) -> bool:
    """Ends a scenario the moment that it is won or lost, and says whether it has ended."""
    board = play.board
    if play.scenario and not board.over:
        if meets(play, play.seat, play.scenario.goal):
            board.ending = "won"
        if board.ending:
            _finish(play, board.ending)
    return board.over


def _finish(play: Play, ending: Ending) -> None:
    sheets = [scoring.sheet(play, seat) for seat in range(len(play.board.players))]
    play.board.sheets = sheets
    play.tell(GameEnded(ending, [dict(lines) for lines in sheets], scoring.placings(play, sheets)))
