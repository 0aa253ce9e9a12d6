"""The tutorial's set-up, which puts a fight, a mission and a relic into each player's first turns."""

from msgspec.structs import replace

from engine.ascending import discovery_tiles
from engine.ascending.events import RelicFound
from engine.ascending.mat import LABELS
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Layout, Pack
from engine.ascending.state import Board


def missions(pack: Pack) -> list[str]:
    return [key for key in pack.tutorial.missions if key in pack.missions]


def is_on(pack: Pack, board: Board) -> bool:
    return any(key in board.missions for key in missions(pack))


def with_robots_near_homes(layout: Layout, sites: dict[str, list[int]]) -> Layout:
    """The map without warships, and with one robot on each home quadrant's first site that is open."""
    robots = dict(layout.robots)
    for letter in layout.homes:
        guarded = {label.upper() for label in robots if label.upper().startswith(letter)}
        if sum(site != "artifact" for site in layout.stacks[letter]) > len(guarded):
            robots[next(LABELS[n] for n in sites[letter] if LABELS[n] not in guarded)] = 1
    return replace(layout, robots=robots, warships=[])


def give_relics(ctx: MoveContext, box: list[str]) -> None:
    """Gives each player a relic from a shuffled box of tiles, of those that can be used without a place."""
    cards = ctx.pack.tiles
    relics = [
        key
        for key in box
        if cards[key].kind == "relic" and not discovery_tiles.needs_place(cards[key].effects)
    ]
    for (seat, player), relic in zip(enumerate(ctx.board.players), relics, strict=False):
        player.relics.append(relic)
        ctx.board.seen_tiles.append(relic)
        ctx.emit(RelicFound(seat, relic, archived=False))


def send_ships_ahead(ctx: MoveContext) -> None:
    """Moves each player's last ship to the robots nearest their home, so that one flick opens an attack."""
    for seat, player in enumerate(ctx.board.players):
        if (
            guarded := next((n for n in ctx.mat.nearest[player.home] if ctx.places[n].robots), None)
        ) is not None:
            ctx.put(ctx.fleet(seat)[-1], ctx.spot_point(guarded, None))
