"""Finds the best line and the greedy one, a turn at a time."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from heapq import nlargest

from engine.neutronium.actions import AnyAction, PlayCard, SellCard, SpendOnPort, SpendOnUpgrade
from engine.neutronium.decisions import Indebted
from engine.neutronium.hands import least_useful
from engine.neutronium.puzzle.attempt import NeutroniumAttempt

_NP_WORTH = 2
"""What one NP counts for, in Nn, when lines are compared before the last turn."""


def best(start: NeutroniumAttempt, width: int) -> NeutroniumAttempt:
    """The best line that is among the `width` most promising after every turn."""
    kept = [start]
    while not kept[0].over:
        kept = nlargest(width, _turn_ends(kept, _timely_moves), key=_promise)
    return kept[0]


def greedy(start: NeutroniumAttempt) -> NeutroniumAttempt:
    """The best of the lines that end each turn with the highest score, and then with the most NP."""
    kept = [start]
    while not kept[0].over:
        ends = _turn_ends(kept, _useful_moves)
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


def _turn_ends(
    starts: Iterable[NeutroniumAttempt], moves: Callable[[NeutroniumAttempt], list[AnyAction]]
) -> list[NeutroniumAttempt]:
    """The positions in which the turn can end. One is skipped if it was already reached with as many Nn."""
    waiting, most_nn, ends = deque(starts), dict[Hashable, int](), dict[Hashable, NeutroniumAttempt]()
    while waiting:
        attempt = waiting.popleft()
        for move in moves(attempt):
            later = attempt.after(move)
            if later.player.nn > most_nn.get(key := _all_but_nn(later), -1):
                most_nn[key] = later.player.nn
                if later.turns_left == attempt.turns_left:
                    waiting.append(later)
                else:
                    ends[key] = later
    return list(ends.values())


def _all_but_nn(attempt: NeutroniumAttempt) -> Hashable:
    universe, player = attempt.state.universe, attempt.player
    return (
        attempt.turns_left, attempt.rolls, attempt.cards, *universe.pending, universe.navigated,
        player.np, player.space, *sorted(attempt.state.secrets.hands[attempt.seat]),
        *universe.turned, frozenset(universe.ports),
        frozenset((tile, held.colonies) for tile, held in universe.holdings.items()),
    )  # fmt: skip
