"""The lobby that follows a finished game."""

from contextlib import suppress

from bot.campaigns import journal
from bot.store.database import Repositories
from bot.store.records import Table
from bot.tables import lobby
from bot.tables.service import Person, TableService, TableTransaction
from engine.game import AnyGame
from engine.moves import Refused


def stage_after(table: Table, game: AnyGame) -> int | None:
    """For a journal's table, or a solo game that was won. Otherwise the same is played again."""
    stage = game.stage(table.settings)
    if stage is None or stage == game.stages or table.outcome is None:
        return None
    if len(table.occupants) == 1:
        return stage + 1 if table.outcome.winners else None
    return stage + 1 if table.campaign_id and game.campaign == "journal" else None


async def draw_up(service: TableService, repos: Repositories, old: Table, host: Person) -> TableTransaction:
    """Seats the same players, who are free to leave before it starts."""
    if all(occupant.user_id != host.id for occupant in old.occupants):
        raise Refused("not-seated")
    game = await service.game(old, repos)
    stage = stage_after(old, game)
    settings = {**old.settings, **old.common_settings, **(game.stage_settings(stage) if stage else {})}
    tx = await lobby.draw_up(service, repos, old.guild_id, old.game, host, settings, lobby.NO_CAMPAIGN)
    campaign = await repos.campaigns.get(old.campaign_id)
    if campaign and campaign.closed_at is None:
        await lobby.set_campaign(tx, host, campaign.id, keep_stage=True)
    await lobby.configure(tx, host, next(s.picks for s in old.occupants if s.user_id == host.id))
    for occupant in old.occupants:
        if occupant.user_id is None and occupant.skill:
            await lobby.add_computer(tx, host, occupant.skill)
        elif occupant.user_id is not None and occupant.user_id != host.id and not occupant.departed:
            person = Person(occupant.user_id, occupant.name, occupant.username)
            # Their journal may be reserved at another table by now.
            with suppress(Refused):
                await lobby.join(tx, person)
                await lobby.configure(tx, person, occupant.picks)
    await _leave_a_completed_campaign(tx, game)
    return tx


async def _leave_a_completed_campaign(tx: TableTransaction, game: AnyGame) -> None:
    """Those who have finished the last stage are all guests, who could not start it again."""
    table = tx.table
    journals = await journal.journals_at(tx.repos, table, game)
    if journals and game.stage(table.settings) == game.stages:
        roles = {ticket.role for ticket in journal.tickets(journals, table, game.stages)}
        if "regular" not in roles:
            table.campaign_id = None
