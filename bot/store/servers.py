"""Servers' settings, and the packs that they play with."""

from bot.store.records import StoredPack
from bot.store.shards import Shards
from bot.store.shelf import Shelf


class Servers(Shelf):
    async def enrol(self, guild_id: int) -> None:
        """Everything that a server owns hangs on this row."""
        await self._run(
            "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL", guild_id
        )

    async def language(self, guild_id: int) -> str | None:
        language: str | None = await self._value("SELECT language FROM servers WHERE guild_id = ?", guild_id)
        return language

    async def set_language(self, guild_id: int, language: str | None) -> None:
        await self.enrol(guild_id)
        await self._run("UPDATE servers SET language = ? WHERE guild_id = ?", language, guild_id)

    async def removals(self, shards: Shards) -> dict[int, float | None]:
        """Every server with data, and when the bot was removed from it, if it was."""
        return dict(await self._run(f"SELECT guild_id, removed_at FROM servers WHERE {shards.condition}"))

    async def set_removed(self, guild_id: int, at: float | None) -> None:
        await self._run("UPDATE servers SET removed_at = ? WHERE guild_id = ?", at, guild_id)

    async def erase(self, guild_id: int) -> None:
        await self._run("DELETE FROM servers WHERE guild_id = ?", guild_id)
        await self._run(
            "DELETE FROM packs WHERE digest NOT IN "
            "(SELECT pack FROM games UNION SELECT digest FROM server_packs)"
        )


class Packs(Shelf):
    async def get(self, digest: str) -> StoredPack:
        return (await self._select(StoredPack, "packs WHERE digest = ?", digest))[0]

    async def keep(self, pack: StoredPack) -> None:
        """Many games share one copy, so a damaged one is mended at the first chance."""
        await self._run(
            "INSERT INTO packs VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET version = ?2, content = ?3",
            pack.digest,
            pack.version,
            pack.content,
        )

    async def of_server(self, guild_id: int, game: str) -> StoredPack | None:
        found = await self._select(
            StoredPack,
            "packs JOIN server_packs USING (digest) WHERE guild_id = ? AND game = ?",
            guild_id,
            game,
        )
        return next(iter(found), None)

    async def choose(self, guild_id: int, game: str, pack: StoredPack | None) -> None:
        await self._run("DELETE FROM server_packs WHERE guild_id = ? AND game = ?", guild_id, game)
        if pack:
            await self.keep(pack)
            await self._run("INSERT INTO server_packs VALUES (?, ?, ?)", guild_id, game, pack.digest)
