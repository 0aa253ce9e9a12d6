"""Where all tables stand: loading one, and changing one in a transaction."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, ParamSpec, Protocol, TypeVar

import msgspec

from bot.store.database import Database, Shelves
from bot.store.records import Entry, Sitter, Table
from bot.store.shelf import decoding
from bot.tables.position import Position, game_with
from engine import codec
from engine.dice import Dice
from engine.game import AnyGame
from engine.moves import Event, Refused, Seat

P = ParamSpec("P")
T = TypeVar("T")

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Worker(Protocol):
    """Runs a pure function away from the event loop."""

    def __call__(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Awaitable[T]: ...


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    username: str
    manager: bool = False
    """Has Manage Server."""


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(8))


def new_seed() -> str:
    return secrets.token_hex(32)


@dataclass
class Hall:
    database: Database
    games: Mapping[str, type[AnyGame]]
    now: Callable[[], float]
    changed: Callable[[str], None] = field(default=lambda game_id: None)
    """Told after every commit."""

    @property
    def read(self) -> Shelves:
        return self.database.read

    async def game(self, table: Table, shelves: Shelves | None = None) -> AnyGame:
        with decoding(table.id):
            return game_with(self.games[table.game], await (shelves or self.read).packs.get(table.pack))

    async def position(
        self, table: Table, number: int | None = None, shelves: Shelves | None = None
    ) -> Position:
        """The table's state after a log entry, by default its last."""
        if not table.begun:
            raise Refused("not-started")
        shelves = shelves or self.read
        entry, saved = await shelves.log.at(table.id, table.last_entry if number is None else number)
        return Position(table.id, self.games[table.game], await shelves.packs.get(table.pack), entry, saved)

    async def look_again(self, game_id: str) -> None:
        """Makes a table due. Another shard's process finds it on its next round."""
        async with self.database.write() as shelves:
            await shelves.games.set_due(game_id, self.now())
        self.changed(game_id)

    @asynccontextmanager
    async def change(self, game_id: str) -> AsyncIterator["Change"]:
        """The table, freshly loaded. It is saved unless the block raises, in which case nothing is."""
        async with self.database.write() as shelves:
            if (table := await shelves.games.get(game_id)) is None:
                raise Refused("no-such-game")
            change = Change(self, shelves, table)
            yield change
            await change.save()
        self.changed(game_id)


class Change:
    """One table inside a transaction."""

    def __init__(self, hall: Hall, shelves: Shelves, table: Table) -> None:
        self.hall = hall
        self.shelves = shelves
        self.table = table
        self.now = hall.now()
        self.shows = True
        """Whether the board needs drawing again."""

    async def save(self) -> None:
        self.table.revision += 1
        self.table.edition += self.shows
        self.table.changed_at = self.now
        await self.shelves.games.save(self.table)

    async def game(self) -> AnyGame:
        return await self.hall.game(self.table, self.shelves)

    async def position(self, number: int | None = None) -> Position:
        return await self.hall.position(self.table, number, self.shelves)

    def seated(self, person: Person) -> tuple[Seat, Sitter]:
        if (seat := self.table.seat_of(person.id)) is None:
            raise Refused("not-seated")
        sitter = self.table.sitters[seat]
        sitter.name, sitter.username, sitter.departed = person.name, person.username, False
        return seat, sitter

    def repost(self) -> None:
        self.table.reposted = self.table.edition + 1

    async def log(
        self, game: AnyGame, state: Any, events: Sequence[Event], dice: Dice | None = None, **about: Any
    ) -> None:
        """Appends an entry with a new state."""
        self.table.last_entry += 1
        entry = Entry(
            number=self.table.last_entry,
            version=game.version,
            at=self.now,
            turn=game.turn(state),
            scores=game.scores(state),
            events=msgspec.Raw(codec.encode(events)),
            draws=dice.draws if dice else [],
            **about,
        )
        self.table.drawn += len(entry.draws)
        await self.shelves.log.append(self.table, entry, codec.encode(state))

    async def note(self, note: str, seat: Seat | None = None) -> None:
        """Appends something that happened to the table. The state is carried over unread."""
        last, saved = await self.shelves.log.at(self.table.id, self.table.last_entry)
        self.table.last_entry += 1
        entry = Entry(
            self.table.last_entry, "note", last.version, self.now, last.turn, last.scores, seat, note=note
        )
        await self.shelves.log.append(self.table, entry, saved)
