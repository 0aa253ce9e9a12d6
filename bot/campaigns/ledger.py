"""The ledger of results, from which journals, standings and ratings follow."""

from collections.abc import Sequence

from bot.campaigns import against_computers, ratings
from bot.campaigns.standings import update_tallies
from bot.campaigns.ties import share_beaten
from bot.store.records import Occupant, Table
from bot.store.results import GameResult, Rating
from bot.tables import final_places
from bot.tables.transaction import TableTransaction, Transaction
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
        if table.outcome and last.user_id is not None and _has_a_result(table):
            result, final = results[last.user_id], table.outcome.results[seat]
            result.place, result.score, result.goal_met = final.place, final.score, final.goal_met
            result.resigned = bool(last.forfeited)
            result.played_out = table.outcome.ending != final_places.RESIGNED
        if (first := last.history[0]).user_id is not None:
            results[first.user_id].against_computers = against_computers.stored(table, seat)
    rated = _rated_places(table)
    for result in results.values():
        result.rated_place = rated.get(result.user_id)
    people = {first.user_id: first for last in table.occupants if (first := last.history[0]).user_id}
    for user_id, rating in (await write(tx.transaction, list(results.values()))).items():
        if user_id < 0:
            continue
        people[user_id].rating = ratings.points(rating) - rating.change, ratings.points(rating)
        people[user_id].provisional = ratings.is_provisional(rating)


async def write(transaction: Transaction, results: Sequence[GameResult]) -> dict[int, Rating]:
    """Adds results of one game to the ledger, and to all that follows from it. Returns the new ratings."""
    rated = [result.rated_place for result in results if result.rated_place is not None]
    decided = any(result.place is not None for result in results)
    for result in results:
        if decided and result.rated_place is not None:
            result.share = 0 if result.resigned else share_beaten(result.rated_place, rated)
        await transaction.repos.results.save(result)
    await _update_tallies(transaction, results)
    return await ratings.update(transaction.repos, results)


async def _update_tallies(transaction: Transaction, results: Sequence[GameResult]) -> None:
    if results and (campaign := await transaction.repos.campaigns.get(results[0].campaign_id)):
        rules = transaction.games[campaign.game]
        await update_tallies(transaction.repos, campaign, rules, [result.user_id for result in results])


async def void(transaction: Transaction, guild_id: int, game: str, table_id: str) -> None:
    """Makes a game's results count for nothing, and works out standings and ratings again."""
    await transaction.repos.results.void(table_id, transaction.now)
    await transaction.repos.tournaments.void(table_id)
    await _update_tallies(transaction, await transaction.repos.results.of_table(table_id))
    await ratings.rebuild(transaction.repos, guild_id, game)


def _has_a_result(table: Table) -> bool:
    """Whether the outcome counts. A win by resignation does not if nobody who gave up had moved."""
    assert table.outcome is not None
    if table.outcome.ending != final_places.RESIGNED:
        return True
    return any(earlier.moved for last in table.occupants if last.forfeited for earlier in last.history)


def _rated_places(table: Table) -> dict[int, int]:
    """The places among the people who began a seat and moved in it. Whoever gave it up comes last."""
    ranks: dict[int, tuple[int, ...]] = {}
    for seat, last in enumerate(table.occupants):
        first = last.history[0]
        if first.user_id is None or not first.moved:
            continue
        if left := final_places.given_up_at(last) if first is last else first.left:
            ranks[first.user_id] = (0, left)
        else:
            ranks[first.user_id] = (1, -table.outcome.results[seat].place if table.outcome else 0)
    somebody_left = any(stayed == 0 for stayed, _ in ranks.values())
    if len(ranks) < 2 or not (table.outcome or somebody_left):
        return {}
    return dict(zip(ranks, places(list(ranks.values())), strict=True))


async def _unfinished(tx: TableTransaction, seat: Seat, occupant: Occupant) -> GameResult | None:
    table = tx.table
    if occupant.user_id is None:
        return None
    campaign = await tx.repos.campaigns.get(table.campaign_id)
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
        campaign_id=campaign.id if campaign and campaign.closed_at is None else None,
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
