"""Giving up a seat during play: by resigning, to a computer, or by way of an offer to another person."""

from typing import Literal

from bot.core import clocks
from bot.core.identity import Person
from bot.core.transaction import TableTransaction
from bot.store.presence import Handover, Holding, Leaving, Replaced, Resigned
from bot.store.table_data import Occupant, Table
from bot.tables import final_places
from bot.tables.final_places import has_one_seat_left
from bot.tables.lobby import seating
from bot.tables.occupants import STAND_IN, computer_for, occupant_for, pass_on_host
from bot.tables.permissions import is_unattended, open_offer, require_under_way
from bot.tables.play import waits
from bot.tables.play.ending import finish_by_resignation
from bot.tables.seats import pauses
from engine.game import Skill
from engine.moves import Refused, Seat


def may_replace(table: Table, person: Person, seat: Seat, now: float) -> bool:
    """Whether the person may pass the seat on, or claim it for when it is unattended."""
    occupant = table.occupants[seat]
    left_it_to_a_computer = occupant.person is None and person.id in (
        o.user_id for o in occupant.predecessors
    )
    is_missing = occupant.misses or occupant.absent or is_unattended(table, seat, now)
    stepping_in = person.id in table.user_ids and bool(is_missing)
    return person.manager or occupant.person == person.id or left_it_to_a_computer or stepping_in


def has_to_wait(table: Table, person: Person, seat: Seat, now: float) -> bool:
    """Whether the person's wish for the seat takes effect only once its holder has forfeited it."""
    return not (
        person.manager or table.occupants[seat].person == person.id or is_unattended(table, seat, now)
    )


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
    table, person = tx.table, successor if isinstance(successor, Person) else None
    if seat in range(len(table.occupants)) and table.occupants[seat].since != since:
        raise Refused("seat-changed")
    occupant = require_replaceable(table, by, seat, tx.now, person.id if person else None)
    assert isinstance(occupant.presence, Holding)
    # One offer a person, so that it is clear which seat they take or decline.
    for other, holder in enumerate(table.occupants):
        if other == seat or (person and holder.offered_to == person.id):
            tx.drop_handover(other)
    occupant.presence.handover = handover = Handover(
        successor.id if isinstance(successor, Person) else successor, by.id, "claimed"
    )
    if occupant.person == by.id:
        handover.kind = "passed"
    elif by.manager and not is_unattended(table, seat, tx.now):
        handover.kind = "ordered"
    if has_to_wait(table, by, seat, tx.now):
        await tx.note("seat-claimed", seat)
    elif person is None:
        await seat_computers(tx)
    elif person.id == by.id:
        await take_seat(tx, by)
    else:
        await tx.note("seat-offered", seat, about=person)


async def withdraw_offer(tx: TableTransaction, person: Person, seat: Seat) -> None:
    """Takes back a seat's handover, which anybody may who could have asked for it."""
    if seat not in range(len(tx.table.occupants)) or tx.table.occupants[seat].handover is None:
        raise Refused("seat-not-on-offer")
    require_under_way(tx.table)
    if not may_replace(tx.table, person, seat, tx.now):
        raise Refused("may-not-replace", seat=seat)
    tx.drop_handover(seat)
    await tx.note("seat-withdrawn", seat)


def _offered(tx: TableTransaction, person: Person) -> Seat:
    require_under_way(tx.table)
    for seat in range(len(tx.table.occupants)):
        if open_offer(tx.table, seat, tx.now) == person.id:
            return seat
    raise Refused("no-seat-offered")


async def decline_seat(tx: TableTransaction, person: Person) -> None:
    tx.drop_handover(seat := _offered(tx, person))
    await tx.note("seat-declined", seat)


async def take_seat(tx: TableTransaction, person: Person) -> None:
    require_stranger(tx.table, seat := _offered(tx, person), person.id)
    await seating.require_welcome(tx, person)
    await hand_over(tx, seat, await occupant_for(tx, person))
    tx.mark_present(person)


def due_for_computers(table: Table, now: float) -> dict[Seat, Skill]:
    """The seats that are on their way to a computer, and may pass now."""
    return {
        seat: handover.to
        for seat, occupant in enumerate(table.occupants)
        if (handover := occupant.handover) and not isinstance(handover.to, int)
        if handover.kind != "claimed" or is_unattended(table, seat, now)
    }


async def seat_computers(tx: TableTransaction) -> None:
    for seat, skill in due_for_computers(tx.table, tx.now).items():
        if tx.table.people == [tx.table.occupants[seat]]:
            tx.drop_handover(seat)
        else:
            await hand_over(tx, seat, computer_for(tx.table, skill))


async def hand_over(
    tx: TableTransaction, seat: Seat, successor: Occupant, why: Leaving | None = None
) -> None:
    """Puts the successor in the seat, without asking whether anybody may, and keeps the seat's history."""
    table, leaving = tx.table, tx.table.occupants[seat]
    for hook in tx.hooks:
        await hook.seat_left(tx, seat)
    why = why or _why(leaving)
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
        await after_leaving(tx)
    for hook in tx.hooks if successor.person else ():
        await hook.seat_taken(tx, seat)


def _why(leaving: Occupant) -> Leaving:
    if leaving.handover and leaving.handover.kind == "passed":
        return "passed"
    return "left-server" if leaving.departed else "timed-out" if leaving.left else "replaced"


def _former(leaving: Occupant, entry: int, why: Leaving) -> Occupant:
    """What a seat's history keeps of an occupant."""
    former = Occupant(leaving.name, leaving.username, leaving.user_id, leaving.skill, Replaced(entry, why))
    former.since, former.moved, former.guest = leaving.since, leaving.moved, leaving.guest
    return former


Resigning = Literal["leave", "end", "win"]
"""What a resignation does: leave the seat to a computer, end the game, or win it as the last one in it."""


def effect_of_resigning(table: Table, person: Person) -> Resigning:
    """What `resign` would do. Where a game carries over, the last person may play on after the others."""
    require_under_way(table)
    if (seat := table.seat_of(person.id)) is None:
        raise Refused("not-seated")
    if has_one_seat_left(table) and not final_places.given_up_at(table.occupants[seat]):
        return "win"
    others = [o for other, o in enumerate(table.occupants) if other != seat and not o.resigned]
    alone = len(others) == 1 and not table.carries_over
    return "end" if alone or all(other.person is None for other in others) else "leave"


async def resign(tx: TableTransaction, person: Person, promised: Resigning | None = None) -> Resigning:
    """Gives up the game, and returns the effect. If that is not the promised one, it does nothing."""
    table, effect = tx.table, effect_of_resigning(tx.table, person)
    seat, occupant = tx.seated(person)
    if promised not in (None, effect):
        tx.needs_redraw = False
        return effect
    if effect != "win":
        await tx.note("resigned", seat)
        tx.drop_handover(seat)
        occupant.skill, occupant.presence, occupant.wishes = STAND_IN, Resigned(table.last_entry), {}
        table.news = [news for news in table.news if news.user_id != person.id]
        for hook in tx.hooks:
            await hook.seat_left(tx, seat)
        pass_on_host(tx)
        table.undoable = [] if table.undo_seat == seat else table.undoable
    await (after_leaving if effect == "leave" else finish_by_resignation)(tx)
    return effect


async def after_leaving(tx: TableTransaction) -> None:
    """Looks after those who stay when a person has given up a seat."""
    if all(other.absent for other in tx.table.people):
        await pauses.halt(tx, "everyone-absent")
    elif has_one_seat_left(tx.table):
        tx.tell("alone", [o.person for o in tx.table.people if not final_places.given_up_at(o)])
