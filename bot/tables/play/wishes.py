"""What needs everybody's consent once a game has begun: ending it, a long pause, and changing a setting."""

from bot.core.transaction import TableTransaction
from bot.store.table_data import Occupant, Table
from engine.moves import Seat

END = "end"


def voters(table: Table) -> list[Occupant]:
    """The people who have a say, which is all but those whose seats are forfeit."""
    return [occupant for occupant in table.people if not occupant.left]


def open_wishes(table: Table) -> dict[str, str]:
    return {key: value for occupant in table.people for key, value in occupant.wishes.items()}


def holdouts(table: Table, key: str, value: str) -> list[Occupant]:
    return [occupant for occupant in voters(table) if occupant.wishes.get(key) != value]


async def make(tx: TableTransaction, seat: Seat, key: str, value: str) -> bool:
    """Records a person's wish, and returns whether everybody shares it. It is then no longer open."""
    table, occupant = tx.table, tx.table.occupants[seat]
    is_new = occupant.wishes.get(key) != value
    if open_wishes(table).get(key) != value:
        drop(table, key)
    occupant.wishes[key] = value
    if not holdouts(table, key, value):
        drop(table, key)
        return True
    if is_new and key in (END, "pause"):
        await tx.note(f"wants-to-{key}", seat)
    elif is_new:
        await tx.note(f"proposed-{key}", seat, value=value)
    return False


def drop(table: Table, key: str) -> None:
    for occupant in table.occupants:
        occupant.wishes.pop(key, None)


def play_on(table: Table, seat: Seat) -> None:
    """A person's move withdraws their wish to end the game, and turns down the others' other wishes."""
    own = table.occupants[seat].wishes
    own.pop(END, None)
    for key in open_wishes(table).keys() - own.keys() - {END}:
        drop(table, key)
