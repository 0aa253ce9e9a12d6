"""The packs that games are played with, and which one each server has chosen."""

from bot.store.repository import Repository
from bot.store.table_data import StoredPack

DROP_UNUSED_PACKS = "DELETE FROM packs WHERE digest NOT IN packs_in_use"


class Packs(Repository):
    async def get(self, digest: str) -> StoredPack:
        return (await self._select(StoredPack, "packs WHERE digest = ?", digest))[0]

    async def keep(self, pack: StoredPack) -> None:
        """Stores a pack. An existing copy is overwritten, which mends it if it was damaged."""
        await self._run(
            "INSERT INTO packs VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET version = ?2, content = ?3",
            pack.digest,
            pack.version,
            pack.content,
        )

    async def of_server(self, guild_id: int, game: str) -> StoredPack | None:
        return await self._first(
            StoredPack,
            "packs JOIN server_packs USING (digest) WHERE guild_id = ? AND game = ?",
            guild_id,
            game,
        )

    async def choose(self, guild_id: int, game: str, pack: StoredPack | None) -> None:
        await self._run("DELETE FROM server_packs WHERE guild_id = ? AND game = ?", guild_id, game)
        if pack:
            await self.keep(pack)
            await self._run("INSERT INTO server_packs VALUES (?, ?, ?)", guild_id, game, pack.digest)
