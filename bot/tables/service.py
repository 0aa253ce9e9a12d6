"""Where all tables stand: loading one, and changing one in a transaction."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, ParamSpec, Protocol, TypeVar

import msgspec

from bot.store.database import Database, Repositories
from bot.store.errors import decoding
from bot.store.records import Entry, Occupant, Table
from bot.tables.snapshot import Snapshot, game_with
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
class TableService:
    database: Database
    games: Mapping[str, type[AnyGame]]
    now: Callable[[], float]
    changed: Callable[[str], None] = field(default=lambda table_id: None)
    """Told after every commit."""

    @property
    def read(self) -> Repositories:
        return self.database.read

    async def game(self, table: Table, repos: Repositories | None = None) -> AnyGame:
        with decoding(table.id):
            return game_with(self.games[table.game], await (repos or self.read).packs.get(table.pack))

    async def snapshot(
        self, table: Table, number: int | None = None, repos: Repositories | None = None
    ) -> Snapshot:
        """The table's state after a log entry, by default its last."""
        if not table.begun:
            raise Refused("not-started")
        repos = repos or self.read
        entry, saved = await repos.log.at(table.id, table.last_entry if number is None else number)
        return Snapshot(table.id, self.games[table.game], await repos.packs.get(table.pack), entry, saved)

    async def mark_due(self, table_id: str) -> None:
        """Makes a table due. Another shard's process finds it on its next round."""
        async with self.database.write() as repos:
            await repos.tables.set_due(table_id, self.now())
        self.changed(table_id)

    @asynccontextmanager
    async def transaction(self, table_id: str) -> AsyncIterator["TableTransaction"]:
        """The table, freshly loaded. It is saved unless the block raises, in which case nothing is."""
        async with self.database.write() as repos:
            if (table := await repos.tables.get(table_id)) is None:
                raise Refused("no-such-game")
            tx = TableTransaction(self, repos, table)
            yield tx
            await tx.save()
        self.changed(table_id)


class TableTransaction:
    """One table inside a transaction."""

    def __init__(self, service: TableService, repos: Repositories, table: Table) -> None:
        self.service = service
        self.repos = repos
        self.table = table
        self.now = service.now()
        self.needs_redraw = True
        """Whether the board needs drawing again."""

    async def save(self) -> None:
        self.table.revision += 1
        self.table.board_revision += self.needs_redraw
        self.table.changed_at = self.now
        await self.repos.tables.save(self.table)

    async def game(self) -> AnyGame:
        return await self.service.game(self.table, self.repos)

    async def snapshot(self, number: int | None = None) -> Snapshot:
        return await self.service.snapshot(self.table, number, self.repos)

    def seated(self, person: Person) -> tuple[Seat, Occupant]:
        if (seat := self.table.seat_of(person.id)) is None:
            raise Refused("not-seated")
        occupant = self.table.occupants[seat]
        occupant.name, occupant.username, occupant.departed = person.name, person.username, False
        return seat, occupant

    def repost(self) -> None:
        self.table.reposted = self.table.board_revision + 1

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
        await self.repos.log.append(self.table, entry, codec.encode(state))

    async def note(self, note: str, seat: Seat | None = None) -> None:
        """Appends something that happened to the table. The state is carried over unread."""
        last, saved = await self.repos.log.at(self.table.id, self.table.last_entry)
        self.table.last_entry += 1
        entry = Entry(
            self.table.last_entry, "note", last.version, self.now, last.turn, last.scores, seat, note=note
        )
        await self.repos.log.append(self.table, entry, saved)
