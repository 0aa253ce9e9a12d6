"""The CPU time of the Routes view and of the preview of NP options, from a scene to the encoded picture.

uv run python -m tests.benchmarks.neutronium_routes
"""

import statistics
import sys
import time
from collections import defaultdict

from bot.games.neutronium import np_options_panel
from bot.games.screens import Open
from engine.dice import Dice
from engine.selfplay import Match
from tests.engine.neutronium.positions import GAME
from tests.games.neutronium.scenes import PRESENTER, scene

TARGET_MS = 150
EVERY = 25
"""A position is measured after every so many moves."""


def main():
    spent, dice = defaultdict(list), Dice("goals")

    def measure(name, screen, *arguments):
        began = time.process_time()
        screen(*arguments)
        spent[name].append(1000 * (time.process_time() - began))

    for players in (2, 4, 6):
        match = Match(GAME, ["normal"] * players, "routes")
        for number, _ in enumerate(match.play()):
            seat = GAME.waiting_on(match.state)
            if number % EVERY or seat is None or GAME.at_rest(match.state):
                continue
            universe = match.state.universe
            opened = Open("routes", str(3 * dice.below(len(universe.tiles))))
            # Full NP give the most routes to weigh, and the most choices to preview.
            held, universe.players[seat].np = universe.players[seat].np, 5 * universe.allows("navigation")
            seen, in_words = scene(match, seat, pictures=True), scene(match, seat)
            universe.players[seat].np = held
            measure("Routes to a tile, with the picture", PRESENTER.panel, seen, opened)
            measure("Routes to a tile, in words alone", PRESENTER.panel, in_words, opened)
            if np_options_panel.groups(seen):
                measure("Preview of NP options", PRESENTER.panel, seen, Open(np_options_panel.NAVIGATION))
    slow = {name: statistics.quantiles(times, n=20)[-1] for name, times in spent.items()}
    for name, times in spent.items():
        median = statistics.median(times)
        print(f"{name}: median {median:.0f} ms, 95th percentile {slow[name]:.0f} ms, of {len(times)}")
    print(f"target {TARGET_MS} ms: {'met' if max(slow.values()) < TARGET_MS else 'missed'}")
    return max(slow.values()) >= TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
