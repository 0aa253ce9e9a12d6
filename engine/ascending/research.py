"""Developing technologies. A level, once reached, is kept whatever becomes of the labs."""

from engine.ascending import effects
from engine.ascending.actions import Develop
from engine.ascending.board_queries import Position
from engine.ascending.events import Developed, RowCompleted
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Colour
from engine.moves import Refused


def next_level(pos: Position, colour: Colour) -> int | None:
    level = pos.player.levels.get(colour, 0) + 1
    return level if pos.technology(colour, level) else None


def advance(ctx: MoveContext, colour: Colour) -> None:
    """Develops the next level. The first player there takes the level in VP."""
    seat, levels = ctx.seat, ctx.player.levels
    level = levels.get(colour, 0) + 1
    if (found := ctx.technology(colour, level)) is None:
        return
    key, technology = found
    first = not ctx.developed(colour, level)
    levels[colour] = level
    ctx.emit(Developed(seat, colour, level, key, technology.ship))
    ctx.take_vp(seat, level if first else 0, "technology")
    effects.gain(ctx, seat, technology.effects)
    if technology.ship:
        ctx.add_hull(seat, technology.ship)
    bonus = ctx.rules.row_bonuses.get(str(level))
    if bonus and all(levels.get(other, 0) >= level for other in ctx.rules.colours):
        ctx.emit(RowCompleted(seat, level))
        effects.gain(ctx, seat, bonus.effects)


def check_develop(pos: Position, action: Develop) -> None:
    level = next_level(pos, action.colour)
    if level is None:
        raise Refused("no-technology")
    if pos.labs(pos.seat, action.colour, open_only=True) < level:
        raise Refused("too-few-labs", needed=level)


def develop(ctx: MoveContext, action: Develop) -> None:
    advance(ctx, action.colour)
