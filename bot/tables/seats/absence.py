"""Becoming absent and coming back: missed clocks, leaving the server, and losing sight of a game."""

from collections.abc import Mapping
from contextlib import suppress

from bot.core import clocks
from bot.core.common_settings import AWAY, clock_of
from bot.core.identity import Person
from bot.core.transaction import TableTransaction
from bot.store.errors import CorruptTable
from bot.store.presence import Absent, Departed, Excused, Playing
from bot.store.table_data import MISSES_UNTIL_AWAY, Occupant, Table
from bot.tables.lobby import seating
from bot.tables.permissions import Reach, require_under_way
from bot.tables.play import ending, waits
from bot.tables.seats import pauses
from engine.moves import Seat


async def run_out(tx: TableTransaction, called_at: float | None = None) -> None:
    """Lets a computer finish the turn, if the clock has really run out.

    `called_at` is when its player will be called, if their quiet hours have held that back.
    """
    table, wait = tx.table, tx.table.wait
    if wait is None or table.deadline is None or table.deadline > tx.now or clocks.was_down_for_long(table):
        tx.needs_redraw = False
        return
    occupant = table.occupants[wait.seat]
    was = occupant.presence
    assert isinstance(was, Playing)
    excused_until = was.excused_until
    if called_at and not was.misses:
        excused_until = called_at + MISSES_UNTIL_AWAY * (clock_of(table) or 0)
    clocks.discard(table, wait.seat)
    clocks.end_standstill(table, tx.now, but=wait.seat)
    if was.misses + 1 < MISSES_UNTIL_AWAY:
        await tx.note("timed-out", wait.seat)
        occupant.presence = Playing(was.misses + 1, excused_until, wait.turn, handover=was.handover)
    elif excused_until > tx.now:
        await _leave_to_computer(tx, wait.seat, "excused", Excused(excused_until))
    else:
        await _leave_to_computer(tx, wait.seat, "absent", Absent(table.last_entry + 1))


def excuses_end(table: Table) -> list[float]:
    """When each excused person will have been called for long enough to forfeit their seat."""
    states = [occupant.presence for occupant in table.people if table.status == "running"]
    return [state.until for state in states if isinstance(state, Excused) and state.until]


async def end_excuses(tx: TableTransaction) -> None:
    for seat, occupant in enumerate(tx.table.occupants):
        if isinstance(was := occupant.presence, Excused) and was.until and was.until <= tx.now:
            await _leave_to_computer(tx, seat, "absent", Absent(tx.table.last_entry + 1))


async def _leave_to_computer(
    tx: TableTransaction, seat: Seat, note: str, state: Excused | Absent | Departed
) -> None:
    table, occupant = tx.table, tx.table.occupants[seat]
    await tx.note(note, seat)
    state.handover, occupant.presence = occupant.handover, state
    if all(other.absent for other in table.people):
        # Computers would otherwise play the game to its end with nobody watching.
        await pauses.halt(tx, "everyone-absent")
    elif isinstance(state, Departed):
        tx.tell("unattended", [other.person for other in table.people if not other.absent])
    else:
        pauses.tell_of_absence(tx, occupant)


async def come_back(tx: TableTransaction, person: Person) -> None:
    require_under_way(tx.table)
    seat, occupant = tx.seated(person)
    was_away = occupant.away
    tx.welcome_back(seat)
    if was_away:
        occupant.orders.pop(AWAY.key, None)
        await tx.note("back", seat)
        waits.renew(tx, seat)


def is_news(table: Table, found: Mapping[int, Reach]) -> bool:
    """Whether `notice` would change the table."""
    return table.live and any(_change(table, occupant, found) for occupant in table.people)


def _change(table: Table, occupant: Occupant, found: Mapping[int, Reach]) -> Reach | None:
    reach = found.get(occupant.person or 0)
    if reach == "gone":
        return None if occupant.departed else reach
    if reach and occupant.departed:
        return "reachable"
    is_owed_a_call = table.status == "running" and not (
        occupant.away and not isinstance(occupant.presence, Excused)
    )
    if reach == "hidden" and is_owed_a_call and occupant.presence != Excused(handover=occupant.handover):
        return reach
    return None


async def notice(tx: TableTransaction, found: Mapping[int, Reach]) -> None:
    """Acts on what Discord says of the people: who has left the server, and who cannot see the game."""
    table = tx.table
    # Departures come first, so that a game whose people have all left is not paused for another reason.
    for user_id in sorted(found, key=lambda user_id: found[user_id] != "gone"):
        if (seat := table.seat_of(user_id)) is None or not table.live:
            continue
        occupant = table.occupants[seat]
        match _change(table, occupant, found):
            case "gone" if not table.begun:
                await seating.vacate(tx, seat)
            case "gone":
                last = all(other.departed for other in table.people if other is not occupant)
                state = Departed(occupant.left or table.last_entry + 1)
                await _leave_to_computer(tx, seat, "all-departed" if last else "departed", state)
            case "reachable":
                occupant.presence = Absent(occupant.left, handover=occupant.handover)
            case "hidden" if table.punctual or occupant.absent:
                await _leave_to_computer(tx, seat, "cannot-see", Excused())
            case "hidden":
                clocks.discard(table, seat)
                clocks.wait_for(occupant)
                await pauses.halt(tx, "out-of-sight", seat)
                tx.tell("out-of-sight", table.user_ids)


async def after_outage(tx: TableTransaction) -> None:
    """Calls a live game's player again. Saving the table makes their clock wait for them."""
    await tx.note("outage")
    waits.renew(tx)


async def set_interrupted(tx: TableTransaction, interrupted: bool) -> None:
    """Stops the clock while its player cannot see the board, or lets it run on."""
    tx.table.interrupted, tx.needs_redraw = interrupted, False


async def lose_channel(tx: TableTransaction) -> None:
    if tx.table.status == "lobby":
        await ending.abandon(tx)
    # A log that cannot be read only goes without the note.
    with suppress(CorruptTable):
        await pauses.halt(tx, "lost-channel")
    tx.table.channel_id = None
