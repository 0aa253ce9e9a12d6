"""Founding, joining, leaving and closing a server's campaigns."""

from bot.store import quotas
from bot.store.campaigns import Campaign, Member
from bot.store.database import Repositories
from bot.store.records import Occupant
from bot.tables.ids import new_id
from bot.tables.permissions import Person
from bot.tables.service import TableService
from bot.tables.transaction import TableTransaction
from bot.text.sanitize import clean, fold
from engine.moves import Refused


async def find(
    repos: Repositories, guild_id: int, text: str | None, user_id: int | None, *, to_join: bool = False
) -> Campaign:
    """The campaign with this id or name; without either, the one that the person most likely means."""
    campaigns = await repos.campaigns.of_server(guild_id)
    if text:
        campaigns = [c for c in campaigns if text == c.id or fold(clean(text, len(text))) == fold(c.name)]
    if not campaigns:
        raise Refused("no-such-campaign" if text else "no-campaign")
    return await _most_likely(repos, campaigns, user_id, to_join)


async def preselected(repos: Repositories, guild_id: int, game: str, person: Person) -> Campaign | None:
    """An open campaign for a new lobby, but none that its host has left."""
    left = {m.campaign_id for m in await repos.campaigns.memberships(person.id) if not m.active}
    campaigns = [c for c in await open_for(repos, guild_id, game) if c.id not in left]
    return await _most_likely(repos, campaigns, person.id) if campaigns else None


async def open_for(repos: Repositories, guild_id: int, game: str) -> list[Campaign]:
    return [c for c in await repos.campaigns.of_server(guild_id) if c.game == game and c.closed_at is None]


async def _most_likely(
    repos: Repositories, campaigns: list[Campaign], user_id: int | None, to_join: bool = False
) -> Campaign:
    joined = {m.campaign_id for m in await repos.campaigns.memberships(user_id or 0) if m.active}
    return min(
        campaigns, key=lambda campaign: (campaign.closed_at is not None, (campaign.id in joined) == to_join)
    )


async def found(service: TableService, guild_id: int, game: str, name: str, founder: Person) -> Campaign:
    name = clean(name, quotas.CAMPAIGN_NAME + 1)
    if not 0 < len(name) <= quotas.CAMPAIGN_NAME:
        raise Refused("campaign-name", most=quotas.CAMPAIGN_NAME)
    async with service.write() as transaction:
        repos = transaction.repos
        running = [c for c in await repos.campaigns.of_server(guild_id) if c.closed_at is None]
        if any(fold(campaign.name) == fold(name) for campaign in running):
            raise Refused("campaign-name-taken", name=name)
        if len(running) >= quotas.OPEN_CAMPAIGNS:
            raise Refused("too-many-campaigns", most=quotas.OPEN_CAMPAIGNS)
        campaign = Campaign(new_id(), guild_id, game, name, founder.id, service.now())
        await repos.servers.enrol(guild_id)
        await repos.campaigns.save(campaign)
        await _add_member(repos, campaign, founder)
    return campaign


async def join(service: TableService, guild_id: int, text: str | None, person: Person) -> Campaign:
    async with service.write() as transaction:
        campaign = await find(transaction.repos, guild_id, text, person.id, to_join=True)
        require_open(campaign)
        await _add_member(transaction.repos, campaign, person)
    return campaign


async def enlist(tx: TableTransaction, occupant: Occupant) -> None:
    """Makes a person who plays at a campaign's table a member of it."""
    campaign = await tx.repos.campaigns.get(tx.table.campaign_id)
    if campaign and campaign.closed_at is None and occupant.user_id is not None:
        await _add_member(tx.repos, campaign, Person(occupant.user_id, occupant.name, occupant.username))


async def _add_member(repos: Repositories, campaign: Campaign, person: Person) -> None:
    await repos.campaigns.save_member(
        Member(campaign.id, campaign.guild_id, person.id, person.name, person.username)
    )


async def leave(service: TableService, guild_id: int, text: str | None, person: Person) -> Campaign:
    """Ends a membership. The member's record stays, and is theirs again if they come back."""
    async with service.write() as transaction:
        repos = transaction.repos
        campaign = await find(repos, guild_id, text, person.id)
        require_open(campaign)
        members = await repos.campaigns.members(campaign.id)
        member = next((member for member in members if member.user_id == person.id and member.active), None)
        if member is None:
            raise Refused("not-a-member", name=campaign.name)
        if any(
            t.campaign_id == campaign.id for t in await repos.tables.with_seated_user(person.id, guild_id)
        ):
            raise Refused("still-seated", name=campaign.name)
        member.active = False
        await repos.campaigns.save_member(member)
    return campaign


async def to_close(repos: Repositories, guild_id: int, text: str | None, person: Person) -> Campaign:
    """The campaign that a person asks to close. It has to be named unless it is the only open one."""
    if not text and sum(c.closed_at is None for c in await repos.campaigns.of_server(guild_id)) > 1:
        raise Refused("close-which")
    _require_right_to_close(campaign := await find(repos, guild_id, text, person.id), person)
    return campaign


def _require_right_to_close(campaign: Campaign, person: Person) -> None:
    require_open(campaign)
    if not (person.manager or person.id == campaign.founder_id):
        raise Refused("founder-only")


async def close(service: TableService, guild_id: int, text: str, person: Person) -> Campaign:
    """Closes a campaign. Its unfinished tables play on, but no longer count for it."""
    async with service.write() as transaction:
        repos = transaction.repos
        campaign = await to_close(repos, guild_id, text, person)
        campaign.closed_at = service.now()
        await repos.campaigns.save(campaign)
        for table in await repos.tables.of_server(guild_id, live=True):
            if table.campaign_id == campaign.id:
                transaction.edit(table).table.campaign_id = None
    return campaign


def require_open(campaign: Campaign) -> None:
    if campaign.closed_at is not None:
        raise Refused("campaign-closed", name=campaign.name)
