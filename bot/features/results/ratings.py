"""Ratings for each game on each server, from the ledger's games between people."""

from collections.abc import Mapping, Sequence

from openskill.models import PlackettLuce

from bot.features.results.store import GameResult, Rating, Results
from bot.store.database import Repositories

SETTLED_AFTER = 10
"""A rating is provisional until it rests on this many games."""

_MODEL = PlackettLuce()
_SCALE = 40
"""Shows the model's starting skill of 25 as 1000."""


def points(rating: Rating) -> int:
    return round(rating.mu * _SCALE)


def is_provisional(rating: Rating) -> bool:
    return rating.games < SETTLED_AFTER


async def update(repos: Repositories, results: Sequence[GameResult]) -> dict[int, Rating]:
    """Rates one game. Returns each rated person's new rating."""
    rated = [result for result in results if result.rated_place is not None]
    ratings = {result.user_id: await _before(repos, result) for result in rated}
    _rate(ratings, rated)
    for result in (result for result in rated if result.user_id > 0):
        ratings[result.user_id].name = result.name
        await repos[Results].save_rating(ratings[result.user_id])
    return ratings


async def _before(repos: Repositories, result: GameResult) -> Rating:
    """A person's rating before this result. An erased person has none stored, so theirs is worked out."""
    if result.user_id > 0:
        return await repos[Results].rating(result.guild_id, result.game, result.user_id) or _initial(result)
    earlier = [
        r for r in await repos[Results].rated(result.guild_id, result.game) if r.table_id != result.table_id
    ]
    return from_ledger(earlier).get(result.user_id) or _initial(result)


def from_ledger(rated: Sequence[GameResult]) -> dict[int, Rating]:
    """The ratings, without names, that follow from one server's rated results in one game, oldest first."""
    ratings = {result.user_id: _initial(result) for result in rated}
    games: dict[str, list[GameResult]] = {}
    for result in rated:
        games.setdefault(result.table_id, []).append(result)
    for results in games.values():
        _rate(ratings, results)
    return ratings


async def rebuild(repos: Repositories, guild_id: int, game: str) -> None:
    """Replaces a server's ratings in a game with those that follow from the ledger."""
    rated = await repos[Results].rated(guild_id, game)
    names = {result.user_id: result.name for result in rated if result.user_id > 0}
    names |= {rating.user_id: rating.name for rating in await repos[Results].leaders(guild_id, game)}
    await repos[Results].drop_ratings(guild_id, game)
    for user_id, rating in from_ledger(rated).items():
        # An erased person's results still bear on their opponents, but they have no rating themselves.
        if user_id in names:
            rating.name = names[user_id]
            await repos[Results].save_rating(rating)


def _initial(result: GameResult) -> Rating:
    return Rating(result.guild_id, result.game, result.user_id, "", _MODEL.mu, _MODEL.sigma)


def _rate(ratings: Mapping[int, Rating], results: Sequence[GameResult]) -> None:
    before = {result.user_id: points(ratings[result.user_id]) for result in results}
    for group in _comparisons(list(results)):
        compared = [ratings[result.user_id] for result in group]
        teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in compared]
        updated = _MODEL.rate(teams, ranks=[result.rated_place or 0 for result in group])
        for rating, (new,) in zip(compared, updated, strict=True):
            rating.mu, rating.sigma = new.mu, new.sigma
    for result in results:
        rating = ratings[result.user_id]
        rating.games += 1
        rating.wins += result.place == result.rated_place == 1
        rating.change = points(rating) - before[result.user_id]


def _comparisons(results: list[GameResult]) -> list[list[GameResult]]:
    """The groups that are ranked together. Without an outcome, those who stayed are not compared."""
    undecided = [result for result in results if result.place is None and not result.resigned]
    others = [result for result in results if result not in undecided]
    groups = [[stayer, *others] for stayer in undecided] or [results]
    return [group for group in groups if len(group) > 1]
