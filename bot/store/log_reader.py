"""Lets a worker read a whole log itself, which would be too much for the bot's memory and event loop."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, TypeVarTuple

import msgspec

from bot.store.connections import connected
from bot.store.errors import decoding
from bot.store.records import Entry, Table

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def with_log(
    database: Path, job: Callable[[Table, *Ts, list[tuple[Entry, bytes]]], T], table: Table, *arguments: *Ts
) -> T:
    """Calls the job with the table, the arguments, and the table's entries with their compressed states."""
    query = "SELECT entry, state FROM log WHERE game_id = ? AND number <= ? ORDER BY number"
    with connected(database) as connection, decoding(table.id):
        rows = connection.execute(query, (table.id, table.last_entry))
        log = [(msgspec.json.decode(entry, type=Entry), state) for entry, state in rows]
    return job(table, *arguments, log)
