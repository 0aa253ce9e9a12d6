"""Queries on imported games, which have no channel and no players' accounts."""

from bot.store.packs import DROP_UNUSED_PACKS
from bot.store.repository_base import Repository

UNFINISHED = -1
"""The revision of a table whose import has not been stored to its end."""

IMPORTED = (
    "guild_id = ?1 AND channel_id IS NULL AND instr(data, CAST('\"imported\":true' AS BLOB)) "
    "AND (?2 IS NULL OR id IN (SELECT game_id FROM seats WHERE user_id = ?2))"
)


class Imports(Repository):
    async def count(self, guild_id: int, importer: int | None = None) -> tuple[int, int]:
        """How many imported games the server, or one member of it, holds, and their log entries together."""
        ((games, entries),) = await self._run(
            "SELECT count(*), total((SELECT max(number) + 1 FROM log WHERE game_id = id)) "
            f"FROM games WHERE {IMPORTED}",
            guild_id,
            importer,
        )
        return games, int(entries)

    async def drop(self, guild_id: int, importer: int | None = None, table_id: str | None = None) -> None:
        """Deletes the server's imported games: all of them, one member's, or the one with this id."""
        await self._run(
            f"DELETE FROM games WHERE {IMPORTED} AND id = coalesce(?3, id)", guild_id, importer, table_id
        )
        await self._run(DROP_UNUSED_PACKS)

    async def drop_unfinished(self, guild_id: int) -> None:
        await self._run("DELETE FROM games WHERE guild_id = ? AND revision = ?", guild_id, UNFINISHED)
