"""Queries on imported games, which have neither a channel nor anybody's account."""

from bot.store.repository_base import Repository

UNFINISHED = -1
"""The revision of a table whose import has not been stored to its end."""


class Imports(Repository):
    async def count(self, guild_id: int) -> tuple[int, int]:
        """How many imported games the server holds, and how many log entries they have together."""
        ((games, entries),) = await self._run(
            "SELECT count(*), total((SELECT max(number) + 1 FROM log WHERE game_id = id)) FROM games "
            "WHERE guild_id = ? AND channel_id IS NULL "
            "AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id)",
            guild_id,
        )
        return games, int(entries)

    async def drop_unfinished(self, guild_id: int) -> None:
        await self._run("DELETE FROM games WHERE guild_id = ? AND revision = ?", guild_id, UNFINISHED)
