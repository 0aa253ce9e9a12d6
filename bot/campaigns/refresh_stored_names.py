"""Keeps the names in ratings and standings up to date with people's nicknames."""

from collections.abc import Iterable

from bot.tables.permissions import Person
from bot.tables.service import TableService


async def update(service: TableService, guild_id: int, people: Iterable[Person]) -> None:
    async with service.write() as transaction:
        for person in people:
            await transaction.repos.results.rename(guild_id, person.id, person.name)
            await transaction.repos.campaigns.rename(guild_id, person.id, person.name, person.username)
            await transaction.repos.tournaments.rename(guild_id, person.id, person.name, person.username)
