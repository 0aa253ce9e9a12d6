"""The pack, state and dice that the rules need while one move is applied, and the events that it emits."""

from engine.dice import Dice
from engine.moves import Seat
from engine.neutronium.events import AnyEvent, NpGained
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.state import Source, State


class MoveContext:
    __slots__ = ("dice", "events", "first_version", "ownership_changed", "pack", "secrets", "universe")

    def __init__(self, pack: Pack, state: State, dice: Dice, first_version: bool = False) -> None:
        self.pack = pack
        self.universe = state.universe
        self.secrets = state.secrets
        self.dice = dice
        self.first_version = first_version
        """Whether a move stored by version 1 is being replayed. There an agreed trade reserved nothing and
        waited for the next turn, and an attacker who had already won was still asked for Recruits."""

        self.events: list[AnyEvent] = []
        self.ownership_changed = False
        """Whether buildings have changed, so that captures, race bonuses and the Mega-Structure need a
        review."""

    def emit(self, event: AnyEvent) -> None:
        self.events.append(event)

    def earn(self, seat: Seat, nn: Nn, source: Source) -> None:
        """Adds Nn, or takes them if negative. All Nn go through here, so that the ledger explains them
        all."""
        if nn:
            player = self.universe.players[seat]
            player.nn += nn
            player.ledger[source] = player.ledger.get(source, 0) + nn

    def gain_np(self, seat: Seat, np: int) -> None:
        player = self.universe.players[seat]
        gained = min(np, self.pack.navigation.most - player.np)
        if gained and self.universe.allows("navigation"):
            player.np += gained
            self.emit(NpGained(seat, gained))
