"""Where the die can lead a hero, and what awaits it there."""

from dataclasses import replace

from bot.games.neutronium.names import Names, rolls_of
from bot.render.neutronium.caption_data import Callout
from engine.moves import Seat
from engine.neutronium import economy
from engine.neutronium.board import Cell, Colour
from engine.neutronium.decisions import Rolled
from engine.neutronium.places import Place, leads_to, owner_of, place_at
from engine.neutronium.state import Universe

LIKELIEST_FIRST: tuple[Colour, ...] = ("blue", "red", "green")


def title(names: Names, universe: Universe, place: Place) -> str:
    if place.kind == "territory":
        return names.tile(place.tile)
    kind = "port" if place.kind == "deposit" and place.tile in universe.ports else place.kind
    return names.say(f"title-{kind}", tile=place.tile, edge=place.edge)


def outlook(names: Names, universe: Universe, seat: Seat, place: Place) -> str:
    """What landing there means for this player, in a few words."""
    say, pack, owner = names.say, names.pack, owner_of(universe, place)
    if owner is not None and owner != seat:
        return say("outlook-tribute", nn=economy.tribute_due(pack, universe, place))
    match place.kind:
        case "site":
            return say("outlook-site")
        case "unknown":
            return say("outlook-unknown")
        case "deposit" if owner is None:
            ports = int(universe.allows("building"))
            return say("outlook-deposit", nn=economy.loot(pack, universe), ports=ports)
        case "deposit":
            return say("outlook-harbour")
        case "territory" if owner is not None:
            return say("outlook-home")
        case "territory" if universe.allows("building"):
            return say("outlook-free", nn=economy.base_cost(pack, universe, place.tile))
        case "core" if universe.allows("enrichment"):
            decrees = int(universe.allows("decrees"))
            return say("outlook-core", nn=economy.enrichment(pack, universe, seat), decrees=decrees)
        case "core" if not universe.core_found:
            return say("outlook-discovery", nn=pack.money.core_discovery)
    return say("outlook-nothing")


def destination(names: Names, universe: Universe, seat: Seat, roll: int) -> Place:
    space = leads_to(names.pack, universe, universe.players[seat].space, roll)
    return place_at(names.pack, universe, space)


def callout(names: Names, universe: Universe, seat: Seat, place: Place) -> Callout:
    note = outlook(names, universe, seat, place)
    return Callout(title(names, universe, place), note, place.kind, seat=owner_of(universe, place))


def route(names: Names, universe: Universe, seat: Seat, colour: Colour) -> Callout:
    rolls, decision = rolls_of(colour), universe.decision
    fallen = decision.roll if isinstance(decision, Rolled) and decision.roll in rolls else None
    place = destination(names, universe, seat, fallen or rolls[0])
    way = replace(callout(names, universe, seat, place), rolls=rolls)
    if place.kind == "edge" and not fallen and len(rolls) > 1:
        return replace(
            way, title=names.say("title-edges", others=", ".join(map(str, rolls[:-1])), last=rolls[-1])
        )
    return way


def routes(names: Names, universe: Universe, seat: Seat) -> list[Callout]:
    return [route(names, universe, seat, colour) for colour in LIKELIEST_FIRST]


def _colours_to(names: Names, universe: Universe, seat: Seat, cell: Cell) -> list[str]:
    here = universe.players[seat].space
    return [
        names.colour(colour)
        for colour in LIKELIEST_FIRST
        if leads_to(names.pack, universe, here, rolls_of(colour)[0]) // 3 == cell
    ]


def way_there(names: Names, universe: Universe, seat: Seat, cell: Cell) -> str:
    """A sentence that says which of a hero's arrows point at a cell."""
    colours = _colours_to(names, universe, seat, cell)
    return names.say("way-there", colours=names.say.join(colours), count=len(colours))


def whereabouts(names: Names, universe: Universe, seat: Seat, cell: Cell) -> str:
    """Names a cell as seen from a hero: by an Edge's arrows, by compass if it is adjacent, or else by its
    row."""
    space = universe.players[seat].space
    if space < 0:
        if colours := _colours_to(names, universe, seat, cell):
            return names.say("where-arrow", colours=names.say.join(colours), count=len(colours))
    elif cell in (around := universe.grid.neighbours[space // 3]):
        return names.say(f"where-side-{around.index(cell)}")
    return names.cell(universe, cell)
