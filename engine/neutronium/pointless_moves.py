"""Legal moves that public facts show to be of no use. They can be made, but are not offered."""

from engine.moves import Seat
from engine.neutronium import combat, landing_actions
from engine.neutronium.actions import AnyAction, Attack, Scout, Steer
from engine.neutronium.board import Space
from engine.neutronium.decisions import Arrived, Decision, Rolled
from engine.neutronium.pack import Pack
from engine.neutronium.places import leads_to, place_at
from engine.neutronium.state import Universe


def without(pack: Pack, universe: Universe, decision: Decision, moves: list[AnyAction]) -> list[AnyAction]:
    """The moves, less scouting where no arrow points, a second flight to one space and hopeless attacks."""
    # This runs for every listing, so the usual case is settled by the moves' types alone.
    kinds = set(map(type, moves))
    if Scout in kinds or Steer in kinds:
        return _navigating(pack, universe, decision.seat, moves)
    if Attack in kinds and isinstance(decision, Rolled | Arrived):
        return _attacking(pack, universe, decision, moves)
    return moves


def _navigating(pack: Pack, universe: Universe, seat: Seat, moves: list[AnyAction]) -> list[AnyAction]:
    here = universe.players[seat].space
    # The faces 1, 2 and 3 show one colour each.
    cells = [leads_to(pack, universe, here, roll) // 3 for roll in (1, 2, 3)]
    reached: set[Space] = set()
    kept: list[AnyAction] = []
    for move in moves:
        if type(move) is Scout and move.cell not in cells:
            continue
        if type(move) is Steer:
            if (end := leads_to(pack, universe, here, move.roll)) in reached:
                continue
            reached.add(end)
        kept.append(move)
    return kept


def _attacking(
    pack: Pack, universe: Universe, landing: Rolled | Arrived, moves: list[AnyAction]
) -> list[AnyAction]:
    if combat.may_add_recruits(pack, universe.players[landing.seat]):
        return moves
    place = place_at(pack, universe, landing_actions.destination(pack, universe, landing))
    return [
        move
        for move in moves
        if not isinstance(move, Attack)
        or combat.fight_over(pack, universe, landing.seat, place, move.units).won
    ]
