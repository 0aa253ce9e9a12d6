"""Ascending Empires' forecasts, clicks and tutorial: `python -m tests.benchmarks.ascending_screens`."""

import sys
import time
from collections import Counter
from statistics import mean, median

from bot.games.ascending import drafts
from engine.ascending.actions import Shot
from engine.ascending.board_queries import Position
from engine.ascending.preview import preview
from engine.selfplay import Match, choose
from tests.benchmarks.stage import ms, percentile, verdict
from tests.engine.ascending.table import GAME, PACK
from tests.games.ascending.clicks import clicks_a_turn
from tests.games.ascending.newcomer import met_in_tutorial
from tests.games.ascending.scenes import PRESENTER, scene

GAMES, TUTORIALS = 5, 50
LONGEST_FORECAST = 0.15
TABLES = {
    "New Era, 2": (2, {}),
    "New Era, 4, all modules": (4, {"modules": "all"}),
    "Classic, 3": (3, {"mode": "classic"}),
    "Solo, scenario 5": (1, {"mode": "solo", "scenario": "5"}),
}
MOST_CLICKS = {
    "New Era, 2": 686,
    "New Era, 4, all modules": 1607,
    "Classic, 3": 1367,
    "Solo, scenario 5": 575,
}
"""The most clicks that all the games of a kind of table may take."""


def matches(table):
    seats, settings = TABLES[table]
    return [Match(GAME, ["normal"] * seats, f"screens:{n}", settings) for n in range(GAMES)]


def cpu_time(function, *arguments):
    began = time.process_time()
    function(*arguments)
    return time.process_time() - began


def forecast_times(match):
    """For each shot of a game, the time of its forecast and that of the whole panel as a ship opens it."""
    while (seat := match.next_seat()) is not None:
        move = choose(GAME, match.state, seat, "normal", match.thought)
        if isinstance(move, Shot):
            opened = drafts.Aim(move.ship, move.launch).opened()
            yield (
                cpu_time(preview, Position(PACK, match.state.board), move),
                cpu_time(PRESENTER.panel, scene(match, seat), opened),
            )
        GAME.apply(match.state, seat, move, match.dice)


def main():
    missed = False
    for table in TABLES:
        forecasts, panels = zip(
            *(pair for match in matches(table) for pair in forecast_times(match)), strict=True
        )
        clicks = [count for match in matches(table) for count in clicks_a_turn(match, 10_000)]
        met = percentile(panels, 95) < LONGEST_FORECAST and sum(clicks) <= MOST_CLICKS[table]
        print(
            f"{table}: {len(forecasts)} shots; 95th percentile {ms(percentile(forecasts, 95))} a forecast, "
            f"{ms(percentile(panels, 95))} a panel; {len(clicks)} turns, clicks median {median(clicks)} and "
            f"mean {mean(clicks):.2f}, {sum(clicks)} of at most {MOST_CLICKS[table]}: {verdict(met)}",
            flush=True,
        )
        missed |= not met
    for player in "first button", "hard":
        counts = Counter(what for seed in range(TUTORIALS) for what in met_in_tutorial(seed, player))
        print(f"Of {TUTORIALS} tutorials played by {player}:", dict(sorted(counts.items())), flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
