"""A stretch of the log in limited room. What bears on the viewer is kept before all else."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from bot.games.presenter import AnyScene
from bot.games.shared_screens import narration
from bot.games.table_view import TableView
from bot.store.table_data import Entry
from bot.text.sanitize import shorten
from engine.moves import Seat

ICONS = {"clock": "⏱️", "computer": "🤖", "order": "📋"}
"""The mark of a move that was made for the viewer, by what made it."""

_ALERT = "❗"
_ALERTS, _FOR_ME, _OTHERS = range(3)
_LONGEST_PASSAGE = 600


def tell(table_view: TableView, scene: AnyScene, entries: Sequence[Entry], limit: int) -> str:
    """The entries in order. If they are too many, the oldest go, and first those that matter least."""
    scene = replace(scene, pictures=False)
    passages = [
        (icon, list(run)) for (_, icon), run in groupby(entries, key=partial(_mover, table_view.seat))
    ]
    ranks = [_rank(table_view, scene, *passage) for passage in passages]
    by_importance = sorted(range(len(passages)), key=lambda index: (ranks[index], -index))
    left_out, told = scene.say("catch-up-left-out"), {}
    room = limit - len(left_out)
    for index in by_importance:
        icon, run = passages[index]
        icon = icon or _ALERT * (ranks[index] == _ALERTS)
        if text := _worded(table_view, scene, icon, run):
            if (room := room - len(text) - 1) < 0:
                told[-1] = left_out
                break
            told[index] = text
    return "\n".join(told[index] for index in sorted(told))


def _mover(viewer: Seat | None, entry: Entry) -> tuple[Seat | None, str]:
    """The entry's seat and, for a move that was made for the viewer, its mark."""
    return entry.seat, ICONS.get(entry.actor or "", "") if entry.seat == viewer else ""


def _rank(table_view: TableView, scene: AnyScene, icon: str, entries: Sequence[Entry]) -> int:
    seat = table_view.seat
    events = (event for entry in entries for event in table_view.snapshot.events_of(entry))
    involved = {
        other
        for event in events
        if event.seen_by(seat)
        for other in table_view.presenter.involved(scene, event)
    }
    if seat in involved or (seat is None and involved):
        return _ALERTS
    return _FOR_ME if icon else _OTHERS


def _worded(table_view: TableView, scene: AnyScene, icon: str, entries: Sequence[Entry]) -> str:
    told = narration.tell(table_view, scene, entries)
    # Of an announcement, such as a score sheet, the headline is enough.
    lines = [part if isinstance(part, str) else part.text.partition("\n")[0].lstrip("# ") for part in told]
    if icon and table_view.seat is not None:
        # One move can bring about others, so only the lines that name the viewer are marked.
        marker = scene.players[table_view.seat].marker
        lines = [
            f"{icon} {line}" if marker in line and not line.startswith("-# ") else line for line in lines
        ]
    return shorten("\n".join(lines), _LONGEST_PASSAGE)
