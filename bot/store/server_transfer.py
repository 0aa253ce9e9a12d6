"""Moves servers, with all that they own, from one database to another."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from bot.store import schema
from bot.store.backups import opened, require_unused
from bot.store.errors import DatabaseUnusable
from bot.store.packs import DROP_UNUSED_PACKS

_MOVED = "guild_id IN temp.moving"


def move_servers(source: Path, target: Path, chosen: Callable[[int], bool]) -> list[int]:
    """Moves the chosen servers and returns their ids. The source loses them once the target has them."""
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
        # Two transactions, since one over two files is not atomic with a write-ahead log.
        connection.executescript(f"BEGIN IMMEDIATE; {'; '.join(_copies(connection))}; COMMIT; DETACH target")
        connection.executescript(f"BEGIN; DELETE FROM servers WHERE {_MOVED}; {DROP_UNUSED_PACKS}; COMMIT")
    return servers


def _copies(connection: sqlite3.Connection) -> list[str]:
    """The statements that copy the servers. Every SQL table with a `guild_id` column is included."""
    owned = connection.execute(
        "SELECT tables.name, tables.sql LIKE '%WITHOUT ROWID' FROM main.sqlite_master AS tables, "
        "pragma_table_info(tables.name, 'main') AS columns "
        "WHERE tables.type = 'table' AND columns.name = 'guild_id'"
    ).fetchall()
    puzzlers = f"user_id IN (SELECT user_id FROM main.puzzle_players WHERE {_MOVED})"
    shared = {
        "packs": f"digest IN (SELECT pack FROM main.games WHERE {_MOVED} "
        f"UNION SELECT digest FROM main.server_packs WHERE {_MOVED} UNION SELECT pack FROM main.puzzles)",
        "puzzles": "true",
        # Another release may have made the target a different puzzle, in which the moves mean nothing.
        "puzzle_attempts": f"{puzzlers} "
        "AND day IN (SELECT day FROM main.puzzles JOIN target.puzzles USING (day, content))",
        "puzzle_results": puzzlers,
        "people": f"user_id IN (SELECT user_id FROM main.seats WHERE {_MOVED} "
        f"UNION SELECT user_id FROM main.lobby_alerts WHERE {_MOVED} "
        f"UNION SELECT user_id FROM main.puzzle_players WHERE {_MOVED} "
        f"UNION SELECT user_id FROM main.puzzle_reminders WHERE {_MOVED} "
        f"UNION SELECT user_id FROM main.entrants WHERE {_MOVED} "
        f"UNION SELECT user_id FROM main.members WHERE {_MOVED})",
        # With the last heartbeat, the time that the move takes is not held against anybody's clock.
        "notes": "key LIKE 'heartbeat %'",
    }
    return [
        "PRAGMA defer_foreign_keys = ON",
        *(
            f"INSERT OR IGNORE INTO target.{table} SELECT * FROM main.{table} WHERE {condition}"
            for table, condition in shared.items()
        ),
        # Some lists are shown in the order in which their rows were added. Both databases may have the
        # job that makes puzzles.
        *(
            f"INSERT {'OR IGNORE' if table == 'jobs' else ''} INTO target.{table} "
            f"SELECT * FROM main.{table} WHERE {_MOVED}" + ("" if unordered else " ORDER BY rowid")
            for table, unordered in owned
        ),
    ]
