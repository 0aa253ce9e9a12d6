"""Finds the best line and the greedy one, a turn at a time."""

from collections import deque
from collections.abc import Hashable, Iterable

from engine.neutronium.actions import SellCard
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


def turn_ends(starts: Iterable[NeutroniumAttempt]) -> list[NeutroniumAttempt]:
    """Every different position in which the current turn can end."""
    waiting, seen, ends = deque(starts), set(), list[NeutroniumAttempt]()
    while waiting:
        attempt = waiting.popleft()
        for move in attempt.options():
            if isinstance(move, SellCard):
                continue
            later = attempt.after(move)
            if (key := _key(later)) not in seen:
                seen.add(key)
                (waiting.append if later.turns_left == attempt.turns_left else ends.append)(later)
    return ends


def best(start: NeutroniumAttempt, width: int) -> NeutroniumAttempt:
    kept = [start]
    while not kept[0].over:
        kept = sorted(turn_ends(kept), key=lambda end: (-end.score, len(end.moves)))[:width]
    return kept[0]
