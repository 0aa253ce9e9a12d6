"""Measures luck and the cost of decisions, both as a change in the mover's chance of winning.

Two moves are compared by playing both on for a few turns, in states that are imagined from the
mover's view. So neither what was hidden from them nor how the move turned out has any part in its cost.
"""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from engine import codec
from engine.dice import Dice
from engine.game import Advice, Skill
from engine.moves import Action, Seat
from engine.review.reviewable import AnyReviewable, Rollouts

_CERTAINTY = 2.0
"""By how many standard errors a difference must exceed zero."""

_USUAL_GAP = 0.1
"""About how far two moves are apart. An estimate whose error is as large is believed by half."""

_LUCK_SAMPLES = 6
_LONGEST_LINE = 8
_STRIDES = (1, 5, 7, 11)
"""They share no factor with a number of rollouts, so each visits every share of a draw's range."""


class Gap(NamedTuple):
    """By how much one move's chance of winning exceeds another's, and the standard error of that."""

    size: float = 0.0
    error: float = 0.0

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Gap":
        """The samples' mean, drawn towards zero as far as it is uncertain."""
        error = stdev(samples) / sqrt(len(samples))
        belief = 1 / (1 + (error / _USUAL_GAP) ** 2)
        return cls(belief * fmean(samples), belief * error)

    def clearly_exceeds(self, least: float) -> bool:
        return self.size >= max(least, _CERTAINTY * self.error)


class _Trial(NamedTuple):
    """One of several rollouts: its number among them, its length, and who plays it."""

    number: int
    of: int
    turns: int
    skill: Skill


class _EvenDice(Dice):
    """One of `count` dice of one seed, which between them spread each draw evenly over its results."""

    def __init__(self, seed: str, index: int, count: int) -> None:
        super().__init__(seed)
        self._index, self._count = index, count

    def below(self, limit: int) -> int:
        stride, count = _STRIDES[self.drawn % len(_STRIDES)], self._count
        return (super().below(limit * count) + self._index * stride * limit) % (limit * count) // count


def chances(game: AnyReviewable, state: Any, viewer: Seat | None = None) -> list[float]:
    """Each seat's chance of winning. Once the game is over, its winners share the whole."""
    if outcome := game.outcome(state):
        return [(result.place == 1) / max(1, len(outcome.winners)) for result in outcome.results]
    return game.standing(game.view(state, viewer)).chances(game.curves)


class Decision:
    """A position in which a seat has to move, as far as that seat knows it."""

    def __init__(
        self,
        game: AnyReviewable,
        state: Any,
        seat: Seat,
        seed: str,
        advised: dict[bytes, Advice[Any]] | None = None,
    ) -> None:
        """Decisions of one game can share `advised`, in which `expert`'s moves are kept."""
        self.game, self.seat, self.seed = game, seat, seed
        self.state = codec.copy_state(game, state)
        game.drop_offers(self.state)
        self.view = game.view(self.state, seat)
        self._advised = {} if advised is None else advised
        # Rollouts pass through the same positions until chance parts them.
        self._replies: dict[tuple[str, bytes], Action] = {}
        self._chances: dict[bytes, float] = {}

    @property
    def openness(self) -> float:
        """How much is at stake: 1 at an even chance of winning, and 0 where the game is decided."""
        chance = self._chance(self.state)
        return 4 * chance * (1 - chance)

    def was_forced(self, move: Action) -> bool:
        game, state, seat = self.game, self.state, self.seat
        # A game need not list every shot, but `expert` finds one that is worth taking.
        listed = [*game.options(state, seat), *game.suggestions(state, seat)]
        return listed == [move] and self._expert(self.view).action == move

    def rivals(self) -> list[Advice[Any]]:
        """`expert`'s move, and the hint's if that is another. The hint's move has the hint's reason."""
        best, hint = self._expert(self.view), self.game.advise(self.view, "hard", Dice(self.seed))
        return [hint] if hint.action == best.action else [best, hint]

    def obvious_alternative(self, move: Action) -> Action | None:
        """What a weaker computer player would have done instead of the move, if anything."""
        skills: tuple[Skill, ...] = ("normal", "easy")
        advised = (self.game.advise(self.view, skill, Dice(self.seed)).action for skill in skills)
        return next((other for other in advised if other != move), None)

    def cost(self, move: Action, effort: Rollouts) -> Gap:
        """How much worse the move is than `expert`'s. It is negative for a better one."""
        return self.gap(self._expert(self.view).action, move, effort)

    def gap(self, one: Action, other: Action, effort: Rollouts) -> Gap:
        """How much better one move is than the other. Both meet the same cards and dice."""
        if one == other:
            return Gap()
        first, second = self._line(one), self._line(other)
        if first[-1] == second[-1] and Counter(first) == Counter(second):
            return Gap()
        gaps: list[float] = []
        # In this order a first look has an even share of the dice too.
        for index in sorted(range(effort.times), key=lambda n: n * effort.first_look % effort.times):
            state = self.game.imagine(self.view, Dice(f"{self.seed}:{effort.times}:hidden:{index}"))
            twin, (lap, place) = codec.copy_state(self.game, state), divmod(len(gaps), len(effort.turns))
            skill = effort.skills[(lap + place) % len(effort.skills)]
            trial = _Trial(index, effort.times, effort.turns[place], skill)
            gaps.append(self._rollout(state, first, trial) - self._rollout(twin, second, trial))
            if len(gaps) == effort.first_look and sum(Gap.of(gaps)) < self.game.notable / 2:
                break
        return Gap.of(gaps)

    def luck(self, move: Action, after: Any) -> float:
        """How much better the state after a move is than the move's average outcome."""
        game, outcomes = self.game, []
        for index in range(_LUCK_SAMPLES):
            state = game.imagine(self.view, Dice(f"{self.seed}:luck:{index}"))
            if not self._is_chancy(state, move, _EvenDice(f"{self.seed}:luck", index, _LUCK_SAMPLES)):
                return 0.0
            outcomes.append(self._chance(state))
        return self._chance(after) - fmean(outcomes)

    def _expert(self, view: Any) -> Advice[Any]:
        if (key := codec.encode(view)) not in self._advised:
            self._advised[key] = self.game.advise(view, "expert", Dice(""))
        return self._advised[key]

    def _is_chancy(self, state: Any, move: Action, dice: Dice) -> bool:
        """Makes the move, and returns whether it used the dice or uncovered something."""
        return any(event.reveals for event in self.game.apply(state, self.seat, move, dice)) or dice.drawn > 0

    def _line(self, move: Action) -> list[Action]:
        """The move and `expert`'s next ones, up to the first that involves chance or ends the seat's go.

        So a move is not blamed for a weaker player's way of going on, nor for its place in the turn.
        """
        game, state, line = self.game, self.game.imagine(self.view, Dice(self.seed)), [move]
        while (
            not self._is_chancy(state, line[-1], Dice(self.seed))
            and (game.waiting_on(state), game.turn(state)) == (self.seat, game.turn(self.state))
            and len(line) < _LONGEST_LINE
        ):
            line.append(self._expert(game.view(state, self.seat)).action)
        return line

    def _rollout(self, state: Any, line: Sequence[Action], trial: _Trial) -> float:
        game, began, seed = self.game, self.game.turn(self.state), f"{self.seed}:{trial.of}"
        dice: Dice = _EvenDice(seed, trial.number, trial.of)
        for move in line:
            game.apply(state, self.seat, move, dice)
        for turn in range(began, began + trial.turns + 1):
            # Each turn has dice of its own, so that two lines stay in step where one has rolled more often.
            dice = Dice(luck := f"{seed}:{trial.number}:{turn}")
            # `hard` never slips, and so its moves hold for every rollout.
            thought = self.seed if trial.skill == "hard" else f"thought:{luck}"
            while game.turn(state) == turn and (seat := game.waiting_on(state)) is not None:
                if (key := (thought, codec.encode(view := game.view(state, seat)))) not in self._replies:
                    self._replies[key] = game.advise(view, trial.skill, Dice(thought)).action
                game.apply(state, seat, self._replies[key], dice)
        return self._chance(state)

    def _chance(self, state: Any) -> float:
        if (key := codec.encode(self.game.view(state, self.seat))) not in self._chances:
            self._chances[key] = chances(self.game, state, self.seat)[self.seat]
        return self._chances[key]
