"""Following a game without a seat in it."""

from bot.store import quotas
from bot.tables.permissions import Person, require_under_way
from bot.tables.transaction import TableTransaction
from engine.moves import Refused


async def follow(tx: TableTransaction, person: Person) -> None:
    """Has the person pinged once, with the result, when the game ends."""
    table, tx.needs_redraw = tx.table, False
    require_under_way(table)
    if table.seat_of(person.id) is not None:
        raise Refused("already-seated")
    if person.id not in table.followers:
        if len(table.followers) >= quotas.FOLLOWERS:
            raise Refused("too-many-followers", most=quotas.FOLLOWERS)
        table.followers.append(person.id)


async def unfollow(tx: TableTransaction, person: Person) -> None:
    tx.needs_redraw = False
    tx.table.followers = [user_id for user_id in tx.table.followers if user_id != person.id]
