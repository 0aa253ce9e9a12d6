"""A limit on how fast one person can make the bot work."""

from bot.store import quotas


class RateLimiter:
    """A token bucket for each person. A full one is not kept, which bounds the memory."""

    def __init__(self) -> None:
        self._full_at: dict[int, float] = {}

    def allow(self, user_id: int, now: float) -> bool:
        while self._full_at and self._full_at[oldest := next(iter(self._full_at))] <= now:
            del self._full_at[oldest]
        full_at = max(self._full_at.get(user_id, now), now) + 1 / quotas.REQUESTS_A_SECOND
        if full_at - now > quotas.REQUEST_BURST / quotas.REQUESTS_A_SECOND:
            return False
        self._full_at.pop(user_id, None)
        self._full_at[user_id] = full_at
        return True

    def refill(self, user_id: int) -> None:
        """Gives a person their whole allowance back, as after a move that advances a game."""
        self._full_at.pop(user_id, None)
