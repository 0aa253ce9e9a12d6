"""Moving a hero, revealing tiles, and what merely landing somewhere does."""

from engine.moves import Seat
from engine.neutronium import capture
from engine.neutronium.board import CORE, DIE, Colour, Space
from engine.neutronium.decisions import Arrived, Exploring
from engine.neutronium.events import CoreDiscovered, Moved, TileRevealed
from engine.neutronium.move_context import Play
from engine.neutronium.places import leads_to, owner_of, place_at
from engine.neutronium.state import Move


def travel(play: Play, seat: Seat, roll: int) -> None:
    """Follows a roll that can no longer be changed."""
    universe = play.universe
    space = leads_to(play.pack, universe, universe.players[seat].space, roll)
    cell = space // 3
    if space >= 0 and universe.tiles[cell] is None:
        tile = universe.tiles[cell] = play.secrets.layout[cell]
        last = None not in universe.tiles
        if last:
            universe.last_explorer = seat
        play.tell(TileRevealed(seat, tile, last))
        if tile != CORE:
            universe.pending.append(Exploring(seat, space, roll))
            return
        space = 3 * cell
    land(play, seat, space, DIE[roll])
    universe.pending.append(Arrived(seat))


def settle(play: Play, exploring: Exploring, segment: int) -> None:
    """Turns a newly revealed tile so that the hero lands on that segment."""
    cell, position = divmod(exploring.space, 3)
    play.universe.turned[cell] = (position - segment) % 3
    land(play, exploring.seat, 3 * cell + segment, DIE[exploring.roll])


def jump(play: Play, seat: Seat, space: Space) -> None:
    """Takes the place of the roll."""
    land(play, seat, space, None)
    play.universe.pending[-1] = Arrived(seat)


def land(play: Play, seat: Seat, space: Space, colour: Colour | None) -> None:
    pack, universe = play.pack, play.universe
    player, place = universe.players[seat], place_at(pack, universe, space)
    owner = owner_of(universe, place)
    universe.last_move = Move(seat, player.space, space, colour)
    player.space = space
    play.tell(Moved(seat, place, colour, owner))
    if place.kind == "territory" and owner in (None, seat):
        play.gain_np(seat, pack.navigation.for_territory)
        capture.interrupt(play, place.tile)
    elif place.kind == "core":
        play.gain_np(seat, pack.navigation.for_core)
        if not universe.core_found:
            universe.core_found, universe.core_finder = True, seat
            play.tell(CoreDiscovered(seat, pack.money.core_discovery))
