"""Passing a seat on during play: to a computer, or by way of an offer to another person."""

from bot.store.records import Occupant, Table
from bot.tables import waits
from bot.tables.occupants import computer_for, occupant_for, pass_on_host
from bot.tables.permissions import Person, require_under_way
from bot.tables.transaction import TableTransaction
from engine.game import Skill
from engine.moves import Refused, Seat


def may_replace(table: Table, person: Person, seat: Seat) -> bool:
    occupant = table.occupants[seat]
    unattended = occupant.person is None or occupant.departed or occupant.misses > 0
    left_it_to_a_computer = occupant.person is None and person.id in occupant.held_by
    seated = table.seat_of(person.id) is not None
    return person.manager or occupant.person == person.id or left_it_to_a_computer or (seated and unattended)


def _require_right_to_replace(tx: TableTransaction, person: Person, seat: Seat) -> Occupant:
    table = tx.table
    require_under_way(table)
    if seat not in range(len(table.occupants)) or table.occupants[seat].resigned:
        raise Refused("no-such-seat")
    if not may_replace(table, person, seat):
        raise Refused("may-not-replace", seat=seat)
    return table.occupants[seat]


def _require_stranger(table: Table, seat: Seat, user_id: int) -> None:
    """Refuses a person who has held another seat in this game, and so knows its secrets."""
    if table.occupants[seat].person == user_id:
        raise Refused("seat-is-theirs")
    if any(user_id in (s.user_id, *s.held_by) for other, s in enumerate(table.occupants) if other != seat):
        raise Refused("held-another-seat")


async def offer_seat(tx: TableTransaction, person: Person, seat: Seat, to: Person) -> None:
    """Offers the seat to a person, who has to accept it. Offering it to oneself takes it at once."""
    occupant = _require_right_to_replace(tx, person, seat)
    _require_stranger(tx.table, seat, to.id)
    # One offer a person, so that it is clear which seat they take or decline.
    for other in tx.table.occupants:
        if other.offered_to == to.id:
            other.offered_to = None
    occupant.offered_to = to.id
    if to.id == person.id:
        await take_seat(tx, person)
    else:
        await tx.note("seat-offered", seat)


async def withdraw_offer(tx: TableTransaction, person: Person, seat: Seat) -> None:
    """Takes back the offer of a seat, which anybody may who could have made it."""
    occupant = _require_right_to_replace(tx, person, seat)
    if occupant.offered_to is None:
        raise Refused("seat-not-on-offer")
    occupant.offered_to = None
    await tx.note("seat-withdrawn", seat)


def _offered(table: Table, person: Person) -> Seat:
    require_under_way(table)
    for seat, occupant in enumerate(table.occupants):
        if occupant.offered_to == person.id:
            return seat
    raise Refused("no-seat-offered")


async def decline_seat(tx: TableTransaction, person: Person) -> None:
    seat = _offered(tx.table, person)
    tx.table.occupants[seat].offered_to = None
    await tx.note("seat-declined", seat)


async def take_seat(tx: TableTransaction, person: Person) -> None:
    table = tx.table
    seat = _offered(table, person)
    _require_stranger(table, seat, person.id)
    await hand_over(tx, seat, await occupant_for(tx, person))


async def seat_computer(tx: TableTransaction, person: Person, seat: Seat, skill: Skill) -> None:
    occupant = _require_right_to_replace(tx, person, seat)
    if tx.table.people == [occupant]:
        raise Refused("last-person")
    await hand_over(tx, seat, computer_for(tx.table, skill))


async def hand_over(tx: TableTransaction, seat: Seat, successor: Occupant) -> None:
    """Puts the successor in the seat, without asking whether anybody may."""
    table = tx.table
    leaving = table.occupants[seat]
    for hook in tx.hooks:
        await hook.seat_left(tx, seat)
    successor.picks = leaving.picks
    successor.held_by = [user for user in (*leaving.held_by, leaving.user_id) if user]
    table.occupants[seat] = successor
    if table.undo_seat == seat:
        table.undoable = []
    pass_on_host(table)
    await tx.note("replaced", seat)
    waits.restart_if_on(tx, seat)
    for hook in tx.hooks if successor.person else ():
        await hook.seat_taken(tx, seat)
