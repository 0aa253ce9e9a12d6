"""One private message with what has changed since somebody last looked, and what they must decide now."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.core.common_settings import clock_of
from bot.games.presenter import AnyScene, Asset
from bot.games.prose import MESSAGE_LIMIT, within
from bot.games.screens import Button, Invoke, Row, Screen
from bot.games.shared_screens import game_over, log_digest, orders
from bot.games.shared_screens.board import lead_line
from bot.games.table_view import TableView
from bot.render.picture import Picture
from bot.store.log_encoding import StoredState
from bot.store.table_data import MISSES_UNTIL_AWAY, Entry, Table
from bot.tables.play import unseen_log
from bot.tables.play.unseen_log import Unseen
from bot.tables.play.waits import waits_on
from bot.text.i18n import Translator
from bot.text.sanitize import shorten
from engine.moves import Seat

log = logging.getLogger(__name__)

_CHANGES_LIMIT = 700
_STORY_LIMIT = 1000
_MISSES = ("timed-out", "absent", "excused", "everyone-absent")
_LEGEND = "catch-up-picture"
"""The optional message in which a game explains the marks on its picture."""


def screen(table_view: TableView, unseen: Unseen) -> Screen:
    entries = [entry for entry, _ in unseen.log[1:]]
    undone = unseen_log.taken_back(table_view.snapshot, entries)
    entries = [entry for entry in entries if entry.number not in undone]
    scene, seat = table_view.scene(entries), table_view.seat
    decision, rows = _decision(table_view, scene)
    for_me = [] if seat is None else _done_for(table_view, seat, entries)
    lead = lead_line(table_view.presenter, scene) if table_view.table.live else []
    picture = _picture(table_view, scene, unseen, undone)
    legend = [scene.say(_LEGEND)] if picture and scene.say.has(_LEGEND) else []
    above, below = _title(table_view, unseen), "\n".join([*for_me, *decision, *lead, *legend])

    # What the player must act on always fits. The changes come next, and the story gets what is left.
    room = MESSAGE_LIMIT - len(above) - len(below) - 3 * len("\n\n")
    changes = within(_changes(table_view, scene, unseen), min(_CHANGES_LIMIT, room // 2))
    story = log_digest.tell(table_view, scene, entries, min(_STORY_LIMIT, room - len(changes)))
    text = "\n\n".join(filter(None, [f"{above}\n{changes}".strip(), story, below]))
    return Screen(text, [*rows, _buttons(table_view, unseen)], picture)


def _title(table_view: TableView, unseen: Unseen) -> str:
    if unseen.last_round:
        return table_view.say("catch-up-last-round", seated=int(table_view.seat is not None))
    return table_view.say("catch-up-since", time=f"<t:{unseen.seen.at:.0f}:R>")


def _changes(table_view: TableView, scene: AnyScene, unseen: Unseen) -> Iterator[str]:
    """A line for each player who has gained or lost something, beginning with the viewer."""
    presenter, say = table_view.presenter, scene.say
    then = replace(scene, view=_view_after(table_view, *unseen.log[0]))
    for seat in sorted(range(len(scene.players)), key=lambda seat: seat != table_view.seat):
        before, now = presenter.assets(then, seat), presenter.assets(scene, seat)
        parts = [f"{name} {change}" for name in now if (change := _change(before.get(name), now[name]))]
        old, new = unseen.seen.scores[seat], table_view.snapshot.entry.scores[seat]
        if old != new:
            parts.insert(0, f"**{say('score', score=new)}** ({_signed(new - old)})")
        if parts:
            yield shorten(f"{scene.players[seat].bold}: {' · '.join(parts)}", _CHANGES_LIMIT // 3)


def _change(before: Asset | None, now: Asset) -> str:
    if isinstance(now, int):
        difference = now - before if isinstance(before, int) else now
        return f"{now} ({_signed(difference)})" if difference else ""
    had = before if isinstance(before, frozenset) else frozenset()
    return ", ".join(
        [*(f"−{name}" for name in sorted(had - now)), *(f"+{name}" for name in sorted(now - had))]
    )


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _done_for(table_view: TableView, seat: Seat, entries: Sequence[Entry]) -> list[str]:
    """What has moved in the player's name, what missing the clock costs, and why their orders stopped."""
    say, own = table_view.say, [entry for entry in entries if entry.seat == seat]
    lines = [
        f"{icon} {say(f'catch-up-by-{actor}', moves=moves)}"
        for actor, icon in log_digest.ICONS.items()
        if (moves := sum(entry.actor == actor for entry in own))
    ]
    if misses := sum(entry.note in _MISSES for entry in own):
        lines.append(say("catch-up-missed", misses=misses))
    lines += _next_miss(table_view.table, seat, say)
    return [*lines, *filter(None, [orders.stop_line(table_view.table, seat, table_view.presenter, say)])]


def _next_miss(table: Table, seat: Seat, say: Translator) -> list[str]:
    occupant = table.occupants[seat]
    if table.live and occupant.absent:
        return [say("catch-up-absent", forfeit=int(bool(occupant.left)))]
    if not table.live or not occupant.misses or clock_of(table) is None:
        return []
    last = all(other.absent for other in table.people if other is not occupant)
    return [say("catch-up-next-miss", left=MISSES_UNTIL_AWAY - occupant.misses, last=int(last))]


def _decision(table_view: TableView, scene: AnyScene) -> tuple[list[str], Sequence[Row]]:
    """What the table waits for, with the board's controls if that is the viewer."""
    table, seat, say = table_view.table, table_view.seat, scene.say
    if table.status == "paused":
        return [say("board-paused")], []
    if table.status != "running" or table.wait is None:
        return [say("catch-up-over"), *game_over.placings(table, table_view.presenter, say)], []
    board = table_view.presenter.board(replace(table_view, seat=None).scene())
    if seat is None or seat in table.stand_ins or not waits_on(table, seat):
        waiting = say("catch-up-waiting", player=scene.players[table.wait.seat].bold)
        return [board.text if table.wait.resting else waiting], []
    lines = [say("catch-up-decide"), board.text]
    if table.deadline and table.wait.seat == seat:
        lines.append(say("board-clock", time=f"<t:{table.deadline:.0f}:R>"))
    return lines, board.rows


def _buttons(table_view: TableView, unseen: Unseen) -> list[Button]:
    table, seat, say = table_view.table, table_view.seat, table_view.say
    away = table.live and seat is not None and table.occupants[seat].away
    return [
        *[Button(say("button-back"), Invoke("back"), "success")] * away,
        Button(say("button-replay-from-there"), Invoke("replay-from", str(unseen.seen.number))),
    ]


def _picture(table_view: TableView, scene: AnyScene, unseen: Unseen, undone: set[int]) -> Picture | None:
    if not table_view.pictures:
        return None
    standing = ((entry, state) for entry, state in reversed(unseen.log) if entry.number not in undone)
    try:
        return table_view.presenter.draw_moves(scene, (_view_after(table_view, *step) for step in standing))
    except Exception:
        log.exception("Game %s: its moves could not be drawn", table_view.table.id)
        return None


def _view_after(table_view: TableView, entry: Entry, state: StoredState) -> Any:
    snapshot = replace(table_view.snapshot, entry=entry, saved=state.json())
    return snapshot.game.view(snapshot.load(), table_view.seat)
