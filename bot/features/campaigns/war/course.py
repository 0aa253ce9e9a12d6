"""A war's course: its beginning, and the close of each chapter."""

from collections import defaultdict
from importlib.resources import files

import msgspec

from bot.core import calls
from bot.core.identity import new_seed
from bot.core.service import Service
from bot.core.time import DAY, HOUR, WEEK
from bot.core.transaction import Transaction
from bot.features.campaigns import membership, news
from bot.features.campaigns.store import Campaign, Campaigns, StoredWar, Wars
from bot.features.campaigns.war.efforts import DISPATCH, Dispatch, contribution_of
from bot.features.campaigns.war.situation import contributions, situation_of, state_of
from bot.features.results.store import GameResult, Results
from bot.store.jobs import Job
from engine.war import chapters, honours
from engine.war.rules import Rules
from engine.war.state import War
from engine.war.tally import strength_of

CLOSE_CHAPTER = "close-war-chapter"
WEEKS_MEASURED = 4
LONG_OUTAGE = 2 * DAY
"""A chapter in which the bot was down for longer gets that time back."""


async def begin(transaction: Transaction, campaign: Campaign, length: int) -> None:
    """Opens the first chapter, whose meters follow from the server's best recent week."""
    rules = msgspec.toml.decode((files("assets") / "war.toml").read_bytes(), type=Rules)
    weeks = defaultdict[float, dict[str, list[GameResult]]](dict)
    recent = await transaction.repos[Results].since(
        campaign.guild_id, transaction.now - WEEKS_MEASURED * WEEK
    )
    for result in recent:
        weeks[(transaction.now - result.ended_at) // WEEK].setdefault(result.table_id, []).append(result)
    best = max(
        (strength_of(rules.strength, map(contribution_of, week.values())) for week in weeks.values()),
        default=0,
    )
    ends_at = transaction.now + WEEK
    await _save(transaction, campaign, chapters.found(rules, new_seed(), length, best), ends_at)
    await transaction.schedule(Job(campaign.guild_id, CLOSE_CHAPTER, campaign.id, ends_at))


async def _save(transaction: Transaction, campaign: Campaign, war: War, ends_at: float) -> None:
    state, lost = (
        msgspec.json.encode(war).decode(),
        await transaction.repos.uptime.time_lost(campaign.guild_id),
    )
    await transaction.repos[Wars].save(StoredWar(campaign.id, campaign.guild_id, state, ends_at, lost))
    await news.refresh(transaction, campaign, after=0)


async def close_chapter(service: Service, job: Job) -> float | None:
    """Closes the chapter whose time is up and opens the next. Returns when that one ends."""
    async with service.write() as transaction:
        repos, now = transaction.repos, transaction.now
        if (campaign := await repos[Campaigns].get(job.subject)) is None or campaign.closed_at is not None:
            return None
        war = state_of(stored := await repos[Wars].get(campaign.id))
        ends_at, lost = stored.chapter_ends_at, await repos.uptime.time_lost(job.guild_id) - stored.time_lost
        if now < ends_at:
            return ends_at
        # The part of an outage that came after the chapter's end has cost it nothing.
        if (missed := min(lost - (now - ends_at), WEEK)) > LONG_OUTAGE:
            await _save(transaction, campaign, war, now + missed)
            return now + missed
        war = chapters.close(war, await contributions(repos, campaign.id, len(war.records) + 1))
        ends_at = (ends_at if now - ends_at < HOUR else now) + WEEK
        await _save(transaction, campaign, war, ends_at)
        if war.chapter is None:
            await membership.close(transaction, campaign)
        for table in await repos.tables.in_series(campaign.guild_id, campaign.id) if war.chapter else ():
            if not table.begun:
                tx = transaction.edit(table)
                tx.table.series, tx.is_activity = None, False
        # A server that has gone quiet hears of it once.
        if len(war.records) == 1 or any(record.strength for record in war.records[-2:]):
            await _send_dispatch(transaction, campaign)
    return ends_at if war.chapter else None


async def _send_dispatch(transaction: Transaction, campaign: Campaign) -> None:
    """Has the last chapter told, and calls its new governors or, after the finale, those who are honoured."""
    situation = await situation_of(transaction.repos, campaign)
    war, guild_id = situation.credited, campaign.guild_id
    dispatch, record = Dispatch(campaign.id, len(war.records)), war.records[-1]
    await transaction.schedule(Job.about(guild_id, DISPATCH, dispatch, transaction.now))
    if war.chapter:
        reason, called = "governor", [honours.leader(record, system) for system in record.freed]
    else:
        reason, called = "honoured", [honour.member for honour in honours.honours(war)]
    await calls.call(
        transaction,
        guild_id,
        [situation.members[number].user_id for number in called if number],
        reason,
        post=dispatch.post_key,
        name=campaign.name,
        channel_id=campaign.channel_id,
    )
