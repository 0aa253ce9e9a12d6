"""The members who have asked to be reminded of the daily puzzle."""

import msgspec

from bot.store.repository_base import Repository


class PuzzleReminder(msgspec.Struct):
    guild_id: int
    user_id: int
    channel_id: int
    """The channel in which they asked, to which the reminder links."""

    language: str
    asked_at: float
    """Each reminder comes at this time of day."""

    due_at: float


class PuzzleReminders(Repository):
    async def of_person(self, user_id: int) -> PuzzleReminder | None:
        return await self._first(PuzzleReminder, "puzzle_reminders WHERE user_id = ?", user_id)

    async def of_server(self, guild_id: int) -> list[PuzzleReminder]:
        """The server's reminders, beginning with the one that is due first."""
        return await self._select(
            PuzzleReminder, "puzzle_reminders WHERE guild_id = ? ORDER BY due_at", guild_id
        )

    async def add(self, reminder: PuzzleReminder) -> None:
        await self._put("puzzle_reminders", reminder)

    async def set_due(self, user_id: int, due_at: float) -> None:
        await self._run("UPDATE puzzle_reminders SET due_at = ? WHERE user_id = ?", due_at, user_id)

    async def erase(self, user_id: int) -> None:
        await self._run("DELETE FROM puzzle_reminders WHERE user_id = ?", user_id)
        self.has_erased = True
