"""Writes how each person did into the ledger of results."""

from bot.store.results import GameResult
from bot.tables.transaction import TableTransaction
from engine.moves import Seat
from engine.setup import Result


async def record(tx: TableTransaction, seat: Seat, result: Result | None) -> None:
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
