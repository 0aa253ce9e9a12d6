"""When a campaign speaks: its public message, which stays current, and a season's weekly post."""

from math import ceil

from bot.core.time import WEEK
from bot.core.transaction import Transaction
from bot.features.campaigns.store import Campaign
from bot.store.jobs import Job

SHOW, WEEKLY, CALLED_OFF = "show-campaign", "post-campaign-week", "post-war-called-off"

BURST = 15
"""For how many seconds changes are gathered into one edit of the public message."""


def post_key(campaign_id: str) -> str:
    return f"campaign {campaign_id}"


async def refresh(transaction: Transaction, campaign: Campaign, after: float = BURST) -> None:
    """Has the campaign's public message brought up to date."""
    job = Job(campaign.guild_id, SHOW, campaign.id, transaction.now + after)
    await transaction.schedule(job, unless_sooner=True)


def end_of_week(campaign: Campaign, now: float) -> float:
    """When the campaign's present week ends. A season's weeks are counted back from its end."""
    anchor = campaign.ends_at or campaign.opened_at
    return anchor + ceil((now + 1 - anchor) / WEEK) * WEEK


def last_week(campaign: Campaign) -> float | None:
    """When a season's last week begins."""
    return campaign.ends_at and campaign.ends_at - WEEK


async def owe_weekly_post(transaction: Transaction, campaign: Campaign) -> None:
    """Has a post made at the end of this week, unless the season ends with it."""
    due = end_of_week(campaign, transaction.now)
    if campaign.closed_at is None and (campaign.ends_at is None or due < campaign.ends_at):
        await transaction.schedule(Job(campaign.guild_id, WEEKLY, campaign.id, due), unless_sooner=True)
