"""Lets a worker read a whole log itself, which would be too much for the bot's memory and event loop."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from bot.store.connections import connected
from bot.store.errors import CorruptTable
from bot.store.log import SELECT_ROWS
from bot.store.log_encoding import LogRows, read_log
from bot.store.records import Table

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def with_log(database: Path, job: Callable[[Table, *Ts, LogRows], T], table: Table, *arguments: *Ts) -> T:
    """Calls the job with the table, the arguments, and the table's log."""
    with connected(database) as connection:
        log = read_log(table.id, connection.execute(SELECT_ROWS, (table.id, 0, table.last_entry)))
    if len(log) != table.last_entry + 1:
        raise CorruptTable(table.id)
    return job(table, *arguments, log)
