"""Connects campaigns, the ledger of results and ratings to the life of a table."""

from bot.campaigns import journal, ledger, lobbies, membership, ratings
from bot.tables.hooks import TableHooks
from bot.tables.opening import TableRequest
from bot.tables.transaction import TableTransaction
from engine.moves import Seat


class CampaignHooks(TableHooks):
    async def opened(self, tx: TableTransaction, request: TableRequest) -> None:
        await lobbies.prepare(tx, request)

    async def check_seats(self, tx: TableTransaction) -> None:
        await journal.require_unreserved(tx.repos, tx.table, await tx.game())

    async def starting(self, tx: TableTransaction) -> None:
        await journal.equip_entrants(tx)
        for occupant in tx.table.people:
            await membership.enlist(tx, occupant)

    async def seat_left(self, tx: TableTransaction, seat: Seat) -> None:
        await ledger.record(tx, seat, None)

    async def seat_taken(self, tx: TableTransaction, seat: Seat) -> None:
        await journal.admit_substitute(tx, seat)
        await membership.enlist(tx, tx.table.occupants[seat])

    async def ended(self, tx: TableTransaction) -> None:
        outcome = tx.table.outcome
        for seat in range(len(tx.table.occupants)):
            await ledger.record(tx, seat, outcome.results[seat] if outcome else None)
        if outcome:
            await ratings.update(tx, outcome)
