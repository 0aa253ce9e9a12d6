"""Moving a hero, revealing tiles, and the effects of landing that need no choice."""

from engine.moves import Seat
from engine.neutronium import capture
from engine.neutronium.board import CORE, DIE, Colour, Space
from engine.neutronium.decisions import Arrived, Exploring
from engine.neutronium.events import CoreDiscovered, Moved, TileRevealed
from engine.neutronium.move_context import MoveContext
from engine.neutronium.places import leads_to, owner_of, place_at
from engine.neutronium.state import Move


def travel(ctx: MoveContext, seat: Seat, roll: int) -> None:
    """Moves a hero by a roll that can no longer be changed, revealing the tile if it is face down."""
    universe = ctx.universe
    space = leads_to(ctx.pack, universe, universe.players[seat].space, roll)
    cell = space // 3
    if space >= 0 and universe.tiles[cell] is None:
        tile = universe.tiles[cell] = ctx.secrets.layout[cell]
        last = None not in universe.tiles
        if last:
            universe.last_explorer = seat
        ctx.emit(TileRevealed(seat, tile, last))
        if tile != CORE:
            universe.pending.append(Exploring(seat, space, roll))
            return
        space = 3 * cell
    land(ctx, seat, space, DIE[roll])
    universe.pending.append(Arrived(seat))


def land_on_new_tile(ctx: MoveContext, exploring: Exploring, segment: int) -> None:
    """Turns a newly revealed tile so that the hero lands on that segment."""
    cell, position = divmod(exploring.space, 3)
    ctx.universe.turned[cell] = (position - segment) % 3
    land(ctx, exploring.seat, 3 * cell + segment, DIE[exploring.roll])


def jump(ctx: MoveContext, seat: Seat, space: Space) -> None:
    """Moves a hero straight to a space in place of the roll."""
    land(ctx, seat, space, None)
    ctx.universe.pending[-1] = Arrived(seat)


def land(ctx: MoveContext, seat: Seat, space: Space, colour: Colour | None) -> None:
    pack, universe = ctx.pack, ctx.universe
    player, place = universe.players[seat], place_at(pack, universe, space)
    owner = owner_of(universe, place)
    universe.last_move = Move(seat, player.space, space, colour)
    player.space = space
    ctx.emit(Moved(seat, place, colour, owner))
    if place.kind == "territory" and owner in (None, seat):
        ctx.gain_np(seat, pack.navigation.for_territory)
        capture.interrupt(ctx, place.tile)
    elif place.kind == "core":
        ctx.gain_np(seat, pack.navigation.for_core)
        if not universe.core_found:
            universe.core_found, universe.core_finder = True, seat
            ctx.emit(CoreDiscovered(seat, pack.money.core_discovery))
