"""The artifact deck, and the Paradox X in it."""

from engine.moves import Seat
from engine.neutronium import cards
from engine.neutronium.decisions import Fate
from engine.neutronium.events import CardDrawn, ParadoxDrawn, ParadoxFound, ParadoxPostponed
from engine.neutronium.move_context import Play
from engine.neutronium.pack import PARADOX, Nn, Pack
from engine.neutronium.state import Block, Universe

PARADOXES = 3
"""The last of them ends the cycle."""


def deal(play: Play) -> None:
    pile = play.dice.shuffled(play.pack.artifacts())

    def take(count: int) -> list[str]:
        return [pile.pop() for _ in range(count)]

    if play.universe.large:
        top, *lower = play.pack.boards.large.artifacts
        deck = [Block([*take(top), PARADOX], paradox_last=True)]
        deck += [Block(play.dice.shuffled([*take(count), PARADOX])) for count in lower]
    else:
        (count,) = play.pack.boards.small.artifacts
        deck = [Block(play.dice.shuffled([*take(count), PARADOX, PARADOX])), Block([PARADOX], True)]
    play.secrets.deck = deck
    play.secrets.discards = pile


def _has_fate_choice(universe: Universe) -> bool:
    return universe.allows("fate") and universe.paradoxes > 0


def paradox_reward(pack: Pack, universe: Universe) -> Nn:
    """For the next one."""
    return pack.money.fate_accepted if _has_fate_choice(universe) else pack.money.paradox[universe.paradoxes]


def draw(play: Play, seat: Seat) -> None:
    universe, deck = play.universe, play.secrets.deck
    card = deck[0].cards.pop(0)
    # A postponed card is its block's last, which is also why it cannot be postponed again.
    was_last = not deck[0].cards
    if was_last:
        del deck[0]
    if card != PARADOX:
        play.tell(CardDrawn(seat))
        cards.receive(play, seat, [card])
    elif (
        _has_fate_choice(universe)
        and not was_last
        and universe.players[seat].nn >= play.pack.money.fate_postponed
    ):
        play.tell(ParadoxDrawn(seat, universe.paradoxes + 1))
        universe.pending.append(Fate(seat))
    else:
        accept_paradox(play, seat)


def accept_paradox(play: Play, seat: Seat) -> None:
    nn = paradox_reward(play.pack, play.universe)
    play.universe.paradoxes += 1
    play.earn(seat, nn, "paradox")
    play.tell(ParadoxFound(seat, play.universe.paradoxes, nn))
    if play.universe.paradoxes == PARADOXES:
        play.universe.pending.clear()


def postpone_paradox(play: Play, seat: Seat) -> None:
    block, nn = play.secrets.deck[0], play.pack.money.fate_postponed
    block.cards.append(PARADOX)
    block.paradox_last = True
    play.earn(seat, -nn, "fate")
    play.tell(ParadoxPostponed(seat, nn))
