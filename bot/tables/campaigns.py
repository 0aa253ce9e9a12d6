"""Founding, joining, leaving and closing a server's campaigns."""

from bot import limits
from bot.store.campaigns import Campaign, Member
from bot.store.database import Shelves
from bot.tables.hall import Hall, Person, new_id
from bot.text import clean, fold
from engine.moves import Refused


async def find(
    shelves: Shelves, guild_id: int, text: str | None, person: Person, *, to_join: bool = False
) -> Campaign:
    """The campaign with this id or name; without either, the one that the person most likely means."""
    campaigns = await shelves.campaigns.of_server(guild_id)
    if text:
        campaigns = [c for c in campaigns if text == c.id or fold(clean(text, len(text))) == fold(c.name)]
    if not campaigns:
        raise Refused("no-such-campaign" if text else "no-campaign")
    return await _most_likely(shelves, campaigns, person, to_join)


async def preselected(shelves: Shelves, guild_id: int, game: str, person: Person) -> Campaign | None:
    """An open campaign for a new lobby, but none that its host has left."""
    left = {m.campaign_id for m in await shelves.campaigns.memberships(person.id) if not m.active}
    campaigns = [c for c in await open_for(shelves, guild_id, game) if c.id not in left]
    return await _most_likely(shelves, campaigns, person) if campaigns else None


async def open_for(shelves: Shelves, guild_id: int, game: str) -> list[Campaign]:
    return [c for c in await shelves.campaigns.of_server(guild_id) if c.game == game and c.closed_at is None]


async def _most_likely(
    shelves: Shelves, campaigns: list[Campaign], person: Person, to_join: bool = False
) -> Campaign:
    joined = {m.campaign_id for m in await shelves.campaigns.memberships(person.id) if m.active}
    return min(
        campaigns, key=lambda campaign: (campaign.closed_at is not None, (campaign.id in joined) == to_join)
    )


async def found(hall: Hall, guild_id: int, game: str, name: str, founder: Person) -> Campaign:
    name = clean(name, limits.CAMPAIGN_NAME + 1)
    if not 0 < len(name) <= limits.CAMPAIGN_NAME:
        raise Refused("campaign-name", most=limits.CAMPAIGN_NAME)
    async with hall.database.write() as shelves:
        running = [c for c in await shelves.campaigns.of_server(guild_id) if c.closed_at is None]
        if any(fold(campaign.name) == fold(name) for campaign in running):
            raise Refused("campaign-name-taken", name=name)
        if len(running) >= limits.OPEN_CAMPAIGNS:
            raise Refused("too-many-campaigns", most=limits.OPEN_CAMPAIGNS)
        campaign = Campaign(new_id(), guild_id, game, name, founder.id, hall.now())
        await shelves.servers.enrol(guild_id)
        await shelves.campaigns.save(campaign)
        await join(shelves, campaign, founder)
    return campaign


async def join(shelves: Shelves, campaign: Campaign, person: Person) -> None:
    require_open(campaign)
    await shelves.campaigns.save_member(
        Member(campaign.id, campaign.guild_id, person.id, person.name, person.username)
    )


async def leave(shelves: Shelves, campaign: Campaign, person: Person) -> None:
    """Their record stays, and is theirs again if they come back."""
    require_open(campaign)
    members = await shelves.campaigns.members(campaign.id)
    member = next((member for member in members if member.user_id == person.id and member.active), None)
    if member is None:
        raise Refused("not-a-member", name=campaign.name)
    if any(t.campaign_id == campaign.id for t in await shelves.games.seating(person.id, campaign.guild_id)):
        raise Refused("still-seated", name=campaign.name)
    member.active = False
    await shelves.campaigns.save_member(member)


def require_right_to_close(campaign: Campaign, person: Person) -> None:
    require_open(campaign)
    if not (person.manager or person.id == campaign.founder_id):
        raise Refused("founder-only")


async def close(hall: Hall, guild_id: int, text: str, person: Person) -> Campaign:
    """Its unfinished tables play on, but no longer count for it."""
    async with hall.database.write() as shelves:
        campaign = await find(shelves, guild_id, text, person)
        require_right_to_close(campaign, person)
        campaign.closed_at = hall.now()
        await shelves.campaigns.save(campaign)
    for table in await hall.read.games.of_server(guild_id, live=True):
        if table.campaign_id == campaign.id:
            async with hall.change(table.id) as change:
                change.table.campaign_id = None
    return campaign


def require_open(campaign: Campaign) -> None:
    if campaign.closed_at is not None:
        raise Refused("campaign-closed", name=campaign.name)
