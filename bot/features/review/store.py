"""Reviews, which name nobody once they are done, and people's tries at a turn."""

import msgspec

from bot.store.repository import Repository
from engine.review.report import Review


class StoredTry(msgspec.Struct):
    game_id: str
    guild_id: int
    user_id: int
    number: int
    """The log entry of the move that is made anew."""

    version: int
    """The `Game.version` under which the moves are encoded."""

    begun: int
    """The revision at which this try began, from which its dice are seeded."""

    moves: str
    revision: int
    """Counts the moves and fresh starts of all the person's tries at this game, so that a click acts once."""


class Reviews(Repository):
    async def get(self, table_id: str) -> Review | None:
        content = await self._value("SELECT content FROM reviews WHERE game_id = ?", table_id)
        return msgspec.json.decode(content, type=Review) if content else None

    async def add(self, table_id: str, guild_id: int, asked_by: int, review: Review) -> None:
        await self._insert(
            "INSERT INTO reviews", [(table_id, guild_id, asked_by, msgspec.json.encode(review))]
        )

    async def update(self, table_id: str, review: Review) -> None:
        await self._run(
            "UPDATE reviews SET content = ?, asked_by = iif(?, NULL, asked_by) WHERE game_id = ?",
            msgspec.json.encode(review),
            review.done,
            table_id,
        )

    async def drop(self, table_id: str) -> None:
        await self._run("DELETE FROM reviews WHERE game_id = ?", table_id)

    async def awaited_by(self, user_id: int) -> list[str]:
        """The games whose review this person has asked for, and that is not done."""
        return [row[0] for row in await self._run("SELECT game_id FROM reviews WHERE asked_by = ?", user_id)]

    async def of_person(self, user_id: int) -> list[dict[str, object]]:
        """The reviews of the person's games, and any that they await, for an export."""
        return await self._exported(
            "asked_by = ?1 OR game_id IN (SELECT game_id FROM seats WHERE user_id = ?1)", user_id
        )

    async def of_server(self, guild_id: int) -> list[dict[str, object]]:
        return await self._exported("guild_id = ?", guild_id)

    async def _exported(self, condition: str, discord_id: int) -> list[dict[str, object]]:
        rows = await self._run(f"SELECT game_id, content FROM reviews WHERE {condition}", discord_id)
        return [{"game_id": game_id, "review": msgspec.json.decode(content)} for game_id, content in rows]

    async def games_of(self, guild_id: int, user_id: int, game: str, most: int) -> list[str]:
        """The latest games with a review that name this person, beginning with the last."""
        rows = await self._run(
            "SELECT id FROM seats JOIN reviews USING (game_id) JOIN games ON id = game_id "
            "WHERE user_id = ? AND seats.guild_id = ? AND json_extract(CAST(data AS TEXT), '$.game') = ? "
            "ORDER BY changed_at DESC, games.rowid DESC LIMIT ?",
            user_id,
            guild_id,
            game,
            most,
        )
        return [row[0] for row in rows]

    async def try_of(self, table_id: str, user_id: int) -> StoredTry | None:
        return await self._first(
            StoredTry, "review_tries WHERE game_id = ? AND user_id = ?", table_id, user_id
        )

    async def save_try(self, tried: StoredTry) -> None:
        await self._put("review_tries", tried)

    async def tries_of(self, user_id: int) -> list[StoredTry]:
        return await self._select(StoredTry, "review_tries WHERE user_id = ?", user_id)

    async def tries_on(self, guild_id: int) -> list[StoredTry]:
        return await self._select(StoredTry, "review_tries WHERE guild_id = ?", guild_id)

    async def erase(self, user_id: int) -> None:
        await self._run("DELETE FROM reviews WHERE asked_by = ?", user_id)
        await self._run("DELETE FROM review_tries WHERE user_id = ?", user_id)
        self.has_erased = True
