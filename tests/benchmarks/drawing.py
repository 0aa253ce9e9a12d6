"""What a late board costs beside the first release's: `python -m tests.benchmarks.drawing`.

It times all of `board.update`: words, controls, painting and encoding. Both releases draw the same
positions by turns, each at a different table, after other positions have warmed their caches. Times are
medians of CPU time. Boards that follow a flick have a row of their own, since they come with an animation.
"""

import os
import pickle
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace
from functools import partial
from statistics import median
from time import process_time

import msgspec

from bot.core.snapshot import Snapshot, stored_default
from bot.games.ascending import pictures
from bot.games.neutronium import board_picture
from bot.games.registry import PRESENTERS
from bot.games.shared_screens import board
from bot.games.table_view import TableView
from bot.render.encoding import png
from bot.store.published_state import PublishedState
from bot.store.table_data import Entry, Table
from engine import codec
from engine.ascending.events import Flicked
from tests.benchmarks import release

MOST_OF_RELEASE, MOST_OF_ENCODING, MOST_BYTES = 0.5, 1.4, 250_000
WARMING, WARMING_THE_RELEASE = 100, 40
PAINTERS = {
    "neutronium": (board_picture.paint, board_picture.KEY_COLOURS),
    "ascending": (pictures.paint, pictures.KEY_COLOURS),
}


def timed(work, subject):
    start = process_time()
    result = work(subject)
    return result, 1000 * (process_time() - start)


def view_of(table, entry, state):
    """A position of the first release, upgraded beforehand as its next move would upgrade it."""
    table, entry = msgspec.json.decode(table, type=Table), msgspec.json.decode(entry, type=Entry)
    presenter = PRESENTERS[table.game]
    rules = presenter.rules
    state = codec.encode(codec.decode(rules, "state", state, entry.version))
    events = codec.encode(codec.decode_events(rules, bytes(entry.events), entry.version))
    entry = msgspec.structs.replace(entry, events=msgspec.Raw(events), version=rules.version)
    snapshot = Snapshot(table.id, rules, stored_default(rules), entry, state)
    return TableView(presenter, table, snapshot, None, table.language)


def update(table_view):
    return board.update(table_view, [table_view.snapshot.entry], PublishedState())


def has_flick(table_view):
    return any(
        isinstance(event, Flicked) for event in table_view.snapshot.events_of(table_view.snapshot.entry)
    )


def measure(released):
    """For each kind of board, a list of each figure."""

    def in_the_release(index):
        released.stdin.write(b"%d\n" % index)
        released.stdin.flush()
        return pickle.load(released.stdout)

    views = [view_of(*stored) for stored in pickle.load(released.stdout)]
    for index in range(WARMING_THE_RELEASE):
        in_the_release(index)
    for table_view in views[:WARMING]:
        update(table_view)
    rows = defaultdict(lambda: defaultdict(list))
    for index in range(WARMING, len(views) - 1, 2):
        # The hurried board is another table's, since this one's words are in the caches by then.
        table_view, other = views[index : index + 2]
        game = table_view.table.game
        before, bytes_before = in_the_release(index)
        usual, now = timed(update, table_view)
        quick, in_a_hurry = timed(update, replace(other, hurried=True))
        paint, key_colours = PAINTERS[game]
        _, encoding = timed(partial(png, key_colours=key_colours), paint(table_view.scene()))
        figures = {
            "release": before,
            "usual": now,
            "of release": now / before,
            "of encoding": now / encoding,
            "release bytes": bytes_before,
            "usual bytes": len(usual.board.picture.data),
        }
        for name, figure in figures.items():
            rows[game, has_flick(table_view)][name].append(figure)
        row = rows[other.table.game, has_flick(other)]
        row["hurried"].append(in_a_hurry)
        row["hurried bytes"].append(len(quick.board.picture.data))
    return rows


def main():
    with release.unpacked("released_boards") as tree:
        command = [sys.executable, "-m", "tests.benchmarks.released_boards"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(
            command, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree)}, **pipes
        ) as released:
            rows = measure(released)
    print(
        "| Board | Boards | Release | Now | Hurried | Of the release | Of encoding alone |\n"
        + "|---" * 7
        + "|"
    )
    missed = False
    for (game, animated), row in sorted(rows.items()):
        costs = " | ".join(
            f"{median(row[kind]):.0f} ms, at most {max(row[f'{kind} bytes']) / 1000:.0f} KB"
            for kind in ("release", "usual", "hurried")
        )
        of_release, of_encoding = median(row["of release"]), median(row["of encoding"])
        ratios = f"{of_release:.2f} | {'' if animated else f'{of_encoding:.2f}'}"
        print(f"| {game}{', a flick' * animated} | {len(row['usual'])} | {costs} | {ratios} |")
        missed |= max(row["usual bytes"]) >= MOST_BYTES
        missed |= not animated and (of_release > MOST_OF_RELEASE or of_encoding > MOST_OF_ENCODING)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
