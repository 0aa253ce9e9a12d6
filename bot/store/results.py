"""The ledger of how each person did in each game, and their ratings."""

from typing import Literal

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
    """The seat's place. It is None if the game had no result, or the person had passed the seat on."""

    score: int
    carried: int | None
    goal_met: bool
    guest: bool
    resigned: bool
    """Whether the person gave up the seat, by whatever route."""

    ended_at: float
    played_out: bool = False
    """Whether the game was played to its end, and did not end by resignation."""

    rated_place: int | None = None
    """The person's place among the people whom the game rates, if it rates them."""

    source: Literal["played", "box"] = "played"
    voided_at: float | None = None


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
        """Replaces the person's earlier result at that table. The ledger's order is the order of saving."""
        await self._run(
            "DELETE FROM results WHERE game_id = ? AND user_id = ?", result.table_id, result.user_id
        )
        await self._put("results", result)

    async def of_campaign(self, campaign_id: str) -> list[GameResult]:
        return await self._select(
            GameResult, "results WHERE campaign_id = ? AND voided_at IS NULL ORDER BY rowid", campaign_id
        )

    async def of_person(self, user_id: int, guild_id: int) -> list[GameResult]:
        return await self._select(
            GameResult,
            "results WHERE user_id = ? AND guild_id = ? AND voided_at IS NULL ORDER BY rowid",
            user_id,
            guild_id,
        )

    async def all_of_person(self, user_id: int) -> list[GameResult]:
        """The person's results on every server, voided ones too."""
        return await self._select(GameResult, "results WHERE user_id = ? ORDER BY rowid", user_id)

    async def rated(self, guild_id: int, game: str) -> list[GameResult]:
        return await self._select(
            GameResult,
            "results WHERE guild_id = ? AND game = ? AND rated_place IS NOT NULL AND voided_at IS NULL "
            "ORDER BY rowid",
            guild_id,
            game,
        )

    async def void(self, table_id: str, now: float) -> None:
        await self._run(
            "UPDATE results SET voided_at = ? WHERE game_id = ? AND voided_at IS NULL", now, table_id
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

    async def drop_ratings(self, guild_id: int, game: str) -> None:
        await self._run("DELETE FROM ratings WHERE guild_id = ? AND game = ?", guild_id, game)

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        await self._run(
            "UPDATE ratings SET name = ? WHERE guild_id = ? AND user_id = ?", name, guild_id, user_id
        )

    async def anonymize(self, user_id: int, stand_in: int) -> None:
        """Deletes a person's ratings. Results that bear on others are kept, under a made-up negative id."""
        await self._run("DELETE FROM ratings WHERE user_id = ?", user_id)
        await self._run(
            "DELETE FROM results WHERE user_id = ? AND campaign_id IS NULL AND rated_place IS NULL", user_id
        )
        await self._run("UPDATE results SET user_id = ? WHERE user_id = ?", stand_in, user_id)
