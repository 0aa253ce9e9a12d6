"""The lobby that follows a finished game."""

from contextlib import suppress

from bot.campaigns import journal, lobbies
from bot.store.records import Table
from bot.tables import lobby, opening, table_settings
from bot.tables.opening import NO_CAMPAIGN, TableRequest
from bot.tables.permissions import Person
from bot.tables.service import TableService
from bot.tables.transaction import TableTransaction
from engine.game import AnyGame
from engine.moves import Refused


def stage_after(table: Table, game: AnyGame) -> int | None:
    """The stage that follows a journal's table or a solo win. None means that the same is played again."""
    stage = game.stage(table.settings)
    if stage is None or stage == game.stages or table.outcome is None:
        return None
    if len(table.occupants) == 1:
        return stage + 1 if table.outcome.winners else None
    return stage + 1 if table.campaign_id and game.campaign == "journal" else None


async def open_rematch(service: TableService, old: Table, host: Person, channel_id: int) -> None:
    """Opens a lobby with the same settings and players, who are free to leave before it starts."""
    game = await service.game(old)
    stage = stage_after(old, game)
    settings = {**old.settings, **old.common_settings, **(game.stage_settings(stage) if stage else {})}
    async with service.write() as transaction:
        await opening.require_room(transaction.repos, old.guild_id, channel_id)
        if all(occupant.user_id != host.id for occupant in old.occupants):
            raise Refused("not-seated")
        request = TableRequest(old.guild_id, old.game, host, settings, NO_CAMPAIGN)
        tx = await opening.build_lobby(transaction, request)
        campaign = await tx.repos.campaigns.get(old.campaign_id)
        if campaign and campaign.closed_at is None:
            await lobbies.set_campaign(tx, host, campaign.id, keep_stage=True)
        await _seat_again(tx, old, host)
        await _leave_a_completed_campaign(tx, game)
        await opening.save_in_channel(tx, channel_id)


async def _seat_again(tx: TableTransaction, old: Table, host: Person) -> None:
    await table_settings.configure(tx, host, next(o.picks for o in old.occupants if o.user_id == host.id))
    for occupant in old.occupants:
        if occupant.user_id is None and occupant.skill:
            await lobby.add_computer(tx, host, occupant.skill)
        elif occupant.user_id is not None and occupant.user_id != host.id and not occupant.departed:
            person = Person(occupant.user_id, occupant.name, occupant.username)
            # Their journal may be reserved at another table by now.
            with suppress(Refused):
                await lobby.join(tx, person)
                await table_settings.configure(tx, person, occupant.picks)


async def _leave_a_completed_campaign(tx: TableTransaction, game: AnyGame) -> None:
    """Takes a rematch of the last stage out of its campaign, since guests alone could not start it."""
    table = tx.table
    journals = await journal.journals_at(tx.repos, table, game)
    if journals and game.stage(table.settings) == game.stages:
        roles = {ticket.role for ticket in journal.tickets(journals, table, game.stages)}
        if "regular" not in roles:
            table.campaign_id = None
