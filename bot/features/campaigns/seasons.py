"""Founding a campaign of any kind, featuring it, and closing it by hand or on its end date."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta, tzinfo
from math import inf

import msgspec

from bot.core import motions
from bot.core.allowances import require_share
from bot.core.identity import Person, new_id, require_manager
from bot.core.service import Service
from bot.core.time import WEEK, day_named, zone_of
from bot.core.transaction import Transaction
from bot.features.campaigns import membership, news, store, titles
from bot.features.campaigns.standings import standings_of, update_tallies
from bot.features.campaigns.store import Campaign, Campaigns, Wars
from bot.features.campaigns.war import course
from bot.features.campaigns.war.situation import situation_of
from bot.features.results.store import GameResult
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.store.motions import Motion
from bot.tables.lobby.opening import free_name, server_game
from bot.tables.lobby.table_settings import checked_settings
from bot.text.i18n import Translator
from bot.text.sanitize import clean, escape
from engine.moves import Refused
from engine.setup import Choices
from engine.war.chapters import DEFAULT_LENGTH, LENGTHS

CLOSE = "close-campaign"
RIVALS_ASKED = 5
LONGEST_SEASON = timedelta(days=5 * 366)


@dataclass(frozen=True)
class Season:
    """The rules with which a campaign is founded."""

    ends: str | None = None
    """Its last day, as the founder typed it."""

    settings: Choices = field(default_factory=dict)
    best_of: int | None = None
    founder_plays: bool = True
    channel_id: int | None = None


async def found(
    service: Service, guild_id: int, game: str, name: str, founder: Person, season: Season | None = None
) -> Campaign:
    """Founds a campaign of one game or, with `WAR` for the game, a war."""
    season = season or Season()
    async with service.write() as transaction:
        repos, now = transaction.repos, transaction.now
        running = [c for c in await repos[Campaigns].of_server(guild_id) if c.closed_at is None]
        name = free_name(name, [c.name for c in running])
        own = sum(c.founder_id == founder.id for c in running)
        require_share("campaigns", store.OPEN_CAMPAIGNS, len(running), own, founder)
        campaign = Campaign(
            new_id(), guild_id, game, name, founder.id, now, None, season.channel_id, scoring="leads"
        )
        zone = zone_of((await repos.preferences.get(founder.id)).timezone)
        ends_at = None if season.ends is None else end_of(season.ends, now, zone)
        await repos.servers.enrol(guild_id)
        await (_found_war if campaign.is_war else _found_season)(transaction, campaign, season, ends_at)
        transaction.allowances.require_opening(founder)
        if season.founder_plays:
            await membership.add_member(repos, campaign, founder)
        await news.refresh(transaction, campaign, after=0)
    return campaign


async def _found_season(
    transaction: Transaction, campaign: Campaign, season: Season, ends_at: float | None
) -> None:
    rules = await server_game(transaction.repos, transaction.games[campaign.game], campaign.guild_id)
    fixed = checked_settings(rules, season.settings)
    if rules.campaign == "journal" and (season.best_of or fixed.keys() & rules.stage_settings(1).keys()):
        raise Refused("best-of-needs-a-league" if season.best_of else "campaign-fixes-stage")
    campaign.settings, campaign.best_of, campaign.ends_at = (
        msgspec.json.encode(fixed).decode(),
        season.best_of,
        ends_at,
    )
    await transaction.repos[Campaigns].save(campaign)
    if ends_at:
        await transaction.schedule(Job(campaign.guild_id, CLOSE, campaign.id, ends_at))


async def _found_war(
    transaction: Transaction, campaign: Campaign, season: Season, ends_at: float | None
) -> None:
    if other := await transaction.repos[Campaigns].open_war(campaign.guild_id):
        raise Refused("war-is-on", name=other.name)
    if season.settings or season.best_of:
        raise Refused("war-has-no-settings")
    length = round((ends_at - transaction.now) / WEEK) if ends_at else DEFAULT_LENGTH
    if length not in LENGTHS:
        raise Refused("war-length", fewest=LENGTHS[0], most=LENGTHS[-1])
    await transaction.repos[Campaigns].save(campaign)
    await course.begin(transaction, campaign, length)


def end_of(text: str, now: float, zone: tzinfo) -> float:
    """The end of the day that the text names."""
    today = datetime.fromtimestamp(now, zone).date()
    if (day := day_named(text, today)) is None:
        raise Refused("end-date", text=clean(text))
    if not today <= day <= today + LONGEST_SEASON:
        raise Refused("end-date-range", date=day.isoformat())
    return datetime.combine(day + timedelta(days=1), time(), zone).timestamp()


async def follow_results(transaction: Transaction, campaign: Campaign, results: Sequence[GameResult]) -> None:
    """Brings a league or a campaign of journals up to date with one game's new or voided results."""
    repos, rules, first = transaction.repos, transaction.games[campaign.game], results[0]
    user_ids = [result.user_id for result in results]
    before = (await standings_of(repos, campaign, rules)).places
    await update_tallies(repos, campaign, rules, user_ids)
    after = (await standings_of(repos, campaign, rules)).places
    for user_id in user_ids if not first.voided_at else ():
        if user_id in after and after[user_id] < before.get(user_id, inf):
            await repos[Campaigns].save_climb(campaign.id, user_id, first.table_id, after[user_id])
    await news.refresh(transaction, campaign)
    await news.owe_weekly_post(transaction, campaign)
    if titles.victors(results, rules):
        await transaction.schedule(Job(first.guild_id, titles.VICTORY, first.table_id, transaction.now))
    if campaign.closed_at is not None:
        await titles.crown(transaction, campaign, again=True)
    # A lobby shows what each journal brings to it.
    if rules.campaign == "journal" and (first.voided_at or first.source == "box"):
        for table in await repos.tables.in_series(first.guild_id, campaign.id):
            if not table.begun:
                transaction.edit(table).is_activity = False


async def feature(service: Service, guild_id: int, text: str, person: Person, featured: bool) -> Campaign:
    """Makes a campaign the one that counts new lobbies of people who are in none, or ends that."""
    require_manager(person)
    async with service.write() as transaction:
        campaign = await membership.find(transaction.repos, guild_id, text, person.id)
        membership.require_open(campaign)
        for other in await membership.open_for(transaction.repos, guild_id, campaign.game):
            other.featured = featured if other.id == campaign.id else other.featured and not featured
            await transaction.repos[Campaigns].save(other)
    campaign.featured = featured
    return campaign


async def to_close(repos: Repositories, guild_id: int, text: str | None, person: Person) -> Campaign:
    """The campaign that a person asks to close. It has to be named unless it is the only open one."""
    membership.require_open(campaign := await membership.named_or_only(repos, guild_id, text))
    if not (person.manager or person.id == campaign.founder_id):
        raise Refused("founder-only")
    return campaign


class Closing(motions.Change):
    kind = "close-campaign"
    silence_consents = True
    campaign_id: str

    async def make(self, transaction: Transaction, motion: Motion) -> None:
        campaign = await membership.find(transaction.repos, motion.guild_id, self.campaign_id, None)
        membership.require_open(campaign)
        campaign.channel_id = motion.channel_id or campaign.channel_id
        await _close(transaction, campaign)

    async def in_words(self, service: Service, say: Translator) -> str:
        campaign = await service.read[Campaigns].get(self.campaign_id)
        return say("motion-close-campaign", name=escape(campaign.name if campaign else ""))


async def rivals(service: Service, repos: Repositories, campaign: Campaign) -> list[int]:
    """The members who lose most if the campaign closes now.

    They are the next in line after its champions, or those who have given most to a war.
    """
    if campaign.is_war:
        war = await situation_of(repos, campaign)
        members = [war.members[number] for number, _ in war.strengths.most_common()]
        return [m.user_id for m in members if m.active and m.user_id != campaign.founder_id][:RIVALS_ASKED]
    standings = await standings_of(repos, campaign, service.games[campaign.game])
    behind = [r for _, r in standings.ranked if r.member.active and r not in standings.champions]
    has_played = any(record.tally.results for _, record in standings.ranked)
    return [record.member.user_id for record in behind[:RIVALS_ASKED] if has_played]


async def close(service: Service, guild_id: int, text: str, person: Person, channel_id: int = 0) -> bool:
    """Closes a campaign or asks its champion's rivals, and returns whether it is closed."""
    async with service.write() as transaction:
        campaign = await to_close(transaction.repos, guild_id, text, person)
        losers = await rivals(service, transaction.repos, campaign)
        return await motions.propose(transaction, guild_id, channel_id, Closing(campaign.id), person, losers)


async def drop_if_unused(transaction: Transaction, campaign: Campaign) -> None:
    """Deletes a campaign in which nobody but its founder has played, or is playing."""
    repos = transaction.repos
    if campaign.is_war:
        players = {member.user_id for member in (await repos[Wars].members(campaign.id)).values()}
    else:
        standings = await standings_of(repos, campaign, transaction.games[campaign.game])
        players = {record.member.user_id for _, record in standings.ranked if record.tally.results}
    tables = await repos.tables.in_series(campaign.guild_id, campaign.id)
    if players.union(*(table.user_ids for table in tables if table.begun)) <= {campaign.founder_id}:
        for table in tables:
            transaction.edit(table).table.series = None
        await repos[Campaigns].drop(campaign.id)
        await news.refresh(transaction, campaign, after=0)


async def close_on_its_date(service: Service, job: Job) -> None:
    async with service.write() as transaction:
        if (campaign := await transaction.repos[Campaigns].get(job.subject)) and campaign.closed_at is None:
            await _close(transaction, campaign)


async def _close(transaction: Transaction, campaign: Campaign) -> None:
    await membership.close(transaction, campaign)
    if campaign.is_war:
        await transaction.schedule(Job(campaign.guild_id, news.CALLED_OFF, campaign.id, transaction.now))
    else:
        await titles.crown(transaction, campaign)
