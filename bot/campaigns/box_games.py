"""Games that were played at a real table: entering one, checking it, and confirming it."""

from collections.abc import Sequence

from bot.campaigns import carry_over, ledger, membership
from bot.campaigns.founding_and_closing import server_game
from bot.campaigns.standings import standings_of
from bot.store import quotas
from bot.store.box_games import BoxPlayer
from bot.store.campaigns import Campaign
from bot.store.jobs import Job
from bot.store.results import GameResult
from bot.tables.common_settings import DAY
from bot.tables.ids import new_id
from bot.tables.permissions import Person
from bot.tables.service import TableService
from bot.tables.transaction import Transaction
from engine.moves import Refused
from engine.setup import Result, places

EXPIRE = "expire-box-game"
DAYS_TO_CONFIRM = 7


async def record(
    service: TableService,
    campaign_id: str,
    by: Person,
    stage: int | None,
    results: Sequence[tuple[Person, Result]],
) -> list[BoxPlayer]:
    """Stores a game until another of its players confirms it. Refuses one that cannot have happened."""
    async with service.write() as transaction:
        campaign = await _open_campaign(transaction, campaign_id)
        if not (by.manager or by.id in (campaign.founder_id, *(person.id for person, _ in results))):
            raise Refused("box-not-yours")
        waiting = {player.game_id for player in await transaction.repos.box_games.of_campaign(campaign.id)}
        if len(waiting) >= quotas.UNCONFIRMED_BOX_GAMES:
            raise Refused("box-too-many", most=quotas.UNCONFIRMED_BOX_GAMES)
        game = (new_id(), campaign.guild_id, campaign.id, by.id, stage)
        players = [
            BoxPlayer(*game, p.id, p.name, p.username, r.place, r.score, r.goal_met) for p, r in results
        ]
        await _as_results(transaction, campaign, players)
        await transaction.repos.box_games.save(players)
        await transaction.schedule(
            Job(campaign.guild_id, EXPIRE, game[0], transaction.now + DAYS_TO_CONFIRM * DAY)
        )
    return players


async def confirm(service: TableService, guild_id: int, game_id: str, by: Person) -> list[BoxPlayer]:
    """Writes the game into the ledger, where it counts like any other."""
    async with service.write() as transaction:
        players = await _waiting(transaction, guild_id, game_id)
        if by.id == players[0].recorded_by or by.id not in [player.user_id for player in players]:
            raise Refused("box-another-confirms")
        campaign = await _open_campaign(transaction, players[0].campaign_id)
        results = await _as_results(transaction, campaign, players)
        for player in players:
            person = Person(player.user_id, player.name, player.username)
            await membership.add_member(transaction.repos, campaign, person)
        await ledger.write(transaction, results)
        await transaction.repos.box_games.drop(game_id)
    return players


async def reject(service: TableService, guild_id: int, game_id: str, by: Person) -> list[BoxPlayer]:
    async with service.write() as transaction:
        players = await _waiting(transaction, guild_id, game_id)
        if not (by.manager or by.id in (players[0].recorded_by, *(player.user_id for player in players))):
            raise Refused("box-not-yours")
        await transaction.repos.box_games.drop(game_id)
    return players


async def expire(service: TableService, job: Job) -> None:
    async with service.write() as transaction:
        await transaction.repos.box_games.drop(job.subject)


async def _waiting(transaction: Transaction, guild_id: int, game_id: str) -> list[BoxPlayer]:
    if not (players := await transaction.repos.box_games.get(game_id, guild_id)):
        raise Refused("box-not-waiting", days=DAYS_TO_CONFIRM)
    return players


async def _open_campaign(transaction: Transaction, campaign_id: str) -> Campaign:
    if (campaign := await transaction.repos.campaigns.get(campaign_id)) is None:
        raise Refused("no-such-campaign")
    membership.require_open(campaign)
    return campaign


async def _as_results(
    transaction: Transaction, campaign: Campaign, players: Sequence[BoxPlayer]
) -> list[GameResult]:
    """The game's rows for the ledger, by the journals as they stand now."""
    repos, stage = transaction.repos, players[0].stage
    game = await server_game(repos, transaction.games[campaign.game], campaign.guild_id)
    if len({player.user_id for player in players}) < len(players):
        raise Refused("box-player-twice")
    if game.campaign == "journal" and stage not in range(1, game.stages + 1):
        raise Refused("box-needs-level", most=game.stages)
    if game.campaign != "journal" and stage is not None:
        raise Refused("box-has-no-level")
    seats = game.seat_range(game.configured({}, game.stage_settings(stage) if stage else {}))
    if len(players) not in seats:
        raise Refused("box-seats", fewest=seats[0], most=seats[-1])
    given = [player.place for player in players]
    if given != places([(-place,) for place in given]):
        raise Refused("box-places")
    game.check_results(
        stage, [Result(p.place, p.score, p.goal_met) for p in players], [p.name for p in players]
    )
    tickets = [carry_over.Ticket("regular", None)] * len(players)
    if stage is not None:
        journals = await standings_of(repos, campaign, type(game))
        user_ids = [player.user_id for player in players]
        carry_over.require_regular_among(journals, user_ids, stage, "box-level-is-nobodys")
        for player in players:
            await carry_over.require_free(repos, journals, game, player.user_id, player.name, stage)
        tickets = carry_over.tickets_for(journals, user_ids, stage)
    return [
        GameResult(
            table_id=player.game_id,
            guild_id=campaign.guild_id,
            user_id=player.user_id,
            game=campaign.game,
            campaign_id=campaign.id,
            stage=stage,
            seats=len(players),
            place=player.place,
            score=player.score,
            carried=ticket.carried,
            goal_met=player.goal_met,
            guest=ticket.role == "guest",
            resigned=False,
            ended_at=transaction.now,
            played_out=True,
            rated_place=player.place,
            source="box",
            name=player.name,
        )
        for player, ticket in zip(players, tickets, strict=True)
    ]
