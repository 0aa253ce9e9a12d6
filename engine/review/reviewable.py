"""What a game adds so that it can be reviewed."""

from abc import abstractmethod
from typing import Any, ClassVar, NamedTuple

from engine.game import ActionT, EventT, Game, PackT, Skill, StateT, ViewT
from engine.review.chances import Curves, Standing
from engine.setup import Choices


class Rollouts(NamedTuple):
    """The work that is spent on comparing two moves."""

    times: int
    """A multiple of six, so that the faces of a die come up equally often."""

    turns: range
    """For how many turns after the mover's own they are played on, each number in turn.

    With one length alone, a quirk of the evaluation at that turn would pass for a certainty.
    """

    first_look: int = 0
    """After so many of them, a comparison that promises nothing notable is given up."""

    skills: tuple[Skill, ...] = ("hard",)
    """Who plays on, each in turn. A move should be better also for players who go on less well."""


class Reviewable(Game[PackT, StateT, ViewT, ActionT, EventT]):
    curves: ClassVar[Curves]
    notable: ClassVar[float]
    """The least difference in the chance of winning that a review tells of."""

    screening: ClassVar[Rollouts]
    """For every decision."""

    confirming: ClassVar[Rollouts]
    """For the few decisions that a player may be shown."""

    @abstractmethod
    def standing(self, view: ViewT) -> Standing:
        """The figures from which one of the `curves` gives each seat's chance of winning."""

    def is_judged(self, state: StateT) -> bool:
        """Whether a review can be trusted to measure luck and to judge the pending decision."""
        return True

    def is_unsure(self, settings: Choices) -> bool:
        """Whether playouts of such games bear out too few verdicts for a review to state them firmly."""
        return False

    def drop_offers(self, state: StateT) -> None:
        """Removes the offers that nobody has accepted, which a review leaves out."""


AnyReviewable = Reviewable[Any, Any, Any, Any, Any]
