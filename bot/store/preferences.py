"""What each person has chosen for themselves, on every server."""

from collections.abc import Collection
from typing import Literal

import msgspec

from bot.store.repository import Repository

Pings = Literal["channel", "dm", "off"]


class Preferences(msgspec.Struct, omit_defaults=True):
    pings: Pings = "channel"
    language: str | None = None
    """The language of private replies. None follows their Discord app."""

    quiet: tuple[int, int] | None = None
    """The full hours, in their time zone, from which and until which they are not pinged."""

    timezone: str = "UTC"
    orders: dict[str, dict[str, str]] = {}
    """The standing orders that they bring to a new table, by game."""

    avoided: dict[int, str] = {}
    """The people whom they avoid, each with the name that they had then."""


class PreferenceStore(Repository):
    async def get(self, user_id: int) -> Preferences:
        return (await self.of_all([user_id]))[user_id]

    async def of_all(self, user_ids: Collection[int]) -> dict[int, Preferences]:
        """The preferences of several people, with at most one query."""
        query = f"SELECT user_id, data FROM people WHERE user_id IN ({', '.join('?' * len(user_ids))})"
        stored = dict(await self._run(query, *user_ids)) if user_ids else {}
        return {each: msgspec.json.decode(stored.get(each, "{}"), type=Preferences) for each in user_ids}

    async def save(self, user_id: int, preferences: Preferences) -> None:
        await self._run(
            "INSERT OR REPLACE INTO people VALUES (?, ?)", user_id, msgspec.json.encode(preferences)
        )

    async def erase(self, user_id: int) -> None:
        await self._run("DELETE FROM people WHERE user_id = ?", user_id)
        self.has_erased = True
