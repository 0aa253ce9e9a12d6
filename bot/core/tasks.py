"""Work that goes on in the background, and the ways in which Discord can make it fail."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Generic, ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Key = TypeVar("Key")


FIRST_RETRY = 5


def backoff(failures: int, longest: int) -> int:
    """The seconds to wait after a failure that this many have come before."""
    return min(FIRST_RETRY << min(failures, 20), longest)


class KeyedTasks(Generic[Key]):
    """Runs at most one task for each key."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._running: dict[Key, asyncio.Task[Any]] = {}

    def __contains__(self, key: Key) -> bool:
        return key in self._running

    def start(self, key: Key, work: Callable[[], Awaitable[T]]) -> asyncio.Task[T]:
        """The key's task, which does this work unless one is running already."""

        async def run() -> T:
            try:
                return await work()
            finally:
                del self._running[key]

        if key not in self._running:
            self._running[key] = asyncio.create_task(run(), name=f"{self._name} {key}")
        return self._running[key]

    async def stop(self, patience: float = 0) -> None:
        """Cancels the tasks that have not ended within this many seconds."""
        if self._running and patience:
            await asyncio.wait(self._running.values(), timeout=patience)
        for task in (tasks := list(self._running.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class Worker(Protocol):
    """Runs a pure function away from the event loop."""

    def __call__(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Awaitable[T]: ...


class ChannelGone(Exception):
    """The channel or its server no longer exists."""


class NoAccess(Exception):
    """The bot may not post in the channel."""


class Unreachable(Exception):
    """Discord did not answer properly, and may do so later."""


class ThreadCooldown(Unreachable):
    """Discord lets the bot open no thread for so many seconds."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"no new thread for {seconds:.0f} s")
        self.seconds = seconds
