"""Finds the best line and the greedy one, a turn at a time."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from math import inf

from engine.neutronium.actions import AnyAction, PlayCard, SellCard, SpendOnPort, SpendOnUpgrade
from engine.neutronium.decisions import Indebted
from engine.neutronium.hands import least_useful
from engine.neutronium.puzzle.attempt import NeutroniumAttempt

Moves = Callable[[NeutroniumAttempt], list[AnyAction]]

_NP_WORTH = 2
"""What one NP counts for, in Nn, when lines are compared before the last turn."""


def best(start: NeutroniumAttempt, work: float) -> NeutroniumAttempt:
    """The best line found by trying about `work` moves a turn, from the most promising positions first."""
    kept = [start]
    while not kept[0].over:
        kept = sorted(_turn_ends(kept, _timely_moves, work), key=_promise, reverse=True)
    return kept[0]


def greedy(start: NeutroniumAttempt) -> NeutroniumAttempt:
    """The best of the lines that end each turn with the highest score, and then with the most NP."""
    kept = [start]
    while not kept[0].over:
        ends = _turn_ends(kept, _useful_moves, work=inf)
        top = max((end.score, end.player.np) for end in ends)
        kept = [end for end in ends if (end.score, end.player.np) == top]
    return kept[0]


def _promise(attempt: NeutroniumAttempt) -> tuple[int, int]:
    return attempt.score + (0 if attempt.over else _NP_WORTH * attempt.player.np), -len(attempt.moves)


def _useful_moves(attempt: NeutroniumAttempt) -> list[AnyAction]:
    return [move for move in attempt.options() if not _is_needless(attempt, move)]


def _is_needless(attempt: NeutroniumAttempt, move: AnyAction) -> bool:
    pack, universe = attempt.game.pack, attempt.state.universe
    match move:
        case SellCard() if not isinstance(universe.decision, Indebted):
            # A kept card pays the same at the end, so a sale only helps to afford something.
            free = (t for t in universe.tiles if t in pack.territories and t not in universe.holdings)
            dearest: int = max([pack.money.foresight, *(pack.territories[t].cost for t in free)])
            return attempt.player.nn >= dearest
        case SpendOnPort(card) | SpendOnUpgrade(card):
            # The move that names no card spends this one.
            return [card] == least_useful(pack, universe, attempt.state.secrets.hands[attempt.seat], 1)
    return False


def _timely_moves(attempt: NeutroniumAttempt) -> list[AnyAction]:
    """The useful moves, with upgrades from afar put off to the last turn, where they earn just as much."""

    def can_wait(move: AnyAction) -> bool:
        return isinstance(move, PlayCard) and attempt.game.pack.cards[move.card].aimed == "upgrade-afar"

    return [move for move in _useful_moves(attempt) if attempt.turns_left == 1 or not can_wait(move)]


def _turn_ends(starts: Iterable[NeutroniumAttempt], moves: Moves, work: float) -> list[NeutroniumAttempt]:
    """The positions in which the turn can end, each with the most Nn and then by the fewest moves.

    No further start is taken up once `work` moves have been tried.
    """
    reached: dict[Hashable, NeutroniumAttempt] = {}
    for start in starts:
        waiting = deque([start])
        while waiting:
            attempt = waiting.popleft()
            for later in map(attempt.after, moves(attempt)):
                work -= 1
                known = reached.get(key := _all_but_nn(later))
                if known is None or (later.player.nn, len(known.moves)) > (known.player.nn, len(later.moves)):
                    reached[key] = later
                    if later.turns_left == start.turns_left:
                        waiting.append(later)
        if work <= 0:
            break
    return [end for end in reached.values() if end.turns_left < start.turns_left]


def _all_but_nn(attempt: NeutroniumAttempt) -> Hashable:
    universe, player = attempt.state.universe, attempt.player
    return (
        attempt.turns_left, attempt.rolls, attempt.cards, *universe.pending, universe.navigated,
        player.np, player.space, *sorted(attempt.state.secrets.hands[attempt.seat]),
        *universe.turned, frozenset(universe.ports),
        frozenset((tile, held.colonies) for tile, held in universe.holdings.items()),
    )  # fmt: skip
