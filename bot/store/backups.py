"""Copies of the database: making one while the bot runs, rotating them, and going back to one."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path

from bot.store.connections import connected
from bot.store.errors import DatabaseUnusable
from bot.store.schema import version_of

_DAILY = "daily-????-??-??.db"
_PARTIAL = ".partial"


class InUse(DatabaseUnusable):
    """Another process has the database open."""


@contextmanager
def opened(path: Path, *, alone: bool = False) -> Iterator[sqlite3.Connection]:
    """Opens an existing database of this release or an older one. `alone` keeps other processes out."""
    try:
        if not path.is_file():
            raise DatabaseUnusable(f"There is no database at {path}.")
        with connected(path, timeout=0 if alone else 5) as connection:
            if alone:
                connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            if not version_of(connection, path):
                raise DatabaseUnusable(f"{path} is empty.")
            yield connection
    except (OSError, sqlite3.Error) as error:
        if alone and getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise InUse(f"{path} is in use. Stop the bot first.") from error
        raise DatabaseUnusable(f"The database {path} cannot be used: {error}.") from error


def require_unused(path: Path) -> None:
    """Raises `InUse` if another connection has the database open."""
    with opened(path, alone=True):
        pass


def check(path: Path, *, writable: bool = False) -> int:
    """Checks the whole database for damage, and returns how many games it holds."""
    with opened(path) as connection:
        _require_sound(connection, path)
        if writable:
            version = version_of(connection, path)
            connection.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {version}; ROLLBACK")
        return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def _require_sound(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise DatabaseUnusable(
            f"{path} is damaged. Go back to an earlier backup with `starwarden restore FILE`."
        )


def back_up(database: Path, target: Path) -> None:
    """Copies the database. The copy appears only once it is complete and has passed its check."""
    with opened(database) as source:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            # Only its owner can read such a file, and it will hold the dice seeds of running games.
            handle, name = tempfile.mkstemp(_PARTIAL, f"{target.name}.", target.parent)
            os.close(handle)
            try:
                with connected(Path(name)) as copy:
                    source.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
                    _require_sound(copy, database)
                Path(name).replace(target)
            finally:
                Path(name).unlink(missing_ok=True)
        except (OSError, sqlite3.OperationalError) as error:
            raise DatabaseUnusable(f"{target} cannot be written: {error}.") from error


def daily(folder: Path) -> list[Path]:
    """The daily backups in a folder, the oldest first."""
    return sorted(folder.glob(_DAILY))


def rotate(database: Path, folder: Path, today: date, kept: int) -> Path | None:
    """Makes today's backup, if it is missing. Older ones go only after that has worked."""
    target = folder / f"daily-{today}.db"
    if target.exists():
        return None
    back_up(database, target)
    # A process that was killed while it copied has left its file behind.
    cut_short = [path for path in folder.glob(f"{_DAILY}.*{_PARTIAL}*") if path.name < target.name]
    for path in (*daily(folder)[:-kept], *cut_short):
        if path != target:
            path.unlink(missing_ok=True)
    return target


def _mark_boards_unshown(database: Path) -> None:
    """Makes every live game post its board anew, since its channel shows moves that are now discarded."""
    with connected(database) as connection, connection:
        connection.execute(
            "UPDATE games SET display = CAST(json_remove(CAST(display AS TEXT), '$.edition') AS BLOB), "
            "due_at = changed_at WHERE live AND json_valid(CAST(display AS TEXT))"
        )


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Replaces the database with a backup, and returns where the replaced database has been put."""
    if backup.resolve() == database.resolve():
        raise DatabaseUnusable(f"{backup} is the database itself. Name a backup.")
    check(backup)
    try:
        require_unused(database)
    except InUse:
        raise
    except DatabaseUnusable:
        pass  # A database that is lost or damaged is what backups are for.
    fresh = database.with_name(f"{database.name}.restoring")
    back_up(backup, fresh)
    _mark_boards_unshown(fresh)
    aside = database.with_name(f"replaced-{now:%Y-%m-%d-%H%M%S-%f}.db")
    # A write-ahead log that stayed behind would be played into the restored file.
    for ending in ("", "-wal", "-shm"):
        if (old := Path(f"{database}{ending}")).exists():
            old.rename(f"{aside}{ending}")
    fresh.rename(database)
    return aside if aside.exists() else None
