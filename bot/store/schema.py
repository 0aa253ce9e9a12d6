"""Brings a database file up to this release's schema."""

import sqlite3
import time
from importlib.resources import files
from pathlib import Path

from bot.store.connections import connected
from bot.store.errors import DatabaseUnusable
from bot.store.migrations import tables_of_version_1, tables_of_version_2

APPLICATION_ID = int.from_bytes(b"StWd")

_WAL_TRIES = 100


def migrations() -> list[str]:
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """The file's schema version. Refuses a file that is foreign or from a newer release."""
    application, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise DatabaseUnusable(f"{path} is another program's database. Choose a different file.")
    if version > len(migrations()):
        raise DatabaseUnusable(
            f"{path} was written by a newer Starwarden and is left as it is. Upgrade to open it."
        )
    return int(version)


def prepare(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the dice seeds of running games.
        if not path.exists():
            path.touch(mode=0o600)
        with connected(path) as connection:
            _migrate(connection, path)
    except (OSError, sqlite3.Error) as error:
        raise DatabaseUnusable(f"The database {path} cannot be opened: {error}.") from error


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    # One snapshot, so that the backup is of this version even if another process migrates meanwhile.
    connection.execute("BEGIN")
    version = version_of(connection, path)
    scripts = migrations()
    if 0 < version < len(scripts):
        (copy := path.with_name(f"{path.name}.schema-{version}.bak")).touch(mode=0o600)
        with connected(copy) as backup:
            connection.backup(backup)
    connection.rollback()
    _switch_to_wal(connection)
    connection.create_function("table_to_version_2", 4, tables_of_version_1.table_to_version_2)
    connection.create_function("against_computers_in_version_1", 2, tables_of_version_1.against_computers)
    connection.create_function("table_to_version_3", 3, tables_of_version_2.table_to_version_3)
    for number, script in enumerate(scripts[version:], version + 1):
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}; "
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT"
            )
        except sqlite3.Error:
            connection.rollback()
            # Another shard's process may have been first.
            if version_of(connection, path) < number:
                raise


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """Turns on the write-ahead log, with retries, since SQLite does not wait for a lock to do so."""
    for tries_left in reversed(range(_WAL_TRIES)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.05)
