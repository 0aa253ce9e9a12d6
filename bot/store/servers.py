"""The servers that have data: their language, their home, whether the bot is on them, and its lost time."""

from bot.store.packs import DROP_UNUSED_PACKS
from bot.store.repository import Repository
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

    async def removals(self, shards: Shards) -> dict[int, float | None]:
        """Every server with data, and when the bot was removed from it, if it was."""
        return dict(await self._run(f"SELECT guild_id, removed_at FROM servers WHERE {shards.condition}"))

    async def set_removed(self, guild_id: int, at: float | None) -> None:
        await self._run("UPDATE servers SET removed_at = ? WHERE guild_id = ?", at, guild_id)

    async def erase(self, guild_id: int) -> None:
        await self._run("DELETE FROM servers WHERE guild_id = ?", guild_id)
        await self._run(DROP_UNUSED_PACKS)
        self.has_erased = True


class Uptime(Repository):
    async def beat(self, shards: Shards, now: float) -> None:
        await self._run("INSERT OR REPLACE INTO notes VALUES (?, ?)", f"heartbeat {shards}", repr(now))

    async def last_beat(self, shards: Shards) -> float | None:
        """The last heartbeat of these shards or, if they are new, of any shards."""
        beat: float | None = await self._value(
            "SELECT CAST(value AS REAL) AS at FROM notes WHERE key LIKE 'heartbeat %' "
            "ORDER BY key = ? DESC, at DESC",
            f"heartbeat {shards}",
        )
        return beat

    async def time_lost(self, guild_id: int) -> float:
        return float(await self._value("SELECT time_lost FROM servers WHERE guild_id = ?", guild_id))

    async def add_lost_time(self, shards: Shards, seconds: float, now: float) -> None:
        """Moves all clocks of these shards on by this much, which takes effect as each table is read."""
        await self._run(f"UPDATE servers SET time_lost = time_lost + ? WHERE {shards.condition}", seconds)
        if seconds < 0:
            await self._run(f"UPDATE games SET due_at = ?1 WHERE due_at > ?1 AND {shards.condition}", now)
