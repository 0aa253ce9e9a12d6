"""The artifact deck, and the Paradox X in it."""

from fractions import Fraction

from engine.moves import Seat
from engine.neutronium import hands
from engine.neutronium.decisions import Fate
from engine.neutronium.events import CardDrawn, ParadoxDrawn, ParadoxFound, ParadoxPostponed
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import PARADOX, Nn, Pack
from engine.neutronium.state import Block, Universe, View

PARADOXES = 3
"""The number of Paradox X cards in the deck. The last of them ends the cycle."""


def artifacts(pack: Pack, universe: Universe) -> list[str]:
    """Every copy of every card from which this level's decks are dealt."""
    tables = pack.large_tables
    if (
        tables
        and len(universe.players) >= tables.swaps_from
        and universe.large
        and universe.allows("colonies")
    ):
        return [tables.swaps.get(card, card) for card in pack.artifacts()]
    return pack.artifacts()


def deal(ctx: MoveContext) -> None:
    pile = ctx.dice.shuffled(artifacts(ctx.pack, ctx.universe))

    def take(count: int) -> list[str]:
        return [pile.pop() for _ in range(count)]

    if ctx.universe.large:
        top, *lower = ctx.pack.boards.large.artifacts
        deck = [Block([*take(top), PARADOX], paradox_last=True)]
        deck += [Block(ctx.dice.shuffled([*take(count), PARADOX])) for count in lower]
    else:
        (count,) = ctx.pack.boards.small.artifacts
        deck = [Block(ctx.dice.shuffled([*take(count), PARADOX, PARADOX])), Block([PARADOX], True)]
    ctx.secrets.deck = deck
    ctx.secrets.discards = pile


def _has_fate_choice(universe: Universe) -> bool:
    return universe.allows("fate") and universe.paradoxes > 0


def paradox_reward(pack: Pack, universe: Universe) -> Nn:
    """The Nn that the next Paradox X pays its finder."""
    return pack.money.fate_accepted if _has_fate_choice(universe) else pack.money.paradox[universe.paradoxes]


def paradox_chance(view: View) -> Fraction:
    """The chance, from public facts, that the next card drawn is a Paradox X."""
    if not view.deck:
        return Fraction(0)
    top = view.deck[0]
    known = top.paradox_last and top.size > 1
    return Fraction(top.paradoxes - known, top.size - known)


def draw(ctx: MoveContext, seat: Seat) -> None:
    universe, deck = ctx.universe, ctx.secrets.deck
    card = deck[0].cards.pop(0)
    # A postponed card is its block's last, which is also why it cannot be postponed again.
    was_last = not deck[0].cards
    if was_last:
        del deck[0]
    if card != PARADOX:
        ctx.emit(CardDrawn(seat))
        hands.receive(ctx, seat, [card])
    elif (
        _has_fate_choice(universe)
        and not was_last
        and universe.players[seat].nn >= ctx.pack.money.fate_postponed
    ):
        ctx.emit(ParadoxDrawn(seat, universe.paradoxes + 1))
        universe.pending.append(Fate(seat))
    else:
        accept_paradox(ctx, seat)


def accept_paradox(ctx: MoveContext, seat: Seat) -> None:
    nn = paradox_reward(ctx.pack, ctx.universe)
    ctx.universe.paradoxes += 1
    ctx.earn(seat, nn, "paradox")
    ctx.emit(ParadoxFound(seat, ctx.universe.paradoxes, nn))
    if ctx.universe.paradoxes == PARADOXES:
        ctx.universe.pending.clear()


def postpone_paradox(ctx: MoveContext, seat: Seat) -> None:
    block, nn = ctx.secrets.deck[0], ctx.pack.money.fate_postponed
    block.cards.append(PARADOX)
    block.paradox_last = True
    ctx.earn(seat, -nn, "fate")
    ctx.emit(ParadoxPostponed(seat, nn))
