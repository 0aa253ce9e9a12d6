"""Passing a seat on during play: to a computer, or by way of an offer to another person."""

from bot.store.records import Leaving, Occupant, Table
from bot.tables import clocks, pause_and_resign, waits
from bot.tables.new_occupants import computer_for, occupant_for, pass_on_host
from bot.tables.permissions import Person, is_unattended, require_under_way
from bot.tables.transaction import TableTransaction
from engine.game import Skill
from engine.moves import Refused, Seat


def may_replace(table: Table, person: Person, seat: Seat, now: float) -> bool:
    occupant = table.occupants[seat]
    left_it_to_a_computer = occupant.person is None and person.id in (
        o.user_id for o in occupant.predecessors
    )
    stepping_in = person.id in table.user_ids and is_unattended(table, seat, now)
    return person.manager or occupant.person == person.id or left_it_to_a_computer or stepping_in


def require_replaceable(table: Table, by: Person, seat: Seat, now: float, to: int | None) -> Occupant:
    """The seat's occupant, if this person may pass the seat to that user, or with None to a computer."""
    require_under_way(table)
    if seat not in range(len(table.occupants)) or table.occupants[seat].resigned:
        raise Refused("no-such-seat")
    if not may_replace(table, by, seat, now):
        raise Refused("may-not-replace", seat=seat)
    if to is not None:
        require_stranger(table, seat, to)
    elif table.people == [table.occupants[seat]]:
        raise Refused("last-person")
    return table.occupants[seat]


def require_stranger(table: Table, seat: Seat, user_id: int) -> None:
    """Refuses a person who has held another seat in this game, and so knows its secrets."""
    if table.occupants[seat].person == user_id:
        raise Refused("seat-is-theirs")
    others = [
        earlier for other, last in enumerate(table.occupants) if other != seat for earlier in last.history
    ]
    if any(occupant.user_id == user_id for occupant in others):
        raise Refused("held-another-seat")


async def replace(
    tx: TableTransaction, by: Person, seat: Seat, since: int, successor: Person | Skill
) -> None:
    """Offers a seat to a person or gives it to a computer, unless it has changed hands since that entry."""
    if seat in range(len(tx.table.occupants)) and tx.table.occupants[seat].since != since:
        raise Refused("seat-changed")
    if isinstance(successor, Person):
        await offer_seat(tx, by, seat, successor)
    else:
        await seat_computer(tx, by, seat, successor)


async def offer_seat(tx: TableTransaction, person: Person, seat: Seat, to: Person) -> None:
    """Offers the seat to a person, who has to accept it. Offering it to oneself takes it at once."""
    occupant = require_replaceable(tx.table, person, seat, tx.now, to.id)
    # One offer a person, so that it is clear which seat they take or decline.
    for other in tx.table.occupants:
        if other.offered_to == to.id:
            other.offered_to = None
    occupant.offered_to, occupant.passing = to.id, occupant.person == person.id
    occupant.offer_lapses = is_unattended(tx.table, seat, tx.now)
    if to.id == person.id:
        await take_seat(tx, person)
    else:
        await tx.note("seat-offered", seat, about=to)


async def withdraw_offer(tx: TableTransaction, person: Person, seat: Seat) -> None:
    """Takes back the offer of a seat, which anybody may who could have made it."""
    if seat not in range(len(tx.table.occupants)) or (to := tx.table.occupants[seat].offered_to) is None:
        raise Refused("seat-not-on-offer")
    require_replaceable(tx.table, person, seat, tx.now, to).offered_to = None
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
    await tx.note("seat-declined", seat, about=person)


async def take_seat(tx: TableTransaction, person: Person) -> None:
    table = tx.table
    seat = _offered(table, person)
    require_stranger(table, seat, person.id)
    await hand_over(
        tx, seat, await occupant_for(tx, person), "passed" if table.occupants[seat].passing else None
    )


async def seat_computer(tx: TableTransaction, person: Person, seat: Seat, skill: Skill) -> None:
    own = require_replaceable(tx.table, person, seat, tx.now, None).person == person.id
    await hand_over(tx, seat, computer_for(tx.table, skill), "passed" if own else None)


async def hand_over(
    tx: TableTransaction, seat: Seat, successor: Occupant, why: Leaving | None = None
) -> None:
    """Puts the successor in the seat, without asking whether anybody may, and keeps the seat's history."""
    table, leaving = tx.table, tx.table.occupants[seat]
    for hook in tx.hooks:
        await hook.seat_left(tx, seat)
    why = why or ("left-server" if leaving.departed else "timed-out" if leaving.misses else "replaced")
    successor.picks, successor.since = leaving.picks, table.last_entry + 1
    successor.predecessors = [*leaving.predecessors, _former(leaving, successor.since, why)]
    table.occupants[seat] = successor
    if table.undo_seat == seat:
        table.undoable = []
    if table.wait and table.wait.seat == seat:
        table.wait.stop = None
    clocks.discard(table, seat)
    pass_on_host(tx)
    await tx.note("replaced", seat)
    waits.renew(tx, seat)
    table.news = [
        n for n in table.news if n.user_id not in (leaving.person, successor.person) and n.reason != "alone"
    ]
    tx.tell("replaced", [leaving.person] if why in ("timed-out", "replaced") else [])
    if successor.person is None:
        await pause_and_resign.after_leaving(tx)
    for hook in tx.hooks if successor.person else ():
        await hook.seat_taken(tx, seat)


def _former(leaving: Occupant, entry: int, why: Leaving) -> Occupant:
    """What a seat's history keeps of an occupant."""
    former = Occupant(leaving.name, leaving.username, leaving.user_id, leaving.skill, guest=leaving.guest)
    former.since, former.moved, former.left, former.left_because = leaving.since, leaving.moved, entry, why
    return former
