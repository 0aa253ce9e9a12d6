"""The last days' puzzles, attempts at them, and who wants to hear of them. A day is a date's ordinal."""

import hashlib

import msgspec

from bot.store.packs import DROP_UNUSED_PACKS
from bot.store.repository import Repository
from bot.store.server_transfer import THEIRS

PUZZLE_MOVES = 50
PUZZLE_DAYS_KEPT = 7
"""The days after its own for which a daily puzzle is kept, with its attempts and results."""

MOVED_ROWS = {
    "puzzles": "true",
    "puzzles_spent": "true",
    # Another release may have made the target a different puzzle, in which the moves mean nothing.
    "puzzle_attempts": f"{THEIRS} AND day NOT IN (SELECT day FROM main.puzzles AS ours "
    "JOIN target.puzzles AS theirs USING (day) WHERE ours.content != theirs.content)",
}


class StoredPuzzle(msgspec.Struct, frozen=True):
    day: int
    game: str
    pack: str
    content: bytes


class StoredAttempt(msgspec.Struct):
    """A person's latest attempt at a day's puzzle. It is practice if they have a result for that day."""

    user_id: int
    day: int
    version: int
    """The `Game.version` under which the moves are encoded."""

    moves: str = "[]"
    revision: int = 0
    """Counts the moves and fresh starts of all the person's attempts that day, so that a click acts once."""

    late: bool = False
    """Whether it was begun after its day, and so never has a result."""


class PuzzleResult(msgspec.Struct):
    """How a person's first attempt ended."""

    user_id: int
    day: int
    score: int
    finished_at: float
    streak: int
    """How many puzzles of the day they have finished without a break, ending with this one."""

    played_at: float
    """When they last kept this streak alive."""


class PuzzlePlayer(msgspec.Struct):
    """A person who has opened a day's puzzle on a server, and so is ranked there."""

    guild_id: int
    day: int
    user_id: int
    name: str


class NamedScore(msgspec.Struct):
    user_id: int
    name: str
    score: int


class Puzzles(Repository):
    async def get(self, day: int) -> StoredPuzzle | None:
        return await self._first(StoredPuzzle, "puzzles WHERE day = ?", day)

    async def add(self, puzzle: StoredPuzzle) -> None:
        """Stores the puzzle, unless its day already has one."""
        await self._insert("INSERT OR IGNORE INTO puzzles", [msgspec.structs.astuple(puzzle)])

    async def is_posted(self, guild_id: int) -> bool:
        """Whether the server has asked for the daily puzzle in its feed."""
        return bool(await self._value("SELECT posts_puzzles FROM servers WHERE guild_id = ?", guild_id))

    async def set_posted(self, guild_id: int, wanted: bool) -> None:
        await self._run("UPDATE servers SET posts_puzzles = ? WHERE guild_id = ?", wanted, guild_id)

    async def attempt(self, user_id: int, day: int) -> StoredAttempt | None:
        return await self._first(StoredAttempt, "puzzle_attempts WHERE user_id = ? AND day = ?", user_id, day)

    async def save_attempt(self, attempt: StoredAttempt) -> None:
        await self._put("puzzle_attempts", attempt)

    async def attempted_since(self, day: int) -> bool:
        return bool(await self._value("SELECT 1 FROM puzzle_attempts WHERE day >= ? LIMIT 1", day))

    async def result(self, user_id: int, day: int) -> PuzzleResult | None:
        return await self._first(PuzzleResult, "puzzle_results WHERE user_id = ? AND day = ?", user_id, day)

    async def last_result(self, user_id: int, before: int) -> PuzzleResult | None:
        """The person's latest result of a day before this one."""
        return await self._first(
            PuzzleResult, "puzzle_results WHERE user_id = ? AND day < ? ORDER BY day DESC", user_id, before
        )

    async def save_result(self, result: PuzzleResult) -> None:
        await self._put("puzzle_results", result)

    async def ranked_on(self, user_id: int, day: int) -> list[PuzzlePlayer]:
        """The person's entry on each server on which they have opened the day's puzzle."""
        return await self._select(PuzzlePlayer, "puzzle_players WHERE user_id = ? AND day = ?", user_id, day)

    async def save_player(self, player: PuzzlePlayer) -> None:
        await self._put("puzzle_players", player)

    async def ranking(self, guild_id: int, day: int) -> list[NamedScore]:
        """The results of a server's players, the best first and equal ones in the order of finishing."""
        return await self._select(
            NamedScore,
            "puzzle_players JOIN puzzle_results USING (day, user_id) WHERE guild_id = ? AND day = ? "
            "ORDER BY score DESC, finished_at",
            guild_id,
            day,
        )

    async def players_of_server(self, guild_id: int) -> list[PuzzlePlayer]:
        return await self._select(PuzzlePlayer, "puzzle_players WHERE guild_id = ?", guild_id)

    async def of_person(self, user_id: int) -> dict[str, object]:
        """All the person's rows, for their export."""
        return {
            "attempts": await self._select(StoredAttempt, "puzzle_attempts WHERE user_id = ?", user_id),
            "results": await self._select(PuzzleResult, "puzzle_results WHERE user_id = ?", user_id),
            "ranked_on": await self._select(PuzzlePlayer, "puzzle_players WHERE user_id = ?", user_id),
        }

    async def erase(self, user_id: int, today: int) -> None:
        """Deletes the person's rows. If they have opened today's puzzle, a mark of that stays for the day."""
        # They can have opened a later one if the host's clock has been set back.
        opened = "SELECT day FROM puzzle_attempts WHERE user_id = ? AND day >= ?"
        for (day,) in await self._run(opened, user_id, today):
            await self._run("INSERT OR IGNORE INTO puzzles_spent VALUES (?, ?)", day, _mark(user_id, day))
        for table in ("puzzle_attempts", "puzzle_results", "puzzle_players"):
            await self._run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
        self.has_erased = True

    async def is_spent(self, user_id: int, day: int) -> bool:
        """Whether the person had their attempt at that day's puzzle erased."""
        query = "SELECT 1 FROM puzzles_spent WHERE day = ? AND mark = ?"
        return bool(await self._value(query, day, _mark(user_id, day)))

    async def has_marks(self) -> bool:
        return bool(await self._value("SELECT 1 FROM puzzles_spent"))

    async def drop_marks_before(self, day: int) -> None:
        if await self._run("DELETE FROM puzzles_spent WHERE day < ? RETURNING 1", day):
            self.has_erased = True

    async def drop_before(self, day: int) -> None:
        """Deletes the earlier puzzles, and with them their attempts, results and players."""
        if await self._value("SELECT 1 FROM puzzles WHERE day < ?", day):
            await self._run("DELETE FROM puzzles WHERE day < ?", day)
            await self._run(DROP_UNUSED_PACKS)


def _mark(user_id: int, day: int) -> str:
    return hashlib.sha256(f"{day} {user_id}".encode()).hexdigest()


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
