"""Voiding a result: who may, and what it does to the journals."""

from dataclasses import dataclass

from bot.campaigns import ledger
from bot.campaigns.standings import counts, tally
from bot.store.campaigns import Tally
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.store.results import GameResult
from bot.tables.permissions import Person
from bot.tables.service import TableService
from engine.moves import Refused

ANNOUNCE = "announce-void"


@dataclass(frozen=True)
class JournalChange:
    name: str
    later_entries: int
    """How many entries were written after the voided one. They stay as they were played."""

    after: Tally


async def voidable(repos: Repositories, guild_id: int, table_id: str, person: Person) -> list[GameResult]:
    """A game's results, if it has ended, is not yet void, and this person may void it."""
    results = [result for result in await repos.results.of_table(table_id) if result.guild_id == guild_id]
    if not any(result.place or result.rated_place for result in results):
        raise Refused("no-such-result")
    if results[0].voided_at is not None:
        raise Refused("already-void")
    campaign = await repos.campaigns.get(results[0].campaign_id)
    pairings = await repos.tournaments.pairings_at(table_id)
    tournament = await repos.tournaments.get(pairings[0].tournament_id) if pairings else None
    founders = [campaign.founder_id if campaign else None, tournament.organiser_id if tournament else None]
    if not (person.manager or person.id in founders):
        raise Refused("may-not-void")
    return results


async def journal_changes(service: TableService, results: list[GameResult]) -> list[JournalChange]:
    """What voiding these results would do to each journal that has them."""
    campaign = await service.read.campaigns.get(results[0].campaign_id)
    if campaign is None or service.games[campaign.game].campaign != "journal":
        return []
    changes = []
    for result in filter(counts, results):
        written = list(filter(counts, await service.read.results.of_member(campaign.id, result.user_id)))
        kept = [other for other in written if other != result]
        changes.append(
            JournalChange(result.name, len(kept) - written.index(result), tally(kept, campaign, True))
        )
    return changes


async def void(service: TableService, guild_id: int, table_id: str, person: Person, channel_id: int) -> None:
    """Voids a game, and has that announced in the feed or else in this channel."""
    async with service.write() as transaction:
        results = await voidable(transaction.repos, guild_id, table_id, person)
        await ledger.void(transaction, guild_id, results[0].game, table_id)
        await transaction.schedule(Job(guild_id, ANNOUNCE, f"{table_id} {channel_id}", transaction.now))
