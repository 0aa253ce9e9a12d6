"""The lobby that follows a finished game."""

from bot.campaigns import carry_over, lobby_assignment
from bot.store.presence import Replaced
from bot.store.records import Table
from bot.tables import final_places, lobby, opening, table_settings
from bot.tables.final_places import RESIGNED
from bot.tables.opening import NO_CAMPAIGN, TableRequest
from bot.tables.permissions import Person
from bot.tables.service import TableService
from bot.tables.transaction import TableTransaction
from engine.game import AnyGame
from engine.moves import Refused


def stage_after(table: Table, game: AnyGame) -> int | None:
    """The stage that follows a solo win or a journal's entry. None means that the same is played again."""
    stage, outcome = game.stage(table.settings), table.outcome
    if stage is None or stage == game.stages or outcome is None or outcome.ending == RESIGNED:
        return None
    if len(table.occupants) == 1:
        return stage + 1 if final_places.winners(table) else None
    written = any(not (occupant.guest or final_places.given_up_at(occupant)) for occupant in table.people)
    return stage + 1 if table.campaign_id and game.campaign == "journal" and written else None


async def open_rematch(service: TableService, old: Table, host: Person, channel_id: int) -> Table:
    """Opens a lobby with the same settings and computers, and invites the same people."""
    game = await service.game(old)
    own = [last for last in old.occupants if any(earlier.user_id == host.id for earlier in last.history)]
    if not own:
        raise Refused("not-seated")
    stage = stage_after(old, game)
    settings = {**old.settings, **old.common_settings, **(game.stage_settings(stage) if stage else {})}
    async with service.write() as transaction:
        await opening.require_room(transaction.repos, old.guild_id, channel_id, host)
        request = TableRequest(old.guild_id, old.game, host, settings | own[0].picks, NO_CAMPAIGN)
        tx = await opening.build_lobby(transaction, request)
        invited = []
        for last in (last for last in old.occupants if last is not own[0]):
            if people := [earlier for earlier in last.history if (earlier.user_id or 0) > 0]:
                state = people[-1].presence
                gone = people[-1].departed or (isinstance(state, Replaced) and state.why == "left-server")
                invited += [] if gone else people[-1:]
            elif last.skill:
                await lobby.add_computer(tx, host, last.skill)
        lobby.invite(tx, invited, host)
        campaign = await tx.repos.campaigns.get(old.campaign_id)
        if campaign and campaign.closed_at is None:
            await lobby_assignment.set_campaign(tx, host, campaign.id, keep_stage=True)
            await _avoid_a_dead_end(tx, game)
        await opening.save_in_channel(tx, channel_id)
    return tx.table


async def _avoid_a_dead_end(tx: TableTransaction, game: AnyGame) -> None:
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
            table.campaign_id = None
