"""Diplomatic capture."""

from typing import Literal

from engine.moves import Seat
from engine.neutronium import ownership
from engine.neutronium.economy import decreed
from engine.neutronium.events import CaptureBegan, CaptureBroken, Captured, TurnSkipped
from engine.neutronium.move_context import Play
from engine.neutronium.pack import Pack
from engine.neutronium.places import space_of
from engine.neutronium.state import Capture, Universe


def turns_to_wait(pack: Pack, universe: Universe, seat: Seat, tile: str) -> int:
    buildings = 1 + universe.holdings[tile].upgrades
    patience = pack.races.terano_turns if ownership.has_race_bonus(universe, seat, "terano") else 0
    return max(1, decreed(pack, universe, "capture-turns", buildings + 1 - patience))


def ways_to_begin(pack: Pack, universe: Universe, seat: Seat, tile: str) -> list[str]:
    """Each territory that the player could give up for this one, or `""` for none."""
    owner = universe.players[universe.holdings[tile].owner]
    if not universe.allows("capture") or owner.space == space_of(universe, tile):
        return []
    return [
        give_up
        for give_up in ownership.bases_to_give_up(pack, universe, seat)
        if ownership.pieces_suffice(pack, universe, seat, [tile], [give_up])
    ]


def begin(play: Play, seat: Seat, tile: str) -> None:
    owner = play.universe.holdings[tile].owner
    turns = turns_to_wait(play.pack, play.universe, seat, tile)
    play.universe.players[seat].capture = Capture(tile, turns, owner)
    play.tell(CaptureBegan(seat, tile, owner, turns))


def wait(play: Play, seat: Seat, capture: Capture) -> None:
    """Takes the place of the player's turn."""
    universe, tile = play.universe, capture.territory
    capture.turns_left -= 1
    play.tell(TurnSkipped(seat, tile, capture.turns_left))
    if capture.turns_left:
        return
    if not ownership.pieces_suffice(play.pack, universe, seat, [tile]):
        _break_off(play, seat, tile, "no-pieces")
        return
    player, holding = universe.players[seat], universe.holdings[tile]
    player.capture = None
    player.conquests += 1
    holding.owner, holding.bought = seat, False
    play.estates_changed = True
    play.tell(Captured(seat, tile, capture.owner))
    if ownership.has_race_bonus(universe, seat, "terano"):
        play.gain_np(seat, play.pack.races.terano_np)


def interrupt(play: Play, tile: str) -> None:
    """The territory's owner has entered it."""
    for seat, player in enumerate(play.universe.players):
        if player.capture and player.capture.territory == tile:
            _break_off(play, seat, tile, "owner-came")


def review(play: Play) -> None:
    for seat, player in enumerate(play.universe.players):
        if capture := player.capture:
            holding = play.universe.holdings.get(capture.territory)
            if holding is None or holding.owner != capture.owner:
                _break_off(play, seat, capture.territory, "changed-hands")


def _break_off(
    play: Play, seat: Seat, tile: str, why: Literal["owner-came", "changed-hands", "no-pieces"]
) -> None:
    play.universe.players[seat].capture = None
    play.tell(CaptureBroken(seat, tile, why))
