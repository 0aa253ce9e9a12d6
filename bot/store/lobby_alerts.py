"""The members who have asked to be told of new lobbies."""

import msgspec

from bot.store.repository import Repository


class LobbyAlert(msgspec.Struct):
    guild_id: int
    game: str
    user_id: int
    told_at: float | None = None
    """When the person was last told of a lobby, of any game on any server."""


class LobbyAlerts(Repository):
    async def of_person(self, user_id: int) -> list[LobbyAlert]:
        return await self._select(LobbyAlert, "lobby_alerts WHERE user_id = ?", user_id)

    async def of_server(self, guild_id: int) -> list[LobbyAlert]:
        """The server's alerts, beginning with those whose people were told longest ago."""
        return await self._select(LobbyAlert, "lobby_alerts WHERE guild_id = ? ORDER BY told_at", guild_id)

    async def add(self, alert: LobbyAlert) -> None:
        await self._put("lobby_alerts", alert)

    async def clear(self, guild_id: int, user_id: int) -> None:
        await self._run("DELETE FROM lobby_alerts WHERE guild_id = ? AND user_id = ?", guild_id, user_id)

    async def mark_told(self, user_id: int, now: float) -> None:
        await self._run("UPDATE lobby_alerts SET told_at = ? WHERE user_id = ?", now, user_id)

    async def erase(self, user_id: int) -> None:
        await self._run("DELETE FROM lobby_alerts WHERE user_id = ?", user_id)
        self.has_erased = True
