"""Each game's log, with the state after every entry."""

from collections.abc import Callable, Mapping
from pathlib import Path
from sys import maxsize
from typing import TypeVar, TypeVarTuple

from bot.store.connections import connected
from bot.store.errors import CorruptTable
from bot.store.log_encoding import LogRows, base_number, compress_entry, read_entry, read_log
from bot.store.repository import Repository
from bot.store.table_data import Entry, Table

DRAFTS_KEPT = 50
"""For how many log entries a panel's long controls keep working."""

SELECT_ROWS = (
    "SELECT number, entry, state FROM log WHERE game_id = ? AND number BETWEEN ? AND ? ORDER BY number"
)


class Log(Repository):
    async def append(self, table: Table, entry: Entry, state: bytes) -> None:
        # Calling `compress_state` from SQL saves a statement for reading the base, and spares the event loop.
        await self._run(
            "INSERT INTO log VALUES (?, ?, ?, ?, "
            "compress_state(?, (SELECT CAST(state AS BLOB) FROM log WHERE game_id = ? AND number = ?)))",
            table.id,
            table.guild_id,
            entry.number,
            compress_entry(entry),
            state,
            table.id,
            base_number(entry.number),
        )

    async def append_packed(self, table: Table, rows: LogRows) -> None:
        """Appends rows from `compress_log`, or the beginning of another table's log."""
        await self._insert(
            "INSERT INTO log",
            [
                (table.id, table.guild_id, entry.number, compress_entry(entry), state.data)
                for entry, state in rows
            ],
        )

    async def at(self, table_id: str, number: int) -> tuple[Entry, bytes]:
        """An entry, and the state after it as JSON."""
        rows = await self._run(
            "SELECT number, entry, state FROM log WHERE game_id = ? AND number IN (?, ?) ORDER BY number",
            table_id,
            base_number(number),
            number,
        )
        for entry, state in read_log(table_id, rows, number):
            return entry, state.json()
        raise CorruptTable(table_id)

    async def entries(self, table_id: str, first: int, last: int) -> list[Entry]:
        rows = await self._run(
            "SELECT entry FROM log WHERE game_id = ? AND number BETWEEN ? AND ? ORDER BY number",
            table_id,
            first,
            last,
        )
        return [read_entry(table_id, row[0]) for row in rows]

    async def packed(self, table_id: str, first: int = 0, last: int = maxsize) -> LogRows:
        """The whole log or a part of it, with its states still compressed."""
        return read_log(table_id, await self._run(SELECT_ROWS, table_id, base_number(first), last), first)

    async def keep_drafts(self, table: Table, drafts: Mapping[str, str]) -> None:
        await self.drop_drafts(table.id, before=table.decision - DRAFTS_KEPT)
        await self._insert(
            "INSERT OR REPLACE INTO drafts",
            [(table.id, table.guild_id, key, table.decision, text) for key, text in drafts.items()],
        )

    async def draft(self, table_id: str, key: str) -> str | None:
        text: str | None = await self._value(
            "SELECT text FROM drafts WHERE game_id = ? AND key = ?", table_id, key
        )
        return text

    async def drop_drafts(self, table_id: str, before: int) -> None:
        await self._run("DELETE FROM drafts WHERE game_id = ? AND decision < ?", table_id, before)


T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def with_log(database: Path, job: Callable[[Table, *Ts, LogRows], T], table: Table, *arguments: *Ts) -> T:
    """Calls the job with the table, the arguments, and the table's log. It runs in a worker."""
    with connected(database) as connection:
        log = read_log(table.id, connection.execute(SELECT_ROWS, (table.id, 0, table.last_entry)))
    if len(log) != table.last_entry + 1:
        raise CorruptTable(table.id)
    return job(table, *arguments, log)
