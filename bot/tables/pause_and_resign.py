"""A running table whose people come and go: pauses, absences and resignations."""

from contextlib import suppress

from bot.store.errors import CorruptTable
from bot.store.records import Occupant, Table
from bot.tables import ending, final_places, lobby, waits
from bot.tables.common_settings import AWAY
from bot.tables.new_occupants import STAND_IN, pass_on_host
from bot.tables.permissions import Person, require_running, require_under_way
from bot.tables.transaction import TableTransaction
from engine.game import AnyGame
from engine.moves import Refused, Seat


async def pause(tx: TableTransaction, person: Person) -> None:
    require_running(tx.table)
    seat = _seat_or_manager(tx, person)
    await halt(tx, "paused", seat, about=person if seat is None else None)


def _seat_or_manager(tx: TableTransaction, person: Person) -> Seat | None:
    """The person's seat, or None for somebody without one who has Manage Server. Refuses anybody else."""
    return None if person.manager and tx.table.seat_of(person.id) is None else tx.seated(person)[0]


async def halt(
    tx: TableTransaction, note: str, seat: Seat | None = None, about: Person | None = None
) -> None:
    """Pauses a running game, and tells its people."""
    if tx.table.status == "running":
        tx.set_status("paused")
        tx.tell("paused", tx.table.user_ids)
        await tx.note(note, seat, about=about)


async def lose_channel(tx: TableTransaction) -> None:
    if tx.table.status == "lobby":
        await ending.abandon(tx)
    # A log that cannot be read only goes without the note.
    with suppress(CorruptTable):
        await halt(tx, "lost-channel")
    tx.table.channel_id = None


async def resume(tx: TableTransaction, person: Person, channel_id: int) -> None:
    """Goes on with the game in this channel, wherever it was before."""
    table = tx.table
    require_under_way(table)
    seat = _seat_or_manager(tx, person)
    if table.status == "running" and table.channel_id == channel_id:
        if seat is None or not table.occupants[seat].away:
            raise Refused("not-paused")
        await come_back(tx, person)
        return
    if table.channel_id != channel_id and await tx.repos.tables.live_in(channel_id):
        raise Refused("channel-taken")
    if seat is not None:
        waits.welcome_back(tx, seat)
    elif all(occupant.absent for occupant in table.people):
        raise Refused("everyone-absent")
    tx.set_status("running")
    table.channel_id = channel_id
    await tx.note("resumed", seat, about=person if seat is None else None)
    waits.renew(tx)
    for occupant in table.people:
        if occupant.absent:
            tell_of_absence(tx, occupant)
    tx.repost()


def tell_of_absence(tx: TableTransaction, occupant: Occupant) -> None:
    """Tells a person that the computer keeps their seat, and whether staying away will rank them last."""
    tx.tell("excused" if occupant.excused else "absent", [occupant.person])


async def come_back(tx: TableTransaction, person: Person) -> None:
    require_under_way(tx.table)
    seat, occupant = tx.seated(person)
    if not occupant.away:
        raise Refused("not-away")
    waits.welcome_back(tx, seat)
    occupant.orders.pop(AWAY.key, None)
    await tx.note("back", seat)
    waits.renew(tx, seat)


def keeps_journals(table: Table, rules: type[AnyGame]) -> bool:
    return table.campaign_id is not None and rules.campaign == "journal"


def resigning_ends_it(table: Table, seat: Seat, rules: type[AnyGame]) -> bool:
    """Whether no person, or only one seat, would be left. At a journal's table the last one may play on."""
    others = [
        occupant for other, occupant in enumerate(table.occupants) if other != seat and not occupant.resigned
    ]
    return all(other.person is None for other in others) or (
        len(others) == 1 and not keeps_journals(table, rules)
    )


async def resign(tx: TableTransaction, person: Person) -> None:
    """Gives up the game. A computer plays the seat on, so that the others can finish."""
    table = tx.table
    require_under_way(table)
    seat, occupant = tx.seated(person)
    ends = resigning_ends_it(table, seat, tx.rules)
    await tx.note("resigned", seat)
    occupant.skill, occupant.resigned, occupant.offered_to = STAND_IN, table.last_entry, None
    table.news = [news for news in table.news if news.user_id != person.id]
    for hook in tx.hooks:
        await hook.seat_left(tx, seat)
    pass_on_host(tx)
    table.undoable = [] if table.undo_seat == seat else table.undoable
    if ends:
        await ending.finish_by_resignation(tx)
    else:
        await after_leaving(tx)


async def after_leaving(tx: TableTransaction) -> None:
    """Looks after those who stay when a person has given up a seat."""
    if all(other.absent for other in tx.table.people):
        await halt(tx, "everyone-absent")
    elif ending.has_one_seat_left(tx.table):
        tx.tell("alone", [o.person for o in tx.table.people if not final_places.given_up_at(o)])


async def mark_hand_seen(tx: TableTransaction, seat: Seat, entry: int) -> None:
    tx.table.occupants[seat].hand_seen, tx.needs_redraw = entry, False


async def set_departed(tx: TableTransaction, user_id: int, departed: bool) -> None:
    """Records that a person has left the server, or is on it again. In a lobby they lose their seat."""
    table, seat = tx.table, tx.table.seat_of(user_id)
    if seat is None or not table.live or (occupant := table.occupants[seat]).departed == departed:
        return
    occupant.departed = departed
    if not table.begun:
        await lobby.vacate(tx, seat)
    elif departed:
        await tx.note("departed" if any(not o.departed for o in table.people) else "all-departed", seat)
        occupant.left = (occupant.left if occupant.absent else 0) or table.last_entry
