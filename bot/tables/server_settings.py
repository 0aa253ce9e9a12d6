"""What a server chooses for its new tables."""

from bot.store.records import StoredPack
from bot.tables.service import TableService


async def set_language(service: TableService, guild_id: int, language: str | None) -> None:
    """Sets the language of new tables. None follows the server's locale on Discord."""
    async with service.write() as transaction:
        await transaction.repos.servers.set_language(guild_id, language)


async def choose_pack(service: TableService, guild_id: int, game: str, pack: StoredPack | None) -> None:
    """Sets the pack of a game's new tables. None is the default pack."""
    async with service.write() as transaction:
        await transaction.repos.servers.enrol(guild_id)
        await transaction.repos.packs.choose(guild_id, game, pack)
