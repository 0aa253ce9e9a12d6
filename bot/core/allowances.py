"""Limits on how often one member may do something that costs others. They are forgotten at a restart."""

from collections.abc import Callable, Hashable

from bot.core.identity import Person
from bot.store import quotas
from bot.store.database import Repositories
from engine.moves import Refused


class Allowance:
    """A token bucket for each key. A full one is not kept, which bounds the memory."""

    def __init__(self, at_once: int, seconds_for_one: float, monotonic: Callable[[], float]) -> None:
        self._at_once = at_once
        self._seconds = seconds_for_one
        self._monotonic = monotonic
        self._full_at: dict[Hashable, float] = {}

    def wait_for(self, key: Hashable) -> float:
        """The seconds until the key has a token."""
        owed = self._full_at.get(key, 0) - self._monotonic() if key in self._full_at else 0
        return max(0, round(owed - (self._at_once - 1) * self._seconds, 2))

    def spend(self, key: Hashable) -> None:
        now = self._monotonic()
        while self._full_at and self._full_at[oldest := next(iter(self._full_at))] <= now:
            del self._full_at[oldest]
        self._full_at[key] = max(self._full_at.pop(key, now), now) + self._seconds

    def take(self, key: Hashable) -> bool:
        """Spends a token if there is one, and returns whether there was."""
        if allowed := not self.wait_for(key):
            self.spend(key)
        return allowed

    def refill(self, key: Hashable) -> None:
        self._full_at.pop(key, None)


class Allowances:
    def __init__(self, monotonic: Callable[[], float]) -> None:
        self.requests = Allowance(quotas.REQUEST_BURST, 1 / quotas.REQUESTS_A_SECOND, monotonic)
        self.openings = Allowance(quotas.TABLES_OPENED_AT_ONCE, quotas.SECONDS_FOR_A_TABLE, monotonic)
        """Tables, campaigns and other things that leave a public message behind, by who opens them."""

        self.pings = Allowance(quotas.PINGS_AT_ONCE, quotas.SECONDS_FOR_A_PING, monotonic)
        """By who causes the ping and who gets it."""

    def require_opening(self, person: Person) -> None:
        if not (person.manager or self.openings.take(person.id)):
            raise Refused("opening-too-fast", minutes=1 + int(self.openings.wait_for(person.id) // 60))


def require_share(what: str, most: int, on_server: int, own: int, person: Person | None) -> None:
    """Refuses one more of something if the server has its most, or the person a tenth of that.

    Manage Server is held to the server's limit alone.
    """
    if person and not person.manager and own >= (share := most // quotas.SHARES):
        raise Refused(f"share-of-{what}", most=share)
    if on_server >= most:
        raise Refused(f"too-many-{what}", most=most)


async def is_avoided(repos: Repositories, user_id: int, by: list[int]) -> bool:
    """Whether one of these people avoids the user."""
    return any([user_id in (await repos.preferences.get(other)).avoided for other in by])
