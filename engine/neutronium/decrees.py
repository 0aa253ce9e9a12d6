"""Galactic decrees, which come from a pile of their own."""

from engine.moves import Seat
from engine.neutronium import effects
from engine.neutronium.decisions import Decreeing
from engine.neutronium.events import DecreeDrawn, DecreeProclaimed
from engine.neutronium.move_context import Play


def draw(play: Play, seat: Seat) -> None:
    """A pile that has run out is shuffled anew, without the decree in force."""
    secrets, universe = play.secrets, play.universe
    if not secrets.decrees:
        secrets.decrees = play.dice.shuffled(
            [key for key in play.pack.decree_pile() if key != universe.decree]
        )
    decree = secrets.decrees.pop()
    play.tell(DecreeDrawn(seat, decree))
    universe.pending.append(Decreeing(seat, decree))


def proclaim(play: Play, seat: Seat, decree: str) -> None:
    play.tell(DecreeProclaimed(seat, decree, replaced=play.universe.decree))
    play.universe.decree = decree
    for effect, amount in sorted(play.pack.decrees[decree].instant.items()):
        effects.happen(play, seat, effect, amount, "decrees")
