"""Gaining a card's effects. Lasting ones become perks, which each rule asks about where it applies."""

from collections.abc import Callable
from functools import partial
from typing import cast, get_args

from engine.ascending.events import EffectApplied
from engine.ascending.move_context import Play
from engine.ascending.pack import Effects, Instant, Perk, TurnAction
from engine.ascending.state import STARSHIP
from engine.moves import Seat

PERKS = frozenset(get_args(Perk))

Once = Callable[[Play, Seat, int], int]
"""Applies an effect, and says how much of it is left to be told."""


def _vp(play: Play, seat: Seat, amount: int) -> int:
    play.take_vp(seat, amount, "effect")
    return 0


def _energy(play: Play, seat: Seat, amount: int) -> int:
    play.board.players[seat].energy += amount
    play.board.players[seat].max_energy += amount
    return amount


def refresh(play: Play, seat: Seat, amount: int) -> int:
    player = play.board.players[seat]
    amount = min(amount, player.max_energy - player.energy)
    player.energy += amount
    return amount


def _drain(play: Play, seat: Seat, amount: int) -> int:
    player = play.board.players[seat]
    amount = min(amount, player.energy)
    player.energy -= amount
    return amount


def _retire_ships(play: Play, seat: Seat, amount: int) -> int:
    player = play.board.players[seat]
    starships = [ship for ship, hull in play.hulls(seat).items() if hull == STARSHIP]
    retiring = sorted(starships, key=lambda ship: (ship not in player.reserve, -ship))[:amount]
    for ship in retiring:
        if flying := play.find(ship):
            play.lose(flying, "retired")
        del player.reserve[ship]
    player.retired += len(retiring)
    return len(retiring)


def _grant(action: TurnAction, play: Play, seat: Seat, amount: int) -> int:
    granted = play.board.turn.granted
    granted[action] = granted.get(action, 0) + amount
    return amount


def survey(play: Play, seat: Seat, amount: int, origin: int | None = None) -> int:
    nearest = play.mat.nearest[play.board.players[seat].home if origin is None else origin]
    unseen = [n for n in nearest if play.places[n].kind == "unknown" and n not in play.board.scanned[seat]]
    for place in unseen[:amount]:
        play.scan(seat, place)
    return len(unseen[:amount])


ONCE: dict[str, Once] = {
    "vp": _vp,
    "energy": _energy,
    "refresh": refresh,
    "drain": _drain,
    "troops": Play.add_troops,
    "ships": Play.add_ships,
    "retire-ships": _retire_ships,
    "free-flicks": partial(_grant, "move"),
    "free-builds": partial(_grant, "build"),
    "free-deploys": partial(_grant, "deploy"),
    "survey": survey,
}


def gain(play: Play, seat: Seat, effects: Effects, place: int | None = None) -> None:
    """Any effects but those that need a place; a `place` is only where a survey starts."""
    perks = play.board.players[seat].perks
    for hook, amount in effects.items():
        if hook in PERKS:
            perks[hook] = perks.get(hook, 0) + amount
        elif (
            done := survey(play, seat, amount, place) if hook == "survey" else ONCE[hook](play, seat, amount)
        ):
            play.tell(EffectApplied(seat, cast(Instant, hook), done, None))
