"""Imported games, and reading a whole log in a worker."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from bot.store.connections import connected
from bot.store.errors import CorruptTable
from bot.store.log import SELECT_ROWS
from bot.store.log_encoding import LogRows, read_log
from bot.store.packs import DROP_UNUSED_PACKS
from bot.store.repository import Repository
from bot.store.table_data import Table

UNFINISHED = -1
"""The revision of a table whose import has not been stored to its end."""

IMPORTED = (
    "guild_id = coalesce(?1, guild_id) AND channel_id IS NULL "
    "AND instr(data, CAST('\"imported\":true' AS BLOB)) "
    "AND (?2 IS NULL OR id IN (SELECT game_id FROM seats WHERE user_id = ?2))"
)


class Imports(Repository):
    async def count(self, guild_id: int, importer: int | None = None) -> tuple[int, int]:
        """How many imported games the server, or one member of it, holds, and their log entries together."""
        ((games, entries),) = await self._run(
            "SELECT count(*), total((SELECT max(number) + 1 FROM log WHERE game_id = id)) "
            f"FROM games WHERE {IMPORTED}",
            guild_id,
            importer,
        )
        return games, int(entries)

    async def ids(self, guild_id: int, importer: int | None = None) -> list[str]:
        rows = await self._run(
            f"SELECT id FROM games WHERE {IMPORTED} ORDER BY rowid DESC", guild_id, importer
        )
        return [table_id for (table_id,) in rows]

    async def drop(
        self, guild_id: int | None, importer: int | None = None, table_id: str | None = None
    ) -> None:
        """Deletes the imported games of one or all servers: all, a member's, or the one with this id."""
        await self._run(
            f"DELETE FROM games WHERE {IMPORTED} AND id = coalesce(?3, id)", guild_id, importer, table_id
        )
        await self._run(DROP_UNUSED_PACKS)

    async def drop_unfinished(self, guild_id: int) -> None:
        await self._run("DELETE FROM games WHERE guild_id = ? AND revision = ?", guild_id, UNFINISHED)


T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def with_log(database: Path, job: Callable[[Table, *Ts, LogRows], T], table: Table, *arguments: *Ts) -> T:
    """Calls the job with the table, the arguments, and the table's log."""
    with connected(database) as connection:
        log = read_log(table.id, connection.execute(SELECT_ROWS, (table.id, 0, table.last_entry)))
    if len(log) != table.last_entry + 1:
        raise CorruptTable(table.id)
    return job(table, *arguments, log)
