"""A season's weekly post, which in its last week also calls the members who have played."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from bot.core import calls
from bot.core.service import Service
from bot.core.time import DAY, WEEK
from bot.features.campaigns import news
from bot.features.campaigns.standings import Standings, standings_of
from bot.features.campaigns.store import Campaigns
from bot.features.results.store import Results
from bot.store.jobs import Job


@dataclass(frozen=True)
class Week:
    key: str
    standings: Standings
    games: int
    earlier_places: Mapping[int, int]
    is_last_call: bool


async def tell(service: Service, post: Callable[[Week], Awaitable[None]], job: Job) -> float | None:
    """Posts the week that has ended if anything happened, and returns when the last call is due."""
    read, now = service.read, service.now()
    if (campaign := await read[Campaigns].get(job.subject)) is None or campaign.closed_at is not None:
        return None
    standings, last_week = (
        await standings_of(read, campaign, service.games[campaign.game]),
        news.last_week(campaign),
    )
    ended_at = news.end_of_week(campaign, now) - WEEK
    results = await read[Results].since(campaign.guild_id, min(ended_at, job.due_at) - WEEK)
    week = Week(
        f"week {campaign.id} {ended_at // DAY:.0f}",
        standings,
        len({result.table_id for result in results if result.campaign_id == campaign.id and result.place}),
        await read[Campaigns].weekly_places(campaign.id),
        last_week is not None and last_week <= now < last_week + WEEK,
    )
    is_told = await read.posts.get(campaign.guild_id, week.key) is not None
    if (week.games or week.is_last_call) and not is_told:
        players = [r.member.user_id for _, r in standings.ranked if r.member.active and r.tally.results]
        if week.is_last_call:
            async with service.write() as transaction:
                await calls.call(
                    transaction,
                    campaign.guild_id,
                    players,
                    "last-week",
                    post=week.key,
                    name=campaign.name,
                    channel_id=campaign.channel_id,
                )
        await post(week)
    async with service.write() as transaction:
        await transaction.repos[Campaigns].save_weekly_places(campaign.id, standings.places)
    return last_week if last_week and last_week > now else None
