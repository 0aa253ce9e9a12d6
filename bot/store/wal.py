"""Checkpoints of the write-ahead log that never overlap a write.

SQLite before 3.51.3 (and before 3.50.7 and 3.44.6) can corrupt a database when one connection checkpoints
while another writes. Its blocking modes do not help, since they go on without the write lock if that is
busy. The checkpoint that it makes when the last connection closes is safe, as it locks the whole file.
"""

import logging
import sqlite3
import time
from pathlib import Path

from bot.store.connections import connected

log = logging.getLogger(__name__)

_LOCK_TIMEOUT = 0.1
"""Seconds to wait for another process's write. Moves wait meanwhile, and the next write tries again."""

_PAUSE = 0.02
_HEADERS = 32 + 24
"""The bytes of the log's header and of one page's."""


def size(database: Path) -> int:
    """The bytes in the database's write-ahead log."""
    try:
        return Path(f"{database}-wal").stat().st_size
    except FileNotFoundError:
        return 0


def checkpoint(database: Path) -> bool:
    """Copies the log into the database, and returns whether all of it could be copied."""
    try:
        with connected(database, _LOCK_TIMEOUT) as guard, connected(database, _LOCK_TIMEOUT) as copier:
            # A connection cannot checkpoint in its own transaction, so a second one holds the write lock.
            guard.execute("BEGIN IMMEDIATE")
            busy, pages, copied = copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            return bool(not busy and copied == pages)
    except sqlite3.Error as error:
        _report(error)
        return False


def purge(database: Path, tries: int) -> bool:
    """Removes all earlier versions of pages from the database's files, and returns whether it could."""
    for attempt in range(tries):
        time.sleep(_PAUSE * attempt)
        if checkpoint(database) and _start_over(database):
            return True
    return False


def _start_over(database: Path) -> bool:
    """Rewrites the database's first page. After a full checkpoint, that cuts the log down to this page."""
    try:
        with connected(database, _LOCK_TIMEOUT) as connection:
            connection.executescript("PRAGMA journal_size_limit = 0; BEGIN IMMEDIATE")
            query = "SELECT * FROM pragma_user_version, pragma_page_size"
            version, page_size = connection.execute(query).fetchone()
            connection.execute(f"PRAGMA user_version = {version}")
            connection.commit()
            return bool(size(database) <= _HEADERS + page_size)
    except sqlite3.Error as error:
        _report(error)
        return False


def _report(error: sqlite3.Error) -> None:
    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
        log.warning("The write-ahead log could not be checkpointed: %s", error)
