"""Pausing a game, and going on with it here or in another channel.

A pause that the others leave standing for a long break has their consent. Any other is paid for out of its
caller's time for pauses, and once that is used up a pause needs everybody's wish.
"""

from bot.core import clocks
from bot.core.common_settings import AWAY, clock_of
from bot.core.identity import Person
from bot.core.time import DAY, MINUTE, after_quiet_hours
from bot.core.transaction import TableTransaction
from bot.store.presence import Excused
from bot.store.table_data import MISSES_UNTIL_AWAY, Occupant, Pause, Table
from bot.tables.permissions import require_running, require_under_way
from bot.tables.play import waits, wishes
from engine.moves import Refused, Seat


async def pause(tx: TableTransaction, person: Person) -> None:
    table = tx.table
    require_running(table)
    seat = _seat_or_manager(tx, person)
    alone = table.punctual or len(wishes.voters(table)) > 1
    used_up = seat is not None and clocks.pause_left(table, table.occupants[seat]) < MINUTE
    if used_up and person.manager:
        alone = False
    elif (
        seat is not None
        and alone
        and (used_up or (not table.punctual and "pause" in wishes.open_wishes(table)))
    ):
        if table.punctual:
            raise Refused("pauses-used-up")
        if not await wishes.make(tx, seat, "pause", "yes"):
            return
        alone = False
    await halt(tx, "paused", seat, by=person)
    table.pause = Pause(tx.now, seat if alone else None)


def _seat_or_manager(tx: TableTransaction, person: Person) -> Seat | None:
    """The person's seat, or None for somebody without one who has Manage Server. Refuses anybody else."""
    return None if person.manager and tx.table.seat_of(person.id) is None else tx.seated(person)[0]


async def halt(tx: TableTransaction, note: str, seat: Seat | None = None, by: Person | None = None) -> None:
    """Pauses a running game, and tells its people."""
    if tx.table.status == "running":
        tx.set_status("paused")
        tx.table.pause = Pause(tx.now)
        tx.tell("paused", [o.person for o in tx.table.people if not o.departed], by)
        await tx.note(note, seat, about=by if seat is None else None)


def pause_ends(table: Table) -> float | None:
    """When a punctual table's pause ends by itself."""
    if not (table.punctual and table.pause):
        return None
    by = table.pause.by
    return table.pause.since + (
        clocks.long_break(table) if by is None else clocks.pause_left(table, table.occupants[by])
    )


async def resume(tx: TableTransaction, person: Person, channel_id: int) -> None:
    """Goes on with the game in this channel, wherever it was before. Call `require_in_sight` first."""
    table = tx.table
    require_under_way(table)
    seat, moves = _seat_or_manager(tx, person), table.channel_id != channel_id
    if table.status == "running" and not moves:
        if seat is None or not table.occupants[seat].away:
            raise Refused("not-paused")
        table.occupants[seat].orders.pop(AWAY.key, None)
    if moves and await tx.repos.tables.live_in(channel_id):
        raise Refused("channel-taken")
    if seat is not None:
        tx.welcome_back(seat)
    elif all(occupant.absent for occupant in table.people):
        raise Refused("everyone-absent")
    note = "moved" if moves else "resumed" if table.pause else "back"
    await go_on(tx, channel_id, note, seat, person)


async def go_on(
    tx: TableTransaction, channel_id: int, note: str, seat: Seat | None = None, by: Person | None = None
) -> None:
    """Ends a pause or moves the game, and tells its people."""
    table, paused, moves = tx.table, tx.table.pause, tx.table.channel_id != channel_id
    tx.set_status("running")
    table.channel_id, table.interrupted = channel_id, table.interrupted and not moves
    if paused:
        _account_for(table, paused, seat, tx.now)
        await _renew_excuses(tx)
    await tx.note(note, seat, about=by if seat is None else None)
    waits.renew(tx, by=by)
    # Whoever has to move is called for that.
    called = table.wait and not table.wait.resting and table.occupants[table.wait.seat]
    others = [o.person for o in table.people if not o.absent and o is not called]
    if moves or (paused and table.wait and not table.wait.resting):
        tx.tell("moved" if moves else "resumed", others, by)
    for occupant in table.people:
        if occupant.absent and not occupant.departed:
            tell_of_absence(tx, occupant, by)
    tx.repost()


def _account_for(table: Table, paused: Pause, resumer: Seat | None, now: float) -> None:
    lasted = now - paused.since
    if not table.punctual and (paused.by is None or lasted >= clocks.long_break(table)):
        table.clocks = [clock for clock in table.clocks if not clock.silence]
        for seat, occupant in enumerate(table.occupants if clock_of(table) else ()):
            if seat != resumer:
                clocks.wait_for(occupant)
    elif paused.by is not None:
        caller = table.occupants[paused.by]
        caller.paused_alone += lasted
        # They may have left the table already, so their clock waits for the rest of their time.
        if resumer != paused.by and (left := clocks.pause_left(table, caller)):
            caller.paused_alone += left
            clocks.wait_for(caller, now + left, own_pause=True)


async def _renew_excuses(tx: TableTransaction) -> None:
    """Gives each excused person their time to answer anew, since the pause has asked nothing of them."""
    for occupant in tx.table.people:
        if isinstance(state := occupant.presence, Excused) and state.until:
            called_at = after_quiet_hours(tx.now, await tx.repos.preferences.get(occupant.person or 0))
            time = MISSES_UNTIL_AWAY * (clock_of(tx.table) or DAY)
            state.until = max(state.until, called_at + time)


def tell_of_absence(tx: TableTransaction, occupant: Occupant, by: Person | None = None) -> None:
    """Tells a person that the computer keeps their seat, and whether staying away will rank them last."""
    tx.tell("excused" if isinstance(occupant.presence, Excused) else "absent", [occupant.person], by)
