"""The ledger of results, from which journals, standings and ratings follow."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.core.transaction import TableTransaction, Transaction
from bot.features.results import ratings, records
from bot.features.results.ranks import share_beaten
from bot.features.results.store import CAMPAIGN, GameResult, Rating, Results
from bot.store.errors import CorruptTable
from bot.store.table_data import Occupant, Table
from bot.tables import final_places
from bot.tables.final_places import Placing
from engine.moves import Seat
from engine.setup import places


async def record_leaving(tx: TableTransaction, seat: Seat) -> None:
    """Records that the seat's person did not finish it. Their rating follows when the game ends."""
    if result := await _unfinished(tx, seat, tx.table.occupants[seat]):
        await write(tx.transaction, [result])


async def record_ending(tx: TableTransaction) -> None:
    """Writes a result for everybody who has held a seat, and rates those who are rated."""
    table, results = tx.table, {}
    for seat, last in enumerate(table.occupants):
        for occupant in last.history:
            if result := await _unfinished(tx, seat, occupant):
                results[result.user_id] = result
        if (first := last.history[0]).user_id is not None:
            results[first.user_id].against_computers = records.stored(table, seat)
    ranking = final_places.ranking(table)
    people = {user_id: placing for placing in ranking if (user_id := placing.occupant.user_id) is not None}
    rated = _rated_places(table, people)
    for user_id, placing in people.items():
        result = results[user_id]
        result.resigned, result.rated_place = placing.gave_up, rated.get(user_id)
        if table.outcome and final_places.is_decided(table):
            result.place = None if placing.is_substitute else placing.place
            result.score, result.goal_met = placing.score, placing.goal_met
            result.played_out = table.outcome.ending != final_places.RESIGNED
    for user_id, rating in (await write(tx.transaction, list(results.values()))).items():
        if user_id > 0:
            occupant = people[user_id].occupant
            occupant.rating = ratings.points(rating) - rating.change, ratings.points(rating)
            occupant.provisional = ratings.is_provisional(rating)


async def write(transaction: Transaction, results: Sequence[GameResult]) -> dict[int, Rating]:
    """Adds results of one game to the ledger, and to all that follows from it. Returns the new ratings."""
    for result in _with_shares(results):
        await transaction.repos[Results].save(result)
    await _changed(transaction, results)
    return await ratings.update(transaction.repos, results)


async def amend(transaction: Transaction, results: Sequence[GameResult]) -> None:
    """Replaces a game's results with those of more of its players."""
    for result in _with_shares(results):
        await transaction.repos[Results].amend(result)
    await _changed(transaction, results)
    await ratings.rebuild(transaction.repos, results[0].guild_id, results[0].game)


def _with_shares(results: Sequence[GameResult]) -> Sequence[GameResult]:
    rated = [result.rated_place for result in results if result.rated_place is not None]
    decided = any(result.place is not None for result in results)
    for result in results:
        if decided and result.rated_place is not None:
            result.share = 0 if result.resigned else share_beaten(result.rated_place, rated)
    return results


async def _changed(transaction: Transaction, results: Sequence[GameResult]) -> None:
    for hook in transaction.hooks if results else ():
        await hook.results_changed(transaction, results[0].table_id)


async def void(transaction: Transaction, table_id: str) -> None:
    """Makes a game's results count for nothing, works out all that follows again, and corrects its ending."""
    repos = transaction.repos
    await repos[Results].void(table_id, transaction.now)
    await _changed(transaction, results := await repos[Results].of_table(table_id))
    if any(result.rated_place for result in results):
        await ratings.rebuild(repos, results[0].guild_id, results[0].game)
    with suppress(CorruptTable):
        if table := await repos.tables.get(table_id):
            tx = transaction.edit(table)
            table, tx.is_activity = tx.table, False
            table.voided = True
            for occupant in (earlier for last in table.occupants for earlier in last.history):
                occupant.rating = None


def _rated_places(table: Table, people: Mapping[int, Placing]) -> dict[int, int]:
    """The places among those who began a seat and moved in it. Without an outcome, one must have left."""
    rated = {user_id: p for user_id, p in people.items() if p.occupant.moved and not p.is_substitute}
    counts = final_places.is_decided(table) or any(placing.gave_up for placing in rated.values())
    if len(rated) < 2 or not counts:
        return {}
    return dict(zip(rated, places([(-placing.place,) for placing in rated.values()]), strict=True))


async def _unfinished(tx: TableTransaction, seat: Seat, occupant: Occupant) -> GameResult | None:
    table = tx.table
    if occupant.user_id is None:
        return None

    try:
        stage = (await tx.game()).stage(table.settings)
    except Exception:
        # A game whose pack or rules are broken must still come to an end.
        if table.outcome:
            raise
        stage = None
    stayed = occupant is table.occupants[seat] and not (table.live or final_places.given_up_at(occupant))
    return GameResult(
        table_id=table.id,
        guild_id=table.guild_id,
        user_id=occupant.user_id,
        game=table.game,
        campaign_id=table.series_id(CAMPAIGN),
        stage=stage,
        seats=len(table.occupants),
        place=None,
        score=0,
        carried=table.entrants[seat].carried,
        goal_met=False,
        guest=occupant.guest,
        resigned=not stayed,
        ended_at=tx.now,
        name=occupant.name,
    )
