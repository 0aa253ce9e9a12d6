"""Imported games."""

from bot.store.packs import DROP_UNUSED_PACKS
from bot.store.repository import Repository

UNFINISHED = -1
"""The revision of a table whose import has not been stored to its end."""

IMPORTED = (
    "guild_id = coalesce(?1, guild_id) AND channel_id IS NULL "
    "AND instr(data, CAST('\"imported\":true' AS BLOB)) "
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

    async def ids(self, guild_id: int, importer: int | None = None) -> list[str]:
        rows = await self._run(
            f"SELECT id FROM games WHERE {IMPORTED} ORDER BY rowid DESC", guild_id, importer
        )
        return [table_id for (table_id,) in rows]

    async def drop(
        self, guild_id: int | None, importer: int | None = None, table_id: str | None = None
    ) -> None:
        """Deletes the imported games of one or all servers: all, a member's, or the one with this id."""
        await self._run(
            f"DELETE FROM games WHERE {IMPORTED} AND id = coalesce(?3, id)", guild_id, importer, table_id
        )
        await self._run(DROP_UNUSED_PACKS)

    async def drop_unfinished(self, guild_id: int) -> None:
        await self._run("DELETE FROM games WHERE guild_id = ? AND revision = ?", guild_id, UNFINISHED)
