"""What one player asks of a game: panels, typed moves and hints."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import msgspec

from bot.games.prose import within
from bot.games.screens import Button, Move, Open, Screen
from bot.games.shared_screens import board
from bot.games.table_view import TableView
from bot.store.table_data import Entry
from bot.text.sanitize import escape, fold
from engine.dice import Dice
from engine.moves import Action, Refused, Value

BOARD = "board"
"""A private copy of the shared board, for a stale click and for the later pages of its menus."""


def panel(table_view: TableView, opened: Open, unseen: Sequence[Entry] = ()) -> Screen:
    if opened.panel == BOARD:
        return board.current(replace(table_view, seat=None))
    scene = table_view.scene(unseen)
    try:
        return table_view.presenter.panel(scene, opened)
    except msgspec.DecodeError:
        # A draft that an earlier release wrote.
        raise Refused("outdated") from None


def private_result(
    table_view: TableView, action: Action, *, in_panel: bool, in_full: bool
) -> tuple[list[str], Open | None]:
    """What to tell the mover in private, and the panel that follows the one they moved in."""
    snapshot = table_view.snapshot
    if not (in_panel or in_full) and all(event.seen_by(None) for event in snapshot.events_of(snapshot.entry)):
        return [], None  # Most moves end here, and a scene is dear.
    scene = table_view.scene([snapshot.entry])
    told = [event for event in scene.recent if in_full or not event.seen_by(None)]
    following = (
        table_view.presenter.after(scene, action) if in_panel and scene.waiting_on is not None else None
    )
    return table_view.presenter.narrate(scene, told), following


def moves(table_view: TableView) -> list[tuple[str, Action]]:
    if table_view.seat is None:
        return []
    state = table_view.snapshot.load()
    scene = table_view.scene(state=state)
    listed = table_view.snapshot.game.moves(state, table_view.seat)
    return [(table_view.presenter.label(scene, action), action) for action in listed]


def matching(listed: Sequence[tuple[str, Action]], typed: str) -> list[tuple[str, Action]]:
    """The moves whose label is what was typed, or else those whose label has all its words."""
    words = fold(typed).split()
    exact = [(label, action) for label, action in listed if fold(label).split() == words]
    return exact or [
        (label, action) for label, action in listed if all(word in fold(label) for word in words)
    ]


def command(table_view: TableView, name: str, given: Mapping[str, Value]) -> Move | Open:
    return table_view.presenter.command(table_view.scene(), name, given)


def completions(table_view: TableView, option: str) -> list[tuple[str, str]]:
    return table_view.presenter.complete(table_view.scene(), option)


def hint(table_view: TableView, seed: str) -> Screen:
    state, game, say = table_view.snapshot.load(), table_view.snapshot.game, table_view.say
    scene = table_view.scene(state=state)
    if scene.waiting_on is not None and table_view.seat not in (scene.waiting_on, *game.invited(state)):
        raise Refused("nothing-to-decide", seat=scene.waiting_on)
    advice = game.advise(scene.view, "hard", Dice(seed))
    label = table_view.presenter.label(scene, advice.action)
    text = say("hint", move=escape(label), reason=scene.word(f"reason-{advice.reason}", advice.values))
    warnings = table_view.presenter.warnings(scene, advice.action)
    follow = Button(label, table_view.presenter.follow_hint(scene, advice.action), "primary")
    return Screen(within([text, *warnings]), [[follow]])


def topics_now(table_view: TableView) -> list[str]:
    return table_view.presenter.topics_now(table_view.scene([table_view.snapshot.entry]))


def in_words(table_view: TableView) -> list[str]:
    scene = table_view.scene([table_view.snapshot.entry])
    presenter = table_view.presenter
    lead = board.lead_line(presenter, scene) if table_view.table.live else []
    return [*presenter.describe_in_full(scene), presenter.board(scene).text, *lead]
