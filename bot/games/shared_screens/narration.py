"""A stretch of the log in words, with each seat named as it was at the time."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.games.player_names import player_of, players_of
from bot.games.presenter import AnyScene
from bot.games.screens import Screen
from bot.games.table_view import TableView
from bot.store.table_data import Entry
from bot.text.sanitize import escape
from engine.dice import fingerprint
from engine.moves import Event


def tell(
    table_view: TableView, scene: AnyScene, entries: Sequence[Entry], *, in_full: bool = False
) -> list[str | Screen]:
    """The entries as lines, and between them the announcements that get a message of their own.

    Of moves that were played out at once only the announcements are told, unless `in_full` is set.
    """
    table, presenter, say = table_view.table, table_view.presenter, table_view.say
    parts: list[str | Screen] = []
    for players, stretch in groupby(entries, key=lambda entry: players_of(table, presenter, say, entry)):
        then = replace(scene, players=players)
        run: list[Event] = []
        for actor, item in ((entry.actor, item) for entry in stretch for item in _story(table_view, entry)):
            if isinstance(item, Event) and (in_full or actor != "at-once"):
                run.append(item)
            if aside := item if isinstance(item, str) else presenter.announce(then, item):
                parts += [*presenter.narrate(then, run), aside]
                run = []
        parts += presenter.narrate(then, run)
    return parts


def lines(table_view: TableView, entries: Sequence[Entry]) -> list[str]:
    """The entries as text alone, for `/log` and replays."""
    told = tell(table_view, replace(table_view.scene(), pictures=False), entries, in_full=True)
    return [part if isinstance(part, str) else part.text for part in told]


def _story(table_view: TableView, entry: Entry) -> list[str | Event]:
    """A line for an entry that is no move, and the events that the viewer may know of."""
    events = [event for event in table_view.snapshot.events_of(entry) if event.seen_by(table_view.seat)]
    return [*([] if entry.kind == "move" else [_note(table_view, entry)]), *events]


def _note(table_view: TableView, entry: Entry) -> str:
    table, presenter, say = table_view.table, table_view.presenter, table_view.say
    if entry.kind == "start":
        return say("note-start", fingerprint=fingerprint(table.seed))
    mention = table.mentions.get(entry.number)
    person = f"**{escape(mention.name or say('former-player'))}**" if mention else say("somebody-else")
    if entry.note == "new-seed":
        return say("note-new-seed", fingerprint=fingerprint(table.seed_at(entry.number)))
    player = previous = person
    if (seat := entry.seat) is not None:
        player, previous = (
            player_of(table.occupants[seat].holder_at(number), seat, presenter, say).bold
            for number in (entry.number, entry.number - 1)
        )
    if entry.value:
        what, _, key = entry.note.partition("-")
        setting, value = say(f"setting-{key}"), say(f"setting-{key}-{entry.value}")
        return say(f"note-{what}", person=player, setting=setting, value=value)
    return say(f"note-{entry.note or entry.kind}", player=player, previous=previous, person=person)
