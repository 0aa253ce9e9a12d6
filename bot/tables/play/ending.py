"""Ending a game, with an outcome or without one."""

from typing import Literal, get_args

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.transaction import TableTransaction
from bot.store.errors import CorruptTable
from bot.store.table_data import Status, Table
from bot.tables import final_places
from bot.tables.final_places import has_one_seat_left
from bot.tables.permissions import is_idle_lobby, require_host, require_live
from bot.tables.play import wishes
from engine.moves import Refused
from engine.setup import Outcome

Effect = Literal["vote", "close", "win", "end"]
"""What a wish to end a table does: count as a vote, close a lobby, or end a game with a winner or without."""

EFFECTS: tuple[Effect, ...] = get_args(Effect)


async def finish(tx: TableTransaction, outcome: Outcome) -> None:
    """Ends the game in the transaction of its last move, so that its result counts exactly once."""
    tx.table.outcome = final_places.by_seat(tx.table, outcome)
    tx.table.for_feed = not tx.table.tutorial and await tx.repos.servers.home(tx.table.guild_id) is not None
    await _close(tx, "finished")


async def finish_by_resignation(tx: TableTransaction) -> None:
    await finish(tx, final_places.by_score((await tx.snapshot()).entry.scores))


def effect_of_asking(table: Table, person: Person, now: float) -> Effect:
    """What `ask_to_end` would do. Refuses a person who has no say."""
    require_live(table)
    if table.status == "lobby":
        if not is_idle_lobby(table, now):
            require_host(table, person)
        return "close"
    present = [other for other in table.people if not other.departed]
    if present and not person.manager:
        if table.seat_of(person.id) is None:
            raise Refused("players-only")
        if any(o.person != person.id for o in wishes.holdouts(table, wishes.END, "yes")):
            return "vote"
    return "win" if has_one_seat_left(table) else "end"


async def ask_to_end(tx: TableTransaction, person: Person, promised: Effect) -> Effect:
    """Does what a person has confirmed. If the effect would by now be another, it only returns that."""
    if tx.table.seat_of(person.id) is not None:
        tx.seated(person)
    effect = effect_of_asking(tx.table, person, tx.now)
    if effect != promised:
        tx.needs_redraw = False
    elif effect == "vote":
        await _vote(tx, person)
    elif effect == "win":
        await finish_by_resignation(tx)
    else:
        await abandon(tx)
    return effect


async def _vote(tx: TableTransaction, person: Person) -> None:
    # The others could not be asked on a board that cannot be drawn: this raises `CorruptTable` then.
    (await tx.snapshot()).load()
    await wishes.make(tx, tx.seated(person)[0], wishes.END, "yes")


async def end_damaged(service: Service, table_id: str, guild_id: int, person: Person) -> None:
    """Ends a game whose data cannot be read. Nobody can play on, so any one of its players may."""
    async with service.write() as transaction:
        tables = transaction.repos.tables
        if await tables.server_of(table_id) != guild_id:
            raise Refused("no-such-game")
        if not person.manager and person.id not in await tables.seated_at(table_id):
            raise Refused("not-seated")
        try:
            table = await tables.get(table_id)
        except CorruptTable:
            await tables.quarantine(table_id)
            return
        assert table is not None
        await abandon(transaction.edit(table))


async def abandon(tx: TableTransaction) -> None:
    """Closes a lobby, or ends a game without an outcome. It does not need to read the game's state."""
    await _close(tx, "abandoned")


async def _close(tx: TableTransaction, status: Status) -> None:
    table = tx.table
    tx.set_status(status)
    table.wait, table.side_waits, table.undoable, table.clocks, table.invited = None, [], [], [], []
    table.still_since = None
    for seat, occupant in enumerate(table.occupants):
        tx.drop_handover(seat)
        occupant.wishes = {}
    tx.tell("over" if table.begun else "closed", table.user_ids)
    await tx.repos.log.drop_drafts(table.id, before=table.last_entry + 1)
    for hook in tx.hooks if table.begun else ():
        await hook.ended(tx)
