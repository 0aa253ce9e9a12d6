"""Moves servers, with all that they own, from one database to another."""

import sqlite3
from collections.abc import Callable, Mapping
from pathlib import Path

from bot.store import erasures, schema
from bot.store.backups import LAST_HEARTBEAT, opened, require_unused
from bot.store.errors import DatabaseUnusable
from bot.store.packs import DROP_UNUSED_PACKS

_MOVED = "guild_id IN temp.moving"
THEIRS = "user_id IN temp.their_people"


def move_servers(
    source: Path, target: Path, chosen: Callable[[int], bool], rows: Mapping[str, str]
) -> list[int]:
    """Moves the chosen servers and returns their ids. The source loses them once the target has them.

    `rows` has a condition for each SQL table of which other rows go along than its id columns would pick.
    """
    if source.resolve() == target.resolve():
        raise DatabaseUnusable(f"{target} is the database that the servers are in. Name another file.")
    with opened(source, alone=True) as connection:
        servers = [row[0] for row in connection.execute("SELECT guild_id FROM servers") if chosen(row[0])]
    if not servers:
        return []
    # Rows are copied column by column, so both must have the same schema.
    schema.prepare(source)
    schema.prepare(target)
    require_unused(target)
    with opened(source, alone=True) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("CREATE TEMP TABLE moving (guild_id INTEGER PRIMARY KEY)")
        connection.executemany("INSERT INTO moving VALUES (?)", [(server,) for server in servers])
        connection.execute("ATTACH ? AS target", (str(target),))
        connection.execute("PRAGMA target.locking_mode = NORMAL")
        if taken := connection.execute(f"SELECT guild_id FROM target.servers WHERE {_MOVED}").fetchone():
            raise DatabaseUnusable(f"{target} already has data of server {taken[0]}, so nothing was moved.")
        connection.execute(f"CREATE TEMP TABLE their_people AS {_people(connection, _MOVED)}")
        # Two transactions, since one over two files is not atomic with a write-ahead log.
        connection.executescript(
            f"BEGIN IMMEDIATE; {'; '.join(_copies(connection, rows))}; COMMIT; DETACH target"
        )
        connection.executescript(f"BEGIN; {'; '.join(_deletions(connection))}; COMMIT")
    return servers


def _tables_with(connection: sqlite3.Connection, column: str) -> list[str]:
    return [table for table, name in connection.execute(erasures.ID_COLUMNS) if name == column]


def _personal_tables(connection: sqlite3.Connection) -> list[str]:
    """The SQL tables whose rows belong to a person and to no server."""
    owned = _tables_with(connection, "guild_id")
    return [table for table in _tables_with(connection, "user_id") if table not in owned]


def _people(connection: sqlite3.Connection, servers: str) -> str:
    """A query for the ids in the rows of the servers that meet a condition, among them all their people's."""
    owned = _tables_with(connection, "guild_id")
    return " UNION ".join(
        f"SELECT {column} FROM main.{table} WHERE {column} IS NOT NULL AND {servers}"
        for table, column in connection.execute(erasures.ID_COLUMNS)
        if table in owned and column != "guild_id"
    )


def _copies(connection: sqlite3.Connection, rows: Mapping[str, str]) -> list[str]:
    """The statements that copy the servers. Every SQL table with a `guild_id` or `user_id` is included."""
    query = "SELECT name FROM main.sqlite_master WHERE sql LIKE '%WITHOUT ROWID'"
    unordered = {name for (name,) in connection.execute(query)}
    here, there = (connection.execute(LAST_HEARTBEAT.format(db)).fetchone()[0] for db in ("main", "target"))
    shared = dict.fromkeys(_personal_tables(connection), THEIRS) | {
        **rows,
        "packs": "true",
        # Clocks stand still from the last heartbeat on, so the move's time is held against nobody.
        "notes": f"key LIKE '{erasures.NOTE}%'" + ("" if there else " OR key LIKE 'heartbeat %'"),
    }
    return [
        "PRAGMA defer_foreign_keys = ON",
        *(
            f"INSERT OR IGNORE INTO target.{table} SELECT * FROM main.{table} WHERE {condition}"
            for table, condition in shared.items()
        ),
        # Some lists are shown in the order in which their rows were added. Both databases may have a
        # job that all servers share.
        *(
            f"INSERT {'OR IGNORE' if table == 'jobs' else ''} INTO target.{table} SELECT * FROM main.{table} "
            f"WHERE {_MOVED}" + ("" if table in unordered else " ORDER BY rowid")
            for table in _tables_with(connection, "guild_id")
        ),
        "DELETE FROM target.packs WHERE digest NOT IN target.packs_in_use",
        # A target that has run counts lost time from its own heartbeat.
        f"UPDATE target.servers SET time_lost = time_lost + {there - here if here and there else 0} "
        f"WHERE {_MOVED}",
    ]


def _deletions(connection: sqlite3.Connection) -> list[str]:
    """The statements that delete the servers, and the own rows of their people who are on no other."""
    return [
        f"DELETE FROM servers WHERE {_MOVED}",
        DROP_UNUSED_PACKS,
        f"CREATE TEMP TABLE staying AS {_people(connection, 'true')}",
        *(
            f"DELETE FROM {table} WHERE {THEIRS} AND user_id NOT IN temp.staying"
            for table in _personal_tables(connection)
        ),
    ]
