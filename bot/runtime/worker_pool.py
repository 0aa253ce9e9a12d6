"""Worker processes that draw boards and compute moves, so that the event loop stays free."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from bot.runtime import logs

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_JOB = 120.0
"""Seconds after which a worker counts as stuck, and ends itself."""

LONGEST_JOB_ON_DEMAND = 600.0
"""The same for a job that has its own process, such as importing a long game on a busy machine."""

log = logging.getLogger(__name__)


class Pool:
    """A pool in which each worker has its own executor, so that a worker's death affects only its job.

    With `on_demand`, each job gets a new process, so that the pool takes no memory while it is idle.
    """

    def __init__(
        self,
        size: int,
        log_level: str,
        *,
        warm_up: Callable[[], object] = int,
        niceness: int = 0,
        on_demand: bool = False,
    ) -> None:
        self._new_worker = partial(
            ProcessPoolExecutor,
            max_workers=1,
            mp_context=multiprocessing.get_context("spawn"),
            initializer=partial(_init_worker, log_level, niceness),
        )
        self._warm_up = warm_up
        self._on_demand = on_demand
        self._workers = [self._new_worker() for _ in range(size)]
        # The worker that was busy last has the warmest caches.
        self._idle = asyncio.LifoQueue[int]()
        for index in range(size):
            self._idle.put_nowait(index)

    async def start(self) -> None:
        """Starts and warms up every worker, so that the first jobs need not wait for a new process."""
        try:
            await asyncio.gather(*(self(self._warm_up) for _ in self._workers))
        except Exception:
            log.exception("A worker could not warm up. `starwarden doctor` may tell why")

    def close(self) -> None:
        for worker in self._workers:
            worker.shutdown(cancel_futures=True)

    async def __call__(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        seconds = LONGEST_JOB_ON_DEMAND if self._on_demand else LONGEST_JOB
        timed = partial(_run_with_timeout, partial(job, *args, **kwargs), seconds)
        index = await self._idle.get()
        try:
            try:
                return await asyncio.wrap_future(self._workers[index].submit(timed))
            except BrokenProcessPool:
                log.warning("A worker process died, and a new one takes over its job")
                self._replace(index)
                return await asyncio.wrap_future(self._workers[index].submit(timed))
        finally:
            if self._on_demand:
                self._free_after_exit(index)
            else:
                self._idle.put_nowait(index)

    def _free_after_exit(self, index: int) -> None:
        """Ends a worker, and lets the next job start only once its memory is free."""
        ending, self._workers[index] = self._workers[index], self._new_worker()
        ended = asyncio.get_running_loop().run_in_executor(None, ending.shutdown)
        ended.add_done_callback(lambda _: self._idle.put_nowait(index))

    def _replace(self, index: int) -> None:
        """Ends a worker. Its successor's process starts only with its first job."""
        self._workers[index].shutdown(wait=False)
        self._workers[index] = self._new_worker()


def _init_worker(log_level: str, niceness: int) -> None:
    # These reach the whole process group, and the bot still needs its workers for the moves in flight.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    logs.start(log_level)
    if sys.platform != "win32":
        os.nice(niceness)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_with_timeout(job: Callable[[], T], seconds: float) -> T:
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()
