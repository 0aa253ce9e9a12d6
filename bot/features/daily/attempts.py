"""Playing a daily puzzle. A person has one first attempt on all servers, and any later one is practice.

The past week's puzzles can be played too. They are unranked, and never have a `PuzzleResult`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.time import DAY, day_of
from bot.core.transaction import Transaction
from bot.features.daily import puzzle_maker, store
from bot.features.daily.puzzle_maker import DailyPuzzle, load_puzzle
from bot.features.daily.store import PuzzlePlayer, PuzzleResult, Puzzles, StoredAttempt
from bot.store.database import Repositories
from engine import codec
from engine.game import AnyGame
from engine.moves import Action, Refused

STREAK_LASTS = 2 * DAY
"""Any two times on consecutive days are closer than this, in every time zone."""


@dataclass(frozen=True)
class Progress:
    """How far a person has got with a day's puzzle."""

    daily: DailyPuzzle
    attempt: StoredAttempt
    result: PuzzleResult | None
    """How their first attempt ended, once it has."""

    ranked: bool
    """Whether their first attempt counts or has counted. It does not if it was begun or finished too late."""

    @property
    def counts(self) -> bool:
        """Whether the attempt under way is the one that is ranked."""
        return self.ranked and self.result is None


async def progress_of(service: Service, user_id: int, day: int) -> Progress:
    return await _load(service, service.read, user_id, day, service.now())


async def has_unfinished(repos: Repositories, user_id: int, day: int) -> bool:
    """Whether the person began an attempt at that day's puzzle on its day, and has not finished it."""
    attempt = await repos[Puzzles].attempt(user_id, day)
    return attempt is not None and not attempt.late and not await repos[Puzzles].result(user_id, day)


async def begin(service: Service, guild_id: int, person: Person, day: int) -> Progress:
    """Begins the person's first attempt unless they have one, and ranks them on this server that day."""
    async with service.write() as transaction:
        repos = transaction.repos
        daily = await load_puzzle(repos, service.games, day)
        if await repos[Puzzles].is_spent(person.id, day):
            raise Refused("puzzle-spent")
        await repos.servers.enrol(guild_id)
        await repos[Puzzles].save_player(PuzzlePlayer(guild_id, day, person.id, person.name))
        if await repos[Puzzles].attempt(person.id, day) is None:
            await repos[Puzzles].save_attempt(StoredAttempt(person.id, day, daily.rules.version))
            await puzzle_maker.keep_ahead(transaction, guild_id)
        progress = await _load(service, repos, person.id, day, transaction.now)
        if progress.result:
            # One puzzle spans two of a person's own days, so on the second there may be no new one.
            await _keep_streak(transaction, person.id)
            await _report(transaction, person.id, day)
        return progress


def past_days(now: float) -> range:
    """The days whose puzzles can be played unranked, beginning with yesterday."""
    return range(day_of(now) - 1, day_of(now) - 1 - store.PUZZLE_DAYS_KEPT, -1)


async def begin_past(service: Service, user_id: int, day: int) -> Progress:
    """Begins an unranked attempt at a past day's puzzle, unless the person has an attempt at it."""
    async with service.write() as transaction:
        repos = transaction.repos
        if day not in past_days(transaction.now):
            raise Refused("puzzle-gone")
        daily = await load_puzzle(repos, service.games, day)
        if await repos[Puzzles].attempt(user_id, day) is None:
            await repos[Puzzles].save_attempt(StoredAttempt(user_id, day, daily.rules.version, late=True))
        return await _load(service, repos, user_id, day, transaction.now)


async def move(
    service: Service, user_id: int, day: int, revision: int, action_in: Callable[[type[AnyGame]], Action]
) -> Progress:
    """Makes a move, unless the attempt has gone on since that revision. The last move stores the result."""
    async with service.write() as transaction:
        progress = await _load(service, transaction.repos, user_id, day, transaction.now)
        daily, stored = progress.daily, progress.attempt
        if stored.revision != revision:
            return progress
        attempt = daily.after([*daily.moves_of(stored), action_in(daily.rules)])
        if attempt.over and len(attempt.moves) == 1:
            raise Refused("puzzle-nothing-played")
        if len(attempt.moves) > store.PUZZLE_MOVES and not attempt.over:
            raise Refused("puzzle-too-long", most=store.PUZZLE_MOVES)
        stored.moves, stored.version = codec.encode(attempt.moves).decode(), daily.rules.version
        stored.revision += 1
        await transaction.repos[Puzzles].save_attempt(stored)
        if attempt.over and progress.counts:
            return replace(progress, result=await _record(transaction, stored, attempt.score))
        if attempt.over:
            await _keep_streak(transaction, user_id)
        return progress


async def practise(service: Service, user_id: int, day: int, revision: int) -> Progress:
    """Starts the puzzle afresh for somebody whose attempt does not count, unless it has gone on."""
    async with service.write() as transaction:
        progress = await _load(service, transaction.repos, user_id, day, transaction.now)
        if not progress.counts and progress.attempt.revision == revision:
            progress.attempt.moves, progress.attempt.revision = "[]", revision + 1
            await transaction.repos[Puzzles].save_attempt(progress.attempt)
        return progress


async def _load(service: Service, repos: Repositories, user_id: int, day: int, now: float) -> Progress:
    if (attempt := await repos[Puzzles].attempt(user_id, day)) is None:
        raise Refused("puzzle-gone")
    result = await repos[Puzzles].result(user_id, day)
    ranked = result is not None or (not attempt.late and day >= day_of(now) - 1)
    return Progress(await load_puzzle(repos, service.games, day), attempt, result, ranked)


async def _keep_streak(transaction: Transaction, user_id: int) -> None:
    puzzles, now = transaction.repos[Puzzles], transaction.now
    last = await puzzles.last_result(user_id, before=day_of(now) + 1)
    if last and now - last.played_at < STREAK_LASTS:
        last.played_at = now
        await puzzles.save_result(last)


async def _record(transaction: Transaction, attempt: StoredAttempt, score: int) -> PuzzleResult:
    puzzles, user_id, day = transaction.repos[Puzzles], attempt.user_id, attempt.day
    now, streak, last = transaction.now, 1, await puzzles.last_result(user_id, before=day)
    if last and (last.day == day - 1 or now - last.played_at < STREAK_LASTS):
        streak += last.streak
    result = PuzzleResult(user_id, day, score, now, streak, played_at=now)
    await puzzles.save_result(result)
    await _report(transaction, user_id, day)
    # Yesterday's puzzle may be finished after today's.
    if after := await puzzles.result(user_id, day + 1):
        after.streak, after.played_at = result.streak + 1, now
        await puzzles.save_result(after)
    return result


def exercise_key(day: int) -> str:
    return f"puzzle {day}"


async def _report(transaction: Transaction, user_id: int, day: int) -> None:
    """Tells the other features of a finished first attempt, on each server that ranks it."""
    for player in await transaction.repos[Puzzles].ranked_on(user_id, day):
        for hook in transaction.hooks:
            await hook.exercise_done(
                transaction, player.guild_id, Person(user_id, player.name, ""), exercise_key(day)
            )
