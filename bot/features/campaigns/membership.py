"""Finding a server's campaigns, joining and leaving them, and letting their tables go."""

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.transaction import TableTransaction, Transaction
from bot.features.campaigns import news
from bot.features.campaigns.store import Campaign, Campaigns, Member
from bot.features.results.store import CAMPAIGN
from bot.store.database import Repositories
from bot.store.table_data import Occupant
from bot.text.sanitize import clean, fold
from engine.moves import Refused


async def find(
    repos: Repositories, guild_id: int, text: str | None, user_id: int | None, *, to_join: bool = False
) -> Campaign:
    """The campaign with this id or name; without either, the one that the person most likely means."""
    campaigns = await repos[Campaigns].of_server(guild_id)
    if text:
        campaigns = [c for c in campaigns if text == c.id or fold(clean(text, len(text))) == fold(c.name)]
    if not campaigns:
        raise Refused("no-such-campaign" if text else "no-campaign")
    return await _most_likely(repos, campaigns, user_id, to_join)


async def named_or_only(repos: Repositories, guild_id: int, text: str | None) -> Campaign:
    """The campaign with this id or name. Without either, the server's only open one."""
    if not text and sum(c.closed_at is None for c in await repos[Campaigns].of_server(guild_id)) > 1:
        raise Refused("which-campaign")
    return await find(repos, guild_id, text, None)


async def for_box_game(repos: Repositories, guild_id: int, text: str | None, game: str | None) -> Campaign:
    """The campaign with this id or name. Without either, the only open one of the game, or else the war."""
    running = [c for c in await repos[Campaigns].of_server(guild_id) if c.closed_at is None]
    fitting = [c for c in running if not c.is_war and game in (None, c.game)] or [
        c for c in running if c.is_war
    ]
    return fitting[0] if len(fitting) == 1 and not text else await named_or_only(repos, guild_id, text)


async def preselected(repos: Repositories, guild_id: int, game: str, person: Person) -> Campaign | None:
    """A new lobby's campaign: one that its host is in, or else a featured one that they have not left."""
    active = {member.campaign_id: member.active for member in await repos[Campaigns].memberships(person.id)}
    campaigns = [c for c in await open_for(repos, guild_id, game) if active.get(c.id, c.featured)]
    return min(
        campaigns, key=lambda campaign: (campaign.id not in active, not campaign.featured), default=None
    )


async def open_for(repos: Repositories, guild_id: int, game: str) -> list[Campaign]:
    return [c for c in await repos[Campaigns].of_server(guild_id) if c.game == game and c.closed_at is None]


async def _most_likely(
    repos: Repositories, campaigns: list[Campaign], user_id: int | None, to_join: bool = False
) -> Campaign:
    joined = {m.campaign_id for m in await repos[Campaigns].memberships(user_id or 0) if m.active}
    return min(
        campaigns, key=lambda campaign: (campaign.closed_at is not None, (campaign.id in joined) == to_join)
    )


async def join(service: Service, guild_id: int, text: str | None, person: Person) -> Campaign:
    async with service.write() as transaction:
        campaign = await find(transaction.repos, guild_id, text, person.id, to_join=True)
        require_open(campaign)
        await add_member(transaction.repos, campaign, person)
        await news.refresh(transaction, campaign)
    return campaign


async def enlist(tx: TableTransaction, occupant: Occupant) -> None:
    """Makes a person who plays at a campaign's table a member of it. A war enlists whoever gives strength."""
    campaign = await tx.repos[Campaigns].get(tx.table.series_id(CAMPAIGN))
    if campaign and campaign.closed_at is None and not campaign.is_war and occupant.user_id is not None:
        await add_member(tx.repos, campaign, Person(occupant.user_id, occupant.name, occupant.username))


async def add_member(repos: Repositories, campaign: Campaign, person: Person) -> None:
    await repos[Campaigns].save_member(
        Member(campaign.id, campaign.guild_id, person.id, person.name, person.username)
    )


async def leave(service: Service, guild_id: int, text: str | None, person: Person) -> Campaign:
    """Ends a membership. The member's record stays, and is theirs again if they come back."""
    async with service.write() as transaction:
        repos = transaction.repos
        campaign = await find(repos, guild_id, text, person.id)
        require_open(campaign)
        members = await repos[Campaigns].members(campaign.id)
        member = next((member for member in members if member.user_id == person.id), None)
        if member is None and campaign.is_war:
            # Any game would enlist them, so they may bow out before their first.
            member = Member(campaign.id, guild_id, person.id, person.name, person.username)
        if member is None or not member.active:
            raise Refused("not-a-member", name=campaign.name)
        if not campaign.is_war and any(
            t.series_id(CAMPAIGN) == campaign.id
            for t in await repos.tables.with_seated_user(person.id, guild_id)
        ):
            raise Refused("still-seated", name=campaign.name)
        member.active = False
        await repos[Campaigns].save_member(member)
        await news.refresh(transaction, campaign)
    return campaign


async def close(transaction: Transaction, campaign: Campaign) -> None:
    """Marks the campaign as closed. Its unfinished tables play on, but no longer count for it."""
    campaign.closed_at = transaction.now
    await transaction.repos[Campaigns].save(campaign)
    for table in await transaction.repos.tables.in_series(campaign.guild_id, campaign.id):
        transaction.edit(table).table.series = None
    await news.refresh(transaction, campaign, after=0)


def require_open(campaign: Campaign) -> None:
    if campaign.closed_at is not None:
        raise Refused("campaign-closed", name=campaign.name)
