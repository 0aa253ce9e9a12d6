"""The view that a seat has of the state, and a state imagined from such a view."""

import msgspec

from engine.dice import Dice
from engine.moves import Seat
from engine.neutronium.deck import artifacts
from engine.neutronium.pack import PARADOX, Pack
from engine.neutronium.state import Block, Pile, Secrets, State, Universe, View, less

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Universe).decode


def view(state: State, seat: Seat | None) -> View:
    universe, secrets = state.universe, state.secrets
    deck = [Pile(len(block.cards), block.cards.count(PARADOX), block.paradox_last) for block in secrets.deck]
    copy = _decode(_encode(universe))
    if seat is None:
        return View(None, copy, deck, hand=[], scouted={}, offered={})
    looked_at = universe.players[seat].scouted
    party_to = [deal.id for deal in universe.deals if seat in (deal.seat, deal.to)]
    return View(
        seat,
        copy,
        deck,
        hand=list(secrets.hands[seat]),
        scouted={cell: secrets.layout[cell] for cell in looked_at if universe.tiles[cell] is None},
        offered={deal: secrets.offered[deal] for deal in party_to if deal in secrets.offered},
        promised={
            deal.id: secrets.promised[deal.id]
            for deal in universe.deals
            if deal.to == seat and deal.id in secrets.promised
        },
    )


def imagine(pack: Pack, known: View, dice: Dice) -> State:
    universe = _decode(_encode(known.universe))
    secrets = Secrets(offered=dict(known.offered), promised=dict(known.promised))
    seen_cards = [
        known.hand if seat == known.seat else secrets.named_by(seat, universe.deals)[: player.cards]
        for seat, player in enumerate(universe.players)
    ]
    unseen = dice.shuffled(less(artifacts(pack, universe), (card for cards in seen_cards for card in cards)))
    for cards, player in zip(seen_cards, universe.players, strict=True):
        secrets.hands.append([*cards, *(unseen.pop() for _ in range(player.cards - len(cards)))])
    _deal_the_rest(state := State(universe, secrets), known.deck, unseen, known.scouted, dice)
    return state


def redeal(state: State, dice: Dice) -> None:
    """Deals the deck, the decrees and the tiles that nobody has seen anew. Hands stay as they are."""
    secrets, piles = state.secrets, view(state, None).deck
    in_deck = [card for block in secrets.deck for card in block.cards if card != PARADOX]
    scouted = {cell: secrets.layout[cell] for player in state.universe.players for cell in player.scouted}
    _deal_the_rest(state, piles, dice.shuffled([*in_deck, *secrets.discards]), scouted, dice)
    secrets.decrees = dice.shuffled(secrets.decrees)


def _deal_the_rest(
    state: State, piles: list[Pile], unseen: list[str], scouted: dict[int, str], dice: Dice
) -> None:
    """Makes the deck and the discards of the `unseen` cards, and lays out the tiles that are not known."""
    universe, secrets = state.universe, state.secrets
    secrets.deck = []
    for pile in piles:
        mixed = [unseen.pop() for _ in range(pile.size - pile.paradoxes)]
        mixed += [PARADOX] * (pile.paradoxes - pile.paradox_last)
        secrets.deck.append(Block(dice.shuffled(mixed) + [PARADOX] * pile.paradox_last, pile.paradox_last))
    seen = [tile or scouted.get(cell) for cell, tile in enumerate(universe.tiles)]
    hidden = dice.shuffled([tile for tile in universe.grid.tiles if tile not in seen])
    secrets.layout, secrets.discards = [tile or hidden.pop() for tile in seen], unseen
