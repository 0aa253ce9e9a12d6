"""Diplomatic capture."""

from typing import Literal

from engine.moves import Seat
from engine.neutronium import mega_structure, ownership
from engine.neutronium.economy import decreed
from engine.neutronium.events import CaptureBegan, CaptureBroken, Captured, TurnSkipped
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import Pack
from engine.neutronium.places import space_of
from engine.neutronium.state import Capture, Universe


def turns_to_wait(pack: Pack, universe: Universe, seat: Seat, tile: str) -> int:
    buildings = 1 + universe.holdings[tile].upgrades
    shortened = pack.races.terano_turns if ownership.has_race_bonus(universe, seat, "terano") else 0
    return max(1, decreed(pack, universe, "capture-turns", buildings + 1 - shortened))


def ways_to_begin(pack: Pack, universe: Universe, seat: Seat, tile: str) -> list[str]:
    """Each territory that the player could give up for this one, or `""` for none."""
    owner = universe.players[universe.holdings[tile].owner]
    if not universe.allows("capture") or owner.space == space_of(universe, tile):
        return []
    return [
        give_up
        for give_up in ownership.bases_to_give_up(pack, universe, seat)
        if ownership.pieces_suffice(pack, universe, seat, [tile], [give_up])
    ]


def begin(ctx: MoveContext, seat: Seat, tile: str) -> None:
    owner = ctx.universe.holdings[tile].owner
    turns = turns_to_wait(ctx.pack, ctx.universe, seat, tile)
    ctx.universe.players[seat].capture = Capture(tile, turns, owner)
    ctx.emit(CaptureBegan(seat, tile, owner, turns))


def wait(ctx: MoveContext, seat: Seat, capture: Capture) -> None:
    """Skips the player's turn, and completes the capture if that was the last turn to wait."""
    universe, tile = ctx.universe, capture.territory
    capture.turns_left -= 1
    ctx.emit(TurnSkipped(seat, tile, capture.turns_left))
    if capture.turns_left:
        return
    if not ownership.pieces_suffice(ctx.pack, universe, seat, [tile]):
        _break_off(ctx, seat, tile, "no-pieces")
        return
    player, holding = universe.players[seat], universe.holdings[tile]
    player.capture = None
    player.conquests += 1
    holding.owner, holding.bought = seat, False
    ctx.ownership_changed = True
    ctx.emit(Captured(seat, tile, capture.owner))
    mega_structure.tick_captured_station(ctx, seat, tile)
    if ownership.has_race_bonus(universe, seat, "terano"):
        ctx.gain_np(seat, ctx.pack.races.terano_np)


def interrupt(ctx: MoveContext, tile: str) -> None:
    """Ends every capture of a territory on which its owner has landed."""
    for seat, player in enumerate(ctx.universe.players):
        if player.capture and player.capture.territory == tile:
            _break_off(ctx, seat, tile, "owner-came")


def review(ctx: MoveContext) -> None:
    for seat, player in enumerate(ctx.universe.players):
        if capture := player.capture:
            holding = ctx.universe.holdings.get(capture.territory)
            if holding is None or holding.owner != capture.owner:
                _break_off(ctx, seat, capture.territory, "changed-hands")


def _break_off(
    ctx: MoveContext, seat: Seat, tile: str, why: Literal["owner-came", "changed-hands", "no-pieces"]
) -> None:
    ctx.universe.players[seat].capture = None
    ctx.emit(CaptureBroken(seat, tile, why))
