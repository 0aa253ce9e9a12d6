"""Voiding a result: who may, and what it does to the journals."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaigns import ledger
from bot.campaigns.standings import counts, tally
from bot.store.campaigns import Tally
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.store.motions import Motion
from bot.store.results import GameResult
from bot.tables import calls, motions
from bot.tables.permissions import Person
from bot.tables.service import TableService
from bot.tables.transaction import Transaction
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.game import AnyGame
from engine.moves import Refused

ANNOUNCE = "announce-void"


@dataclass(frozen=True)
class JournalChange:
    name: str
    later_entries: int
    """How many entries were written after the voided one. They stay as they were played."""

    after: Tally


async def voidable(repos: Repositories, guild_id: int, table_id: str, person: Person) -> list[GameResult]:
    """A game's results, if it has ended, is not yet void, and this person may ask to void it."""
    results = [result for result in await repos.results.of_table(table_id) if result.guild_id == guild_id]
    if not any(result.place or result.rated_place for result in results):
        raise Refused("no-such-result")
    if results[0].voided_at is not None:
        raise Refused("already-void")
    if any(result.user_id == person.id for result in results):
        return results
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


def losers(results: Sequence[GameResult], rules: type[AnyGame]) -> list[int]:
    """The people who have something from a game: a journal's entry, or any place but a last one alone."""
    in_journal = rules.campaign == "journal" and results[0].campaign_id is not None
    places = {result.user_id: place for result in results if (place := result.rated_place or result.place)}
    last = [user_id for user_id, place in places.items() if place == max(places.values())]
    alone_last = last if len(last) == 1 and len(places) > 1 else []
    return [
        result.user_id
        for result in results
        if (in_journal and counts(result)) or (result.user_id in places and result.user_id not in alone_last)
    ]


class Voiding(motions.Change):
    kind = "void"
    table_id: str

    async def make(self, transaction: Transaction, motion: Motion) -> None:
        results = await transaction.repos.results.of_table(self.table_id)
        if not results or results[0].voided_at is not None:
            raise Refused("already-void")
        await strike(transaction, results, motion)

    async def in_words(self, service: TableService, say: Translator) -> str:
        results = await service.read.results.of_table(self.table_id)
        return say("motion-void", game=escape(summary(results, say)) if results else self.table_id)


async def void(service: TableService, guild_id: int, table_id: str, person: Person, channel_id: int) -> bool:
    """Voids a game or asks those who would lose by that, and returns whether it is void."""
    async with service.write() as transaction:
        results = await voidable(transaction.repos, guild_id, table_id, person)
        asked = losers(results, service.games[results[0].game])
        return await motions.propose(transaction, guild_id, channel_id, Voiding(table_id), person, asked)


async def strike(transaction: Transaction, results: Sequence[GameResult], motion: Motion) -> None:
    """Voids a game, has that announced in the feed or else in the motion's channel, and tells its players."""
    table_id, guild_id, channel_id = results[0].table_id, motion.guild_id, motion.channel_id
    await transaction.schedule(
        Job(guild_id, ANNOUNCE, f"{table_id} {channel_id} {motion.proposer_id}", transaction.now)
    )
    await ledger.void(transaction, table_id)
    players = [result.user_id for result in results if result.user_id != motion.proposer_id]
    await calls.call(transaction, guild_id, players, "voided", post=f"void {table_id}", channel_id=channel_id)


def summary(results: Sequence[GameResult], say: Translator) -> str:
    """A game's id, what was played, and its people by place, as unescaped text."""
    first, say = results[0], say.within(results[0].game)
    played = say("stage", stage=first.stage) if first.stage else say("game-name")
    by_place = sorted(results, key=lambda result: result.place or len(results) + result.seats)
    names = ", ".join(result.name or say("former-player") for result in by_place)
    return (
        f"{first.table_id} · {say('journal-box', game=played) if first.source == 'box' else played} · {names}"
    )
