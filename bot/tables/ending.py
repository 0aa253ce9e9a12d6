"""Ending a game, with an outcome or without one."""

from bot.store.errors import CorruptTable
from bot.store.records import Status
from bot.tables.common_settings import DAY
from bot.tables.permissions import Person
from bot.tables.service import TableService
from bot.tables.transaction import TableTransaction
from engine.moves import Refused
from engine.setup import Outcome, Result, places

IDLE_LOBBY = DAY
"""Seconds without a change after which anyone may close a lobby, lest it block its channel."""

RESIGNED = "resigned"


async def finish(tx: TableTransaction, outcome: Outcome) -> None:
    """Ends the game in the transaction of its last move, so that its result counts exactly once."""
    table = tx.table
    if any(occupant.resigned for occupant in table.occupants):
        ranks: list[tuple[int, ...]] = [
            (0, occupant.resigned) if occupant.resigned else (1, -result.place)
            for occupant, result in zip(table.occupants, outcome.results, strict=True)
        ]
        results = [
            Result(max(place, 2), result.score)
            if occupant.resigned
            else Result(place, result.score, result.goal_met)
            for occupant, result, place in zip(table.occupants, outcome.results, places(ranks), strict=True)
        ]
        outcome = Outcome(outcome.ending, results)
    table.outcome = outcome
    await _close(tx, "finished")


async def finish_by_resignation(tx: TableTransaction) -> None:
    scores = (await tx.snapshot()).entry.scores
    placed = places([(score,) for score in scores])
    await finish(tx, Outcome(RESIGNED, [Result(*pair) for pair in zip(placed, scores, strict=True)]))


async def ask_to_end(tx: TableTransaction, person: Person) -> bool:
    """Records a person's wish to end the game. Returns whether it has ended, or others have yet to agree."""
    table = tx.table
    if not table.live:
        raise Refused("game-over")
    if table.status == "lobby":
        if not (person.manager or person.id == table.host or tx.now - table.changed_at > IDLE_LOBBY):
            raise Refused("host-only")
    elif not person.manager:
        seat, occupant = tx.seated(person)
        already, occupant.wants_to_end = occupant.wants_to_end, True
        if not all(other.wants_to_end or other.departed for other in table.people):
            # The others could not be asked on a board that cannot be drawn: this raises `CorruptTable` then.
            (await tx.snapshot()).load()
            if not already:
                await tx.note("wants-to-end", seat)
            return False
    await abandon(tx)
    return True


async def end_damaged(service: TableService, table_id: str, guild_id: int, person: Person) -> None:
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
    table.status, table.wait, table.invitations, table.undoable = status, None, [], []
    for occupant in table.occupants:
        occupant.offered_to = None
    await tx.repos.log.drop_drafts(table.id, before=table.last_entry + 1)
    for hook in tx.hooks if table.begun else ():
        await hook.ended(tx)
