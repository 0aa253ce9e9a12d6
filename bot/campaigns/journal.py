"""What a campaign's journals let each seat bring to a table."""

from dataclasses import dataclass
from typing import Literal

from bot.campaigns.standings import Standings, standings_of
from bot.store.database import Repositories
from bot.store.records import Table
from bot.tables.transaction import TableTransaction
from engine.game import AnyGame
from engine.moves import Refused, Seat
from engine.setup import Entrant

Role = Literal["regular", "newcomer", "guest", "computer"]


@dataclass(frozen=True)
class Ticket:
    role: Role
    carried: int | None
    """The score that the seat starts with. None is the stage's own starting value."""


async def journals_at(repos: Repositories, table: Table, game: AnyGame) -> Standings | None:
    """The standings of the table's campaign, if it keeps journals."""
    campaign = await repos.campaigns.get(table.campaign_id) if game.campaign == "journal" else None
    return await standings_of(repos, campaign, type(game)) if campaign else None


def next_stage(journals: Standings, user_id: int | None) -> int:
    record = journals.record_of(user_id)
    return record.reached + 1 if record else 1


def role_of(journals: Standings, user_id: int | None, stage: int) -> Role:
    if user_id is None:
        return "computer"
    due = next_stage(journals, user_id)
    return "regular" if due == stage else "guest" if due > stage else "newcomer"


def tickets(journals: Standings, table: Table, stage: int) -> list[Ticket]:
    """What each seat brings: a regular their own journal, and the others as much as the poorest regular."""
    roles = [role_of(journals, occupant.user_id, stage) for occupant in table.occupants]
    own = {
        seat: record.carried
        for seat, role in enumerate(roles)
        if role == "regular" and (record := journals.record_of(table.occupants[seat].user_id))
    }
    poorest = min((carried for carried in own.values() if carried is not None), default=None)
    return [Ticket(role, own.get(seat, poorest)) for seat, role in enumerate(roles)]


async def require_unreserved(repos: Repositories, table: Table, game: AnyGame) -> None:
    """Refuses a person whose journal is in play at another table of the campaign."""
    if (journals := await journals_at(repos, table, game)) is None:
        return
    if (stage := game.stage(table.settings)) is None:
        raise Refused("campaign-plays-one-stage")
    for occupant in table.people:
        assert occupant.user_id is not None
        if role_of(journals, occupant.user_id, stage) == "guest":
            continue
        for other in await repos.tables.with_seated_user(occupant.user_id, table.guild_id):
            elsewhere = other.id != table.id and other.campaign_id == table.campaign_id
            if elsewhere and role_of(journals, occupant.user_id, game.stage(other.settings) or 0) != "guest":
                raise Refused("journal-reserved", name=occupant.name, channel=other.channel_id or 0)


async def require_regular(repos: Repositories, table: Table, game: AnyGame) -> None:
    """Refuses a table beyond the first stage at which that stage is nobody's next."""
    journals, stage = await journals_at(repos, table, game), game.stage(table.settings) or 1
    if journals and stage > 1 and all(role_of(journals, user, stage) != "regular" for user in table.user_ids):
        raise Refused("nobody-at-this-stage")


async def equip_entrants(tx: TableTransaction) -> None:
    """Gives each seat of a starting game what its journal lets it bring."""
    table, game = tx.table, await tx.game()
    journals, stage = await journals_at(tx.repos, table, game), game.stage(table.settings)
    if journals is None or stage is None:
        return
    admitted = tickets(journals, table, stage)
    for seat, (occupant, ticket) in enumerate(zip(table.occupants, admitted, strict=True)):
        occupant.guest = ticket.role == "guest"
        table.entrants[seat] = Entrant(dict(occupant.picks), ticket.carried, occupant.guest)


async def admit_substitute(tx: TableTransaction, seat: Seat) -> None:
    """Reserves the journal of a person who takes over a seat, or marks them as a guest."""
    table, game = tx.table, await tx.game()
    await require_unreserved(tx.repos, table, game)
    if journals := await journals_at(tx.repos, table, game):
        occupant = table.occupants[seat]
        occupant.guest = role_of(journals, occupant.user_id, game.stage(table.settings) or 0) == "guest"
