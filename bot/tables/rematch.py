"""The lobby that follows a finished game."""

from contextlib import suppress

from bot.store.database import Shelves
from bot.store.records import Table
from bot.tables import journal, lobby
from bot.tables.hall import Change, Hall, Person
from engine.game import AnyGame
from engine.moves import Refused


def stage_after(table: Table, game: AnyGame) -> int | None:
    """For a journal's table, or a solo game that was won. Otherwise the same is played again."""
    stage = game.stage(table.settings)
    if stage is None or stage == game.stages or table.outcome is None:
        return None
    if len(table.sitters) == 1:
        return stage + 1 if table.outcome.winners else None
    return stage + 1 if table.campaign_id and game.campaign == "journal" else None


async def draw_up(hall: Hall, shelves: Shelves, old: Table, host: Person) -> Change:
    """Seats the same players, who are free to leave before it starts."""
    if all(sitter.user_id != host.id for sitter in old.sitters):
        raise Refused("not-seated")
    game = await hall.game(old, shelves)
    stage = stage_after(old, game)
    settings = {**old.settings, **old.customs, **(game.stage_settings(stage) if stage else {})}
    change = await lobby.draw_up(hall, shelves, old.guild_id, old.game, host, settings, lobby.NO_CAMPAIGN)
    campaign = await shelves.campaigns.get(old.campaign_id)
    if campaign and campaign.closed_at is None:
        await lobby.set_campaign(change, host, campaign.id, keep_stage=True)
    await lobby.configure(change, host, next(s.picks for s in old.sitters if s.user_id == host.id))
    for sitter in old.sitters:
        if sitter.user_id is None and sitter.skill:
            await lobby.add_computer(change, host, sitter.skill)
        elif sitter.user_id is not None and sitter.user_id != host.id and not sitter.departed:
            person = Person(sitter.user_id, sitter.name, sitter.username)
            # Their journal may be reserved at another table by now.
            with suppress(Refused):
                await lobby.join(change, person)
                await lobby.configure(change, person, sitter.picks)
    await _leave_a_completed_campaign(change, game)
    return change


async def _leave_a_completed_campaign(change: Change, game: AnyGame) -> None:
    """Those who have finished the last stage are all guests, who could not start it again."""
    table = change.table
    journals = await journal.journals_at(change.shelves, table, game)
    if journals and game.stage(table.settings) == game.stages:
        roles = {ticket.role for ticket in journal.tickets(journals, table, game.stages)}
        if "regular" not in roles:
            table.campaign_id = None
