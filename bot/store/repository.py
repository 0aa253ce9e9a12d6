"""The base class of the repositories, each of which holds one group of queries."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, TypeVar

import aiosqlite
import msgspec

Row = TypeVar("Row", bound=msgspec.Struct)

ROWS_AT_ONCE = 100
"""The rows in one INSERT, since SQLite limits the values in a statement."""


class Repository:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.has_erased = False
        """Set by a query that erases people's data, so that the data leaves the write-ahead log too."""

    async def _run(self, sql: str, *values: object) -> list[Any]:
        # No cursor may leave the connection's thread. An open one pins the reader to an old snapshot, and
        # collecting one resets its statement, which that thread may by then be running for somebody else.
        return list(await self._connection.execute_fetchall(sql, values))

    async def _insert(self, into: str, rows: Sequence[Sequence[object]]) -> None:
        """Inserts many rows without `executemany`, which would hand out a cursor."""
        for first in range(0, len(rows), ROWS_AT_ONCE):
            batch = rows[first : first + ROWS_AT_ONCE]
            slots = ", ".join(f"({', '.join('?' * len(row))})" for row in batch)
            await self._run(f"{into} VALUES {slots}", *chain.from_iterable(batch))

    async def _value(self, sql: str, *values: object) -> Any:
        rows = await self._run(sql, *values)
        return rows[0][0] if rows else None

    async def _select(self, shape: type[Row], source: str, *values: object) -> list[Row]:
        """Rows whose columns are named like the struct's fields."""
        fields = shape.__struct_encode_fields__
        rows = await self._run(f"SELECT {', '.join(fields)} FROM {source}", *values)
        return [msgspec.convert(dict(zip(fields, row, strict=True)), shape, strict=False) for row in rows]

    async def _first(self, shape: type[Row], source: str, *values: object) -> Row | None:
        return next(iter(await self._select(shape, source, *values)), None)

    async def _put(self, table: str, row: msgspec.Struct) -> None:
        """Inserts the row, or updates the one that has its key."""
        fields = row.__struct_encode_fields__
        await self._run(
            f"INSERT INTO {table} ({', '.join(fields)}) VALUES ({', '.join('?' * len(fields))}) "
            f"ON CONFLICT DO UPDATE SET {', '.join(f'{field} = excluded.{field}' for field in fields)}",
            *msgspec.structs.astuple(row),
        )
