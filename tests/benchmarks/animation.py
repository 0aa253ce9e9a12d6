"""What a flick's animation costs: `python -m tests.benchmarks.animation`.

Every flick of one game is filmed as a person's is, alone, and as a computer's turn is, three at once. The
first film is drawn with cold caches. Times are CPU time.
"""

import sys
from dataclasses import replace
from statistics import median

from bot.games.ascending.presenter import AscendingPresenter
from bot.games.presenter import Player, scene_of
from bot.packs import default_pack
from bot.text.i18n import Translator
from engine.ascending.events import Flicked
from engine.selfplay import Match
from tests.benchmarks.drawing import timed

MOST_MS, MOST_BYTES = 400, 1_000_000
SEATS = 4


def flick_scenes(presenter):
    game = presenter.rules(default_pack(presenter.rules))
    match = Match(game, ["normal"] * SEATS, "animation", {"modules": "warships,mines"})
    players = [Player(f"Commander {n}", f"p{n}", presenter.markers[n]) for n in range(SEATS)]
    for _, _, events in match.play():
        if any(isinstance(event, Flicked) for event in events):
            yield scene_of(game, match.state, None, players, Translator(), events)


def main():
    presenter = AscendingPresenter()
    singles = list(flick_scenes(presenter))
    triples = [
        replace(third, recent=[*first.recent, *second.recent, *third.recent])
        for first, second, third in zip(singles, singles[1:], singles[2:], strict=False)
    ]
    _, cold = timed(presenter.animate, singles[0])
    print("| Film | Films | Median | Slowest | Largest file |\n|---|---|---|---|---|")
    missed = False
    for name, scenes in (("One flick", singles), ("Three flicks", triples)):
        films, times = zip(*(timed(presenter.animate, scene) for scene in scenes), strict=True)
        largest = max(len(film.data) for film in films)
        figures = f"{median(times):.0f} ms | {max(times):.0f} ms | {largest / 1000:.0f} KB"
        print(f"| {name} | {len(films)} | {figures} |")
        missed |= max(times) >= MOST_MS or largest >= MOST_BYTES
    print(f"\nThe first film of a process took {cold:.0f} ms.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
