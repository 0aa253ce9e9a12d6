import multiprocessing.connection
import os
import time
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

import pytest

from bot.runtime import worker_pool


async def test_a_stuck_job_costs_only_itself(monkeypatch):
    with closing(worker_pool.Pool(1, "INFO")) as pool:
        first = await pool(os.getpid)
        with pytest.raises(ValueError, match="invalid literal"):
            await pool(int, "x", base=2)
        assert await pool(os.getpid) == first != os.getpid()

        with monkeypatch.context() as patch:
            patch.setattr(worker_pool, "LONGEST_JOB", 0.01)
            with pytest.raises(BrokenProcessPool):
                await pool(time.sleep, 60)
        assert await pool(os.getpid) != first


async def test_a_worker_on_demand_exists_only_for_its_job():
    others = set(multiprocessing.active_children())
    with closing(worker_pool.Pool(1, "INFO", on_demand=True)) as pool:
        assert set(multiprocessing.active_children()) <= others
        assert await pool(os.getpid) != os.getpid()
        for worker in set(multiprocessing.active_children()) - others:
            assert multiprocessing.connection.wait([worker.sentinel], timeout=60)


async def test_a_worker_on_demand_has_ended_before_the_next_job_runs():
    with closing(worker_pool.Pool(1, "INFO", on_demand=True)) as pool:
        first = await pool(os.getpid)
        with pytest.raises(ProcessLookupError):
            await pool(os.kill, first, 0)
