"""How each person did in each game, and their ratings."""

import msgspec

from bot.store.repository import Repository


class GameResult(msgspec.Struct):
    table_id: str = msgspec.field(name="game_id")
    guild_id: int
    user_id: int
    game: str
    campaign_id: str | None
    stage: int | None
    seats: int
    place: int | None
    """None if the game, or the seat, was given up."""

    score: int
    carried: int | None
    goal_met: bool
    guest: bool
    resigned: bool
    ended_at: float


class Rating(msgspec.Struct):
    guild_id: int
    game: str
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int = 0
    wins: int = 0
    change: int = 0
    """How many points the rating moved in the last game."""


class Results(Repository):
    async def save(self, result: GameResult) -> None:
        await self._put("results", result)

    async def of_campaign(self, campaign_id: str) -> list[GameResult]:
        return await self._select(
            GameResult, "results WHERE campaign_id = ? ORDER BY ended_at, rowid", campaign_id
        )

    async def of_person(self, user_id: int, guild_id: int | None = None) -> list[GameResult]:
        return await self._select(
            GameResult,
            "results WHERE user_id = ? AND guild_id = coalesce(?, guild_id) ORDER BY ended_at, rowid",
            user_id,
            guild_id,
        )

    async def ratings_of(self, user_id: int) -> list[Rating]:
        return await self._select(Rating, "ratings WHERE user_id = ?", user_id)

    async def rating(self, guild_id: int, game: str, user_id: int) -> Rating | None:
        return await self._first(
            Rating, "ratings WHERE guild_id = ? AND game = ? AND user_id = ?", guild_id, game, user_id
        )

    async def leaders(self, guild_id: int, game: str, limit: int = -1) -> list[Rating]:
        return await self._select(
            Rating, "ratings WHERE guild_id = ? AND game = ? ORDER BY mu DESC LIMIT ?", guild_id, game, limit
        )

    async def save_rating(self, rating: Rating) -> None:
        await self._put("ratings", rating)

    async def anonymize(self, user_id: int, stand_in: int) -> None:
        await self._run("DELETE FROM ratings WHERE user_id = ?", user_id)
        await self._run("DELETE FROM results WHERE user_id = ? AND campaign_id IS NULL", user_id)
        await self._run("UPDATE results SET user_id = ? WHERE user_id = ?", stand_in, user_id)
