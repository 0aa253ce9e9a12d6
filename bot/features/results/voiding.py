"""Voiding a result: who may ask for it, and who has to agree."""

from collections.abc import Sequence

import msgspec

from bot.core import calls, motions
from bot.core.identity import Person
from bot.core.service import Service
from bot.core.transaction import Transaction
from bot.features.results import ledger
from bot.features.results.store import GameResult, Results, counts
from bot.store.jobs import Job
from bot.store.motions import Motion
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.game import AnyGame
from engine.moves import Refused

ANNOUNCE = "announce-void"


class Voided(msgspec.Struct):
    table_id: str
    channel_id: int
    by: int | None = None

    @property
    def post_key(self) -> str:
        return f"void {self.table_id}"


async def voidable(service: Service, guild_id: int, table_id: str, person: Person) -> list[GameResult]:
    """A game's results, if it has ended, is not yet void, and this person may ask to void it."""
    results = [
        result for result in await service.read[Results].of_table(table_id) if result.guild_id == guild_id
    ]
    if not any(result.place or result.rated_place for result in results):
        raise Refused("no-such-result")
    if results[0].voided_at is not None:
        raise Refused("already-void")
    organisers = [await hook.organiser_of(service.read, table_id) for hook in service.hooks]
    if not (person.manager or person.id in (*organisers, *(result.user_id for result in results))):
        raise Refused("may-not-void")
    return results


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
        results = await transaction.repos[Results].of_table(self.table_id)
        if not results or results[0].voided_at is not None:
            raise Refused("already-void")
        await strike(transaction, results, motion)

    async def in_words(self, service: Service, say: Translator) -> str:
        results = await service.read[Results].of_table(self.table_id)
        return say("motion-void", game=escape(summary(results, say)) if results else self.table_id)


async def void(service: Service, guild_id: int, table_id: str, person: Person, channel_id: int) -> bool:
    """Voids a game or asks those who would lose by that, and returns whether it is void."""
    async with service.write() as transaction:
        results = await voidable(service, guild_id, table_id, person)
        asked = losers(results, service.games[results[0].game])
        return await motions.propose(transaction, guild_id, channel_id, Voiding(table_id), person, asked)


async def strike(transaction: Transaction, results: Sequence[GameResult], motion: Motion) -> None:
    """Voids a game, has that announced in the feed or else in the motion's channel, and tells its players."""
    voided, guild_id = Voided(results[0].table_id, motion.channel_id, motion.proposer_id), motion.guild_id
    await transaction.schedule(Job.about(guild_id, ANNOUNCE, voided, transaction.now))
    await ledger.void(transaction, voided.table_id)
    players = [result.user_id for result in results if result.user_id != voided.by]
    await calls.call(
        transaction, guild_id, players, "voided", post=voided.post_key, channel_id=voided.channel_id
    )


def summary(results: Sequence[GameResult], say: Translator) -> str:
    """A game's id, what was played, and its people by place, as unescaped text."""
    first, say = results[0], say.within(results[0].game)
    played = say("stage", stage=first.stage) if first.stage else say("game-name")
    by_place = sorted(results, key=lambda result: result.place or len(results) + result.seats)
    names = ", ".join(result.name or say("former-player") for result in by_place)
    return (
        f"{first.table_id} · {say('journal-box', game=played) if first.source == 'box' else played} · {names}"
    )
