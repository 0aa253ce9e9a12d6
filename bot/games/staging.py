"""A stored table, made ready for its presenter."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.games.presenter import AnyPresenter, AnyScene, Player, scene_of
from bot.store.records import Entry, Sitter, Table
from bot.tables.position import Position
from bot.text import NAME_LIMIT, clip
from bot.words import Words
from engine.dice import fingerprint
from engine.moves import Event, Seat


def name_of(sitter: Sitter, say: Words) -> str:
    if not sitter.name:
        return say("former-player")
    if sitter.user_id is None and sitter.skill:
        return clip(say("computer-name", name=sitter.name), NAME_LIMIT)
    return sitter.name


def players_of(table: Table, presenter: AnyPresenter, say: Words) -> list[Player]:
    return [
        Player(
            name_of(sitter, say),
            sitter.username or str(seat + 1),
            presenter.markers[seat],
            bool(sitter.skill),
        )
        for seat, sitter in enumerate(table.sitters)
    ]


@dataclass(frozen=True)
class Staging:
    """What a worker needs to build one viewer's screens."""

    presenter: AnyPresenter
    table: Table
    position: Position
    seat: Seat | None
    language: str
    pictures: bool = True

    @property
    def say(self) -> Words:
        return Words(self.language, self.table.game)

    def scene(self, entries: Sequence[Entry] = (), state: Any = None) -> AnyScene:
        events = [event for entry in entries for event in self.position.events_of(entry)]
        players = players_of(self.table, self.presenter, self.say)
        state = state or self.position.load()
        return scene_of(self.position.game, state, self.seat, players, self.say, events, self.pictures)

    def story(self, scene: AnyScene, entries: Sequence[Entry]) -> list[str | Event]:
        """The entries in order: the events that the viewer may know of, and a line for all else."""
        told: list[str | Event] = []
        for entry in entries:
            if entry.kind == "start":
                told.append(self.say("note-start", fingerprint=fingerprint(self.table.seed)))
            elif entry.kind != "move":
                player = "" if entry.seat is None else scene.players[entry.seat].bold
                told.append(self.say(f"note-{entry.note or entry.kind}", player=player))
            told += [event for event in self.position.events_of(entry) if event.seen_by(self.seat)]
        return told
