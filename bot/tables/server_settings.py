"""What a server chooses for its new tables."""

from bot.store.records import StoredPack
from bot.tables.service import TableService


async def set_language(service: TableService, guild_id: int, language: str | None) -> None:
    """Sets the language of new tables. None follows the server's locale on Discord."""
    async with service.write() as transaction:
        await transaction.repos.servers.set_language(guild_id, language)


async def set_home(service: TableService, guild_id: int, channel_id: int | None) -> None:
    """Sets the channel in which new tables open as threads. With None they open where they are asked for."""
    async with service.write() as transaction:
        await transaction.repos.servers.set_home(guild_id, channel_id)


async def set_feed_post(service: TableService, guild_id: int, home_id: int, post_id: int) -> None:
    async with service.write() as transaction:
        await transaction.repos.servers.set_feed_post(guild_id, home_id, post_id)


async def choose_pack(service: TableService, guild_id: int, game: str, pack: StoredPack | None) -> None:
    """Sets the pack of a game's new tables. None is the default pack."""
    async with service.write() as transaction:
        await transaction.repos.servers.enrol(guild_id)
        await transaction.repos.packs.choose(guild_id, game, pack)
