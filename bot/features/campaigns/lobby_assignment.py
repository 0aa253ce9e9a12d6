"""Which campaign a lobby counts for, and the stage on which it opens."""

from bot.core.identity import Person
from bot.core.transaction import NO_SERIES, TableRequest, TableTransaction
from bot.features.campaigns import carry_over, membership
from bot.features.campaigns.store import Campaigns
from bot.features.campaigns.war import fronts
from bot.features.results.store import CAMPAIGN, Results
from bot.store.database import Repositories
from bot.store.table_data import Series, Table
from bot.tables.lobby import table_settings
from bot.tables.lobby.matchmaking import pace_of_clock
from bot.tables.lobby.table_settings import configure
from bot.tables.permissions import require_host, require_lobby
from engine.game import AnyGame
from engine.moves import Refused
from engine.setup import Choices


async def prepare(tx: TableTransaction, request: TableRequest) -> None:
    """Gives a new lobby the campaign that was asked for, or else the one that its host most likely means."""
    host, game = request.host, await tx.game()
    stage_given = _names_a_stage(game, request.settings)
    if posting := fronts.Posting.read(request.series or ""):
        await fronts.assign(tx, posting)
        return
    if request.series is not None:
        await set_campaign(tx, host, request.series, keep_stage=stage_given)
    elif host and (likely := await membership.preselected(tx.repos, request.guild_id, request.game, host)):
        table = tx.table
        # Somebody who has asked for a pace is not put into a campaign that has fixed another.
        paces = {
            pace_of_clock(given.get("clock", "off")) for given in (request.defaults, likely.table_settings)
        }
        settings, common = dict(table.settings), dict(table.common_settings)
        # A campaign that nobody named may not overrule what the host has asked for.
        asked = {key: (settings | common).get(key) for key in request.settings if key != "language"}
        try:
            await set_campaign(tx, host, likely.id, keep_stage=stage_given)
            fits = all(
                (table.settings | table.common_settings).get(key) == value for key, value in asked.items()
            )
        except Refused:
            fits = False
        if not fits or len(paces - {None}) > 1:
            table.series, table.settings, table.common_settings = None, settings, common
    if host and not stage_given:
        await _preselect_scenario(tx, game, host)


async def set_campaign(
    tx: TableTransaction, by: Person | None, text: str, *, keep_stage: bool = False
) -> None:
    """Makes the lobby count for the campaign of this id or name, on its host's next stage."""
    table, game = tx.table, await tx.game()
    require_lobby(table)
    require_host(table, by)
    if table.series and table.series.part and table.series.id == text:
        return
    table.series = None
    if text == NO_SERIES:
        return
    campaign = await membership.find(tx.repos, table.guild_id, text, table.host)
    membership.require_open(campaign)
    if campaign.is_war:
        # Every game counts for a war, and only its fronts have tables of their own.
        return
    if campaign.game != table.game:
        raise Refused("campaign-of-other-game", name=campaign.name)
    table.series = Series(CAMPAIGN, campaign.id, campaign.name, carries_over=game.campaign == "journal")
    if not keep_stage and (journals := await carry_over.journals_at(tx.repos, table, game)):
        table.settings |= game.stage_settings(min(carry_over.next_stage(journals, table.host), game.stages))
    await configure(tx, None, campaign.table_settings)


async def require_fixed_settings(repos: Repositories, table: Table) -> None:
    """Refuses a table whose settings differ from those that its campaign has fixed."""
    if campaign := await repos[Campaigns].get(table.series_id(CAMPAIGN)):
        values = table.settings | table.common_settings
        if any(values.get(key, value) != value for key, value in campaign.table_settings.items()):
            raise Refused("fixed-by-campaign", name=campaign.name)


def _names_a_stage(game: AnyGame, given: Choices) -> bool:
    first, second = game.stage_settings(1), game.stage_settings(2)
    return any(first.get(key) != second.get(key) for key in given)


async def _preselect_scenario(tx: TableTransaction, game: AnyGame, host: Person) -> None:
    """A solo table opens on the first scenario that its player has not won."""
    table = tx.table
    if game.stage(table.settings) is not None and game.seat_range(table.settings)[-1] == 1:
        won = {stage for _, stage in await tx.repos[Results].solo_wins(table.guild_id, table.game, [host.id])}
        table.settings |= game.stage_settings(min(set(range(1, game.stages + 1)) - won, default=game.stages))


async def avoid_a_dead_end(tx: TableTransaction, game: AnyGame) -> None:
    """Moves a lobby whose stage is next for none of its people to its host's, or else out of the campaign."""
    table = tx.table
    if (journals := await carry_over.journals_at(tx.repos, table, game)) is None:
        return
    people = [*table.people, *table.invited]
    if game.stage(table.settings) not in [carry_over.next_stage(journals, o.user_id) for o in people]:
        if (stage := carry_over.next_stage(journals, table.host)) <= game.stages:
            table.settings |= game.stage_settings(stage)
            await table_settings.check_lobby(tx)
        else:
            table.series = None
