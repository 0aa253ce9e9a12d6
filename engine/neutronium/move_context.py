"""One move in the making: what every rule needs at hand."""

from engine.dice import Dice
from engine.moves import Seat
from engine.neutronium.events import AnyEvent, NpGained
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.state import Source, State


class Play:
    __slots__ = ("dice", "estates_changed", "events", "pack", "secrets", "universe")

    def __init__(self, pack: Pack, state: State, dice: Dice) -> None:
        self.pack = pack
        self.universe = state.universe
        self.secrets = state.secrets
        self.dice = dice
        self.events: list[AnyEvent] = []
        self.estates_changed = False
        """Buildings have come or gone, and what hangs on them is still to be reviewed."""

    def tell(self, event: AnyEvent) -> None:
        self.events.append(event)

    def earn(self, seat: Seat, nn: Nn, source: Source) -> None:
        """The only way in which Nn change hands, so that the ledger explains them all."""
        if nn:
            player = self.universe.players[seat]
            player.nn += nn
            player.ledger[source] = player.ledger.get(source, 0) + nn

    def gain_np(self, seat: Seat, np: int) -> None:
        player = self.universe.players[seat]
        gained = min(np, self.pack.navigation.most - player.np)
        if gained and self.universe.allows("navigation"):
            player.np += gained
            self.tell(NpGained(seat, gained))
