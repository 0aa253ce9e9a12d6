"""Work that is owed apart from any table, with the time at which it is due."""

import msgspec

from bot.store.repository import Repository, Row
from bot.store.shards import Shards


class Job(msgspec.Struct):
    guild_id: int
    kind: str
    subject: str
    """What the job is about: an id, or its arguments as JSON. There is one job of a kind for each subject."""

    due_at: float
    revision: int = 0
    """Counts how often the job has been scheduled, so that finishing it cannot lose a later request."""

    failures: int = 0

    @classmethod
    def about(cls, guild_id: int, kind: str, arguments: msgspec.Struct, due_at: float) -> "Job":
        return cls(guild_id, kind, msgspec.json.encode(arguments).decode(), due_at)

    def arguments(self, shape: type[Row]) -> Row:
        return msgspec.json.decode(self.subject, type=shape)


class Jobs(Repository):
    async def schedule(self, job: Job, unless_sooner: bool = False) -> None:
        await self._run(
            "INSERT INTO jobs VALUES (?1, ?2, ?3, ?4, 0, 0) "
            "ON CONFLICT DO UPDATE SET due_at = iif(?5, min(due_at, ?4), ?4), revision = revision + 1",
            job.guild_id,
            job.kind,
            job.subject,
            job.due_at,
            unless_sooner,
        )

    async def finish(self, job: Job, again_at: float | None) -> None:
        """Deletes the job or makes it due again, unless it has been scheduled anew meanwhile."""
        same, values = "kind = ? AND subject = ? AND revision = ?", (job.kind, job.subject, job.revision)
        if again_at is None:
            await self._run(f"DELETE FROM jobs WHERE {same}", *values)
        else:
            await self._run(
                f"UPDATE jobs SET due_at = ?, failures = ? WHERE {same}", again_at, job.failures, *values
            )

    async def first_due(self, guild_id: int, now: float) -> Job | None:
        return await self._first(
            Job, "jobs WHERE guild_id = ? AND due_at <= ? ORDER BY due_at, rowid", guild_id, now
        )

    async def due_times(self, shards: Shards) -> dict[int, float]:
        """When each of these shards' servers next has a job, for those that have any."""
        return dict(
            await self._run(f"SELECT guild_id, min(due_at) FROM jobs WHERE {shards.condition} GROUP BY 1")
        )
