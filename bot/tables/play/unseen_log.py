"""The stretch of a table's log that somebody has not looked at yet."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.service import Service
from bot.core.snapshot import Snapshot
from bot.core.transaction import TableTransaction
from bot.store.log_encoding import LogRows
from bot.store.table_data import Entry, Table
from engine.moves import Seat

_LONGEST_ROUND = 300
"""How many log entries are searched for the beginning of the last round."""


@dataclass(frozen=True)
class Unseen:
    log: LogRows
    """The last entry that was seen and all later ones, each with its compressed state."""

    last_round: bool
    """Whether it is the last round instead, for a spectator or for a player who has seen everything."""

    @property
    def seen(self) -> Entry:
        return self.log[0][0]


async def load(service: Service, table: Table, seat: Seat | None) -> Unseen:
    seen = table.last_entry if seat is None else await _last_seen(service, table, seat)
    if last_round := seen == table.last_entry:
        entries = await service.read.log.entries(table.id, seen - _LONGEST_ROUND, seen)
        seen = next(e.number for e in entries if e.turn >= entries[-1].turn - len(table.occupants))
    return Unseen(await service.read.log.packed(table.id, seen, table.last_entry), last_round)


async def _last_seen(service: Service, table: Table, seat: Seat) -> int:
    """The entry of the player's last catch-up or decision. An offer can be answered without a look around."""
    marked = max(table.occupants[seat].caught_up, table.occupants[seat].since)
    snapshot = await service.snapshot(table)
    for entry in reversed(await service.read.log.entries(table.id, marked, table.last_entry)):
        if (entry.seat, entry.actor) == (seat, "person") and not _is_aside(snapshot, entry):
            return entry.number
    return marked


async def mark_seen(tx: TableTransaction, user_id: int, entry: int) -> None:
    tx.needs_redraw = False
    if (seat := tx.table.seat_of(user_id)) is not None:
        tx.table.occupants[seat].caught_up = entry


async def mark_hand_seen(tx: TableTransaction, seat: Seat, entry: int) -> None:
    tx.table.occupants[seat].hand_seen, tx.needs_redraw = entry, False


def taken_back(snapshot: Snapshot, entries: Sequence[Entry]) -> set[int]:
    """The numbers of the moves among these entries that an undo took back, and of those undos."""
    numbers = set()
    for undo in entries:
        if undo.undone is not None:
            reverted = (e for e in entries if e.kind == "move" and undo.undone <= e.number < undo.number)
            numbers |= {entry.number for entry in reverted if not _is_aside(snapshot, entry)}
            # An undo of an earlier move is news to somebody who saw that move.
            numbers |= {undo.number} if undo.undone in numbers else set()
    return numbers


def _is_aside(snapshot: Snapshot, entry: Entry) -> bool:
    return entry.kind == "move" and snapshot.action_of(entry).aside
