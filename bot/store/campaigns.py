"""Campaigns and their members."""

import msgspec

from bot.store.repository import Repository


class Campaign(msgspec.Struct):
    id: str
    guild_id: int
    game: str
    name: str
    founder_id: int | None
    opened_at: float
    closed_at: float | None = None


class Member(msgspec.Struct):
    campaign_id: str
    guild_id: int
    user_id: int
    """Negative once the person has had their data erased."""

    name: str
    username: str
    active: bool = True


class Campaigns(Repository):
    async def of_server(self, guild_id: int) -> list[Campaign]:
        """The server's campaigns: the open ones first, and among equals the newest."""
        return await self._select(
            Campaign, "campaigns WHERE guild_id = ? ORDER BY closed_at IS NOT NULL, rowid DESC", guild_id
        )

    async def get(self, campaign_id: str | None) -> Campaign | None:
        return await self._first(Campaign, "campaigns WHERE id = ?", campaign_id)

    async def save(self, campaign: Campaign) -> None:
        await self._put("campaigns", campaign)

    async def members(self, campaign_id: str) -> list[Member]:
        return await self._select(Member, "members WHERE campaign_id = ? ORDER BY rowid", campaign_id)

    async def memberships(self, user_id: int) -> list[Member]:
        return await self._select(Member, "members WHERE user_id = ?", user_id)

    async def save_member(self, member: Member) -> None:
        await self._put("members", member)

    async def rename(self, guild_id: int, user_id: int, name: str, username: str) -> None:
        await self._run(
            "UPDATE members SET name = ?, username = ? WHERE guild_id = ? AND user_id = ?",
            name,
            username,
            guild_id,
            user_id,
        )

    async def anonymize(self, user_id: int, stand_in: int) -> None:
        await self._run("UPDATE campaigns SET founder_id = NULL WHERE founder_id = ?", user_id)
        await self._run(
            "UPDATE members SET user_id = ?, name = '', username = '' WHERE user_id = ?", stand_in, user_id
        )
