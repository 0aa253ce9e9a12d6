"""What a hand can do, counted by effect so that it holds for any pack's cards."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.neutronium import deck, hands
from engine.neutronium.pack import Effect, Pack
from engine.neutronium.state import Universe


class Hand(NamedTuple):
    plain: float
    """The cards that can upgrade a territory only on landing there."""

    upgrades: float
    claims: float
    ports: float
    jumps_home: float
    jumps_to_core: float
    recruits: float
    draws: float


_COUNTED: tuple[Effect, ...] = (
    "upgrade-afar", "claim-afar", "port-afar", "jump-home", "jump-core", "recruit", "draw",
)  # fmt: skip


class HandSummaries:
    def __init__(self, pack: Pack, universe: Universe) -> None:
        self._cards: dict[str, list[float]] = {}
        for key, card in pack.cards.items():
            effects = card.effects if hands.first_level(pack, key) <= universe.level else {}
            self._cards[key] = ["upgrade-afar" not in effects, *[effects.get(name, 0) for name in _COUNTED]]
        dealt = [self._cards[card] for card in deck.artifacts(pack, universe)]
        dealt = dealt or [[0] * len(Hand._fields)]
        self._average = [sum(column) / len(dealt) for column in zip(*dealt, strict=True)]
        self._known: dict[tuple[object, ...], Hand] = {}

    def of(self, known: Sequence[str], size: int) -> Hand:
        """The summary of a hand of this size, in which the cards beyond the known ones are average."""
        key = (size, *known)
        if key not in self._known:
            unknown = [(size - len(known)) * share for share in self._average]
            columns = zip(unknown, *[self._cards[card] for card in known], strict=True)
            self._known[key] = Hand(*map(sum, columns))
        return self._known[key]
