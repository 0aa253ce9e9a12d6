"""Loads and draws a page of standings, for a reply or for an announcement."""

from collections import Counter

from bot.campaigns import box_games
from bot.campaigns.standings import Standings
from bot.games.screens import Screen
from bot.games.shared_screens import campaign, standings_page, tournament
from bot.tables.permissions import Person
from bot.tables.pool_interface import Worker
from bot.tables.service import TableService
from bot.text.i18n import Translator
from bot.tournaments.entries import is_organiser
from bot.tournaments.standings import TournamentStandings


async def campaign_page(
    service: TableService,
    render_pool: Worker,
    table: Standings,
    say: Translator,
    pictures: bool,
    page: int = 0,
    viewer: Person | None = None,
) -> Screen:
    guild_id, game = table.campaign.guild_id, table.campaign.game
    shown = [
        record.member.user_id
        for _, record in table.ranked[standings_page.page_range(len(table.ranked), page)]
    ]
    solo = Counter(user_id for user_id, _ in await service.read.results.solo_wins(guild_id, game, shown))
    manager = bool(viewer and viewer.manager)
    waiting = len(await box_games.waiting_in(service.read, table.campaign))
    return await render_pool(
        campaign.standings, table, service.games[game], solo, page, say, pictures, manager, waiting
    )


async def tournament_page(
    service: TableService,
    render_pool: Worker,
    table: TournamentStandings,
    say: Translator,
    pictures: bool,
    page: int = 0,
    viewer: Person | None = None,
) -> Screen:
    running = {seated[0].table_id: n for n, seated in table.tables().items() if seated[0].points is None}
    found = await service.read.tables.channels_of([table_id for table_id in running if table_id])
    channels = {running[table_id]: channel_id for table_id, channel_id in found.items()}
    rules, organiser = (
        service.games[table.tournament.game],
        bool(viewer and is_organiser(table.tournament, viewer)),
    )
    return await render_pool(
        tournament.standings,
        table,
        rules,
        channels,
        page,
        say,
        pictures,
        viewer.id if viewer else None,
        organiser,
    )
