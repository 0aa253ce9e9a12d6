"""Runs the work that is owed apart from any table, one server's jobs after the other."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from bot.core.service import Service
from bot.core.tasks import ChannelGone, KeyedTasks, NoAccess, ThreadCooldown, Unreachable, backoff
from bot.core.time import DAY
from bot.store.errors import WriteFailed
from bot.store.jobs import Job
from bot.store.shards import Shards
from engine.moves import Refused

log = logging.getLogger(__name__)

LONGEST_RETRY = 600

JobHandler = Callable[[Job], Awaitable[float | None]]
"""Does a job, and returns when it is due again, if it is. A crash may make it run twice."""


class JobRunner:
    def __init__(
        self,
        service: Service,
        handlers: Mapping[str, JobHandler],
        shards: Shards,
        wake_at: Callable[[float], None],
    ) -> None:
        self._service = service
        self._handlers = handlers
        self._shards = shards
        self._wake_at = wake_at
        self._tasks = KeyedTasks[int]("jobs")
        self._again: set[int] = set()
        service.on_job.append(self._scheduled)

    async def sweep(self) -> float:
        """Starts the jobs that are due, and returns when the next one is."""
        now, due = self._service.now(), await self._service.read.jobs.due_times(self._shards)
        for guild_id in (guild_id for guild_id, at in due.items() if at <= now):
            self._start(guild_id)
        return min((at for at in due.values() if at > now), default=float("inf"))

    async def stop(self) -> None:
        """Cancels the jobs that are running, which stay due."""
        self._service.on_job.remove(self._scheduled)
        await self._tasks.stop()

    def _scheduled(self, job: Job) -> None:
        if job.due_at > self._service.now():
            self._wake_at(job.due_at)
        elif self._shards.holds(job.guild_id):
            self._start(job.guild_id)

    def _start(self, guild_id: int) -> None:
        self._again.add(guild_id)
        self._tasks.start(guild_id, partial(self._run, guild_id))

    async def _run(self, guild_id: int) -> None:
        service = self._service
        try:
            while guild_id in self._again:
                self._again.discard(guild_id)
                while job := await service.read.jobs.first_due(guild_id, service.now()):
                    again_at = await self._attempt(job)
                    async with service.write() as transaction:
                        await transaction.repos.jobs.finish(job, again_at)
                self._wake_at((await service.read.jobs.due_times(self._shards)).get(guild_id, float("inf")))
        except WriteFailed as error:
            log.error("Jobs wait, since the database refused a write: %s", error)
            self._wake_at(service.now() + LONGEST_RETRY / 10)

    async def _attempt(self, job: Job) -> float | None:
        if job.kind not in self._handlers:
            # It waits in case its feature is put back.
            return self._service.now() + DAY
        try:
            again_at = await self._handlers[job.kind](job)
        except WriteFailed:
            raise
        except ThreadCooldown as cooldown:
            return self._service.now() + cooldown.seconds
        except Exception as error:
            expected = isinstance(error, ChannelGone | NoAccess | Unreachable | Refused)
            level = logging.WARNING if expected else logging.ERROR
            # The same failure again and again is logged ever more rarely.
            if job.failures & (job.failures - 1) == 0:
                log.log(level, "Job %s of %s failed: %r", job.kind, job.subject, error, exc_info=not expected)
            job.failures += 1
            return self._service.now() + backoff(job.failures - 1, LONGEST_RETRY)
        job.failures = 0
        return again_at
