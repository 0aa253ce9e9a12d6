"""Checks a level's results that were written down at a real table."""

from collections.abc import Sequence
from itertools import permutations

from engine.moves import Refused
from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.pack import Pack
from engine.setup import Result


def check(
    pack: Pack, level: int, results: Sequence[Result], names: Sequence[str], carried: Sequence[int]
) -> None:
    """Refuses a goal that the Nn rule out, and places that the goals or the Nn gained rule out."""
    goal = pack.level(level)
    nn_alone = level != LAST_LEVEL and not (goal.bases or goal.ports or goal.colonies or goal.conquests)
    for result, name in zip(results, names, strict=True):
        enough = result.score >= goal.nn
        if level != LAST_LEVEL and result.goal_met != enough and (nn_alone or not enough):
            raise Refused("box-goal-against-nn", name=name, nn=goal.nn)
    gains = [result.score - start for result, start in zip(results, carried, strict=True)]
    for (one, name, gain), (other, other_name, less) in permutations(
        zip(results, names, gains, strict=True), 2
    ):
        if one.goal_met > other.goal_met and one.place >= other.place:
            raise Refused("box-goal-against-place", name=name, other=other_name)
        if (
            level != LAST_LEVEL
            and one.goal_met == other.goal_met
            and gain > less
            and one.place >= other.place
        ):
            code = "box-score-against-place" if level == 1 else "box-gain-against-place"
            raise Refused(code, name=name, other=other_name, gain=gain, less=less)
