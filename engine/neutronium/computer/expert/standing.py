"""The figures of the expert's evaluation from which a review works out the chances of winning."""

from math import log, sqrt

from engine.neutronium import landing_actions, scoring
from engine.neutronium.computer.expert.landing_options import Judge, by_value
from engine.neutronium.computer.expert.move_forecasts import Position, position_of
from engine.neutronium.computer.expert.position_values import PointsValues, RaceValues
from engine.neutronium.decisions import Arrived, Exploring, Resting, Rolled
from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.pack import Pack
from engine.neutronium.places import place_at
from engine.neutronium.state import Universe, View
from engine.review.chances import Standing

_WHOLE_DECK = 30.0
"""The draws that a level which has not begun is taken to have."""


def standing(pack: Pack, view: View) -> Standing:
    universe = view.universe
    if universe.level == LAST_LEVEL:
        return _race(pack, _after_landing(pack, view))
    if universe.options.last_level == LAST_LEVEL:
        # In self-play, neither the Nn nor the goals of the earlier levels foretell who wins the race.
        return Standing("before-race", [[0.0] for _ in universe.players])
    if isinstance(universe.decision, Resting):
        nothing_yet = [(float(player.nn), 0.0) for player in universe.players]
        return _points(pack, universe, universe.level + 1, _WHOLE_DECK, nothing_yet)
    position = _after_landing(pack, view)
    outlooks = PointsValues(pack, position).outlooks(position)
    return _points(pack, universe, universe.level, position.draws_left, outlooks)


def _after_landing(pack: Pack, view: View) -> Position:
    """The position after the viewer's best landing, if one is due. Until then a roll changes nothing."""
    position, universe, decision = position_of(view), view.universe, view.universe.decision
    if not isinstance(decision, Rolled | Arrived | Exploring) or decision.seat != view.seat:
        return position
    if isinstance(decision, Exploring):
        spaces = [decision.space_on(segment) for segment in range(3)]
    else:
        spaces = [landing_actions.destination(pack, universe, decision)]
    judge = Judge(pack, view, position)
    places = [place_at(pack, universe, space) for space in spaces]
    return max(
        (o for place in places for o in judge.options(position, judge.seat, place)), key=by_value
    ).after


def _race(pack: Pack, position: Position) -> Standing:
    values, universe = RaceValues(pack, position), position.universe
    near = 1 / sqrt(1 + min(features["turns-left"] for features in values.features(position)))
    return Standing(
        "race",
        [[score, score * near, score * (len(universe.players) > 2)] for score in values.scores(position)],
    )


def _points(
    pack: Pack, universe: Universe, level: int, draws: float, outlooks: list[tuple[float, float]]
) -> Standing:
    """A figure has a weight as it is, one that grows as the level's end nears, and one for the table's size.

    The players share the deck, so a lead is the harder to catch up the more of them there are.
    """
    options, near, size, terms = universe.options, 1 / sqrt(1 + draws), len(outlooks) / 3, []
    factors = 1, near, log(size)
    for seat, (nn, goal) in enumerate(outlooks):
        record = [statements[seat] for statements in universe.journal]
        met = [level for level, account in enumerate(record, options.first_level) if account.goal_met]
        start = record[0].start if record else universe.players[seat].start_nn
        gain = nn - start + sum(scoring.goal_prize(pack, options, level) for level in met)
        # Nn are counted in tens of cards' prices, so that a pack's scale does not matter.
        figures = [gain / pack.money.card / 10, goal + len(met) * (not options.richest_wins)]
        terms.append([figure * factor * sqrt(size) for factor in factors for figure in figures])
    return Standing(f"level {level} of {options.first_level}-{options.last_level}", terms)
