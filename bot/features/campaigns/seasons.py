"""Founding a campaign with its rules, featuring it, and closing it by hand or on its end date."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo

import msgspec

from bot.core import motions
from bot.core.allowances import require_share
from bot.core.identity import Person, new_id, require_manager
from bot.core.service import Service
from bot.core.time import zone_of
from bot.core.transaction import Transaction
from bot.features.campaigns import membership, store, titles
from bot.features.campaigns.standings import standings_of
from bot.features.campaigns.store import Campaign, Campaigns
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.store.motions import Motion
from bot.tables.lobby.opening import free_name, server_game
from bot.tables.lobby.table_settings import checked_settings
from bot.text.i18n import Translator
from bot.text.sanitize import clean, escape
from engine.game import AnyGame
from engine.moves import Refused
from engine.setup import Choices

CLOSE = "close-campaign"
RIVALS_ASKED = 5
LONGEST_SEASON = timedelta(days=5 * 366)

_ISO_DATE = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)")
_DOTTED_DATE = re.compile(r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\.? ?(?P<year>\d{4}|\d\d)?")
_DURATION = re.compile(r"(?:in )?(\d{1,4}) ?(?:(d|days?|t|tage?n?)|w|weeks?|wochen?)")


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
    season = season or Season()
    async with service.write() as transaction:
        repos = transaction.repos
        running = [c for c in await repos[Campaigns].of_server(guild_id) if c.closed_at is None]
        name, own = (
            free_name(name, [c.name for c in running]),
            sum(c.founder_id == founder.id for c in running),
        )
        campaign = Campaign(new_id(), guild_id, game, name, founder.id, transaction.now)
        require_share("campaigns", store.OPEN_CAMPAIGNS, len(running), own, founder)
        rules = await server_game(repos, service.games[game], guild_id)
        fixed = checked_settings(rules, season.settings)
        if rules.campaign == "journal" and (season.best_of or fixed.keys() & rules.stage_settings(1).keys()):
            raise Refused("best-of-needs-a-league" if season.best_of else "campaign-fixes-stage")
        campaign.settings, campaign.best_of = msgspec.json.encode(fixed).decode(), season.best_of
        campaign.channel_id, campaign.scoring = season.channel_id, "leads"
        await repos.servers.enrol(guild_id)
        if season.ends is not None:
            zone = zone_of((await repos.preferences.get(founder.id)).timezone)
            campaign.ends_at = end_of(season.ends, transaction.now, zone)
            await transaction.schedule(Job(guild_id, CLOSE, campaign.id, campaign.ends_at))
        transaction.allowances.require_opening(founder)
        await repos[Campaigns].save(campaign)
        if season.founder_plays:
            await membership.add_member(repos, campaign, founder)
    return campaign


def end_of(text: str, now: float, zone: tzinfo) -> float:
    """The end of the day that the text names, by its date or as a number of days or weeks from today."""
    today, typed = datetime.fromtimestamp(now, zone).date(), " ".join(text.lower().split())
    day = None
    if match := _DURATION.fullmatch(typed):
        day = today + timedelta(days=int(match[1]) * (1 if match[2] else 7))
    elif match := _ISO_DATE.fullmatch(typed) or _DOTTED_DATE.fullmatch(typed):
        month, number = int(match["month"]), int(match["day"])
        coming = today.year + ((month, number) < (today.month, today.day))
        with suppress(ValueError):
            day = date(int(f"20{match['year']}"[-4:]) if match["year"] else coming, month, number)
    if day is None:
        raise Refused("end-date", text=clean(text))
    if not today <= day <= today + LONGEST_SEASON:
        raise Refused("end-date-range", date=day.isoformat())
    return datetime.combine(day + timedelta(days=1), time(), zone).timestamp()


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


async def rivals(repos: Repositories, campaign: Campaign, rules: type[AnyGame]) -> list[int]:
    """The members who lose most if the campaign closes now: the next in line after its champions."""
    standings = await standings_of(repos, campaign, rules)
    behind = [r for _, r in standings.ranked if r.member.active and r not in standings.champions]
    has_played = any(record.tally.results for _, record in standings.ranked)
    return [record.member.user_id for record in behind[:RIVALS_ASKED] if has_played]


async def close(service: Service, guild_id: int, text: str, person: Person, channel_id: int = 0) -> bool:
    """Closes a campaign or asks its champion's rivals, and returns whether it is closed."""
    async with service.write() as transaction:
        campaign = await to_close(transaction.repos, guild_id, text, person)
        losers = await rivals(transaction.repos, campaign, service.games[campaign.game])
        return await motions.propose(transaction, guild_id, channel_id, Closing(campaign.id), person, losers)


async def drop_if_unused(transaction: Transaction, campaign: Campaign) -> None:
    """Deletes a campaign in which nobody but its founder has played, or is playing."""
    repos = transaction.repos
    standings = await standings_of(repos, campaign, transaction.games[campaign.game])
    tables = await repos.tables.in_series(campaign.guild_id, campaign.id)
    players = {record.member.user_id for _, record in standings.ranked if record.tally.results}
    if players.union(*(table.user_ids for table in tables if table.begun)) <= {campaign.founder_id}:
        for table in tables:
            transaction.edit(table).table.series = None
        await repos[Campaigns].drop(campaign.id)


async def close_on_its_date(service: Service, job: Job) -> None:
    async with service.write() as transaction:
        if (campaign := await transaction.repos[Campaigns].get(job.subject)) and campaign.closed_at is None:
            await _close(transaction, campaign)


async def _close(transaction: Transaction, campaign: Campaign) -> None:
    """Marks the campaign as closed. Its unfinished tables play on, but no longer count for it."""
    campaign.closed_at = transaction.now
    await transaction.repos[Campaigns].save(campaign)
    for table in await transaction.repos.tables.in_series(campaign.guild_id, campaign.id):
        transaction.edit(table).table.series = None
    await titles.crown(transaction, campaign)
