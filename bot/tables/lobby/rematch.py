"""The lobby that follows a finished game."""

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.transaction import NO_SERIES, TableRequest
from bot.store.database import Repositories
from bot.store.presence import Replaced
from bot.store.table_data import Occupant, Table
from bot.tables import final_places
from bot.tables.final_places import RESIGNED
from bot.tables.lobby import opening, seating
from engine.game import AnyGame
from engine.moves import Refused
from engine.setup import Choices


def stage_after(table: Table, game: AnyGame) -> int | None:
    """The stage that follows a solo win or a game that carries over. With None, the same is played again."""
    stage, outcome = game.stage(table.settings), table.outcome
    if stage is None or stage == game.stages or outcome is None or outcome.ending == RESIGNED:
        return None
    if len(table.occupants) == 1:
        return stage + 1 if final_places.winners(table) else None
    written = any(not (occupant.guest or final_places.given_up_at(occupant)) for occupant in table.people)
    return stage + 1 if table.carries_over and written else None


def seats_of(old: Table, person: Person) -> list[Occupant]:
    """The seats that a person has held in a game, each by its last occupant."""
    return [last for last in old.occupants if any(earlier.user_id == person.id for earlier in last.history)]


async def waiting_for(repos: Repositories, old: Table, person: Person) -> Table | None:
    """The table that one of a game's players has opened for the next, if the person is expected there.

    That is a lobby to which they are invited or, with them in a seat, one of the same people or place.
    """
    here = await repos.tables.live_in(old.channel_id) if old.channel_id else None
    players = {held.person for last in old.occupants for held in last.history} - {None}
    for table in filter(None, (here, *await repos.tables.lobbies(old.guild_id))):
        invited = {occupant.user_id for occupant in table.invited}
        same = table is here or invited | set(table.user_ids) >= set(old.user_ids)
        expected = person.id in invited or (person.id in table.user_ids and same)
        if table.game == old.game and table.host in players and expected:
            return table
    return None


async def open_rematch(
    service: Service, old: Table, host: Person, channel_id: int, changes: Choices | None = None
) -> Table:
    """Opens a lobby with the same settings, `changes` aside, and computers, and invites the same people."""
    game = await service.game(old)
    if not (own := seats_of(old, host)):
        raise Refused("not-seated")
    stage = stage_after(old, game)
    settings = {**old.settings, **old.common_settings, **(game.stage_settings(stage) if stage else {})}
    settings |= changes or {}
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
