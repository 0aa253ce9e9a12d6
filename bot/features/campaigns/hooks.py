"""How campaigns take part in tables and screens, and what they store."""

from msgspec.structs import replace

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.transaction import TableRequest, TableTransaction, Transaction
from bot.features.campaigns import (
    box_games,
    carry_over,
    lobby_assignment,
    membership,
    screens,
    seasons,
    titles,
)
from bot.features.campaigns.standings import update_tallies
from bot.features.campaigns.store import BoxGames, Campaigns
from bot.features.results.store import CAMPAIGN, Results
from bot.games.shared_screens.hooks import Addition, Place, ScreenHooks
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.store.table_data import Table
from bot.text.i18n import Translator
from engine.game import AnyGame
from engine.moves import Seat


class CampaignHooks(ScreenHooks):
    async def opened(self, tx: TableTransaction, request: TableRequest) -> None:
        await lobby_assignment.prepare(tx, request)

    async def reopened(self, tx: TableTransaction, old: Table, host: Person) -> None:
        campaign = await tx.repos[Campaigns].get(old.series_id(CAMPAIGN))
        if campaign and campaign.closed_at is None:
            await lobby_assignment.set_campaign(tx, host, campaign.id, keep_stage=True)
            await lobby_assignment.avoid_a_dead_end(tx, await tx.game())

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

    async def seat_taken(self, tx: TableTransaction, seat: Seat) -> None:
        await carry_over.admit_substitute(tx, seat)
        await membership.enlist(tx, tx.table.occupants[seat])

    async def results_changed(self, transaction: Transaction, table_id: str) -> None:
        repos = transaction.repos
        results = await repos[Results].of_table(table_id)
        if (campaign := await repos[Campaigns].get((first := results[0]).campaign_id)) is None:
            return
        rules = transaction.games[campaign.game]
        await update_tallies(repos, campaign, rules, [result.user_id for result in results])
        if titles.victors(results, rules):
            await transaction.schedule(Job(first.guild_id, titles.VICTORY, table_id, transaction.now))
        if campaign.closed_at is not None:
            await titles.crown(transaction, campaign, again=True)
        if first.source == "box" and first.voided_at:
            await box_games.close(transaction, first.guild_id, table_id)
        # A lobby shows what each journal brings to it.
        if rules.campaign == "journal" and (first.voided_at or first.source == "box"):
            for table in await repos.tables.in_series(first.guild_id, campaign.id):
                if not table.begun:
                    transaction.edit(table).is_activity = False

    async def organiser_of(self, repos: Repositories, table_id: str) -> int | None:
        campaign = await repos[Campaigns].get((await repos[Results].of_table(table_id))[0].campaign_id)
        return campaign.founder_id if campaign else None

    async def add_to_lobby(self, service: Service, table: Table, game: AnyGame, say: Translator) -> Addition:
        campaigns = await membership.open_for(service.read, table.guild_id, table.game)
        return screens.in_lobby(
            table, game, campaigns, await carry_over.journals_at(service.read, table, game), say
        )

    async def add_to(
        self, service: Service, place: Place, guild_id: int, user_id: int, say: Translator
    ) -> Addition:
        return Addition([say("help-organise-campaigns")] * (place == "organise"))

    async def renamed(self, transaction: Transaction, guild_id: int, person: Person) -> None:
        await transaction.repos[Campaigns].rename(guild_id, person.id, person.name, person.username)

    async def clear_up(self, transaction: Transaction, guild_id: int | None, user_id: int) -> None:
        for player in await transaction.repos[BoxGames].recorded_by(user_id):
            if guild_id in (None, player.guild_id):
                await box_games.close(transaction, player.guild_id, player.game_id)
        for campaign in await transaction.repos[Campaigns].founded_by(user_id):
            if guild_id in (None, campaign.guild_id):
                await seasons.drop_if_unused(transaction, campaign)

    async def export_person(self, repos: Repositories, user_id: int) -> dict[str, object]:
        return {
            "campaigns": await repos[Campaigns].memberships(user_id),
            "founded_campaigns": [campaign.id for campaign in await repos[Campaigns].founded_by(user_id)],
            "unconfirmed_box_games": [
                replace(p, recorded_by=0) for p in await repos[BoxGames].of_person(user_id)
            ],
            "recorded_box_games": [player.game_id for player in await repos[BoxGames].recorded_by(user_id)],
        }

    async def export_server(self, repos: Repositories, guild_id: int) -> dict[str, object]:
        results = await repos[Results].of_server(guild_id)
        campaigns = [
            {
                "campaign": campaign,
                "members": await repos[Campaigns].members(campaign.id),
                "results": [result for result in results if result.campaign_id == campaign.id],
                "unconfirmed_box_games": await repos[BoxGames].of_campaign(campaign.id),
            }
            for campaign in await repos[Campaigns].of_server(guild_id)
        ]
        return {"campaigns": campaigns}

    async def erase_person(self, transaction: Transaction, user_id: int, stand_in: int) -> None:
        await transaction.repos[Campaigns].anonymize(user_id, stand_in)
        for player in await transaction.repos[BoxGames].of_person(user_id):
            await box_games.close(transaction, player.guild_id, player.game_id)
