"""The bot's heartbeats and outages."""

from bot.store.repository import Repository
from bot.store.shards import Shards


class Uptime(Repository):
    async def recall(self, key: str) -> str | None:
        value: str | None = await self._value("SELECT value FROM notes WHERE key = ?", key)
        return value

    async def remember(self, key: str, value: str) -> None:
        await self._run("INSERT OR REPLACE INTO notes VALUES (?, ?)", key, value)

    async def beat(self, shards: Shards, now: float) -> None:
        await self.remember(f"heartbeat {shards}", repr(now))

    async def last_beat(self, shards: Shards) -> float | None:
        """The last heartbeat of these shards or, if they are new, of any shards."""
        beat: float | None = await self._value(
            "SELECT CAST(value AS REAL) AS at FROM notes WHERE key LIKE 'heartbeat %' "
            "ORDER BY key = ? DESC, at DESC",
            f"heartbeat {shards}",
        )
        return beat

    async def add_outage(self, shards: Shards, began: float, ended: float) -> None:
        await self._run("INSERT INTO outages VALUES (?, ?, ?)", str(shards), began, ended)

    async def downtime(self, shards: Shards, since: float) -> float:
        return float(
            await self._value(
                "SELECT total(ended - max(began, ?1)) FROM outages WHERE shards = ?2 AND ended > ?1",
                since,
                str(shards),
            )
        )

    async def forget_outages(self, before: float) -> None:
        await self._run("DELETE FROM outages WHERE ended < ?", before)
