"""Ratings for each game on each server, from games between people."""

from openskill.models import PlackettLuce

from bot.store.results import Rating
from bot.tables.transaction import TableTransaction
from engine.setup import Outcome

_MODEL = PlackettLuce()
_SCALE = 40
"""Shows the model's starting skill of 25 as 1000."""


def points(rating: Rating) -> int:
    return round(rating.mu * _SCALE)


async def update(tx: TableTransaction, outcome: Outcome) -> None:
    """Rates the people of a finished game. A game with only one person changes nothing."""
    table, results = tx.table, tx.repos.results
    rated = [
        (occupant, occupant.user_id, result.place)
        for occupant, result in zip(table.occupants, outcome.results, strict=True)
        if occupant.user_id is not None
    ]
    if len(rated) < 2:
        return
    ratings = [
        await results.rating(table.guild_id, table.game, user_id)
        or Rating(table.guild_id, table.game, user_id, occupant.name, _MODEL.mu, _MODEL.sigma)
        for occupant, user_id, _ in rated
    ]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
    updated = _MODEL.rate(teams, ranks=[place for _, _, place in rated])
    for (occupant, _, place), rating, (new,) in zip(rated, ratings, updated, strict=True):
        before = points(rating)
        rating.name, rating.mu, rating.sigma = occupant.name, new.mu, new.sigma
        rating.games += 1
        rating.wins += place == 1
        rating.change = points(rating) - before
        occupant.rating = (before, points(rating))
        await results.save_rating(rating)
