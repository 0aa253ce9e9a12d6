"""Opening a SQLite file with the settings that every connection needs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

WAL_BYTES = 4 * 2**20
"""The size beyond which the write-ahead log is checkpointed, and to which it shrinks afterwards."""

SETTINGS = (
    # SQLite's own checkpoints can overlap another connection's write. `wal.checkpoint` replaces them.
    "PRAGMA wal_autocheckpoint = 0",
    f"PRAGMA journal_size_limit = {WAL_BYTES}",
    "PRAGMA synchronous = FULL",
    # On macOS a plain fsync leaves the data in the drive's cache.
    "PRAGMA fullfsync = ON",
    # A plain delete would leave what is erased in free pages.
    "PRAGMA secure_delete = ON",
)


@contextmanager
def connected(path: Path, timeout: float = 5.0) -> Iterator[sqlite3.Connection]:
    """A blocking connection that opens no transaction by itself, and waits `timeout` seconds for a lock."""
    with closing(sqlite3.connect(path, isolation_level=None, timeout=timeout)) as connection:
        for setting in SETTINGS:
            connection.execute(setting)
        yield connection
