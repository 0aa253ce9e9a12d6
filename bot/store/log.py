"""Each game's log, with the state after every entry."""

import zlib
from collections.abc import Iterable, Mapping
from sys import maxsize

import msgspec

from bot.store.errors import CorruptTable, decoding
from bot.store.records import Entry, Table
from bot.store.repository_base import Repository

DRAFTS_KEPT = 50
"""For how many log entries a panel's long controls keep working."""

_ENTRY = msgspec.json.Decoder(Entry)


def _entry(table_id: str, data: bytes) -> Entry:
    with decoding(table_id):
        return _ENTRY.decode(data)


class Log(Repository):
    async def append(self, table: Table, entry: Entry, state: bytes) -> None:
        await self.append_packed(table, [(entry, zlib.compress(state))])

    async def append_packed(self, table: Table, rows: Iterable[tuple[Entry, bytes]]) -> None:
        await self._insert(
            "INSERT INTO log",
            [
                (table.id, table.guild_id, entry.number, msgspec.json.encode(entry), state)
                for entry, state in rows
            ],
        )

    async def at(self, table_id: str, number: int) -> tuple[Entry, bytes]:
        rows = await self._run(
            "SELECT entry, state FROM log WHERE game_id = ? AND number = ?", table_id, number
        )
        try:
            return _entry(table_id, rows[0][0]), zlib.decompress(rows[0][1])
        except (IndexError, TypeError, zlib.error) as error:
            raise CorruptTable(table_id) from error

    async def entries(self, table_id: str, first: int, last: int) -> list[Entry]:
        rows = await self._run(
            "SELECT entry FROM log WHERE game_id = ? AND number BETWEEN ? AND ? ORDER BY number",
            table_id,
            first,
            last,
        )
        return [_entry(table_id, row[0]) for row in rows]

    async def packed(self, table_id: str, first: int = 0, last: int = maxsize) -> list[tuple[Entry, bytes]]:
        """The whole log or a part of it, with its states still compressed."""
        rows = await self._run(
            "SELECT entry, state FROM log WHERE game_id = ? AND number BETWEEN ? AND ? ORDER BY number",
            table_id,
            first,
            last,
        )
        return [(_entry(table_id, entry), state) for entry, state in rows]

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
