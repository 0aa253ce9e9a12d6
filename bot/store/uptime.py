"""The bot's heartbeats, and the time in which it could not serve its tables."""

from bot.store.repository_base import Repository
from bot.store.shards import Shards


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
