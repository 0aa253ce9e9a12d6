"""Galactic decrees, which come from a pile of their own."""

from engine.moves import Seat
from engine.neutronium import card_effects
from engine.neutronium.decisions import Decreeing
from engine.neutronium.events import DecreeDrawn, DecreeProclaimed
from engine.neutronium.move_context import MoveContext


def draw(ctx: MoveContext, seat: Seat) -> None:
    """Draws a decree for the player. An empty pile is first shuffled anew, without the decree in force."""
    secrets, universe = ctx.secrets, ctx.universe
    if not secrets.decrees:
        secrets.decrees = ctx.dice.shuffled([key for key in ctx.pack.decree_pile() if key != universe.decree])
    decree = secrets.decrees.pop()
    ctx.emit(DecreeDrawn(seat, decree))
    universe.pending.append(Decreeing(seat, decree))


def proclaim(ctx: MoveContext, seat: Seat, decree: str) -> None:
    ctx.emit(DecreeProclaimed(seat, decree, replaced=ctx.universe.decree))
    ctx.universe.decree = decree
    for effect, amount in sorted(ctx.pack.decrees[decree].instant.items()):
        card_effects.apply_instant(ctx, seat, effect, amount, "decrees")
