"""Which campaign a lobby counts for, and the stage on which it opens."""

from bot.campaigns import journal, membership
from bot.campaigns.standings import stages_won
from bot.tables.opening import NO_CAMPAIGN, TableRequest
from bot.tables.permissions import Person, require_host, require_lobby
from bot.tables.table_settings import check_lobby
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
        settings = dict(tx.table.settings)
        try:
            await set_campaign(tx, host, likely.id, keep_stage=stage_given)
        except Refused:
            tx.table.campaign_id, tx.table.settings = None, settings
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
    if not keep_stage and (journals := await journal.journals_at(tx.repos, table, game)):
        table.settings |= game.stage_settings(min(journal.next_stage(journals, table.host), game.stages))
    await check_lobby(tx)


def _names_a_stage(game: AnyGame, given: Choices) -> bool:
    first, second = game.stage_settings(1), game.stage_settings(2)
    return any(first.get(key) != second.get(key) for key in given)


async def _preselect_scenario(tx: TableTransaction, game: AnyGame, host: Person) -> None:
    """A solo table opens on the first scenario that its player has not won."""
    table = tx.table
    if game.stage(table.settings) is not None and game.seat_range(table.settings)[-1] == 1:
        won = stages_won(await tx.repos.results.of_person(host.id, table.guild_id), table.game)
        table.settings |= game.stage_settings(min(set(range(1, game.stages + 1)) - won, default=game.stages))
