"""Connects campaigns, the ledger of results and ratings to the life of a table."""

from collections.abc import Sequence

from bot.campaigns import (
    box_games,
    carry_over,
    founding_and_closing,
    ledger,
    lobby_assignment,
    membership,
    titles,
)
from bot.campaigns.standings import update_tallies
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.store.records import Table
from bot.store.results import GameResult
from bot.tables.hooks import TableHooks
from bot.tables.opening import TableRequest
from bot.tables.transaction import TableTransaction, Transaction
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

    async def results_changed(self, transaction: Transaction, results: Sequence[GameResult]) -> None:
        repos, first = transaction.repos, results[0]
        if (campaign := await repos.campaigns.get(first.campaign_id)) is None:
            return
        rules = transaction.games[campaign.game]
        await update_tallies(repos, campaign, rules, [result.user_id for result in results])
        if titles.victors(results, rules):
            await transaction.schedule(Job(first.guild_id, titles.VICTORY, first.table_id, transaction.now))
        if campaign.closed_at is not None:
            await titles.crown(transaction, campaign, again=True)
        if first.source == "box" and first.voided_at:
            await box_games.close(transaction, first.guild_id, first.table_id)
        # A lobby shows what each journal brings to it.
        is_late = first.voided_at or first.source == "box"
        for table in (
            await repos.tables.lobbies(first.guild_id) if is_late and rules.campaign == "journal" else ()
        ):
            if table.campaign_id == campaign.id:
                transaction.edit(table).is_activity = False

    async def clear_up(self, transaction: Transaction, guild_id: int | None, user_id: int) -> None:
        for player in await transaction.repos.box_games.recorded_by(user_id):
            if guild_id in (None, player.guild_id):
                await box_games.close(transaction, player.guild_id, player.game_id)
        for campaign in await transaction.repos.campaigns.founded_by(user_id):
            if guild_id in (None, campaign.guild_id):
                await founding_and_closing.drop_if_unused(transaction, campaign)
