"""What a campaign's journals let each seat bring to a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.core.service import Service
from bot.core.transaction import TableTransaction
from bot.features.campaigns.standings import Standings, standings_of, tally
from bot.features.campaigns.store import Campaigns, Tally
from bot.features.results.store import CAMPAIGN, GameResult, Results, counts
from bot.store.database import Repositories
from bot.store.table_data import Table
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
    campaign = await repos[Campaigns].get(table.series_id(CAMPAIGN)) if game.campaign == "journal" else None
    return await standings_of(repos, campaign, type(game)) if campaign and not campaign.is_war else None


def next_stage(journals: Standings, user_id: int | None) -> int:
    record = journals.record_of(user_id)
    return record.tally.reached + 1 if record else 1


def role_of(journals: Standings, user_id: int | None, stage: int) -> Role:
    if user_id is None:
        return "computer"
    due = next_stage(journals, user_id)
    return "regular" if due == stage else "guest" if due > stage else "newcomer"


def tickets(journals: Standings, table: Table, stage: int) -> list[Ticket]:
    return tickets_for(journals, [occupant.user_id for occupant in table.occupants], stage)


def tickets_for(journals: Standings, user_ids: Sequence[int | None], stage: int) -> list[Ticket]:
    """What each seat brings: a regular their own journal, and the others as much as the poorest regular."""
    roles = [role_of(journals, user_id, stage) for user_id in user_ids]
    own = {
        seat: record.tally.carried
        for seat, role in enumerate(roles)
        if role == "regular" and (record := journals.record_of(user_ids[seat]))
    }
    poorest = min((carried for carried in own.values() if carried is not None), default=None)
    return [Ticket(role, own.get(seat, poorest)) for seat, role in enumerate(roles)]


async def require_unreserved(repos: Repositories, table: Table, game: AnyGame) -> None:
    """Refuses a table with a person whose journal is in play at another table of the campaign."""
    if (journals := await journals_at(repos, table, game)) is None:
        return
    if (stage := game.stage(table.settings)) is None:
        raise Refused("campaign-plays-one-stage")
    for user_id, occupant in zip(table.user_ids, table.people, strict=True):
        await require_free(repos, journals, game, user_id, occupant.name, stage, table.id)


async def require_free(
    repos: Repositories,
    journals: Standings,
    game: AnyGame,
    user_id: int,
    name: str,
    stage: int,
    here: str = "",
) -> None:
    """Refuses a person who needs their journal for this stage while a table other than `here` has it."""
    if role_of(journals, user_id, stage) == "guest":
        return
    for other in await repos.tables.with_seated_user(user_id, journals.campaign.guild_id):
        elsewhere = other.id != here and other.series_id(CAMPAIGN) == journals.campaign.id
        if elsewhere and role_of(journals, user_id, game.stage(other.settings) or 0) != "guest":
            raise Refused("journal-reserved", name=name, channel=other.channel_id or 0)


async def require_regular(repos: Repositories, table: Table, game: AnyGame) -> None:
    if journals := await journals_at(repos, table, game):
        require_regular_among(journals, table.user_ids, game.stage(table.settings) or 1)


def require_regular_among(
    journals: Standings, user_ids: Sequence[int], stage: int, refusal: str = "nobody-at-this-stage"
) -> None:
    """Refuses a stage beyond the first that is next for none of these people."""
    if stage > 1 and all(role_of(journals, user_id, stage) != "regular" for user_id in user_ids):
        raise Refused(refusal)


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


@dataclass(frozen=True)
class JournalChange:
    name: str
    later_entries: int
    """How many entries were written after the voided one. They stay as they were played."""

    after: Tally


async def journal_changes(service: Service, results: list[GameResult]) -> list[JournalChange]:
    """What voiding these results would do to each journal that has them."""
    campaign = await service.read[Campaigns].get(results[0].campaign_id)
    if campaign is None or campaign.is_war or service.games[campaign.game].campaign != "journal":
        return []
    changes = []
    for result in filter(counts, results):
        written = list(filter(counts, await service.read[Results].of_member(campaign.id, result.user_id)))
        kept = [other for other in written if other != result]
        changes.append(
            JournalChange(result.name, len(kept) - written.index(result), tally(kept, campaign, True))
        )
    return changes
