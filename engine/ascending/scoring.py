"""The score sheet. Which lines it has, and what each is worth, comes from the rules in the pack."""

from collections.abc import Callable

from engine.ascending.board_queries import Position
from engine.ascending.goal_counts import measure
from engine.ascending.mat import quadrant
from engine.ascending.pack import Pack, Source
from engine.ascending.state import Board
from engine.moves import Seat
from engine.setup import Outcome, Result, places


def held(pos: Position, seat: Seat) -> list[int]:
    """The planets that score for a seat.

    Where troops score they leave first, so a planet needs a building.
    """
    return [n for n in pos.planets(seat) if pos.places[n].buildings or "troops" not in pos.rules.scoring]


def _symbols(pos: Position, seat: Seat) -> int:
    return sum(sum(plan.symbols[: pos.built(seat, key)]) for key, plan in pos.rules.buildings.items())


def mission_vp(pos: Position, mission: str, seat: Seat) -> int:
    """What a seat scores for a mission that it has claimed, or would score by claiming it now."""
    card, claimed = pos.pack.missions[mission], pos.board.missions[mission]
    return card.first if claimed[:1] in ([], [seat]) else card.others


def _missions(pos: Position, seat: Seat) -> int:
    return sum(mission_vp(pos, key, seat) for key, seats in pos.board.missions.items() if seat in seats)


def _megastructures(pos: Position, seat: Seat) -> int:
    owned = [place.megastructure for place in pos.places if place.owner == seat]
    return sum(pos.pack.megastructures[key].vp for key in owned if key)


def _spread(pos: Position, seat: Seat) -> int:
    quadrants = len({quadrant(n) for n in pos.planets(seat) if "city" in pos.places[n].buildings})
    return max(pos.rules.spread[:quadrants], default=0)


_COUNTS: dict[Source, Callable[[Position, Seat], int]] = {
    "troops": lambda pos, seat: measure(pos, seat, "troops") // pos.rules.troops_per_vp,
    "home-planets": lambda pos, seat: sum(not pos.is_far(n, seat) for n in held(pos, seat)),
    "far-planets": lambda pos, seat: sum(pos.is_far(n, seat) for n in held(pos, seat)),
    "relic-planets": lambda pos, seat: sum(
        pos.places[n].relic and not pos.places[n].colour for n in held(pos, seat)
    ),
    "planets": lambda pos, seat: len(held(pos, seat)),
    "colonies": lambda pos, seat: pos.built(seat, "colony"),
    "cities": lambda pos, seat: pos.built(seat, "city"),
    "spread": _spread,
    "symbols": _symbols,
    "missions": _missions,
    "megastructures": _megastructures,
    "markers": lambda pos, seat: pos.board.players[seat].vp,
}


def sheet(pos: Position, seat: Seat) -> dict[Source, int]:
    """What a seat would score if the game ended now."""
    return {
        source: _COUNTS[source](pos, seat) * worth
        for source, worth in pos.rules.scoring.items()
        if source != "megastructures" or "megastructures" in pos.board.modules
    }


def total(pos: Position, seat: Seat) -> int:
    return sum(sheet(pos, seat).values())


def placings(pos: Position, sheets: list[dict[Source, int]]) -> list[int]:
    """Each seat's place.

    Ties go to VP markers, then to technology levels. A lost scenario gives second place.
    """
    if pos.board.ending == "lost":
        return [2]
    totals = zip(sheets, pos.board.players, strict=True)
    return places([(sum(lines.values()), player.vp, sum(player.levels.values())) for lines, player in totals])


def outcome(pack: Pack, board: Board) -> Outcome | None:
    if board.sheets is None or board.ending is None:
        return None
    placed = zip(placings(Position(pack, board), board.sheets), board.sheets, strict=True)
    results = [Result(place, sum(lines.values()), board.ending == "won") for place, lines in placed]
    return Outcome(board.ending, results)
