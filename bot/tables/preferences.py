"""Changing what a person has chosen for themselves."""

from collections.abc import Callable

from bot.store.preferences import Preferences
from bot.tables.service import TableService


async def update(service: TableService, user_id: int, change: Callable[[Preferences], None]) -> Preferences:
    """Changes the preferences, and wakes the person's tables, whose pings may now be due at other times."""
    async with service.write() as transaction:
        repos = transaction.repos
        change(preferences := await repos.preferences.get(user_id))
        await repos.preferences.save(user_id, preferences)
        for table in await repos.tables.with_seated_user(user_id, None):
            await transaction.wake(table)
    return preferences
