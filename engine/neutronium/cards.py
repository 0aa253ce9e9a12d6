"""Hands: taking cards in and parting with them."""

from collections.abc import Sequence

from engine.moves import Seat
from engine.neutronium.events import CardsParted, CardsReceived, CardsSold
from engine.neutronium.levels import LEVEL_OF
from engine.neutronium.move_context import Play
from engine.neutronium.pack import NEEDS, Pack
from engine.neutronium.state import Universe


def first_level(pack: Pack, card: str) -> int:
    """Before it, the card can only be sold or spent."""
    return max([LEVEL_OF[NEEDS[effect]] for effect in pack.cards[card].effects], default=1)


def least_useful(pack: Pack, universe: Universe, hand: Sequence[str], count: int) -> list[str]:
    """The cards that go when a player does not name any: first those that the level has not unlocked."""

    def use(card: str) -> tuple[bool, int]:
        return first_level(pack, card) <= universe.level, pack.cards[card].worth

    return sorted(hand, key=use)[:count]


def spare(play: Play, seat: Seat, count: int) -> list[str]:
    return least_useful(play.pack, play.universe, play.secrets.hands[seat], count)


def receive(play: Play, seat: Seat, cards: Sequence[str]) -> None:
    if cards:
        play.secrets.hands[seat].extend(cards)
        play.universe.players[seat].cards += len(cards)
        play.tell(CardsReceived(seat, tuple(cards)))


def remove(play: Play, seat: Seat, cards: Sequence[str]) -> None:
    for card in cards:
        play.secrets.hands[seat].remove(card)
    play.universe.players[seat].cards -= len(cards)


def discard(play: Play, seat: Seat, cards: Sequence[str]) -> None:
    remove(play, seat, cards)
    play.secrets.discards.extend(cards)


def spend(play: Play, seat: Seat, cards: Sequence[str]) -> None:
    """Discards face down."""
    if cards:
        discard(play, seat, cards)
        play.tell(CardsParted(seat, tuple(cards)))


def sell(play: Play, seat: Seat, cards: Sequence[str]) -> None:
    if cards:
        nn = len(cards) * play.pack.money.card
        play.earn(seat, nn, "cards-sold")
        play.tell(CardsSold(seat, len(cards), nn))
        spend(play, seat, cards)
