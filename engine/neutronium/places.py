"""What a space is, and where its arrows lead."""

from functools import cache
from typing import Literal

import msgspec
from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium.board import CORE, CORE_SIDES, DEPOSIT, DIE, TERRITORY, Cell, Space
from engine.neutronium.decisions import Exploring
from engine.neutronium.pack import Pack
from engine.neutronium.state import Universe

Kind = Literal["edge", "unknown", "core", "territory", "site", "deposit"]


class Place(msgspec.Struct, frozen=True):
    """A space by its kind and its tile or Edge. The kind `unknown` is a face-down tile."""

    kind: Kind
    tile: str = ""
    edge: int = 0


_place = cache(Place)


def place_at(pack: Pack, universe: Universe, space: Space) -> Place:
    if space < 0:
        return _place("edge", "", -space)
    tile = universe.tiles[space // 3]
    if tile is None:
        return _place("unknown")
    if tile == CORE:
        return _place("core", tile)
    segment = space % 3
    if segment == TERRITORY:
        return _place("territory", tile)
    return _place("deposit" if segment == DEPOSIT and pack.territories[tile].deposit else "site", tile)


def owner_of(universe: Universe, place: Place) -> Seat | None:
    if place.kind == "territory":
        holding = universe.holdings.get(place.tile)
        return holding.owner if holding else None
    return universe.ports.get(place.tile) if place.kind == "deposit" else None


def space_of(universe: Universe, tile: str, segment: int = TERRITORY) -> Space:
    """The space that is this segment of a face-up tile."""
    return 3 * universe.tiles.index(tile) + segment


def leads_to(pack: Pack, universe: Universe, space: Space, roll: int) -> Space:
    """The space that a roll leads to from this space. A face-down tile counts as unturned."""
    colour = DIE[roll]
    if space < 0:
        return _entering(universe, *universe.grid.entries[-space][colour])
    cell, segment = divmod(space, 3)
    tile = universe.tiles[cell]
    assert tile is not None, "heroes only stand on face-up tiles"
    if tile == CORE:
        side = CORE_SIDES[colour]
    else:
        arrow = pack.territories[tile].arrows[segment].index(colour)
        if arrow == 2:
            return 3 * cell + (segment + 1) % 3
        side = 2 * ((segment + universe.turned[cell]) % 3) + arrow
    beyond = universe.grid.neighbours[cell][side]
    return -roll if beyond is None else _entering(universe, beyond, (side + 3) % 6)


def _entering(universe: Universe, cell: Cell, side: int) -> Space:
    if universe.tiles[cell] == CORE:
        return 3 * cell
    return 3 * cell + (side // 2 - universe.turned[cell]) % 3


def with_tile_turned(universe: Universe, cell: Cell, thirds: int) -> Universe:
    """The board as it would lie with one tile turned clockwise. It shares all else with the original."""
    turned = list(universe.turned)
    turned[cell] = (turned[cell] + thirds) % 3
    return replace(universe, turned=turned)


def after_landing(universe: Universe, exploring: Exploring, segment: int) -> Universe:
    """The board as it would lie if the explorer landed on this segment of the newly revealed tile."""
    cell, position = divmod(exploring.space, 3)
    return with_tile_turned(universe, cell, position - segment)


def with_known_arrows(universe: Universe) -> Universe:
    """The board with a newly revealed tile face down again, since it has yet to be turned."""
    if not isinstance(exploring := universe.decision, Exploring):
        return universe
    tiles = [None if cell == exploring.space // 3 else tile for cell, tile in enumerate(universe.tiles)]
    return replace(universe, tiles=tiles)


def cells_around(universe: Universe, space: Space) -> list[Cell]:
    if space < 0:
        return sorted({cell for cell, _ in universe.grid.entries[-space].values()})
    return [cell for cell in universe.grid.neighbours[space // 3] if cell is not None]
