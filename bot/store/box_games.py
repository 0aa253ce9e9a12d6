"""Games from a real table, for the week in which their players can confirm them."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from bot.store.repository_base import Repository


class BoxPlayer(msgspec.Struct):
    """One player's part in such a game."""

    game_id: str
    guild_id: int
    campaign_id: str
    recorded_by: int
    stage: int | None
    user_id: int
    name: str
    """Empty until they have confirmed the game."""

    username: str
    place: int
    score: int
    goal_met: bool
    answer: Literal["confirmed", "rejected"] | None = None
    recorded_at: float = 0.0
    channel_id: int | None = None


class BoxGames(Repository):
    async def save(self, players: Sequence[BoxPlayer]) -> None:
        for player in players:
            await self._put("box_players", player)

    async def get(self, game_id: str, guild_id: int) -> list[BoxPlayer]:
        return await self._select(
            BoxPlayer, "box_players WHERE game_id = ? AND guild_id = ? ORDER BY rowid", game_id, guild_id
        )

    async def of_server(self, guild_id: int) -> list[list[BoxPlayer]]:
        """Each of the server's games as its players, the oldest first."""
        games: dict[str, list[BoxPlayer]] = {}
        for player in await self._select(
            BoxPlayer, "box_players WHERE guild_id = ? ORDER BY rowid", guild_id
        ):
            games.setdefault(player.game_id, []).append(player)
        return list(games.values())

    async def of_campaign(self, campaign_id: str) -> list[BoxPlayer]:
        return await self._select(BoxPlayer, "box_players WHERE campaign_id = ? ORDER BY rowid", campaign_id)

    async def recorded_by(self, user_id: int) -> list[BoxPlayer]:
        return await self._select(BoxPlayer, "box_players WHERE recorded_by = ? GROUP BY game_id", user_id)

    async def of_person(self, user_id: int) -> list[BoxPlayer]:
        return await self._select(BoxPlayer, "box_players WHERE user_id = ?", user_id)

    async def drop(self, game_id: str) -> None:
        await self._run("DELETE FROM box_players WHERE game_id = ?", game_id)

    async def drop_involving(self, user_id: int) -> None:
        await self._run(
            "DELETE FROM box_players WHERE game_id IN "
            "(SELECT game_id FROM box_players WHERE ? IN (user_id, recorded_by))",
            user_id,
        )
