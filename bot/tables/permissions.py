"""Who asks for something, and whether they may do it now.

Where a use case takes `by: Person | None`, None is the bot itself, which may do everything.
"""

from dataclasses import dataclass

from bot.store.records import Table
from engine.moves import Refused


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    username: str
    manager: bool = False
    """Whether they have the Manage Server permission."""


def require_manager(person: Person) -> None:
    if not person.manager:
        raise Refused("managers-only")


def require_host(table: Table, by: Person | None) -> None:
    if by and by.id != table.host:
        raise Refused("host-only")


def require_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Refused("already-started" if table.live else "game-over")


def require_live(table: Table) -> None:
    if not table.live:
        raise Refused("game-over")


def require_running(table: Table) -> None:
    if table.status != "running":
        raise Refused({"lobby": "not-started", "paused": "paused"}.get(table.status, "game-over"))


def require_under_way(table: Table) -> None:
    """Refuses a table that is neither running nor paused."""
    if table.status != "paused":
        require_running(table)
