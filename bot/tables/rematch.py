"""The lobby that follows a finished game."""

from contextlib import suppress

from bot.store.database import Shelves
from bot.store.records import Table
from bot.tables import lobby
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
        elif sitter.person not in (None, host.id) and not sitter.departed:
            assert sitter.person is not None
            person = Person(sitter.person, sitter.name, sitter.username)
            # Their journal may be reserved at another table by now.
            with suppress(Refused):
                await lobby.join(change, person)
                await lobby.configure(change, person, sitter.picks)
    return change
