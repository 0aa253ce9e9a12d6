"""Finds the best line and the greedy one, a turn at a time."""

from collections import deque
from collections.abc import Hashable, Iterable
from heapq import nlargest

from engine.neutronium.actions import AnyAction, SellCard
from engine.neutronium.decisions import Indebted
from engine.neutronium.puzzle.attempt import NeutroniumAttempt


def _key(attempt: NeutroniumAttempt) -> Hashable:
    universe = attempt.state.universe
    player = universe.players[attempt.seat]
    return (
        attempt.turns_left, attempt.rolls, attempt.cards, *universe.pending, universe.navigated,
        player.nn, player.np, player.space, *sorted(attempt.state.secrets.hands[attempt.seat]),
        *universe.turned, frozenset(universe.ports),
        frozenset((tile, held.colonies) for tile, held in universe.holdings.items()),
    )  # fmt: skip


def _moves(attempt: NeutroniumAttempt) -> list[AnyAction]:
    """The options, less selling a card while Nn are not short. A kept card pays the same at the end."""
    pack, universe = attempt.game.pack, attempt.state.universe
    free = (tile for tile in universe.tiles if tile in pack.territories and tile not in universe.holdings)
    dearest = max([pack.money.foresight, *(pack.territories[tile].cost for tile in free)])
    is_short = universe.players[attempt.seat].nn < dearest or isinstance(universe.decision, Indebted)
    return [move for move in attempt.options() if is_short or not isinstance(move, SellCard)]


def turn_ends(starts: Iterable[NeutroniumAttempt]) -> list[NeutroniumAttempt]:
    """Every different position in which the current turn can end."""
    waiting, seen, ends = deque(starts), set(), list[NeutroniumAttempt]()
    while waiting:
        attempt = waiting.popleft()
        for move in _moves(attempt):
            later = attempt.after(move)
            if (key := _key(later)) not in seen:
                seen.add(key)
                (waiting.append if later.turns_left == attempt.turns_left else ends.append)(later)
    return ends


def _rank(attempt: NeutroniumAttempt) -> tuple[int, int]:
    return attempt.score, -len(attempt.moves)


def best(start: NeutroniumAttempt, width: int) -> NeutroniumAttempt:
    """The best line that keeps among the `width` highest scores after every turn."""
    kept = [start]
    while not kept[0].over:
        kept = nlargest(width, turn_ends(kept), key=_rank)
    return kept[0]


def greedy(start: NeutroniumAttempt) -> NeutroniumAttempt:
    """The best of the lines that make the most of each turn by itself."""
    kept = [start]
    while not kept[0].over:
        ends = turn_ends(kept)
        top = max(end.score for end in ends)
        kept = [end for end in ends if end.score == top]
    return kept[0]
