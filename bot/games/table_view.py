"""A stored table, made ready for its presenter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.service import Service
from bot.core.snapshot import Snapshot
from bot.games.player_names import players_of
from bot.games.presenter import AnyPresenter, AnyScene, scene_of
from bot.store.table_data import Entry, Table
from bot.text.i18n import Translator
from engine.moves import Seat


@dataclass(frozen=True)
class TableView:
    """What a worker needs to build one viewer's screens."""

    presenter: AnyPresenter
    table: Table
    snapshot: Snapshot
    seat: Seat | None
    language: str
    pictures: bool = True
    hurried: bool = False
    """Whether other boards are waiting. The board is then a quicker, larger file, and has no animation."""

    @property
    def say(self) -> Translator:
        return Translator(self.language, self.table.game)

    def scene(self, entries: Sequence[Entry] = (), state: Any = None) -> AnyScene:
        events = [event for entry in entries for event in self.snapshot.events_of(entry)]
        past = self.snapshot.entry.number < self.table.last_entry
        players = players_of(self.table, self.presenter, self.say, self.snapshot.entry if past else None)
        state = state or self.snapshot.load()
        scene = scene_of(self.snapshot.game, state, self.seat, players, self.say, events, self.pictures)
        return replace(scene, hurried=self.hurried)


async def load_view(
    service: Service,
    presenter: AnyPresenter,
    table: Table,
    seat: Seat | None,
    language: str,
    pictures: bool,
    number: int | None = None,
) -> TableView:
    """The table as a seat or a spectator sees it, after a log entry or else as it is now."""
    return TableView(presenter, table, await service.snapshot(table, number), seat, language, pictures)
