"""A stored table, made ready for its presenter."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.games.presenter import AnyPresenter, AnyScene, Player, scene_of
from bot.store.records import Entry, Occupant, Table
from bot.tables.service import TableService
from bot.tables.snapshot import Snapshot
from bot.text.i18n import Translator
from bot.text.sanitize import NAME_LIMIT, clip
from engine.dice import fingerprint
from engine.moves import Event, Seat


def name_of(occupant: Occupant, say: Translator) -> str:
    if not occupant.name:
        return say("former-player")
    if occupant.user_id is None and occupant.skill:
        return clip(say("computer-name", name=occupant.name), NAME_LIMIT)
    return occupant.name


def players_of(table: Table, presenter: AnyPresenter, say: Translator) -> list[Player]:
    return [
        Player(
            name_of(occupant, say),
            occupant.username or str(seat + 1),
            presenter.markers[seat],
            bool(occupant.skill),
        )
        for seat, occupant in enumerate(table.occupants)
    ]


@dataclass(frozen=True)
class TableView:
    """What a worker needs to build one viewer's screens."""

    presenter: AnyPresenter
    table: Table
    snapshot: Snapshot
    seat: Seat | None
    language: str
    pictures: bool = True

    @property
    def say(self) -> Translator:
        return Translator(self.language, self.table.game)

    def scene(self, entries: Sequence[Entry] = (), state: Any = None) -> AnyScene:
        events = [event for entry in entries for event in self.snapshot.events_of(entry)]
        players = players_of(self.table, self.presenter, self.say)
        state = state or self.snapshot.load()
        return scene_of(self.snapshot.game, state, self.seat, players, self.say, events, self.pictures)

    def story(self, scene: AnyScene, entries: Sequence[Entry]) -> list[str | Event]:
        """The entries in order: the events that the viewer may know of, and a line for all else."""
        told: list[str | Event] = []
        for entry in entries:
            if entry.kind == "start":
                told.append(self.say("note-start", fingerprint=fingerprint(self.table.seed)))
            elif entry.kind != "move":
                player = "" if entry.seat is None else scene.players[entry.seat].bold
                told.append(self.say(f"note-{entry.note or entry.kind}", player=player))
            told += [event for event in self.snapshot.events_of(entry) if event.seen_by(self.seat)]
        return told


async def load_view(
    service: TableService,
    presenter: AnyPresenter,
    table: Table,
    seat: Seat | None,
    language: str,
    pictures: bool,
    number: int | None = None,
) -> TableView:
    """The table as a seat or a spectator sees it, after a log entry or else as it is now."""
    return TableView(presenter, table, await service.snapshot(table, number), seat, language, pictures)
