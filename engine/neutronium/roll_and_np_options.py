"""Rolling the die, rerolling it with Foresight, and the five NP options."""

from engine.moves import Seat
from engine.neutronium import movement
from engine.neutronium.actions import AnyAction, Correct, Reroll, Rotate, Scout, SetCourse, Steer
from engine.neutronium.board import COLOURS, CORE, DIE, Colour
from engine.neutronium.decisions import Rolled
from engine.neutronium.economy import foresight_cost
from engine.neutronium.events import (
    Corrected,
    CourseSet,
    DieRolled,
    Rerolled,
    Scouted,
    Steered,
    TileRotated,
    TileSeen,
)
from engine.neutronium.move_context import MoveContext
from engine.neutronium.ownership import has_race_bonus
from engine.neutronium.pack import Pack
from engine.neutronium.places import cells_around, leads_to
from engine.neutronium.state import Universe

NavigationAction = Scout | SetCourse | Rotate | Steer | Correct

_COURSES = [SetCourse(colour) for colour in COLOURS]
_FACES = [[Steer(roll) for roll in DIE if DIE[roll] == colour] for colour in COLOURS]


def np_cost(pack: Pack, universe: Universe, seat: Seat, kind: type[NavigationAction]) -> int:
    prices = pack.navigation
    if kind is Correct:
        return pack.races.mi_to_correction if has_race_bonus(universe, seat, "mi-to") else prices.correction
    if kind is Scout:
        return prices.scout
    if kind is SetCourse:
        return prices.course
    return prices.rotation if kind is Rotate else prices.full_control


def before_the_roll(pack: Pack, universe: Universe, seat: Seat) -> list[AnyAction]:
    player, prices, tiles = universe.players[seat], pack.navigation, universe.tiles
    moves: list[AnyAction] = []
    if universe.navigated or not player.np:
        return moves
    if player.np >= prices.full_control:
        for faces in _FACES:
            # The number matters only where the arrow leaves the board.
            moves += faces if leads_to(pack, universe, player.space, faces[0].roll) < 0 else faces[:1]
    if player.np >= prices.course:
        moves += _COURSES
    if player.np >= prices.scout and None in tiles:
        around = cells_around(universe, player.space)
        moves += [Scout(cell) for cell in around if tiles[cell] is None and cell not in player.scouted]
    if player.np >= prices.rotation:
        for tile in {tiles[hero.space // 3]: None for hero in universe.players if hero.space >= 0}:
            if tile and tile != CORE:
                moves += Rotate(tile, 1), Rotate(tile, 2)
    return moves


def may_reroll(pack: Pack, universe: Universe, rolled: Rolled) -> bool:
    return not rolled.rerolled and universe.players[rolled.seat].nn >= foresight_cost(pack, universe)


def is_final(pack: Pack, universe: Universe, rolled: Rolled) -> bool:
    return not (may_reroll(pack, universe, rolled) or after_the_roll(pack, universe, rolled))


def after_the_roll(pack: Pack, universe: Universe, rolled: Rolled) -> list[AnyAction]:
    player = universe.players[rolled.seat]
    moves: list[AnyAction] = [Reroll()] if may_reroll(pack, universe, rolled) else []
    if not universe.navigated and player.np >= np_cost(pack, universe, rolled.seat, Correct):
        # A Correction is offered only where it leads somewhere new.
        reached = [leads_to(pack, universe, player.space, rolled.roll)]
        for step in (1, -1):
            if rolled.roll + step in DIE:
                space = leads_to(pack, universe, player.space, rolled.roll + step)
                if space not in reached:
                    reached.append(space)
                    moves.append(Correct(step))
    return moves


def _roll_die(ctx: MoveContext, avoided: Colour | None) -> int:
    while DIE[roll := ctx.dice.roll()] == avoided:
        pass
    return roll


def roll(ctx: MoveContext, seat: Seat, avoided: Colour | None = None) -> None:
    result = _roll_die(ctx, avoided)
    ctx.universe.pending[-1] = Rolled(seat, result, avoided=avoided)
    ctx.emit(DieRolled(seat, result))


def reroll(ctx: MoveContext) -> None:
    rolled = ctx.universe.pending[-1]
    assert isinstance(rolled, Rolled)
    nn, result = foresight_cost(ctx.pack, ctx.universe), _roll_die(ctx, rolled.avoided)
    ctx.earn(rolled.seat, -nn, "foresight")
    ctx.universe.pending[-1] = Rolled(rolled.seat, result, True, rolled.avoided)
    ctx.emit(Rerolled(rolled.seat, result, nn))


def navigate(ctx: MoveContext, seat: Seat, action: NavigationAction) -> None:
    universe = ctx.universe
    np = np_cost(ctx.pack, universe, seat, type(action))
    universe.players[seat].np -= np
    universe.navigated = True
    match action:
        case Scout(cell):
            universe.players[seat].scouted.append(cell)
            ctx.emit(Scouted(seat, cell, np))
            ctx.emit(TileSeen(seat, cell, ctx.secrets.layout[cell]))
        case SetCourse(avoid):
            ctx.emit(CourseSet(seat, avoid, np))
            roll(ctx, seat, avoid)
        case Rotate(tile, thirds):
            cell = universe.tiles.index(tile)
            universe.turned[cell] = (universe.turned[cell] + thirds) % 3
            ctx.emit(TileRotated(seat, tile, thirds, np))
        case Steer(result):
            universe.pending.pop()
            ctx.emit(Steered(seat, result, np))
            movement.travel(ctx, seat, result)
        case Correct(step):
            rolled = universe.pending.pop()
            assert isinstance(rolled, Rolled)
            ctx.emit(Corrected(seat, rolled.roll + step, np))
            movement.travel(ctx, seat, rolled.roll + step)
