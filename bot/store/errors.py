"""What can go wrong in the store."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec


class DatabaseUnusable(Exception):
    """The file cannot be this release's database. The message tells the host why."""


class WriteFailed(Exception):
    """The disk is full, or the database is locked or read-only. Nothing was changed."""


class CorruptTable(Exception):
    """A table's stored data cannot be read."""

    def __init__(self, table_id: str) -> None:
        super().__init__(table_id)
        self.table_id = table_id


@contextmanager
def decoding(table_id: str) -> Iterator[None]:
    """Raises `CorruptTable` for whatever goes wrong while the block decodes this table's data."""
    try:
        yield
    except (msgspec.DecodeError, TypeError, UnicodeError, zlib.error) as error:
        raise CorruptTable(table_id) from error
