"""How campaigns take part in tables and screens, and what they store."""

import msgspec
from msgspec.structs import replace

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.transaction import TableRequest, TableTransaction, Transaction
from bot.features.campaigns import (
    box_games,
    carry_over,
    lobby_assignment,
    membership,
    news,
    screens,
    seasons,
)
from bot.features.campaigns.store import BoxGames, Campaign, Campaigns, Wars
from bot.features.campaigns.war import efforts, fronts
from bot.features.campaigns.war import screens as war_screens
from bot.features.campaigns.war.situation import state_of
from bot.features.results.store import CAMPAIGN, Results
from bot.games.shared_screens.hooks import Addition, Place, ScreenHooks
from bot.store.database import Repositories
from bot.store.table_data import Table
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.game import AnyGame
from engine.moves import Seat


class CampaignHooks(ScreenHooks):
    async def opened(self, tx: TableTransaction, request: TableRequest) -> None:
        await lobby_assignment.prepare(tx, request)

    async def reopened(self, tx: TableTransaction, old: Table, host: Person) -> None:
        campaign = await tx.repos[Campaigns].get(old.series_id(CAMPAIGN))
        if posting := fronts.posting_of(old):
            await fronts.keep_for_rematch(tx, posting)
        elif campaign and campaign.closed_at is None:
            await lobby_assignment.set_campaign(tx, host, campaign.id, keep_stage=True)
            await lobby_assignment.avoid_a_dead_end(tx, await tx.game())

    async def check_seats(self, repos: Repositories, table: Table, game: AnyGame) -> None:
        await lobby_assignment.require_fixed_settings(repos, table)
        await fronts.require_mission(repos, table)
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

    async def ended(self, tx: TableTransaction) -> None:
        await efforts.count_table(tx)

    async def exercise_done(self, transaction: Transaction, guild_id: int, person: Person, key: str) -> None:
        await efforts.count_exercise(transaction, guild_id, person, key)

    async def results_changed(self, transaction: Transaction, table_id: str) -> None:
        results = await transaction.repos[Results].of_table(table_id)
        await efforts.follow_results(transaction, results)
        if (first := results[0]).source == "box" and first.voided_at:
            await box_games.close(transaction, first.guild_id, table_id)
        if (campaign := await transaction.repos[Campaigns].get(first.campaign_id)) and not campaign.is_war:
            await seasons.follow_results(transaction, campaign, results)

    async def organiser_of(self, repos: Repositories, table_id: str) -> int | None:
        campaign = await repos[Campaigns].get((await repos[Results].of_table(table_id))[0].campaign_id)
        return campaign.founder_id if campaign else None

    async def add_to_lobby(self, service: Service, table: Table, game: AnyGame, say: Translator) -> Addition:
        campaigns = await membership.open_for(service.read, table.guild_id, table.game)
        journals = await carry_over.journals_at(service.read, table, game)
        added = screens.in_lobby(table, game, campaigns, journals, say)
        if not fronts.posting_of(table) and (war := await service.read[Campaigns].open_war(table.guild_id)):
            added.lines.append(say("lobby-war", name=escape(war.name)))
        return added

    async def add_to_ending(self, service: Service, table: Table, say: Translator, names: bool) -> Addition:
        campaign_id = None if table.voided else table.series_id(CAMPAIGN)
        return Addition(
            await what_it_changed(service.read, table.guild_id, campaign_id, table.id, say, names)
        )

    async def add_to_exercise(
        self, service: Service, guild_id: int, user_id: int, key: str, say: Translator
    ) -> Addition | None:
        war = await service.read[Campaigns].open_war(guild_id)
        if war is None or (number := await service.read[Wars].number_of(war.id, user_id)) is None:
            return None
        lines = await war_screens.effort_line(
            service.read, guild_id, efforts.exercise_source(key, number), say
        )
        return Addition(lines, [war_screens.war_button(war.id, say)])

    async def add_to(
        self, service: Service, place: Place, guild_id: int, user_id: int, say: Translator
    ) -> Addition:
        if place in ("help", "idle") and (war := await service.read[Campaigns].open_war(guild_id)):
            return Addition(buttons=[war_screens.war_button(war.id, say)])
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
            "wars": [
                await _part_in_war(repos, campaign, user_id)
                for member in await repos[Campaigns].memberships(user_id)
                if (campaign := await repos[Campaigns].get(member.campaign_id)) and campaign.is_war
            ],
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
                **({"war": await _whole_war(repos, campaign)} if campaign.is_war else {}),
            }
            for campaign in await repos[Campaigns].of_server(guild_id)
        ]
        return {"campaigns": campaigns}

    async def erase_person(self, transaction: Transaction, user_id: int, stand_in: int) -> None:
        for member in await transaction.repos[Campaigns].memberships(user_id):
            if campaign := await transaction.repos[Campaigns].get(member.campaign_id):
                await news.refresh(transaction, campaign)
        await transaction.repos[Campaigns].anonymize(user_id, stand_in)
        for player in await transaction.repos[BoxGames].of_person(user_id):
            await box_games.close(transaction, player.guild_id, player.game_id)


async def what_it_changed(
    repos: Repositories,
    guild_id: int,
    campaign_id: str | None,
    table_id: str,
    say: Translator,
    names: bool = True,
) -> list[str]:
    """Whom a result moved up in its campaign, and what it did for the war."""
    campaign = await repos[Campaigns].get(campaign_id) if names else None
    climbs = (
        screens.climbs(campaign, await repos[Campaigns].climbs(campaign.id, table_id), say)
        if campaign
        else []
    )
    return [*climbs, *await war_screens.effort_line(repos, guild_id, table_id, say, names)]


async def _part_in_war(repos: Repositories, campaign: Campaign, user_id: int) -> dict[str, object]:
    number, own = await repos[Wars].number_of(campaign.id, user_id), []
    for effort in await repos[Wars].efforts(campaign.id):
        for gift in msgspec.json.decode(effort.receipt, type=efforts.Receipt).gifts:
            if gift.member == number:
                own.append({"chapter": effort.chapter, "source": effort.source, "strength": gift.strength})
    return {"campaign_id": campaign.id, "efforts": own}


async def _whole_war(repos: Repositories, campaign: Campaign) -> dict[str, object]:
    stored = await repos[Wars].get(campaign.id)
    return {
        # The seed would tell a manager who plays where the next fronts will be.
        "state": replace(state_of(stored), seed=""),
        "chapter_ends_at": stored.chapter_ends_at,
        "members": {
            number: member.user_id for number, member in (await repos[Wars].members(campaign.id)).items()
        },
        "efforts": [
            {"chapter": effort.chapter, "source": effort.source, "played": msgspec.Raw(effort.played)}
            for effort in await repos[Wars].efforts(campaign.id)
        ],
    }
