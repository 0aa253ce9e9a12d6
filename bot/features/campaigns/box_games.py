"""Games that were played at a real table: entering one, checking it, and confirming it.

A game counts for each player who has confirmed it, once they are two, and for nobody else.
"""

from collections.abc import Sequence

from bot.core import calls
from bot.core.allowances import require_share
from bot.core.identity import Person, new_id
from bot.core.service import Service
from bot.core.time import DAY
from bot.core.transaction import Transaction
from bot.features.campaigns import carry_over, membership, store, titles
from bot.features.campaigns.standings import standings_of
from bot.features.campaigns.store import BoxGames, BoxPlayer, Campaign, Campaigns
from bot.features.results import ledger
from bot.features.results.store import GameResult, Results
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.tables.lobby.opening import server_game
from engine.moves import Refused
from engine.setup import Result, places

EXPIRE, SHOW = "expire-box-game", "show-box-game"
DAYS_TO_CONFIRM = 7


def post_key(game_id: str) -> str:
    return f"box {game_id}"


def is_waiting(players: Sequence[BoxPlayer]) -> bool:
    """Whether somebody has yet to answer, and the game could count for them."""
    standing = [player for player in players if player.answer != "rejected"]
    return len(standing) > 1 and any(player.answer is None for player in standing)


async def waiting_in(repos: Repositories, campaign: Campaign) -> list[list[BoxPlayer]]:
    games = await repos[BoxGames].of_server(campaign.guild_id)
    return [game for game in games if game[0].campaign_id == campaign.id and is_waiting(game)]


async def record(
    service: Service,
    campaign_id: str,
    by: Person,
    stage: int | None,
    results: Sequence[tuple[Person, Result]],
    channel_id: int | None = None,
    game: str | None = None,
) -> list[BoxPlayer]:
    """Stores a game and calls its players. Entering a game that is waiting already confirms that one.

    Only a war needs to be told which `game` it was.
    """
    async with service.write() as transaction:
        repos = transaction.repos
        membership.require_open(campaign := await _campaign(transaction, campaign_id))
        guild_id, people = campaign.guild_id, [person for person, _ in results]
        if not (by.manager or by.id in (campaign.founder_id, *(person.id for person in people))):
            raise Refused("box-not-yours")
        if campaign.is_war and game is None:
            raise Refused("box-needs-game")
        if not campaign.is_war and game not in (None, campaign.game):
            raise Refused("campaign-of-other-game", name=campaign.name)
        entry = (new_id(), guild_id, campaign.id, game or campaign.game, by.id, stage)
        players = [
            BoxPlayer(*entry, p.id, "", "", r.place, r.score, r.goal_met, None, transaction.now, channel_id)
            for p, r in results
        ]
        if twin := await _entered_before(transaction, campaign, players, by):
            return await _confirm(transaction, twin, by)
        await _check(transaction, campaign, players, people)
        waiting = await waiting_in(repos, campaign)
        own = sum(other[0].recorded_by == by.id for other in waiting)
        require_share("box-games", store.UNCONFIRMED_BOX_GAMES, len(waiting), own, by)
        transaction.allowances.require_opening(by)
        for player in players:
            if player.user_id == by.id:
                player.answer, player.name, player.username = "confirmed", by.name, by.username
        await _save(transaction, players)
        user_ids, post = [person.id for person in people], post_key(entry[0])
        await calls.call(
            transaction,
            guild_id,
            user_ids,
            "box",
            post=post,
            name=campaign.name,
            channel_id=channel_id,
            by=by,
        )
        await transaction.schedule(Job(guild_id, EXPIRE, entry[0], transaction.now + DAYS_TO_CONFIRM * DAY))
    return players


async def _entered_before(
    transaction: Transaction, campaign: Campaign, players: Sequence[BoxPlayer], by: Person
) -> list[BoxPlayer] | None:
    """The entry of this week that is the same game, if it waits for this person. Refuses any other twin."""
    new = {player.user_id: player for player in players}
    for game in await transaction.repos[BoxGames].of_server(campaign.guild_id):
        both = [(old, new[old.user_id]) for old in game if old.user_id in new and old.answer != "rejected"]
        # A war's entry names no stage, and may be the same game as one that does.
        stages = {game[0].stage, players[0].stage} - {None}
        if len(both) < 2 or game[0].game != players[0].game or len(stages) > 1:
            continue
        asks_them = any(old.user_id == by.id and old.answer is None for old in game)
        alike = all((old.score, old.place, old.goal_met) == (p.score, p.place, p.goal_met) for old, p in both)
        if asks_them and alike and len(both) == len(game) == len(players):
            return game
        if asks_them:
            raise Refused("box-answer-first")
        if all(old.score == player.score for old, player in both):
            raise Refused("box-entered-already", days=DAYS_TO_CONFIRM)
    return None


async def confirm(service: Service, guild_id: int, game_id: str, by: Person) -> list[BoxPlayer]:
    """Makes the game count for this player. That still works after its season has ended."""
    async with service.write() as transaction:
        return await _confirm(transaction, await _waiting(transaction, guild_id, game_id), by)


async def _confirm(transaction: Transaction, players: list[BoxPlayer], by: Person) -> list[BoxPlayer]:
    own = next((player for player in players if player.user_id == by.id and player.answer is None), None)
    if own is None:
        raise Refused("box-another-confirms")
    own.answer, own.name, own.username = "confirmed", by.name, by.username
    campaign = await _campaign(transaction, own.campaign_id)
    earlier = await transaction.repos[Results].of_table(own.game_id)
    if results := await _as_results(transaction, campaign, players, earlier):
        for player in (player for player in players if player.answer == "confirmed"):
            if not campaign.is_war and all(result.user_id != player.user_id for result in earlier):
                person = Person(player.user_id, player.name, player.username)
                await membership.add_member(transaction.repos, campaign, person)
        await _save(transaction, players)
        await (ledger.amend if earlier else ledger.write)(transaction, results)
    else:
        await _save(transaction, players)
    return players


async def reject(service: Service, guild_id: int, game_id: str, by: Person) -> list[BoxPlayer]:
    """Takes a player out of a game. Whoever entered it, or Manage Server, ends the wait for everybody."""
    async with service.write() as transaction:
        players = await _waiting(transaction, guild_id, game_id)
        own = next((player for player in players if player.user_id == by.id and player.answer is None), None)
        if own is None and not (by.manager or by.id == players[0].recorded_by):
            raise Refused("box-not-yours")
        # Once it counts, its author could otherwise shut out whoever beat them.
        if own is None and not by.manager and await transaction.repos[Results].of_table(game_id):
            raise Refused("box-counts-already")
        for player in [own] if own else players:
            player.answer = player.answer or "rejected"
        await _save(transaction, players)
    return players


async def close(transaction: Transaction, guild_id: int, game_id: str) -> None:
    """Ends the wait for a game's answers, and forgets its entry."""
    await transaction.repos[BoxGames].drop(game_id)
    await transaction.repos.posts.drop_calls(guild_id, post_key(game_id))
    await transaction.schedule(Job(guild_id, SHOW, game_id, transaction.now))


async def _save(transaction: Transaction, players: Sequence[BoxPlayer]) -> None:
    guild_id, game_id = players[0].guild_id, players[0].game_id
    await transaction.repos[BoxGames].save(players)
    answered = [player.user_id for player in players if player.answer or not is_waiting(players)]
    await transaction.repos.posts.drop_calls(guild_id, post_key(game_id), answered)
    await transaction.schedule(Job(guild_id, SHOW, game_id, transaction.now))


async def expire(service: Service, job: Job) -> None:
    async with service.write() as transaction:
        if players := await transaction.repos[BoxGames].get(job.subject, job.guild_id):
            await close(transaction, job.guild_id, job.subject)
            campaign = await _campaign(transaction, players[0].campaign_id)
            if campaign.closed_at is not None and not campaign.is_war:
                await titles.crown(transaction, campaign, again=True)


async def _waiting(transaction: Transaction, guild_id: int, game_id: str) -> list[BoxPlayer]:
    if not is_waiting(players := await transaction.repos[BoxGames].get(game_id, guild_id)):
        raise Refused("box-not-waiting", days=DAYS_TO_CONFIRM)
    return players


async def _campaign(transaction: Transaction, campaign_id: str) -> Campaign:
    if (campaign := await transaction.repos[Campaigns].get(campaign_id)) is None:
        raise Refused("no-such-campaign")
    return campaign


async def _check(
    transaction: Transaction, campaign: Campaign, players: Sequence[BoxPlayer], people: Sequence[Person]
) -> None:
    """Refuses a game that cannot have happened, by the journals as they stand now."""
    repos, stage = transaction.repos, players[0].stage
    game = await server_game(repos, transaction.games[players[0].game], campaign.guild_id)
    has_journals = game.campaign == "journal" and not campaign.is_war
    user_ids = [player.user_id for player in players]
    if len(set(user_ids)) < len(players):
        raise Refused("box-player-twice")
    if has_journals and stage not in range(1, game.stages + 1):
        raise Refused("box-needs-level", most=game.stages)
    if not has_journals and stage is not None:
        raise Refused("box-has-no-level")
    seats = game.seat_range(game.configured({}, game.stage_settings(stage) if stage else {}))
    if len(players) not in seats:
        raise Refused("box-seats", fewest=seats[0], most=seats[-1])
    given = [player.place for player in players]
    if given != places([(-place,) for place in given]):
        raise Refused("box-places")
    carried: list[int | None] = [None] * len(players)
    if stage is not None:
        journals = await standings_of(repos, campaign, type(game))
        carry_over.require_regular_among(journals, user_ids, stage, "box-level-is-nobodys")
        for person in people:
            await carry_over.require_free(repos, journals, game, person.id, person.name, stage)
        carried = [ticket.carried for ticket in carry_over.tickets_for(journals, user_ids, stage)]
    results = [Result(p.place, p.score, p.goal_met) for p in players]
    names = [person.name for person in people]
    # Without its stage, a journal's game has no rule by which scores give places.
    if has_journals or game.campaign != "journal":
        game.check_results(stage, results, names, [score or 0 for score in carried])


async def _as_results(
    transaction: Transaction, campaign: Campaign, players: Sequence[BoxPlayer], earlier: Sequence[GameResult]
) -> list[GameResult]:
    """The ledger's rows for those who have confirmed the game, or none if they are not enough yet."""
    repos, stage = transaction.repos, players[0].stage
    confirmed = [player for player in players if player.answer == "confirmed"]
    rows = {result.user_id: result for result in earlier}
    new = [player for player in confirmed if player.user_id not in rows]
    tickets = [carry_over.Ticket("regular", None)] * len(new)
    if stage is not None:
        game = await server_game(repos, transaction.games[campaign.game], campaign.guild_id)
        journals = await standings_of(repos, campaign, type(game))
        tickets = carry_over.tickets_for(journals, [player.user_id for player in new], stage)
        if stage > 1 and not earlier and all(ticket.role != "regular" for ticket in tickets):
            return []
        for player in new:
            await carry_over.require_free(repos, journals, game, player.user_id, player.name, stage)
    for player, ticket in zip(new, tickets, strict=True):
        rows[player.user_id] = GameResult(
            table_id=player.game_id,
            guild_id=campaign.guild_id,
            user_id=player.user_id,
            game=player.game,
            campaign_id=campaign.id,
            stage=stage,
            seats=0,
            place=None,
            score=player.score,
            carried=ticket.carried,
            goal_met=player.goal_met,
            guest=ticket.role == "guest",
            resigned=False,
            ended_at=transaction.now,
            played_out=True,
            source="box",
            name=player.name,
        )
    # A winner who has not confirmed keeps the win from the others, but nobody is beaten unasked.
    ahead = sum(player.place < min(other.place for other in confirmed) for player in players)
    for player, place in zip(confirmed, places([(-player.place,) for player in confirmed]), strict=True):
        row = rows[player.user_id]
        row.seats, row.place, row.rated_place = ahead + len(confirmed), ahead + place, place
    return list(rows.values()) if len(rows) > 1 else []
