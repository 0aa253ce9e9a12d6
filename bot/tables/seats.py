"""Keeping a running table going when its people cannot: pauses, new occupants, resignations and orders."""

from bot.store.records import Sitter, Table
from bot.tables import ending, journal, lobby, waits
from bot.tables.customs import AWAY, STAND_IN, is_away
from bot.tables.hall import Change, Person
from bot.tables.play import require_running
from engine.game import Skill
from engine.moves import Refused, Seat
from engine.setup import Choices


def require_under_way(table: Table) -> None:
    if table.status != "paused":
        require_running(table)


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
    _restart_if_waited_on(change, seat)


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
            _restart_if_waited_on(change, seat)


async def resign(change: Change, person: Person) -> None:
    """A computer plays the seat on, so that the others' game stays whole."""
    table = change.table
    require_under_way(table)
    seat, sitter = change.seated(person)
    await change.note("resigned", seat)
    sitter.skill, sitter.resigned, sitter.offered_to = STAND_IN, table.last_entry, None
    await ending.keep_result(change, seat, None)
    _find_host(table)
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


def _require_right_to_replace(change: Change, person: Person, seat: Seat) -> Sitter:
    table = change.table
    require_under_way(table)
    if seat not in range(len(table.sitters)) or table.sitters[seat].resigned:
        raise Refused("no-such-seat")
    sitter = table.sitters[seat]
    unattended = sitter.person is None or sitter.departed or sitter.misses > 0
    left_it_to_a_computer = sitter.person is None and person.id in sitter.held_by
    at_the_table = table.seat_of(person.id) is not None
    if not (
        person.manager or sitter.person == person.id or left_it_to_a_computer or (at_the_table and unattended)
    ):
        raise Refused("may-not-replace", seat=seat)
    return sitter


def _require_stranger(table: Table, seat: Seat, user_id: int) -> None:
    """Whoever has held another seat knows its secrets."""
    if table.sitters[seat].person == user_id:
        raise Refused("seat-is-theirs")
    if any(user_id in (s.user_id, *s.held_by) for other, s in enumerate(table.sitters) if other != seat):
        raise Refused("held-another-seat")


async def offer_seat(change: Change, person: Person, seat: Seat, to: Person) -> None:
    """Nobody is seated, and so rated, without having said yes."""
    sitter = _require_right_to_replace(change, person, seat)
    _require_stranger(change.table, seat, to.id)
    sitter.offered_to = to.id
    if to.id == person.id:
        await take_seat(change, person)
    else:
        await change.note("seat-offered", seat)


async def take_seat(change: Change, person: Person) -> None:
    table = change.table
    require_under_way(table)
    seat = next((seat for seat, sitter in enumerate(table.sitters) if sitter.offered_to == person.id), None)
    if seat is None:
        raise Refused("no-seat-offered")
    _require_stranger(table, seat, person.id)
    sitter = await lobby.sitter_for(change.shelves, table.game, person)
    await hand_over(change, seat, sitter)
    game = await change.game()
    await journal.require_unreserved(change.shelves, table, game)
    if journals := await journal.journals_at(change.shelves, table, game):
        sitter.guest = journal.role_of(journals, person.id, game.stage(table.settings) or 0) == "guest"
    await lobby.enlist(change, sitter)


async def seat_computer(change: Change, person: Person, seat: Seat, skill: Skill) -> None:
    sitter = _require_right_to_replace(change, person, seat)
    if change.table.people == [sitter]:
        raise Refused("last-person")
    await hand_over(change, seat, lobby.computer_for(change.table, skill))


async def hand_over(change: Change, seat: Seat, successor: Sitter) -> None:
    table = change.table
    leaving = table.sitters[seat]
    await ending.keep_result(change, seat, None)
    successor.picks = leaving.picks
    successor.held_by = [user for user in (*leaving.held_by, leaving.user_id) if user]
    table.sitters[seat] = successor
    if table.undo_seat == seat:
        table.undoable = []
    _find_host(table)
    await change.note("replaced", seat)
    _restart_if_waited_on(change, seat)


def _find_host(table: Table) -> None:
    if table.host is None or table.seat_of(table.host) is None:
        table.host = table.people[0].user_id if table.people else None


def _restart_if_waited_on(change: Change, seat: Seat) -> None:
    if change.table.wait and change.table.wait.seat == seat:
        waits.restart(change)
