"""One writer and one reader on a SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.store import schema
from bot.store.campaigns import Campaigns
from bot.store.games import Games
from bot.store.log import Log
from bot.store.packs import Packs
from bot.store.people import People
from bot.store.results import Results
from bot.store.servers import Servers
from bot.store.upkeep import Upkeep

LOCK_PATIENCE = 5.0
"""Seconds to wait while another process writes."""


class NotSaved(Exception):
    """The disk is full, or the database is locked or read-only. Nothing was changed."""


class Shelves:
    """Every query, on one connection."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.games = Games(connection)
        self.log = Log(connection)
        self.campaigns = Campaigns(connection)
        self.results = Results(connection)
        self.people = People(connection)
        self.servers = Servers(connection)
        self.packs = Packs(connection)
        self.upkeep = Upkeep(connection)


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()
        self._lockouts = 0
        self._shelves = Shelves(writer)
        self.read = Shelves(reader)

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(schema.prepare, path)
        writer, reader = [
            await aiosqlite.connect(path, isolation_level=None, timeout=LOCK_PATIENCE) for _ in "wr"
        ]
        # secure_delete overwrites what is erased, where a plain delete would leave it in free pages.
        for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            await writer.execute_fetchall(f"PRAGMA {pragma}")
        await reader.execute_fetchall("PRAGMA query_only = ON")
        return cls(writer, reader)

    async def close(self) -> None:
        async with self._writing:
            await self._reader.close()
            await self._writer.close()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Shelves]:
        """One transaction. What it reads cannot change under it, not even from another process."""
        lockouts = self._lockouts
        async with self._writing:
            # Each write in the queue would otherwise wait out the same lock, one after the other.
            if self._lockouts != lockouts:
                raise NotSaved("database is locked")
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield self._shelves
                await self._writer.commit()
            except BaseException as fault:
                await self._writer.rollback()
                if isinstance(fault, sqlite3.OperationalError):
                    self._lockouts += getattr(fault, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
                    raise NotSaved(str(fault)) from fault
                raise
