"""The servers that have data: their language, their home, and whether the bot is still on them."""

from bot.store.packs import DROP_UNUSED_PACKS
from bot.store.repository_base import Repository
from bot.store.shards import Shards


class Servers(Repository):
    async def enrol(self, guild_id: int) -> None:
        """Makes sure that the server has its row, to which everything that it owns refers."""
        await self._run(
            "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL", guild_id
        )

    async def exists(self, guild_id: int) -> bool:
        return bool(await self._value("SELECT 1 FROM servers WHERE guild_id = ?", guild_id))

    async def language(self, guild_id: int) -> str | None:
        language: str | None = await self._value("SELECT language FROM servers WHERE guild_id = ?", guild_id)
        return language

    async def set_language(self, guild_id: int, language: str | None) -> None:
        await self.enrol(guild_id)
        await self._run("UPDATE servers SET language = ? WHERE guild_id = ?", language, guild_id)

    async def home(self, guild_id: int) -> int | None:
        """The text or forum channel in which the server's new tables open, if it has named one."""
        home: int | None = await self._value("SELECT home_id FROM servers WHERE guild_id = ?", guild_id)
        return home

    async def set_home(self, guild_id: int, channel_id: int | None) -> None:
        await self.enrol(guild_id)
        await self._run(
            "UPDATE servers SET home_id = ?1, feed_post_id = NULL WHERE guild_id = ?2 AND home_id IS NOT ?1",
            channel_id,
            guild_id,
        )

    async def feed_post(self, guild_id: int) -> int | None:
        """The post for results in a home that is a forum, once there is one."""
        post: int | None = await self._value("SELECT feed_post_id FROM servers WHERE guild_id = ?", guild_id)
        return post

    async def set_feed_post(self, guild_id: int, home_id: int, post_id: int) -> None:
        """Stores the post for results, unless the server's home has changed meanwhile."""
        await self._run(
            "UPDATE servers SET feed_post_id = ? WHERE guild_id = ? AND home_id = ?",
            post_id,
            guild_id,
            home_id,
        )

    async def posts_puzzles(self, guild_id: int) -> bool:
        """Whether the server has asked for the daily puzzle in its feed."""
        return bool(await self._value("SELECT posts_puzzles FROM servers WHERE guild_id = ?", guild_id))

    async def set_posts_puzzles(self, guild_id: int, wanted: bool) -> None:
        await self.enrol(guild_id)
        await self._run("UPDATE servers SET posts_puzzles = ? WHERE guild_id = ?", wanted, guild_id)

    async def removals(self, shards: Shards) -> dict[int, float | None]:
        """Every server with data, and when the bot was removed from it, if it was."""
        return dict(await self._run(f"SELECT guild_id, removed_at FROM servers WHERE {shards.condition}"))

    async def set_removed(self, guild_id: int, at: float | None) -> None:
        await self._run("UPDATE servers SET removed_at = ? WHERE guild_id = ?", at, guild_id)

    async def erase(self, guild_id: int) -> None:
        await self._run("DELETE FROM servers WHERE guild_id = ?", guild_id)
        await self._run(DROP_UNUSED_PACKS)
        self.has_erased = True
