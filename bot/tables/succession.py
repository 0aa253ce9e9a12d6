"""Passing a seat on during play: to a computer, or by way of an offer to another person."""

from bot.store.records import Sitter, Table
from bot.tables import ending, journal, lobby, waits
from bot.tables.hall import Change, Person
from bot.tables.play import require_under_way
from engine.game import Skill
from engine.moves import Refused, Seat


def may_replace(table: Table, person: Person, seat: Seat) -> bool:
    sitter = table.sitters[seat]
    unattended = sitter.person is None or sitter.departed or sitter.misses > 0
    left_it_to_a_computer = sitter.person is None and person.id in sitter.held_by
    at_the_table = table.seat_of(person.id) is not None
    return (
        person.manager or sitter.person == person.id or left_it_to_a_computer or (at_the_table and unattended)
    )


def _require_right_to_replace(change: Change, person: Person, seat: Seat) -> Sitter:
    table = change.table
    require_under_way(table)
    if seat not in range(len(table.sitters)) or table.sitters[seat].resigned:
        raise Refused("no-such-seat")
    if not may_replace(table, person, seat):
        raise Refused("may-not-replace", seat=seat)
    return table.sitters[seat]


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
    # One offer a person, so that it is clear which seat they take or decline.
    for other in change.table.sitters:
        if other.offered_to == to.id:
            other.offered_to = None
    sitter.offered_to = to.id
    if to.id == person.id:
        await take_seat(change, person)
    else:
        await change.note("seat-offered", seat)


async def withdraw_offer(change: Change, person: Person, seat: Seat) -> None:
    """Whoever could make the offer can take it back."""
    sitter = _require_right_to_replace(change, person, seat)
    if sitter.offered_to is None:
        raise Refused("seat-not-on-offer")
    sitter.offered_to = None
    await change.note("seat-withdrawn", seat)


def _offered(table: Table, person: Person) -> Seat:
    require_under_way(table)
    for seat, sitter in enumerate(table.sitters):
        if sitter.offered_to == person.id:
            return seat
    raise Refused("no-seat-offered")


async def decline_seat(change: Change, person: Person) -> None:
    seat = _offered(change.table, person)
    change.table.sitters[seat].offered_to = None
    await change.note("seat-declined", seat)


async def take_seat(change: Change, person: Person) -> None:
    table = change.table
    seat = _offered(table, person)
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
    lobby.find_host(table)
    await change.note("replaced", seat)
    waits.restart_if_on(change, seat)
