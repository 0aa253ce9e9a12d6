"""Asking for a game's review, and working it out in the low-priority worker, a few seconds at a time."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from time import process_time

from bot.core.service import Service
from bot.core.snapshot import game_with
from bot.core.tasks import Worker
from bot.features.review.store import Reviews
from bot.store.errors import CorruptTable, WriteFailed
from bot.store.jobs import Job
from bot.store.log import with_log
from bot.store.log_encoding import LogRows
from bot.store.table_data import Entry, Occupant, StoredPack, Table
from engine import codec
from engine.game import AnyGame
from engine.moves import Refused
from engine.review.report import Account, Played, Review, Reviewer
from engine.review.reviewable import Reviewable

log = logging.getLogger(__name__)

REVIEW = "review"
SECONDS_AT_A_TIME = 4.0
"""The CPU time after which a review is stored, and makes way for whatever else waits for the worker."""

CHECK_AGAIN = 60
"""Seconds after which the job looks whether the work that it has started is done."""

GAMES_IN_STATS = 8


def can_review(service: Service, game: str) -> bool:
    return issubclass(service.games[game], Reviewable)


async def request(service: Service, table: Table, user_id: int) -> Review:
    """The game's review as far as it has got. It is begun if nobody has asked for it before."""
    if table.live:
        raise Refused("review-running")
    if not can_review(service, table.game):
        raise Refused("review-not-offered")
    if review := await service.read[Reviews].get(table.id):
        return review
    async with service.write() as transaction:
        reviews = transaction.repos[Reviews]
        if review := await reviews.get(table.id):
            return review
        if await reviews.awaited_by(user_id):
            raise Refused("review-one-at-a-time")
        await reviews.add(
            table.id, table.guild_id, user_id, review := Review(service.games[table.game].version)
        )
        await transaction.schedule(Job(table.guild_id, REVIEW, table.id, transaction.now))
        return review


async def finished(service: Service, table: Table) -> Review:
    review = await service.read[Reviews].get(table.id)
    if review is None or not review.done:
        raise Refused("outdated")
    return review


@dataclass(frozen=True)
class ReviewWorker:
    service: Service
    worker: Worker

    async def run_job(self, job: Job) -> float | None:
        """It only starts the work, since its server's other jobs would have to wait for it."""
        review = await self.service.read[Reviews].get(job.subject)
        if review is None or review.done:
            return None
        self.service.background.start(f"review {job.subject}", partial(self._finish, job.subject))
        return self.service.now() + CHECK_AGAIN

    def advance(self, table_id: str) -> Awaitable[Review | None]:
        """The review after its next few seconds of work, or None if it has been given up."""
        work = partial(self._advance, table_id)
        return asyncio.shield(self.service.background.start(f"review step {table_id}", work))

    async def _finish(self, table_id: str) -> None:
        # The job starts the work anew once the database takes writes again.
        with suppress(WriteFailed):
            while (review := await self.advance(table_id)) and not review.done:
                pass

    async def _advance(self, table_id: str) -> Review | None:
        service = self.service
        try:
            table, review = await service.read.tables.get(table_id), await service.read[Reviews].get(table_id)
            if table is None or review is None or review.done:
                return review
            rules, pack = service.games[table.game], await service.read.packs.get(table.pack)
            async with service.background_turn:
                review = await self.worker(partial(with_log, service.path, _work, table, rules, pack, review))
        except Exception:
            log.exception("Game %s could not be reviewed", table_id)
            review = None
        async with service.write() as transaction:
            reviews = transaction.repos[Reviews]
            await (reviews.update(table_id, review) if review else reviews.drop(table_id))
        return review


def _work(table: Table, rules: type[AnyGame], pack: StoredPack, review: Review, rows: LogRows) -> Review:
    def state_at(number: int) -> object:
        entry, state = rows[number]
        return codec.decode(rules, "state", state.json(), entry.version)

    # An upgrade may have come between two steps.
    review = review if review.version == rules.version else Review(rules.version)
    undone, until = {entry.undone for entry, _ in rows}, process_time() + SECONDS_AT_A_TIME
    moves = [_played(table, rules, e) for e, _ in rows if e.kind == "move" and e.number not in undone]
    game = game_with(rules, pack)
    assert isinstance(game, Reviewable)
    for _ in Reviewer(game, review, moves, state_at).steps():
        if process_time() >= until:
            break
    return review


def _played(table: Table, rules: type[AnyGame], entry: Entry) -> Played:
    assert entry.seat is not None
    holder = table.occupants[entry.seat].holder_at(entry.number)
    own = entry.actor == ("computer" if holder.is_computer else "person")
    move = codec.decode_action(rules, bytes(entry.action), entry.version)
    return Played(entry.number, entry.seat, move, holder.since, own, by_person=not holder.is_computer)


def holder_of(table: Table, account: Account) -> Occupant:
    return table.occupants[account.seat].holder_at(account.since)


def accounts_of(table: Table, review: Review, user_id: int) -> list[Account]:
    return [account for account in review.accounts if holder_of(table, account).user_id == user_id]


async def mean_costs(service: Service, guild_id: int, user_id: int, game: str) -> list[float]:
    """What a decision cost the person on average in each of their latest reviewed games, the oldest first."""
    read, costs = service.read, []
    for table_id in await read[Reviews].games_of(guild_id, user_id, game, 3 * GAMES_IN_STATS):
        with suppress(CorruptTable):
            table, review = await read.tables.get(table_id), await read[Reviews].get(table_id)
            own = accounts_of(table, review, user_id) if table and review and review.done else []
            if judged := [account for account in own if account.decisions]:
                costs.append(max(judged, key=lambda account: account.decisions).mean_cost)
    return costs[:GAMES_IN_STATS][::-1]
