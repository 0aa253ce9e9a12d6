"""One writer and one reader on a SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite

from bot.store import connections, schema, wal
from bot.store.erasures import Erasures
from bot.store.errors import WriteFailed
from bot.store.jobs import Jobs
from bot.store.lobby_alerts import LobbyAlerts
from bot.store.log import Log
from bot.store.log_encoding import compress_state
from bot.store.motions import Motions
from bot.store.packs import Packs
from bot.store.posts import Posts
from bot.store.preferences import PreferenceStore
from bot.store.repository import Repository
from bot.store.servers import Servers, Uptime
from bot.store.table_data import Table
from bot.store.tables import Tables

LOCK_TIMEOUT = 5.0
"""Seconds to wait while another process writes."""

PURGE_TRIES = 4
"""How often an erasure tries to empty the write-ahead log before it leaves that to the next write."""

RepositoryT = TypeVar("RepositoryT", bound=Repository)

OnLoad = Callable[[Table], None]
"""Completes each table that is read."""


class Repositories:
    """The shared repositories on one connection. A feature gets its own with `repos[ItsClass]`."""

    def __init__(self, connection: aiosqlite.Connection, path: Path, on_load: OnLoad) -> None:
        self.erasures = Erasures(connection, path)
        self.tables = Tables(connection, on_load)
        self.log = Log(connection)
        self.preferences = PreferenceStore(connection)
        self.servers = Servers(connection)
        self.lobby_alerts = LobbyAlerts(connection)
        self.packs = Packs(connection)
        self.uptime = Uptime(connection)
        self.jobs = Jobs(connection)
        self.posts = Posts(connection)
        self.motions = Motions(connection)
        self.in_use: dict[type[Repository], Repository] = {type(each): each for each in vars(self).values()}
        self._connection = connection

    def __getitem__(self, kind: type[RepositoryT]) -> RepositoryT:
        if kind not in self.in_use:
            self.in_use[kind] = kind(self._connection)
        return cast(RepositoryT, self.in_use[kind])


class Database:
    def __init__(
        self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection, on_load: OnLoad
    ) -> None:
        self.path = path
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()
        self._lockouts = 0
        # A log that is there at the start may hold what was erased just before a crash.
        self._purge_owed = wal.size(path) > 0
        self._repos = Repositories(writer, path, on_load)
        self.read = Repositories(reader, path, on_load)

    @classmethod
    async def open(cls, path: Path, on_load: OnLoad = lambda table: None) -> "Database":
        await asyncio.to_thread(schema.prepare, path)
        writer, reader = [
            await aiosqlite.connect(path, isolation_level=None, timeout=LOCK_TIMEOUT) for _ in "wr"
        ]
        for connection, own in ((writer, "PRAGMA foreign_keys = ON"), (reader, "PRAGMA query_only = ON")):
            for setting in (*connections.SETTINGS, own):
                await connection.execute_fetchall(setting)
        await writer.create_function("compress_state", 2, compress_state)
        return cls(path, writer, reader, on_load)

    async def close(self) -> None:
        async with self._writing:
            await self._reader.close()
            await self._writer.close()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Repositories]:
        """One transaction. What it reads cannot change under it, not even from another process."""
        lockouts = self._lockouts
        async with self._writing:
            # Each write in the queue would otherwise wait out the same lock, one after the other.
            if self._lockouts != lockouts:
                raise WriteFailed("database is locked")
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield self._repos
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if isinstance(error, sqlite3.OperationalError):
                    self._lockouts += getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
                    raise WriteFailed(str(error)) from error
                raise
            await self._checkpoint()

    async def _checkpoint(self) -> None:
        """Empties the write-ahead log after an erasure, and checkpoints it when it has grown large."""
        erasers = [repository for repository in self._repos.in_use.values() if repository.has_erased]
        for repository in erasers:
            repository.has_erased, self._purge_owed = False, True
        if self._purge_owed:
            self._purge_owed = not await asyncio.to_thread(
                wal.purge, self.path, PURGE_TRIES if erasers else 1
            )
        elif wal.size(self.path) > connections.WAL_BYTES:
            await asyncio.to_thread(wal.checkpoint, self.path)
