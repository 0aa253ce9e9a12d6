"""A stretch of the log in limited room. What bears on the viewer is kept before all else."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from bot.games.presenter import AnyScene
from bot.games.screens import Screen
from bot.games.shared_screens import narration
from bot.games.table_view import TableView
from bot.store.table_data import Entry
from bot.text.sanitize import shorten
from engine.moves import Seat

ICONS = {"clock": "⏱️", "computer": "🤖", "order": "📋"}
"""The mark of a move that was made for the viewer, by what made it."""

_ALERT = "❗"
_ANNOUNCEMENTS, _ALERTS, _FOR_ME, _OTHERS = range(4)
_LONGEST_PASSAGE = 600


def tell(table_view: TableView, scene: AnyScene, entries: Sequence[Entry], limit: int) -> str:
    """The entries in order. If they are too many, the oldest go, and first those that matter least."""
    scene = replace(scene, pictures=False)
    passages = list(_passages(table_view, scene, entries))
    by_importance = sorted(range(len(passages)), key=lambda index: (passages[index].rank, -index))
    left_out, told = scene.say("catch-up-left-out"), {}
    room = limit - len(left_out)
    for index in by_importance:
        if text := passages[index].worded():
            if (room := room - len(text) - 1) < 0:
                told[-1] = left_out
                break
            told[index] = text
    return "\n".join(told[index] for index in sorted(told))


class _Passage(NamedTuple):
    rank: int
    worded: Callable[[], str]
    """Words the passage. Most of a long absence is left out, and is never worded."""


def _passages(table_view: TableView, scene: AnyScene, entries: Sequence[Entry]) -> Iterator[_Passage]:
    """Each mover's run of entries, and between them the gists of what was announced."""

    def moves(icon: str, run: Sequence[Entry]) -> _Passage:
        rank = _rank(table_view, scene, icon, run)
        return _Passage(rank, partial(_worded, table_view, scene, icon or _ALERT * (rank == _ALERTS), run))

    for (_, icon), group in groupby(entries, key=partial(_mover, table_view.seat)):
        run = []
        for entry in group:
            run.append(entry)
            if any(table_view.presenter.announce(scene, e) for e in table_view.snapshot.events_of(entry)):
                yield moves(icon, run)
                yield _Passage(_ANNOUNCEMENTS, partial(_gists, table_view, scene, entry))
                run = []
        if run:
            yield moves(icon, run)


def _gists(table_view: TableView, scene: AnyScene, entry: Entry) -> str:
    told = narration.tell(table_view, scene, [entry])
    return "\n".join(part.gist for part in told if isinstance(part, Screen) and part.gist)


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
    lines = [part for part in narration.tell(table_view, scene, entries) if isinstance(part, str)]
    if icon and table_view.seat is not None:
        # One move can bring about others, so only the lines that name the viewer are marked.
        marker = scene.players[table_view.seat].marker
        lines = [
            f"{icon} {line}" if marker in line and not line.startswith("-# ") else line for line in lines
        ]
    return shorten("\n".join(lines), _LONGEST_PASSAGE)
