"""One writer and one reader on a SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.store import schema
from bot.store.campaigns import Campaigns
from bot.store.errors import WriteFailed
from bot.store.log import Log
from bot.store.packs import Packs
from bot.store.preferences import PreferenceStore
from bot.store.records import Table
from bot.store.results import Results
from bot.store.servers import Servers
from bot.store.tables import Tables
from bot.store.uptime import Uptime

LOCK_TIMEOUT = 5.0
"""Seconds to wait while another process writes."""

OnLoad = Callable[[Table], None]
"""Completes each table that is read."""


class Repositories:
    """All the repositories, on one connection."""

    def __init__(self, connection: aiosqlite.Connection, on_load: OnLoad) -> None:
        self.tables = Tables(connection, on_load)
        self.log = Log(connection)
        self.campaigns = Campaigns(connection)
        self.results = Results(connection)
        self.preferences = PreferenceStore(connection)
        self.servers = Servers(connection)
        self.packs = Packs(connection)
        self.uptime = Uptime(connection)


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, on_load: OnLoad) -> None:
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()
        self._lockouts = 0
        self._repos = Repositories(writer, on_load)
        self.read = Repositories(reader, on_load)

    @classmethod
    async def open(cls, path: Path, on_load: OnLoad = lambda table: None) -> "Database":
        await asyncio.to_thread(schema.prepare, path)
        writer, reader = [
            await aiosqlite.connect(path, isolation_level=None, timeout=LOCK_TIMEOUT) for _ in "wr"
        ]
        # secure_delete overwrites what is erased, where a plain delete would leave it in free pages.
        for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            await writer.execute_fetchall(f"PRAGMA {pragma}")
        await reader.execute_fetchall("PRAGMA query_only = ON")
        return cls(writer, reader, on_load)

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
