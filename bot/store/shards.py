"""Which servers a process looks after, and the locks that keep two processes from sharing any."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.store.errors import DatabaseUnusable


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    def __str__(self) -> str:
        return f"{','.join(map(str, self.ids))}/{self.count}"

    def holds(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.count in self.ids

    @property
    def condition(self) -> str:
        """An SQL condition that holds for the servers of these shards, by Discord's formula."""
        return f"(guild_id >> 22) % {self.count:d} IN ({', '.join(f'{shard:d}' for shard in self.ids)})"


UNSHARDED = Shards()


_START_TIMEOUT = 10.0
"""Seconds to wait while another process claims its shards."""


@contextmanager
def claimed(database: Path, shards: Shards) -> Iterator[None]:
    """Holds these shards until the block or the process ends. Refuses if their servers are taken."""
    folder = database.with_name(f"{database.name}.shards")
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with _locked(folder / "starting", _START_TIMEOUT):
                _require_free(folder, shards, database)
                for shard in shards.ids:
                    held.enter_context(_locked(folder / f"{shard}-of-{shards.count}"))
        except (OSError, sqlite3.Error) as error:
            raise DatabaseUnusable(f"The database {database} cannot be opened: {error}.") from error
        yield


def _require_free(folder: Path, shards: Shards, database: Path) -> None:
    for file in sorted(folder.glob("[0-9]*-of-*[0-9]")):
        shard, count = map(int, file.name.split("-of-"))
        if count != shards.count and _is_held(file):
            raise DatabaseUnusable(
                f"Starwarden is already running on {database} with a shard count of {count}. "
                "Stop it first, or give all its processes the same STARWARDEN_SHARD_COUNT."
            )
        if count == shards.count and shard in shards.ids and _is_held(file):
            raise DatabaseUnusable(
                f"Starwarden is already running on {database}, as shard {shard}. Stop it first"
                + (", or give this process other STARWARDEN_SHARD_IDS." if count > 1 else ".")
            )


def _is_held(file: Path) -> bool:
    try:
        with _locked(file):
            return False
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return True


@contextmanager
def _locked(file: Path, timeout: float = 0.0) -> Iterator[None]:
    """Locks an empty file through SQLite, whose locks work on every system and end with their process."""
    with closing(sqlite3.connect(file, isolation_level=None, timeout=timeout)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        yield
