"""How far a game has come: scores, goals, the round, and the invaders' remaining pieces."""

from collections.abc import Mapping

from bot.games.ascending.names import Names, Scene, position
from engine.ascending import guardians, scoring
from engine.ascending.board_queries import Position
from engine.ascending.goal_counts import measure
from engine.ascending.pack import Building, Measure, Scenario
from engine.moves import Seat


def next_building_vp(pos: Position, seat: Seat, building: Building) -> int:
    """The VP under a player's next building of this kind."""
    built = pos.built(seat, building)
    return sum(pos.rules.buildings[building].symbols[built : built + 1])


def towards(names: Names, pos: Position, seat: Seat, needs: Mapping[Measure, int]) -> str:
    """A seat's progress towards a mission or a goal, such as `Cities 1/2`."""
    counts = ((names.say(f"measure-{name}"), measure(pos, seat, name), n) for name, n in needs.items())
    return ", ".join(f"{name} {have}/{wanted}" for name, have, wanted in counts)


def stock_left(pos: Position) -> dict[str, int]:
    """How many of each kind of piece the invaders have left. It is empty outside a solo scenario."""
    left = guardians.stock_left(pos)
    return {piece: getattr(left, piece) for piece in stocked(pos.scenario)} if pos.scenario else {}


def stocked(scenario: Scenario) -> dict[str, int]:
    stock = scenario.stock
    counts = {"robots": stock.robots, "warships": stock.warships, "markers": stock.markers}
    return {piece: count for piece, count in counts.items() if count}


def round_name(names: Names, pos: Position) -> str:
    board = pos.board
    return names.say(
        "round-over" if board.over else "round-last" if board.ending else "round", round=board.round
    )


def leaders(scene: Scene) -> list[Seat]:
    """The seats that would win if the game ended now. A scenario and a finished game have none."""
    return _leaders_and_totals(scene)[0]


def _leaders_and_totals(scene: Scene) -> tuple[list[Seat], dict[Seat, int]]:
    """The totals are those of the seats that can still win."""
    pos = position(scene)
    if pos.scenario or pos.board.over:
        return [], {}
    sheets = [scoring.sheet(pos, seat) for seat in range(len(scene.players))]
    places = {
        n: place for n, place in enumerate(scoring.placings(pos, sheets)) if not scene.players[n].gave_up
    }
    seats = [seat for seat, place in places.items() if place == min(places.values())]
    return seats, {seat: sum(sheets[seat].values()) for seat in places}


def lead(names: Names, scene: Scene) -> str:
    """Who would win if the game ended now, in one sentence."""
    seats, totals = _leaders_and_totals(scene)
    if not seats:
        return ""
    score = totals[seats[0]]
    if len(seats) > 1:
        how = "all" if len(seats) == len(scene.players) else "shared"
    else:
        how = "tie-break" if list(totals.values()).count(score) > 1 else "alone"
    return names.say("lead", how=how, players=names.say.join(map(names.player, seats)), score=score)


def race(names: Names, pos: Position, mission: str) -> str:
    """Every player's progress in a mission, or the VP that they claimed it for."""
    needs, claimed = pos.pack.missions[mission].needs, pos.board.missions[mission]

    def standing(seat: Seat) -> str:
        if seat in claimed:
            return names.say("missions-done", vp=scoring.mission_vp(pos, mission, seat))
        if len(needs) > 1:
            return towards(names, pos, seat, needs)
        return next(f"{measure(pos, seat, name)}/{wanted}" for name, wanted in needs.items())

    return " · ".join(f"{names.player(seat)} {standing(seat)}" for seat in range(len(pos.board.players)))
