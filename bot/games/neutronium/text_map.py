"""The map in words: where the tiles lie, and where the arrows that the picture shows lead."""

from collections.abc import Iterator
from itertools import groupby

from bot.games.neutronium import destinations
from bot.games.neutronium.names import Names, rolls_of
from bot.games.prose import capitalised
from engine.neutronium import economy
from engine.neutronium.board import CELLS, CORE, DEPOSIT, EDGES, Space
from engine.neutronium.decisions import Exploring, Rolled, Starting
from engine.neutronium.places import after_landing, leads_to, owner_of, place_at, with_known_arrows
from engine.neutronium.state import Universe


def spot(names: Names, universe: Universe, space: Space) -> str:
    """A space's title, which also tells a tile's two sites, and the face-down tiles, apart."""
    place = place_at(names.pack, universe, space)
    if place.kind == "unknown":
        return names.say("described-unknown", where=names.cell(universe, space // 3))
    if place.kind == "site" and space % 3 == DEPOSIT:
        return names.say("described-second-site", tile=place.tile)
    return destinations.title(names, universe, place)


def rows(names: Names, universe: Universe) -> list[str]:
    def called(tile: str | None, running: int) -> str:
        if tile is None:
            return names.say("described-face-down", tiles=running)
        return names.tile(tile) if tile == CORE else tile

    cells = sorted(range(len(universe.tiles)), key=lambda cell: CELLS[cell][::-1])
    lines = [names.say("described-map")]
    for number, (_, row) in enumerate(groupby(cells, lambda cell: CELLS[cell][1]), 1):
        runs = groupby(universe.tiles[cell] for cell in row)
        tiles = ", ".join(called(tile, len(list(run))) for tile, run in runs)
        lines.append(names.say("described-row", row=number, tiles=tiles))
    open_deposits = [
        tile
        for tile, land in sorted(names.pack.territories.items())
        if land.deposit and tile in universe.tiles and tile not in universe.ports
    ]
    if open_deposits:
        ports = int(universe.allows("building"))
        lines.append(names.say("described-deposits", tiles=", ".join(open_deposits), ports=ports))
    return lines


def ahead(names: Names, universe: Universe) -> list[str]:
    """The lines that say where the next roll leads from each space on which this turn can end."""
    lines = [_arrows(names, then, space) for then, space in _landings(names, universe)]
    return [names.say("described-ahead"), *dict.fromkeys(lines)] if lines else []


def rivals(names: Names, universe: Universe) -> list[str]:
    """The lines that say where the die leads each hero that is not about to move."""
    universe = with_known_arrows(universe)
    moving = isinstance(universe.decision, Starting | Rolled | Exploring)
    lines = [
        names.say("described-exits", origin=names.player(seat), ways=_ways(names, universe, player.space))
        for seat, player in enumerate(universe.players)
        if not (moving and seat == universe.active)
    ]
    return [names.say("described-rivals"), *lines]


def edges(names: Names, universe: Universe) -> list[str]:
    universe = with_known_arrows(universe)
    return [names.say("described-edges"), *(_arrows(names, universe, -edge) for edge in EDGES)]


def _landings(names: Names, universe: Universe) -> Iterator[tuple[Universe, Space]]:
    """The spaces on tiles where this turn can end, each with the board as it would then lie."""
    decision = universe.decision
    if isinstance(decision, Exploring):
        for segment in range(3):
            yield after_landing(universe, decision, segment), decision.space_on(segment)
    elif isinstance(decision, Starting | Rolled):
        for colour in destinations.LIKELIEST_FIRST:
            space = leads_to(names.pack, universe, universe.players[decision.seat].space, rolls_of(colour)[0])
            if space >= 0 and universe.tiles[space // 3]:
                yield universe, space


def _arrows(names: Names, universe: Universe, space: Space) -> str:
    origin = spot(names, universe, space)
    return names.say("described-exits", origin=origin, ways=_ways(names, universe, space))


def _ways(names: Names, universe: Universe, space: Space) -> str:
    """Where a space's arrows lead, in words. Colours that lead to the same space are named together."""
    colours: dict[str, list[str]] = {}
    for colour in destinations.LIKELIEST_FIRST:
        goal = _goal(names, universe, leads_to(names.pack, universe, space, rolls_of(colour)[0]))
        colours.setdefault(goal, []).append(names.colour(colour))
    ways = (names.say("described-way", colours=names.say.join(by), goal=goal) for goal, by in colours.items())
    return " ".join(map(capitalised, ways))


def _goal(names: Names, universe: Universe, space: Space) -> str:
    if space < 0:
        return names.say("described-off")
    place, title = place_at(names.pack, universe, space), spot(names, universe, space)
    if (owner := owner_of(universe, place)) is None:
        return title
    nn = economy.tribute_due(names.pack, universe, place)
    return names.say("described-owned", place=title, owner=names.player(owner), nn=nn)
