"""Copies of the database: making one while the bot runs, rotating them, and going back to one."""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.store.connections import connected
from bot.store.errors import DatabaseUnusable
from bot.store.schema import prepare, version_of
from bot.store.shards import UNSHARDED

DAYS_COPIES_KEPT = 7
"""How long the copies stay that an upgrade or a restore leaves beside the database."""

LAST_HEARTBEAT = "SELECT max(CAST(value AS REAL)) FROM {}.notes WHERE key LIKE 'heartbeat %'"
"""A query, for the database of the given name."""

_DAILY = "daily-????-??-??.db"
_PARTIAL = ".partial"
_REPLACED = "replaced-%Y-%m-%d-%H%M%S-%f.db"
_OWN_COPY = re.compile(
    r"(?:(?P<replaced>replaced-\d{4}(?:-\d\d){2}-\d{6}-\d{6}\.db)|.+\.db\.(?:schema-\d+\.bak|restoring))"
    r"(?:-wal|-shm|-journal)?|working-copy-\w{8}"
)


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


def delete_old_copies(folder: Path, now: datetime) -> list[Path]:
    """Deletes, and returns, what upgrades and restores left in the folder `DAYS_COPIES_KEPT` days ago."""
    deleted = []
    for path in sorted(folder.iterdir()):
        if not (found := _OWN_COPY.fullmatch(path.name)):
            continue
        # Another shard's process may be deleting them too.
        with suppress(FileNotFoundError):
            # A replaced database was only renamed, so its file's time is that of its last move.
            if found["replaced"]:
                made = datetime.strptime(found["replaced"], _REPLACED).replace(tzinfo=UTC)
            else:
                made = datetime.fromtimestamp(path.stat().st_mtime, UTC)
            if now - made >= timedelta(DAYS_COPIES_KEPT):
                (shutil.rmtree if path.is_dir() else os.unlink)(path)
                deleted.append(path)
    return deleted


@contextmanager
def working_copy(given: Path, database: Path) -> Iterator[Path]:
    """A checked and migrated copy of a file that is to go into the database. The file is only read."""
    if not given.is_file():
        raise DatabaseUnusable(f"There is no database at {given}.")
    if database.exists() and given.samefile(database):
        raise DatabaseUnusable(f"{given} is the database itself. Name another file.")
    database.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="working-copy-", dir=database.parent) as folder:
        copy = Path(folder, database.name)
        _copy_files(given, copy)
        try:
            check(copy)
            prepare(copy)
        except DatabaseUnusable as error:
            raise DatabaseUnusable(str(error).replace(str(copy), str(given))) from error
        _mark_boards_unshown(copy)
        yield copy


def _copy_files(given: Path, copy: Path) -> None:
    """Copies a database with its logs as plain files, since SQLite writes beside one that it only reads."""

    def versions() -> dict[str, int]:
        files = {ending: Path(f"{given.resolve()}{ending}") for ending in ("", "-wal", "-journal")}
        return {ending: file.stat().st_mtime_ns for ending, file in files.items() if file.exists()}

    copy.touch(mode=0o600)
    for ending in (before := versions()):
        shutil.copyfile(f"{given.resolve()}{ending}", f"{copy}{ending}")
    if versions() != before:
        raise InUse(f"{given} is in use. Stop the bot first.")


def last_heartbeat(path: Path) -> float | None:
    """When any of the bot's processes last ran on this database."""
    with opened(path) as connection:
        beat: float | None = connection.execute(LAST_HEARTBEAT.format("main")).fetchone()[0]
    return beat


def renew_heartbeat(path: Path) -> float | None:
    """Gives an unsharded process, whose own may be stale, the last heartbeat of any, and returns that."""
    if beat := last_heartbeat(path):
        with opened(path) as connection:
            connection.execute("REPLACE INTO notes VALUES (?, ?)", (f"heartbeat {UNSHARDED}", repr(beat)))
    return beat


def restore(
    backup: Path, database: Path, now: datetime, amend: Callable[[Path], object] = lambda copy: None
) -> Path | None:
    """Replaces the database with an amended copy of a backup, and returns where the old one has been put."""
    with working_copy(backup, database) as copy:
        amend(copy)
        with copy.open("rb+") as file:
            os.fsync(file.fileno())
        try:
            require_unused(database)
        except InUse:
            raise
        except DatabaseUnusable:
            pass  # A database that is lost or damaged is what backups are for.
        aside = database.with_name(now.strftime(_REPLACED))
        # A write-ahead log that stayed behind would be played into the restored file.
        for ending in ("", "-wal", "-shm"):
            if (old := Path(f"{database}{ending}")).exists():
                old.rename(f"{aside}{ending}")
        copy.rename(database)
    return aside if aside.exists() else None
