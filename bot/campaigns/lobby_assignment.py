"""Which campaign a lobby counts for, and the stage on which it opens."""

from bot.campaigns import carry_over, membership
from bot.store.database import Repositories
from bot.store.records import Table
from bot.tables.opening import NO_CAMPAIGN, TableRequest
from bot.tables.permissions import Person, require_host, require_lobby
from bot.tables.table_settings import configure
from bot.tables.transaction import TableTransaction
from engine.game import AnyGame
from engine.moves import Refused
from engine.setup import Choices


async def prepare(tx: TableTransaction, request: TableRequest) -> None:
    """Gives a new lobby the campaign that was asked for, or else the one that its host most likely means."""
    host, game = request.host, await tx.game()
    stage_given = _names_a_stage(game, request.settings)
    if request.campaign is not None:
        await set_campaign(tx, host, request.campaign, keep_stage=stage_given)
    elif host and (likely := await membership.preselected(tx.repos, request.guild_id, request.game, host)):
        table = tx.table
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
        if not fits:
            table.campaign_id, table.settings, table.common_settings = None, settings, common
    if host and not stage_given:
        await _preselect_scenario(tx, game, host)


async def set_campaign(
    tx: TableTransaction, by: Person | None, text: str, *, keep_stage: bool = False
) -> None:
    """Makes the lobby count for the campaign of this id or name, on its host's next stage."""
    table, game = tx.table, await tx.game()
    require_lobby(table)
    require_host(table, by)
    table.campaign_id = None
    if text == NO_CAMPAIGN:
        return
    campaign = await membership.find(tx.repos, table.guild_id, text, table.host)
    membership.require_open(campaign)
    if campaign.game != table.game:
        raise Refused("campaign-of-other-game", name=campaign.name)
    table.campaign_id = campaign.id
    if not keep_stage and (journals := await carry_over.journals_at(tx.repos, table, game)):
        table.settings |= game.stage_settings(min(carry_over.next_stage(journals, table.host), game.stages))
    await configure(tx, None, campaign.table_settings)


async def require_fixed_settings(repos: Repositories, table: Table) -> None:
    """Refuses a table whose settings differ from those that its campaign has fixed."""
    if campaign := await repos.campaigns.get(table.campaign_id):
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
        won = {stage for _, stage in await tx.repos.results.solo_wins(table.guild_id, table.game, [host.id])}
        table.settings |= game.stage_settings(min(set(range(1, game.stages + 1)) - won, default=game.stages))
