"""What a late-game board costs to draw, against encoding it alone: `python -m tests.benchmarks.drawing`.

Every board of one stretch of play is drawn in turn, after the stretch before it has warmed the caches, so
that figures and positions change from picture to picture as they do at a table. Times are CPU time.
"""

import sys
from collections import deque
from statistics import median
from time import process_time

from bot.games.ascending import pictures as ascending
from bot.games.ascending.presenter import AscendingPresenter
from bot.games.neutronium import board_picture as neutronium
from bot.games.neutronium.presenter import NeutroniumPresenter
from bot.games.presenter import Player, scene_of
from bot.packs import default_pack
from bot.render.encoding import webp
from bot.text.i18n import Translator
from engine.selfplay import Match

MOST_RATIO, MOST_BYTES = 1.4, 300_000
WARMING, MEASURED = 20, 40

BOARDS = [
    # The game, its seats, its settings, and what paints a scene at the size at which it is sent.
    (NeutroniumPresenter(), 6, {"length": "level-5"}, neutronium.paint),
    (AscendingPresenter(), 4, {"modules": "all"}, ascending.paint),
]


def last_scenes(presenter, seats, settings):
    game = presenter.rules(default_pack(presenter.rules))
    match = Match(game, ["normal"] * seats, "drawing", settings)
    players = [
        Player(f"Commander {n} of the Outer Reaches", f"p{n}", presenter.markers[n]) for n in range(seats)
    ]
    scenes = (
        scene_of(game, match.state, None, players, Translator(), events) for _, _, events in match.play()
    )
    return list(deque(scenes, maxlen=WARMING + MEASURED))


def timed(work, subject):
    start = process_time()
    result = work(subject)
    return result, 1000 * (process_time() - start)


def measure(presenter, scenes, paint):
    """For each scene: drawing and encoding in ms, encoding alone in ms, and the file's bytes."""
    for scene in scenes[:WARMING]:
        presenter.draw(scene)
    for scene in scenes[WARMING:]:
        picture, whole = timed(presenter.draw, scene)
        _, encoding = timed(webp, paint(scene))
        yield whole, encoding, len(picture.data)


def main():
    print("| Board | Drawing and encoding | Encoding alone | Ratio | Largest file |\n|---|---|---|---|---|")
    missed = False
    for presenter, seats, settings, paint in BOARDS:
        scenes = last_scenes(presenter, seats, settings)
        wholes, encodings, sizes = zip(*measure(presenter, scenes, paint), strict=True)
        whole, encoding = median(wholes), median(encodings)
        figures = f"{whole:.0f} ms | {encoding:.0f} ms | {whole / encoding:.2f} | {max(sizes) / 1000:.0f} KB"
        print(f"| {presenter.rules.key}, {seats} players | {figures} |")
        missed |= whole / encoding > MOST_RATIO or max(sizes) >= MOST_BYTES
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
