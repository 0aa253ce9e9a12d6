"""What each person has chosen for themselves, on every server."""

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
        data = await self._value("SELECT data FROM people WHERE user_id = ?", user_id)
        return msgspec.json.decode(data or "{}", type=Preferences)

    async def save(self, user_id: int, preferences: Preferences) -> None:
        await self._run(
            "INSERT OR REPLACE INTO people VALUES (?, ?)", user_id, msgspec.json.encode(preferences)
        )

    async def erase(self, user_id: int) -> None:
        await self._run("DELETE FROM people WHERE user_id = ?", user_id)
        self.has_erased = True
