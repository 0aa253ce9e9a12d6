"""A whole game's review, which is worked out a step at a time and can be stored after any step."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from engine import codec
from engine.game import Advice
from engine.moves import Action, Refused, Seat, Value
from engine.review.analysis import Decision, Gap, chances
from engine.review.reviewable import AnyReviewable

MOST_MISTAKES = 3
_SUSPECTS, _HOPEFULS = 8, 2
"""How many of a person's worst and best decisions get the closer look."""

_CONFIRMING_SHARE = 0.4
"""About what share of the work the closer looks are."""


class Played(NamedTuple):
    """A move of the game that was not taken back."""

    number: int
    """Its step in the game's log. The state before it is that of the step before."""

    seat: Seat
    move: Action
    since: int = 0
    """The step since which its player had held the seat."""

    own: bool = True
    """Whether that player chose it, and not a clock, an order or a stand-in."""

    by_person: bool = True


class Finding(msgspec.Struct):
    """A decision, compared with another move that was possible."""

    number: int
    turn: int
    size: float
    """The difference between the two in the chance of winning."""

    other: msgspec.Raw
    reason: str = ""
    values: dict[str, Value] = {}
    """Why the other move is the better one, as in an `Advice`."""


class Suspect(NamedTuple):
    """A decision that may have been a mistake."""

    estimate: float
    move: int
    rival: int
    """Which of the game's moves it was, and which of the decision's `rivals` seemed better."""


class Account(msgspec.Struct):
    """What one player's luck gave and their decisions cost, in their chance of winning."""

    seat: Seat
    since: int
    by_person: bool
    luck: float = 0.0
    lost: float = 0.0
    decisions: int = 0
    openness: float = 0.0
    """The sum of those decisions' `openness`."""

    mistakes: list[Finding] = []
    """The costliest first."""

    best: Finding | None = None
    suspects: list[Suspect] = []
    hopefuls: list[tuple[float, int]] = []
    """The decisions that still await the closer look. A hopeful is its first estimate and its index."""

    @property
    def cost(self) -> float:
        """The cost of all decisions. Doing better than `expert` elsewhere does not undo a mistake."""
        return max(self.lost, sum(mistake.size for mistake in self.mistakes))

    @property
    def mean_cost(self) -> float:
        """What a decision cost, as if the game had been even throughout.

        A plain mean would flatter a weak player, who soon has no chance left to lose.
        """
        return self.cost / max(1, self.openness)


class Review(msgspec.Struct):
    version: int
    """The `Game.version` under which the moves in it are encoded."""

    chances: dict[int, list[float]] = {}
    """Each seat's chance of winning as each turn began, and under one more turn as the game ended."""

    accounts: list[Account] = []
    whole: bool = True
    """Whether luck and decisions have been measured in all parts of the game."""

    screened: int = 0
    progress: float = 0.0

    @property
    def done(self) -> bool:
        return self.progress == 1

    def account(self, played: Played) -> Account:
        for account in self.accounts:
            if (account.seat, account.since) == (played.seat, played.since):
                return account
        self.accounts.append(account := Account(played.seat, played.since, played.by_person))
        return account


def seed_of(number: int) -> str:
    """The seed by which the decision at this step is judged."""
    return f"review:{number}"


class Reviewer:
    def __init__(
        self, game: AnyReviewable, review: Review, moves: Sequence[Played], state_at: Callable[[int], Any]
    ) -> None:
        self._game, self._review, self._moves, self._state_at = game, review, moves, state_at
        self._advised: dict[bytes, Advice[Any]] = {}

    def steps(self) -> Iterator[None]:
        """Carries the review on to its end, and yields wherever the work can be broken off."""
        review, moves = self._review, self._moves
        while review.screened < len(moves):
            # A move that today's rules would refuse is left out.
            with suppress(Refused):
                self._screen(review.screened)
            review.screened += 1
            review.progress = (1 - _CONFIRMING_SHARE) * review.screened / len(moves)
            yield
        for account in review.accounts:
            while account.suspects or account.hopefuls:
                left = sum(len(other.suspects) + len(other.hopefuls) for other in review.accounts)
                with suppress(Refused):
                    (self._confirm_mistake if account.suspects else self._confirm_merit)(account)
                review.progress += (1 - review.progress) / (left + 1)
                yield
        last = self._state_at(moves[-1].number if moves else 0)
        review.chances[max(review.chances, default=0) + 1] = self._chances(last)
        review.progress = 1.0

    def _chances(self, state: Any) -> list[float]:
        return [round(chance, 3) for chance in chances(self._game, state)]

    def _decision(self, played: Played) -> Decision:
        state = self._state_at(played.number - 1)
        return Decision(self._game, state, played.seat, seed_of(played.number), self._advised)

    def _screen(self, index: int) -> None:
        game, review, played = self._game, self._review, self._moves[index]
        decision = self._decision(played)
        if (turn := game.turn(decision.state)) not in review.chances:
            now = self._chances(decision.state)
            # The course begins where the chances first move.
            earlier = {} if list(review.chances.values()) == [now] else review.chances
            review.chances = earlier | {turn: now}
        if played.move.aside or game.at_rest(decision.state):
            return
        account, effort = review.account(played), game.screening
        if not game.is_judged(decision.state):
            review.whole = False
            return
        account.luck += decision.luck(played.move, self._state_at(played.number))
        if not played.own or decision.was_forced(played.move):
            return
        cost = decision.cost(played.move, effort).size
        account.lost += cost
        account.decisions += 1
        account.openness += decision.openness
        if not played.by_person:
            return
        hints = [decision.gap(hint.action, played.move, effort).size for hint in decision.rivals()[1:]]
        worst, rival = max((size, rival) for rival, size in enumerate([cost, *hints]))
        if worst > game.notable / 3:
            account.suspects = sorted([*account.suspects, Suspect(worst, index, rival)])[-_SUSPECTS:]
        elif other := decision.obvious_alternative(played.move):
            merit = decision.gap(played.move, other, effort).size
            account.hopefuls = sorted([*account.hopefuls, (merit, index)])[-_HOPEFULS:]

    def _confirm_mistake(self, account: Account) -> None:
        """Measures a cost anew, since the largest of many estimates tends to be too large."""
        suspect, told = account.suspects.pop(), account.mistakes
        if len(told) == MOST_MISTAKES and suspect.estimate < told[-1].size:
            return
        played = self._moves[suspect.move]
        decision = self._decision(played)
        turn = self._game.turn(decision.state)
        if any(turn == mistake.turn for mistake in told):
            return
        advice = decision.rivals()[suspect.rival]
        gap = decision.gap(advice.action, played.move, self._game.confirming)
        if gap.clearly_exceeds(self._game.notable):
            better = msgspec.Raw(codec.encode(advice.action))
            found = Finding(played.number, turn, gap.size, better, advice.reason, advice.values)
            account.mistakes = sorted([*told, found], key=lambda mistake: -mistake.size)[:MOST_MISTAKES]

    def _confirm_merit(self, account: Account) -> None:
        estimate, index = account.hopefuls.pop()
        if account.best or estimate < self._game.notable / 2:
            return
        played = self._moves[index]
        decision = self._decision(played)
        other = decision.obvious_alternative(played.move)
        gap = decision.gap(played.move, other, self._game.confirming) if other else Gap()
        if gap.clearly_exceeds(self._game.notable):
            turn = self._game.turn(decision.state)
            account.best = Finding(played.number, turn, gap.size, msgspec.Raw(codec.encode(other)))
