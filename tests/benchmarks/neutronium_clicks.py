"""Clicks a turn, counted through the real screens: the fewest that lead from the board to each move made.

uv run python -m tests.benchmarks.neutronium_clicks
"""

import statistics
from collections import Counter
from contextlib import suppress

from bot.games.screens import HAND, Menu, Move, Open, Picker
from engine.moves import Refused
from engine.selfplay import Match
from tests.engine.neutronium.positions import GAME
from tests.games.neutronium.scenes import PRESENTER, scene

GAMES, PLAYERS = 10, 4


def intents(screen):
    rows = (
        row.choices if isinstance(row, Menu) else row for row in screen.rows if not isinstance(row, Picker)
    )
    return [control.intent for row in rows for control in row]


def clicks_for(match, seat, action):
    """The clicks that a move takes, or `None` if no control makes it."""
    if Move(action) in intents(PRESENTER.board(scene(match))):
        return 1
    with suppress(Refused):
        if Move(action) in intents(PRESENTER.panel(scene(match, seat), Open(HAND))):
            return 2
    return None


def main():
    by_turn, unoffered = [], Counter()
    for number in range(GAMES):
        match, counted = Match(GAME, ["hard"] * PLAYERS, f"clicks {number}"), Counter()
        while (seat := GAME.waiting_on(match.state)) is not None:
            action = GAME.advise(GAME.view(match.state, seat), "hard", match.thought).action
            if (clicks := clicks_for(match, seat, action)) is None:
                unoffered[type(action).__name__] += 1
            counted[GAME.turn(match.state)] += clicks or 1
            GAME.apply(match.state, seat, action, match.dice)
        by_turn += counted.values()
    median, mean = statistics.median(by_turn), statistics.mean(by_turn)
    print(f"median {median:g}, mean {mean:.3f}: {sum(by_turn)} clicks in {len(by_turn)} turns")
    print(f"moves that no control made: {dict(unoffered)}")


if __name__ == "__main__":
    main()
