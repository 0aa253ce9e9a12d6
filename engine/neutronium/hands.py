"""Hands: taking cards in and parting with them."""

from collections.abc import Sequence

from engine.moves import Seat
from engine.neutronium.events import CardsParted, CardsReceived, CardsSold
from engine.neutronium.levels import LEVEL_OF, Mechanic
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import Effect, Pack
from engine.neutronium.state import Universe, less


def _mechanic_needed(effect: Effect) -> Mechanic:
    match effect:
        case "gain-nn" | "all-gain-nn" | "draw":
            return "artifacts"
        case "jump-core":
            return "movement"
        case "gain-np":
            return "navigation"
        case "claim-afar" | "port-afar" | "jump-home":
            return "building"
        case "levy":
            return "tribute"
        case "upgrade-afar":
            return "colonies"
        case "recruit":
            return "combat"


def first_level(pack: Pack, card: str) -> int:
    """The first level at which a card can be played. Before it, the card can only be sold or spent."""
    return max([LEVEL_OF[_mechanic_needed(effect)] for effect in pack.cards[card].effects], default=1)


def least_useful(pack: Pack, universe: Universe, hand: Sequence[str], count: int) -> list[str]:
    """The cards that go when a player does not name any: first those that the level has not unlocked."""

    def use(card: str) -> tuple[bool, int]:
        return first_level(pack, card) <= universe.level, pack.cards[card].worth

    return sorted(hand, key=use)[:count]


def unpromised(ctx: MoveContext, seat: Seat) -> list[str]:
    """The player's hand without the cards that they have named in agreed trades."""
    hand = ctx.secrets.hands[seat]
    return hand if ctx.first_version else less(hand, ctx.secrets.named_by(seat, ctx.universe.agreed))


def spare(ctx: MoveContext, seat: Seat, count: int) -> list[str]:
    """The cards that go when a player names none. Those in an offer go late, and promised ones last."""
    hand = ctx.secrets.hands[seat]
    if ctx.first_version or not ctx.universe.deals:
        return least_useful(ctx.pack, ctx.universe, hand, count)
    free, available = less(hand, ctx.secrets.named_by(seat, ctx.universe.deals)), unpromised(ctx, seat)
    groups = free, less(available, free), less(hand, available)
    return [card for group in groups for card in least_useful(ctx.pack, ctx.universe, group, count)][:count]


def receive(ctx: MoveContext, seat: Seat, cards: Sequence[str]) -> None:
    if cards:
        ctx.secrets.hands[seat].extend(cards)
        ctx.universe.players[seat].cards += len(cards)
        ctx.emit(CardsReceived(seat, tuple(cards)))


def remove(ctx: MoveContext, seat: Seat, cards: Sequence[str]) -> None:
    for card in cards:
        ctx.secrets.hands[seat].remove(card)
    ctx.universe.players[seat].cards -= len(cards)


def discard(ctx: MoveContext, seat: Seat, cards: Sequence[str]) -> None:
    remove(ctx, seat, cards)
    ctx.secrets.discards.extend(cards)


def spend(ctx: MoveContext, seat: Seat, cards: Sequence[str]) -> None:
    """Discards cards face down, telling only their holder which they were."""
    if cards:
        discard(ctx, seat, cards)
        ctx.emit(CardsParted(seat, tuple(cards)))


def sell(ctx: MoveContext, seat: Seat, cards: Sequence[str]) -> None:
    if cards:
        nn = len(cards) * ctx.pack.money.card
        ctx.earn(seat, nn, "cards-sold")
        ctx.emit(CardsSold(seat, len(cards), nn))
        spend(ctx, seat, cards)
