"""Games from a real table that are waiting for one of their players to confirm them."""

from collections.abc import Sequence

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
    username: str
    place: int
    score: int
    goal_met: bool


class BoxGames(Repository):
    async def save(self, players: Sequence[BoxPlayer]) -> None:
        await self._insert("INSERT INTO box_players", [msgspec.structs.astuple(player) for player in players])

    async def get(self, game_id: str, guild_id: int) -> list[BoxPlayer]:
        return await self._select(
            BoxPlayer, "box_players WHERE game_id = ? AND guild_id = ? ORDER BY rowid", game_id, guild_id
        )

    async def of_campaign(self, campaign_id: str) -> list[BoxPlayer]:
        return await self._select(BoxPlayer, "box_players WHERE campaign_id = ? ORDER BY rowid", campaign_id)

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
