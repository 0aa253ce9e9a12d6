"""The list of erasures, by which they are repeated in a copy of the database that was made before them.

The list is a file beside the database, so that it outlasts it. It holds a salted hash in place of each id.
A database notes the salts of the erasures that it has been through.
"""

import asyncio
import hashlib
import os
import re
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

import aiosqlite

from bot.store.connections import connected
from bot.store.errors import WriteFailed
from bot.store.repository import Repository

Kind = Literal["person", "server"]

NOTE = "erasure "
"""What a salt's key in the `notes` table begins with."""

ID_COLUMNS = (
    "SELECT tables.name, columns.name FROM main.sqlite_master AS tables, "
    "pragma_table_info(tables.name, 'main') AS columns WHERE tables.type = 'table' "
    "AND columns.type = 'INTEGER' AND (columns.name GLOB '*_id' OR columns.name GLOB '*_by')"
)
"""A query for the table and name of every column that may hold the id of a person or a server."""

_LINE = re.compile(rb"(person|server) (\d+) ([0-9a-f]{32}) ([0-9a-f]{64})")


class Erasure(NamedTuple):
    kind: str
    at: int
    """The first whole second after it, counted from 1970."""

    salt: str
    digest: str

    def is_of(self, discord_id: int) -> bool:
        return _digest(self.salt, discord_id) == self.digest


def _digest(salt: str, discord_id: int) -> str:
    return hashlib.sha256(f"{salt} {discord_id}".encode()).hexdigest()


def list_of(database: Path, folder: Path | None = None) -> Path:
    """The database's list of erasures, or its copy in another folder."""
    return (folder or database.parent) / f"{database.name}.erasures"


def read(*lists: Path) -> list[Erasure]:
    """The erasures in those lists that exist, each once. A line that a crash cut short is skipped."""
    lines = (line for path in lists if path.exists() for line in _LINE.findall(path.read_bytes()))
    found = (Erasure(kind.decode(), int(at), salt.decode(), of.decode()) for kind, at, salt, of in lines)
    return list(dict.fromkeys(found))


def add(path: Path, erasures: Iterable[Erasure]) -> None:
    """Appends to a list those erasures that it lacks."""
    listed = set(read(path))
    if lines := [" ".join(map(str, erasure)) + "\n" for erasure in erasures if erasure not in listed]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with path.open("ab", buffering=0) as file:
            file.write("".join(lines).encode())
            os.fsync(file.fileno())


def note_if_empty(database: Path, *lists: Path) -> None:
    """Notes the listed erasures in a database that starts afresh, since all its data will come after them."""
    with connected(database) as connection, connection:
        if not connection.execute("SELECT 1 FROM servers UNION ALL SELECT 1 FROM people").fetchone():
            connection.execute("BEGIN IMMEDIATE")
            notes = [(NOTE + erasure.salt,) for erasure in read(*lists)]
            connection.executemany("INSERT OR IGNORE INTO notes VALUES (?, '')", notes)


class Erasures(Repository):
    def __init__(self, connection: aiosqlite.Connection, database: Path) -> None:
        super().__init__(connection)
        self._list = list_of(database)

    async def record(self, kind: Kind, discord_id: int, now: float) -> None:
        """Lists the erasure that this transaction makes, before it commits."""
        salt = secrets.token_hex(16)
        erasure = Erasure(kind, int(now) + 1, salt, _digest(salt, discord_id))
        await self.note([erasure])
        try:
            await asyncio.to_thread(add, self._list, [erasure])
        except OSError as error:
            raise WriteFailed(str(error)) from error

    async def note(self, erasures: Iterable[Erasure]) -> None:
        await self._insert("INSERT OR IGNORE INTO notes", [(NOTE + erasure.salt, "") for erasure in erasures])

    async def owed(self, erasures: Iterable[Erasure]) -> list[tuple[str, int]]:
        """The kind and id of each person or server that the database holds from before their erasure."""
        noted = {key for (key,) in await self._run("SELECT key FROM notes")}
        if not (missed := [erasure for erasure in erasures if NOTE + erasure.salt not in noted]):
            return []
        ids: set[int] = set()
        for table, column in await self._run(ID_COLUMNS):
            ids.update(found for (found,) in await self._run(f"SELECT DISTINCT {column} FROM {table}"))
        return sorted({(erasure.kind, found) for erasure in missed for found in ids if erasure.is_of(found)})
