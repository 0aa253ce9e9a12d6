import contextlib
import itertools
from collections import Counter

import pytest

from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium import deck, events, ownership, trade
from engine.neutronium.decisions import (
    Fate,
)
from engine.neutronium.pack import PARADOX
from engine.neutronium.preview import preview
from engine.neutronium.state import Goods
from engine.selfplay import Match
from tests.engine.neutronium.positions import GAME, PACK, told


def random_goods(universe, seat, dice):
    owned = trade.tradable(universe, seat)
    some = [tuple(tile for tile in tiles if dice.below(4) == 0) for tiles in (owned.territories, owned.ports)]
    return Goods(dice.below(owned.nn + 1), dice.below(owned.cards + 1), *some)


def moves(match, seats):
    """Random play with random trades; a sensible move now and then brings about the late game."""
    state, dice = match.state, match.thought
    while (seat := match.next_seat()) is not None:
        trader = dice.below(seats)
        if dice.below(25) == 0 and (partners := trade.partners(state.universe, trader)):
            to = dice.pick(partners)
            offer = do.Offer(to, *(random_goods(state.universe, party, dice) for party in (trader, to)))
            with contextlib.suppress(Refused):
                GAME.apply(state, trader, offer, match.dice)
        elif dice.below(3):
            yield seat, dice.pick(GAME.options(state, seat))
        else:
            yield seat, GAME.advise(GAME.view(state, seat), "normal", dice).action


def check_nn(universe):
    for player in universe.players:
        assert player.nn == player.start_nn + sum(player.ledger.values()) >= 0
    for sources in (["trade"], ["tribute-paid", "tribute-received"]):
        assert sum(player.ledger.get(source, 0) for player in universe.players for source in sources) == 0


def check_cards(state):
    secrets, universe = state.secrets, state.universe
    cards = Counter(
        itertools.chain(secrets.discards, *secrets.hands, *(block.cards for block in secrets.deck))
    )
    assert cards.pop(PARADOX, 0) + universe.paradoxes + len(told(universe.pending, Fate)) == 3
    assert sorted(cards.elements()) == sorted(deck.artifacts(PACK, universe))
    assert [len(hand) for hand in secrets.hands] == [player.cards for player in universe.players]


def check_pieces(universe):
    assert {*universe.holdings, *universe.ports} <= set(universe.tiles)
    for seat, player in enumerate(universe.players):
        owned = ownership.holdings_of(universe, seat)
        assert len(owned) <= (18 if len(universe.players) == 2 else 9)
        assert sum(holding.colonies for holding in owned) <= 21
        assert sum(holding.station for holding in owned) <= 6
        assert (0 <= player.np <= 5, 0 <= player.army <= 6) == (True, True)


TABLES = [
    (2, {}),
    (3, {"map": "open", "victory": "book"}),
    (4, {"colonies": "strict"}),
    (5, {"length": "evening"}),
    (6, {"board": "large"}),
]


@pytest.mark.parametrize(("seats", "settings"), TABLES)
def test_nn_cards_and_pieces_are_conserved(seats, settings):
    match = Match(GAME, ["random"] * seats, "conserved", settings)
    for seat, action in moves(match, seats):
        GAME.apply(match.state, seat, action, match.dice)
        check_nn(match.state.universe)
        check_cards(match.state)
        check_pieces(match.state.universe)
    for record in zip(*match.state.universe.journal, strict=True):
        assert all(level.start + sum(level.sources.values()) == level.end for level in record)
        assert all(before.end == after.start for before, after in itertools.pairwise(record))


def test_a_preview_tells_where_a_move_lands_and_what_it_costs():
    priced = (
        events.Looted, events.Enriched, events.CardsSold, events.Sold, events.ParadoxFound,
        events.BaseBuilt, events.Rerolled, events.MegaPaid, events.ParadoxPostponed,
    )  # fmt: skip
    match, checked = Match(GAME, ["random"] * 3, "preview"), set()
    for seat, action in moves(match, 3):
        shown = preview(PACK, match.state.universe, seat, action)
        happened = GAME.apply(match.state, seat, action, match.dice)
        if shown.place and shown.place.kind != "unknown" and (moved := told(happened, events.Moved)):
            assert (moved[0].place, moved[0].owner) == (shown.place, shown.owner)
        if shown.nn and not isinstance(action, do.PayTribute | do.BeginCapture):
            assert abs(shown.nn) in [event.nn for event in told(happened, priced)]
            checked.add(type(action))
    assert len(checked) >= 7
