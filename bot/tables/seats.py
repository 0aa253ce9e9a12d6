"""A running table whose people come and go: pauses, absences, standing orders and resignations."""

from contextlib import suppress

from bot.store.shelf import Damaged
from bot.tables import ending, lobby, waits
from bot.tables.customs import AWAY, STAND_IN, is_away
from bot.tables.hall import Change, Person
from bot.tables.play import require_running, require_under_way
from engine.moves import Refused, Seat
from engine.setup import Choices


async def pause(change: Change, person: Person) -> None:
    require_running(change.table)
    await halt(change, "paused", change.seated(person)[0])


async def halt(change: Change, note: str, seat: Seat | None = None) -> None:
    if change.table.status == "running":
        change.table.status = "paused"
        await change.note(note, seat)


async def lose_channel(change: Change) -> None:
    if change.table.status == "lobby":
        await ending.abandon(change)
    # A log that cannot be read only goes without the note.
    with suppress(Damaged):
        await halt(change, "lost-channel")
    change.table.channel_id = None


async def resume(change: Change, person: Person, channel_id: int) -> None:
    """Carries on here, wherever the game was before."""
    table = change.table
    require_under_way(table)
    seat, sitter = change.seated(person)
    if table.status == "running" and table.channel_id == channel_id:
        if not is_away(sitter):
            raise Refused("not-paused")
        await come_back(change, person)
        return
    if table.channel_id != channel_id and await change.shelves.games.live_in(channel_id):
        raise Refused("channel-taken")
    was_paused = table.status == "paused"
    table.status, table.channel_id = "running", channel_id
    waits.welcome_back(change, seat)
    await change.note("resumed", seat)
    if was_paused:
        waits.restart(change)
    change.repost()


async def come_back(change: Change, person: Person) -> None:
    require_under_way(change.table)
    seat, sitter = change.seated(person)
    if not is_away(sitter):
        raise Refused("not-away")
    waits.welcome_back(change, seat)
    sitter.orders.pop(AWAY.key, None)
    await change.note("back", seat)
    waits.restart_if_on(change, seat)


async def give_orders(change: Change, person: Person, given: Choices) -> None:
    """They also become the orders that this person brings to their next table, except for being away."""
    table = change.table
    if not table.live:
        raise Refused("game-over")
    seat, sitter = change.seated(person)
    known = {order.key: order for order in (*(await change.game()).orders, AWAY)}
    was_away = is_away(sitter)
    for key, text in given.items():
        if key not in known:
            raise Refused("not-a-setting", setting=key)
        sitter.orders[key] = known[key].read(text)
    sitter.orders = {key: value for key, value in sitter.orders.items() if value != known[key].default}
    waits.welcome_back(change, seat)
    preferences = await change.shelves.people.get(person.id)
    preferences.orders[table.game] = {key: value for key, value in sitter.orders.items() if key != AWAY.key}
    await change.shelves.people.save(person.id, preferences)
    change.shows = table.begun and is_away(sitter) != was_away
    if change.shows:
        await change.note("back" if was_away else "away", seat)
        if was_away:
            waits.restart_if_on(change, seat)


async def resign(change: Change, person: Person) -> None:
    """A computer plays the seat on, so that the others' game stays whole."""
    table = change.table
    require_under_way(table)
    seat, sitter = change.seated(person)
    await change.note("resigned", seat)
    sitter.skill, sitter.resigned, sitter.offered_to = STAND_IN, table.last_entry, None
    await ending.keep_result(change, seat, None)
    lobby.find_host(table)
    if not table.people or sum(not other.resigned for other in table.sitters) <= 1:
        await ending.finish_by_resignation(change)


async def mark_departed(change: Change, user_id: int) -> None:
    seat = change.table.seat_of(user_id)
    if seat is not None and change.table.live and not change.table.sitters[seat].departed:
        change.table.sitters[seat].departed = True
        if change.table.begun:
            await change.note("departed", seat)
        else:
            await lobby.vacate(change, seat)
