"""What a late board costs: `python -m tests.benchmarks.drawing`.

It times all of `board.update`: words, controls, painting and encoding. Each position is at a different table,
and other positions have warmed the caches. Times are medians of CPU time. Boards that follow a flick have a
row of their own, since they come with an animation.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median
from time import process_time

from msgspec import Raw

from bot.core.snapshot import Snapshot, game_with, stored_default
from bot.games.ascending import pictures
from bot.games.neutronium import board_picture
from bot.games.registry import PRESENTERS
from bot.games.shared_screens import board
from bot.games.table_view import TableView
from bot.render.encoding import png
from bot.store.published_state import PublishedState
from bot.store.table_data import Entry, Occupant, Table, Wait
from engine.ascending.events import Flicked
from engine.codec import encode
from engine.selfplay import Match
from tests.benchmarks.stage import verdict

MOST_OF_ENCODING, MOST_BYTES = 1.4, 250_000
POSITIONS_A_GAME, WARMING = 40, 100
GAMES = [
    ("neutronium", 6, {"length": "level-5"}),
    ("neutronium", 4, {"length": "level-5"}),
    ("neutronium", 3, {"length": "level-4"}),
    ("neutronium", 2, {"length": "level-5"}),
    ("ascending", 4, {"modules": "all"}),
    ("ascending", 4, {"modules": "warships,mines"}),
    ("ascending", 4, {}),
    ("ascending", 3, {}),
]
PAINTERS = {
    "neutronium": (board_picture.paint, board_picture.KEY_COLOURS),
    "ascending": (pictures.paint, pictures.KEY_COLOURS),
}


def late_positions(key, seats, settings, chance):
    """Positions from the second half of one game, each at a table with names of its own."""
    presenter = PRESENTERS[key]
    pack = stored_default(presenter.rules)
    game = game_with(presenter.rules, pack)
    match = Match(game, ["normal"] * seats, f"drawing {seats} {settings}", settings)
    moves = [
        (seat, encode(action), encode(events), encode(match.state), game.waiting_on(match.state))
        for seat, action, events in match.play()
    ]
    for number in chance.sample(range(len(moves) // 2, len(moves) - 1), POSITIONS_A_GAME):
        seat, action, events, state, waiting_on = moves[number]
        entry = Entry(
            number, "move", game.version, 0, 1, [0] * seats, seat, "person", Raw(action), Raw(events)
        )
        people = [Occupant(f"Commander {chance.randrange(10**6)}", f"p{n}", n + 1) for n in range(seats)]
        common = {"clock": "off", "hints": "on", "language": chance.choice(["en", "de"])}
        table = Table(
            "T", 1, 1, key, pack.digest, "running", 1, people, game.configured({}, settings), common
        )
        table.last_entry, table.decision, table.wait = number, number, Wait(waiting_on, 1, number, 0)
        snapshot = Snapshot(table.id, presenter.rules, pack, entry, state)
        yield TableView(presenter, table, snapshot, None, table.language)


def timed(work, subject):
    start = process_time()
    result = work(subject)
    return result, 1000 * (process_time() - start)


def update(table_view):
    return board.update(table_view, [table_view.snapshot.entry], PublishedState())


def kind_of(table_view):
    """Its game, and whether it follows a flick."""
    events = table_view.snapshot.events_of(table_view.snapshot.entry)
    return table_view.table.game, any(isinstance(event, Flicked) for event in events)


def measure():
    """For each kind of board, a list of each figure."""
    chance = Random(1)
    views = [view for game in GAMES for view in late_positions(*game, chance)]
    chance.shuffle(views)
    for table_view in views[:WARMING]:
        update(table_view)
    rows = defaultdict(lambda: defaultdict(list))
    # The hurried board is another table's, since the first one's words are in the caches by then.
    for table_view, other in zip(views[WARMING::2], views[WARMING + 1 :: 2], strict=True):
        for name, view in ("usual", table_view), ("hurried", replace(other, hurried=True)):
            drawn, took = timed(update, view)
            rows[kind_of(view)][name].append(took)
            rows[kind_of(view)][f"{name} bytes"].append(len(drawn.board.picture.data))
        paint, key_colours = PAINTERS[table_view.table.game]
        _, encoding = timed(partial(png, key_colours=key_colours), paint(table_view.scene()))
        row = rows[kind_of(table_view)]
        row["of encoding"].append(row["usual"][-1] / encoding)
    return rows


def main():
    missed = False
    for (game, animated), row in sorted(measure().items()):
        costs = "; ".join(
            f"{kind} {median(row[kind]):.0f} ms, at most {max(row[f'{kind} bytes']) / 1000:.0f} KB"
            for kind in ("usual", "hurried")
        )
        small = max(row["usual bytes"]) < MOST_BYTES
        print(f"{game}{', a flick' * animated}, {len(row['usual'])} boards: {costs}: {verdict(small)}")
        missed |= not small
        if not animated:
            ratio = median(row["of encoding"])
            print(f"  {ratio:.2f}x of encoding it alone: {verdict(ratio <= MOST_OF_ENCODING)}")
            missed |= ratio > MOST_OF_ENCODING
    return missed


if __name__ == "__main__":
    sys.exit(main())
