"""A stretch of the log, in words."""

from collections.abc import Sequence

from bot.games.presenter import AnyScene
from bot.games.screens import Screen
from bot.games.table_view import TableView
from bot.store.records import Entry
from engine.moves import Event


def tell(table_view: TableView, scene: AnyScene, entries: Sequence[Entry]) -> list[str | Screen]:
    """The entries as lines, and between them the announcements that get a message of their own."""
    presenter = table_view.presenter
    parts: list[str | Screen] = []
    run: list[Event] = []
    for item in table_view.story(scene, entries):
        if isinstance(item, Event):
            run.append(item)
        if aside := item if isinstance(item, str) else presenter.announce(scene, item):
            parts += [*presenter.narrate(scene, run), aside]
            run = []
    return [*parts, *presenter.narrate(scene, run)]


def lines(table_view: TableView, entries: Sequence[Entry]) -> list[str]:
    """The entries as text alone, for `/log` and replays."""
    told = tell(table_view, table_view.scene(), entries)
    return [part if isinstance(part, str) else part.text for part in told]
