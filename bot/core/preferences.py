"""Changing what a person, or a server, has chosen."""

from collections.abc import Callable, Iterable
from itertools import product

from bot.core.identity import Person
from bot.core.service import Service
from bot.store.preferences import Preferences
from bot.store.table_data import StoredPack


async def update(service: Service, user_id: int, change: Callable[[Preferences], None]) -> Preferences:
    """Changes the preferences, and wakes the person's tables, whose pings may now be due at other times."""
    async with service.write() as transaction:
        repos = transaction.repos
        change(preferences := await repos.preferences.get(user_id))
        await repos.preferences.save(user_id, preferences)
        for table in await repos.tables.with_seated_user(user_id, None):
            await transaction.wake(table)
    return preferences


async def rename(service: Service, guild_id: int, people: Iterable[Person]) -> None:
    """Brings the names that the features have stored up to date with people's nicknames."""
    async with service.write() as transaction:
        for person, hook in product(people, service.hooks):
            await hook.renamed(transaction, guild_id, person)


async def set_language(service: Service, guild_id: int, language: str | None) -> None:
    """Sets the language of new tables. None follows the server's locale on Discord."""
    async with service.write() as transaction:
        await transaction.repos.servers.set_language(guild_id, language)


async def set_home(service: Service, guild_id: int, channel_id: int | None) -> None:
    """Sets the channel in which new tables open as threads. With None they open where they are asked for."""
    async with service.write() as transaction:
        await transaction.repos.servers.set_home(guild_id, channel_id)


async def set_feed_post(service: Service, guild_id: int, home_id: int, post_id: int) -> None:
    async with service.write() as transaction:
        await transaction.repos.servers.set_feed_post(guild_id, home_id, post_id)


async def choose_pack(service: Service, guild_id: int, game: str, pack: StoredPack | None) -> None:
    """Sets the pack of a game's new tables. None is the default pack."""
    async with service.write() as transaction:
        await transaction.repos.servers.enrol(guild_id)
        await transaction.repos.packs.choose(guild_id, game, pack)
