"""Who asks for something, and whether they may do it now.

Where a use case takes `by: Person | None`, None is the bot itself, which may do everything.
"""

from typing import Literal

from bot.core.identity import Person
from bot.core.time import DAY
from bot.store.table_data import Table
from engine.moves import Refused, Seat

IDLE_LOBBY = DAY
"""Seconds without a change after which anyone may close a lobby, and any of its players may start it."""

SILENT_DAYS = 7
"""For this many days a person is reminded of their turn. Then the others may pass their seat on."""


def require_host(table: Table, by: Person | None) -> None:
    if not has_host_powers(table, by):
        raise Refused("host-only")


def has_host_powers(table: Table, by: Person | None) -> bool:
    return by is None or by.manager or by.id == table.host


def is_idle_lobby(table: Table, now: float) -> bool:
    return table.status == "lobby" and now - table.changed_at >= IDLE_LOBBY


def is_unattended(table: Table, seat: Seat, now: float) -> bool:
    """Whether a seat has no person, or one who is absent, has left the server or was silent for a week."""
    occupant, wait = table.occupants[seat], table.wait
    silent = wait is not None and wait.seat == seat and wait.silent_at is not None and now >= wait.silent_at
    return occupant.person is None or bool(occupant.left) or silent


def open_offer(table: Table, seat: Seat, now: float) -> int | None:
    """The person who may take the seat now, if there is one."""
    occupant = table.occupants[seat]
    pending = (
        occupant.handover and occupant.handover.kind == "claimed" and not is_unattended(table, seat, now)
    )
    return None if pending else occupant.offered_to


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


Reach = Literal["reachable", "hidden", "gone"]
"""Whether a person can read a channel, cannot, or has left its server."""
