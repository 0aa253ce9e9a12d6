"""A game's end, and the results that it leaves."""

from bot.campaigns import ratings
from bot.store.errors import CorruptTable
from bot.store.records import Status
from bot.store.results import GameResult
from bot.tables.common_settings import DAY
from bot.tables.service import Person, TableService, TableTransaction
from engine.moves import Refused, Seat
from engine.setup import Outcome, Result, places

LOBBY_PATIENCE = DAY
"""Seconds without a change after which anyone may close a lobby, lest it block its channel."""

RESIGNED = "resigned"


async def finish(tx: TableTransaction, outcome: Outcome) -> None:
    """Runs in the transaction of the last move, so that a result counts exactly once."""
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
    for seat, result in enumerate(outcome.results):
        await keep_result(tx, seat, result)
    await ratings.update(tx, outcome)


async def finish_by_resignation(tx: TableTransaction) -> None:
    scores = (await tx.snapshot()).entry.scores
    placed = places([(score,) for score in scores])
    await finish(tx, Outcome(RESIGNED, [Result(*pair) for pair in zip(placed, scores, strict=True)]))


async def ask_to_end(tx: TableTransaction, person: Person) -> bool:
    """Whether the game has now ended; otherwise others have yet to agree."""
    table = tx.table
    if not table.live:
        raise Refused("game-over")
    if table.status == "lobby":
        if not (person.manager or person.id == table.host or tx.now - table.changed_at > LOBBY_PATIENCE):
            raise Refused("host-only")
    elif not person.manager:
        seat, occupant = tx.seated(person)
        already, occupant.wants_to_end = occupant.wants_to_end, True
        if not all(other.wants_to_end or other.departed for other in table.people):
            # The others could not be asked on a board that cannot be drawn: this raises `Damaged` then.
            (await tx.snapshot()).load()
            if not already:
                await tx.note("wants-to-end", seat)
            return False
    await abandon(tx)
    return True


async def end_damaged(service: TableService, table_id: str, guild_id: int, person: Person) -> None:
    """Nobody can play on, so one player's word is enough."""
    async with service.database.write() as repos:
        if await repos.tables.server_of(table_id) != guild_id:
            raise Refused("no-such-game")
        if not person.manager and person.id not in await repos.tables.seated_at(table_id):
            raise Refused("not-seated")
        try:
            table = await repos.tables.get(table_id)
        except CorruptTable:
            await repos.tables.quarantine(table_id)
            return
        assert table is not None
        tx = TableTransaction(service, repos, table)
        await abandon(tx)
        await tx.save()
    service.changed(table_id)


async def abandon(tx: TableTransaction) -> None:
    """Works on a game whose state cannot be read, too."""
    await _close(tx, "abandoned")
    if tx.table.begun:
        for seat in range(len(tx.table.occupants)):
            await keep_result(tx, seat, None)


async def keep_result(tx: TableTransaction, seat: Seat, result: Result | None) -> None:
    """Records how a seat's person did, or without a result that they did not finish."""
    table = tx.table
    occupant = table.occupants[seat]
    if occupant.user_id is None:
        return
    campaign = await tx.repos.campaigns.get(table.campaign_id)
    try:
        stage = (await tx.game()).stage(table.settings)
    except Exception:
        # A game whose pack or rules are broken must still come to an end.
        if result:
            raise
        stage = None
    await tx.repos.results.save(
        GameResult(
            table_id=table.id,
            guild_id=table.guild_id,
            user_id=occupant.user_id,
            game=table.game,
            campaign_id=campaign.id if campaign and campaign.closed_at is None else None,
            stage=stage,
            seats=len(table.occupants),
            place=result.place if result else None,
            score=result.score if result else 0,
            carried=table.entrants[seat].carried,
            goal_met=bool(result and result.goal_met),
            guest=occupant.guest,
            resigned=bool(occupant.resigned),
            ended_at=tx.now,
        )
    )


async def _close(tx: TableTransaction, status: Status) -> None:
    table = tx.table
    table.status, table.wait, table.invitations, table.undoable = status, None, [], []
    for occupant in table.occupants:
        occupant.offered_to = None
    await tx.repos.log.drop_drafts(table.id, before=table.last_entry + 1)
