"""The lobby that follows a finished game."""

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.transaction import NO_SERIES, TableRequest
from bot.store.presence import Replaced
from bot.store.table_data import Table
from bot.tables import final_places
from bot.tables.final_places import RESIGNED
from bot.tables.lobby import opening, seating
from engine.game import AnyGame
from engine.moves import Refused


def stage_after(table: Table, game: AnyGame) -> int | None:
    """The stage that follows a solo win or a game that carries over. With None, the same is played again."""
    stage, outcome = game.stage(table.settings), table.outcome
    if stage is None or stage == game.stages or outcome is None or outcome.ending == RESIGNED:
        return None
    if len(table.occupants) == 1:
        return stage + 1 if final_places.winners(table) else None
    written = any(not (occupant.guest or final_places.given_up_at(occupant)) for occupant in table.people)
    return stage + 1 if table.carries_over and written else None


async def open_rematch(service: Service, old: Table, host: Person, channel_id: int) -> Table:
    """Opens a lobby with the same settings and computers, and invites the same people."""
    game = await service.game(old)
    own = [last for last in old.occupants if any(earlier.user_id == host.id for earlier in last.history)]
    if not own:
        raise Refused("not-seated")
    stage = stage_after(old, game)
    settings = {**old.settings, **old.common_settings, **(game.stage_settings(stage) if stage else {})}
    async with service.write() as transaction:
        await opening.require_room(transaction.repos, old.guild_id, channel_id, host)
        request = TableRequest(old.guild_id, old.game, host, settings | own[0].picks, NO_SERIES)
        tx = await opening.build_lobby(transaction, request)
        invited = []
        for last in (last for last in old.occupants if last is not own[0]):
            if people := [earlier for earlier in last.history if (earlier.user_id or 0) > 0]:
                state = people[-1].presence
                gone = people[-1].departed or (isinstance(state, Replaced) and state.why == "left-server")
                invited += [] if gone else people[-1:]
            elif last.skill:
                await seating.add_computer(tx, host, last.skill)
        seating.invite(tx, invited, host)
        for hook in tx.hooks:
            await hook.reopened(tx, old, host)
        await opening.save_in_channel(tx, channel_id)
    return tx.table
