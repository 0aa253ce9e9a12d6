"""A running table whose people come and go: pauses, absences, standing orders and resignations."""

from contextlib import suppress

from bot.store.errors import CorruptTable
from bot.tables import ending, lobby, waits
from bot.tables.common_settings import AWAY
from bot.tables.occupants import STAND_IN, pass_on_host
from bot.tables.permissions import Person, require_live, require_running, require_under_way
from bot.tables.transaction import TableTransaction
from engine.moves import Refused, Seat
from engine.setup import Choices


async def pause(tx: TableTransaction, person: Person) -> None:
    require_running(tx.table)
    await halt(tx, "paused", tx.seated(person)[0])


async def halt(tx: TableTransaction, note: str, seat: Seat | None = None) -> None:
    if tx.table.status == "running":
        tx.table.status = "paused"
        await tx.note(note, seat)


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
    seat, occupant = tx.seated(person)
    if table.status == "running" and table.channel_id == channel_id:
        if not occupant.away:
            raise Refused("not-paused")
        await come_back(tx, person)
        return
    if table.channel_id != channel_id and await tx.repos.tables.live_in(channel_id):
        raise Refused("channel-taken")
    was_paused = table.status == "paused"
    table.status, table.channel_id = "running", channel_id
    waits.welcome_back(tx, seat)
    await tx.note("resumed", seat)
    if was_paused:
        waits.restart(tx)
    tx.repost()


async def come_back(tx: TableTransaction, person: Person) -> None:
    require_under_way(tx.table)
    seat, occupant = tx.seated(person)
    if not occupant.away:
        raise Refused("not-away")
    waits.welcome_back(tx, seat)
    occupant.orders.pop(AWAY.key, None)
    await tx.note("back", seat)
    waits.restart_if_on(tx, seat)


async def give_orders(tx: TableTransaction, person: Person, given: Choices) -> None:
    """Sets standing orders. The person also brings them to their next table, except for being away."""
    table = tx.table
    require_live(table)
    seat, occupant = tx.seated(person)
    known = {order.key: order for order in (*(await tx.game()).orders, AWAY)}
    was_away = occupant.away
    for key, text in given.items():
        if key not in known:
            raise Refused("not-a-setting", setting=key)
        occupant.orders[key] = known[key].read(text)
    occupant.orders = {key: value for key, value in occupant.orders.items() if value != known[key].default}
    waits.welcome_back(tx, seat)
    preferences = await tx.repos.preferences.get(person.id)
    preferences.orders[table.game] = {key: value for key, value in occupant.orders.items() if key != AWAY.key}
    await tx.repos.preferences.save(person.id, preferences)
    tx.needs_redraw = table.begun and occupant.away != was_away
    if tx.needs_redraw:
        await tx.note("back" if was_away else "away", seat)
        if was_away:
            waits.restart_if_on(tx, seat)


async def resign(tx: TableTransaction, person: Person) -> None:
    """Gives up the game. A computer plays the seat on, so that the others can finish."""
    table = tx.table
    require_under_way(table)
    seat, occupant = tx.seated(person)
    await tx.note("resigned", seat)
    occupant.skill, occupant.resigned, occupant.offered_to = STAND_IN, table.last_entry, None
    for hook in tx.hooks:
        await hook.seat_left(tx, seat)
    pass_on_host(table)
    if not table.people or sum(not other.resigned for other in table.occupants) <= 1:
        await ending.finish_by_resignation(tx)


async def mark_hand_seen(tx: TableTransaction, seat: Seat, entry: int) -> None:
    tx.table.occupants[seat].hand_seen, tx.needs_redraw = entry, False


async def mark_departed(tx: TableTransaction, user_id: int) -> None:
    seat = tx.table.seat_of(user_id)
    if seat is not None and tx.table.live and not tx.table.occupants[seat].departed:
        tx.table.occupants[seat].departed = True
        if tx.table.begun:
            await tx.note("departed", seat)
        else:
            await lobby.vacate(tx, seat)
