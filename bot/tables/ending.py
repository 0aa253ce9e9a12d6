"""A game's end, and the results that it leaves."""

from bot.store.records import Status
from bot.store.results import GameResult
from bot.store.shelf import Damaged
from bot.tables import ratings
from bot.tables.customs import DAY
from bot.tables.hall import Change, Hall, Person
from engine.moves import Refused, Seat
from engine.setup import Outcome, Result, places

LOBBY_PATIENCE = DAY
"""Seconds without a change after which anyone may close a lobby, lest it block its channel."""

RESIGNED = "resigned"


async def finish(change: Change, outcome: Outcome) -> None:
    """Runs in the transaction of the last move, so that a result counts exactly once."""
    table = change.table
    if any(sitter.resigned for sitter in table.sitters):
        ranks: list[tuple[int, ...]] = [
            (0, sitter.resigned) if sitter.resigned else (1, -result.place)
            for sitter, result in zip(table.sitters, outcome.results, strict=True)
        ]
        results = [
            Result(max(place, 2), result.score)
            if sitter.resigned
            else Result(place, result.score, result.goal_met)
            for sitter, result, place in zip(table.sitters, outcome.results, places(ranks), strict=True)
        ]
        outcome = Outcome(outcome.ending, results)
    table.outcome = outcome
    await _close(change, "finished")
    for seat, result in enumerate(outcome.results):
        await keep_result(change, seat, result)
    await ratings.update(change, outcome)


async def finish_by_resignation(change: Change) -> None:
    scores = (await change.position()).entry.scores
    placed = places([(score,) for score in scores])
    await finish(change, Outcome(RESIGNED, [Result(*pair) for pair in zip(placed, scores, strict=True)]))


async def ask_to_end(change: Change, person: Person) -> bool:
    """Whether the game has now ended; otherwise others have yet to agree."""
    table = change.table
    if not table.live:
        raise Refused("game-over")
    if table.status == "lobby":
        if not (person.manager or person.id == table.host or change.now - table.changed_at > LOBBY_PATIENCE):
            raise Refused("host-only")
    elif not person.manager:
        seat, sitter = change.seated(person)
        already, sitter.wants_to_end = sitter.wants_to_end, True
        if not all(other.wants_to_end or other.departed for other in table.people):
            # The others could not be asked on a board that cannot be drawn: this raises `Damaged` then.
            (await change.position()).load()
            if not already:
                await change.note("wants-to-end", seat)
            return False
    await abandon(change)
    return True


async def end_damaged(hall: Hall, game_id: str, guild_id: int, person: Person) -> None:
    """Nobody can play on, so one player's word is enough."""
    async with hall.database.write() as shelves:
        if await shelves.games.server_of(game_id) != guild_id:
            raise Refused("no-such-game")
        if not person.manager and person.id not in await shelves.games.seated_at(game_id):
            raise Refused("not-seated")
        try:
            table = await shelves.games.get(game_id)
        except Damaged:
            await shelves.games.set_aside(game_id)
            return
        assert table is not None
        change = Change(hall, shelves, table)
        await abandon(change)
        await change.save()
    hall.changed(game_id)


async def abandon(change: Change) -> None:
    """Works on a game whose state cannot be read, too."""
    await _close(change, "abandoned")
    if change.table.begun:
        for seat in range(len(change.table.sitters)):
            await keep_result(change, seat, None)


async def keep_result(change: Change, seat: Seat, result: Result | None) -> None:
    """Records how a seat's person did, or without a result that they did not finish."""
    table = change.table
    sitter = table.sitters[seat]
    if sitter.user_id is None:
        return
    campaign = await change.shelves.campaigns.get(table.campaign_id)
    try:
        stage = (await change.game()).stage(table.settings)
    except Exception:
        # A game whose pack or rules are broken must still come to an end.
        if result:
            raise
        stage = None
    await change.shelves.results.save(
        GameResult(
            game_id=table.id,
            guild_id=table.guild_id,
            user_id=sitter.user_id,
            game=table.game,
            campaign_id=campaign.id if campaign and campaign.closed_at is None else None,
            stage=stage,
            seats=len(table.sitters),
            place=result.place if result else None,
            score=result.score if result else 0,
            carried=table.entrants[seat].carried,
            goal_met=bool(result and result.goal_met),
            guest=sitter.guest,
            resigned=bool(sitter.resigned),
            ended_at=change.now,
        )
    )


async def _close(change: Change, status: Status) -> None:
    table = change.table
    table.status, table.wait, table.invitations, table.undoable = status, None, [], []
    for sitter in table.sitters:
        sitter.offered_to = None
    await change.shelves.log.drop_drafts(table.id, before=table.last_entry + 1)
