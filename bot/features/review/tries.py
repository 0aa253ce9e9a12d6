"""Trying a turn of a reviewed game again. A try is stored as its moves, and changes no record."""

from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from bot.core.service import Service
from bot.core.snapshot import Snapshot
from bot.features.review.reviews import finished
from bot.features.review.store import Reviews, StoredTry
from bot.store.table_data import Table
from engine import codec
from engine.game import AnyGame
from engine.moves import Action, Refused, Seat
from engine.review import retry
from engine.review.analysis import Gap
from engine.review.report import Account, Finding, Review
from engine.review.retry import Retry
from engine.review.reviewable import Reviewable

MOST_MOVES = 20


@dataclass(frozen=True)
class Try:
    stored: StoredTry
    before: Snapshot
    """The game as it stood before the mistake."""

    seat: Seat
    mistake: Finding
    better: Action

    @property
    def moves(self) -> list[Action]:
        encoded = msgspec.json.decode(self.stored.moves, type=list[msgspec.Raw])
        return [codec.decode_action(self.before.rules, bytes(move), self.stored.version) for move in encoded]

    def start(self) -> Retry:
        game, seed = self.before.game, f"{self.stored.game_id}:{self.stored.begun}"
        assert isinstance(game, Reviewable)
        return Retry(game, self.before.load(), self.seat, seed)

    def played(self) -> Retry:
        turn = self.start()
        for move in self.moves:
            turn.play(move)
        return turn


def costs(tried: Try) -> list[Gap]:
    """What each move of the try cost. This takes a second or two, and runs in a worker."""
    return retry.costs(tried.start(), tried.mistake.number, tried.better, tried.moves)


def mistake_at(review: Review, number: int) -> tuple[Account, Finding]:
    for account in review.accounts:
        for mistake in account.mistakes:
            if mistake.number == number:
                return account, mistake
    raise Refused("outdated")


async def begin(service: Service, table: Table, user_id: int, number: int) -> Try:
    """Begins a try at the mistake of this log entry, in place of the person's last one at this game."""
    mistake_at(await finished(service, table), number)
    async with service.write() as transaction:
        reviews = transaction.repos[Reviews]
        last = await reviews.try_of(table.id, user_id)
        revision, version = last.revision + 1 if last else 0, service.games[table.game].version
        stored = StoredTry(table.id, table.guild_id, user_id, number, version, revision, "[]", revision)
        await reviews.save_try(stored)
    return await load(service, table, user_id)


async def load(service: Service, table: Table, user_id: int) -> Try:
    if (stored := await service.read[Reviews].try_of(table.id, user_id)) is None:
        raise Refused("outdated")
    review = await finished(service, table)
    account, mistake = mistake_at(review, stored.number)
    before = await service.snapshot(table, stored.number - 1)
    better = codec.decode_action(before.rules, bytes(mistake.other), review.version)
    return Try(stored, before, account.seat, mistake, better)


async def move(
    service: Service, table: Table, user_id: int, revision: int, action_in: Callable[[type[AnyGame]], Action]
) -> Try:
    """Makes a move, unless the try has gone on since that revision."""
    async with service.write() as transaction:
        tried = await load(service, table, user_id)
        stored, rules = tried.stored, tried.before.rules
        if stored.revision == revision:
            moves, turn = [*tried.moves, action_in(rules)], tried.played()
            turn.play(moves[-1])
            if len(moves) > MOST_MOVES and not turn.over:
                raise Refused("puzzle-too-long", most=MOST_MOVES)
            stored.moves, stored.version = codec.encode(moves).decode(), rules.version
            stored.revision += 1
            await transaction.repos[Reviews].save_try(stored)
        return tried
