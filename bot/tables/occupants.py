"""New occupants for a seat, and the choice of a new host."""

from bot.core.identity import Person
from bot.core.transaction import TableTransaction
from bot.store.table_data import Occupant, Table
from engine.game import Skill

COMPUTER_NAMES = ("Vega", "Rigel", "Altair", "Deneb", "Sirius", "Mira")

STAND_IN: Skill = "normal"
"""The skill of a computer that plays in a person's place."""


async def occupant_for(tx: TableTransaction, person: Person) -> Occupant:
    """The person as an occupant, with the standing orders that they bring along."""
    orders = (await tx.repos.preferences.get(person.id)).orders.get(tx.table.game, {})
    return Occupant(person.name, person.username, person.id, orders=orders)


def computer_for(table: Table, skill: Skill) -> Occupant:
    # At a full table every name can be in use, if a person shares one.
    name = min(COMPUTER_NAMES, key=[occupant.name for occupant in table.occupants].count)
    return Occupant(name, name, skill=skill)


def pass_on_host(tx: TableTransaction) -> None:
    """Makes the first person at the table its host, if the host no longer plays."""
    table = tx.table
    if table.host is not None and table.seat_of(table.host) is None:
        table.host = table.people[0].user_id if table.people else None
        if table.status == "lobby":
            tx.tell("host", [table.host])
