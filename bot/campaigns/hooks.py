"""Connects campaigns, the ledger of results and ratings to the life of a table."""

from bot.campaigns import carry_over, ledger, lobby_assignment, membership
from bot.store.database import Repositories
from bot.store.records import Table
from bot.tables.hooks import TableHooks
from bot.tables.opening import TableRequest
from bot.tables.transaction import TableTransaction
from engine.game import AnyGame
from engine.moves import Seat


class CampaignHooks(TableHooks):
    async def opened(self, tx: TableTransaction, request: TableRequest) -> None:
        await lobby_assignment.prepare(tx, request)

    async def check_seats(self, repos: Repositories, table: Table, game: AnyGame) -> None:
        await lobby_assignment.require_fixed_settings(repos, table)
        await carry_over.require_unreserved(repos, table, game)

    async def setting_changed(self, tx: TableTransaction, key: str) -> None:
        await lobby_assignment.require_fixed_settings(tx.repos, tx.table)

    async def check_start(self, repos: Repositories, table: Table, game: AnyGame) -> None:
        await carry_over.require_regular(repos, table, game)

    async def starting(self, tx: TableTransaction) -> None:
        await carry_over.equip_entrants(tx)
        for occupant in tx.table.people:
            await membership.enlist(tx, occupant)

    async def seat_left(self, tx: TableTransaction, seat: Seat) -> None:
        await ledger.record_leaving(tx, seat)

    async def seat_taken(self, tx: TableTransaction, seat: Seat) -> None:
        await carry_over.admit_substitute(tx, seat)
        await membership.enlist(tx, tx.table.occupants[seat])

    async def ended(self, tx: TableTransaction) -> None:
        await ledger.record_ending(tx)
