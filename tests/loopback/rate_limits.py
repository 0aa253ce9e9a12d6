"""Discord's rate limits. It publishes the global one; the others are those that its headers usually give."""

from dataclasses import dataclass
from fnmatch import fnmatch

GLOBAL = 50, 1
"""Requests and seconds. An interaction's own endpoints do not count."""

BUCKETS = [
    ("POST", "/channels/*/messages", (5, 5)),
    ("PATCH", "/channels/*/messages/*", (5, 5)),
    ("DELETE", "/channels/*/messages/*", (5, 1)),
    ("POST", "/channels/*/threads", (50, 300)),
    ("*", "/webhooks/*", (5, 2)),
]


@dataclass
class _Window:
    ends: float
    left: int


class RateLimits:
    def __init__(self):
        self._windows = {}

    def count(self, request):
        """The reply's headers, and the body of a 429 if the request is over a limit."""
        if not request.path.startswith(("/interactions/", "/webhooks/")):
            left, wait = self._take("global", GLOBAL, request.at)
            if left < 0:
                return {"X-RateLimit-Global": "true"}, _too_many(wait, is_global=True)
        for method, pattern, limit in BUCKETS:
            if fnmatch(request.method, method) and fnmatch(request.path, pattern):
                owner = request.path.partition("/messages")[0]
                left, wait = self._take((method, owner), limit, request.at)
                headers = {"Limit": limit[0], "Remaining": max(left, 0), "Reset-After": f"{wait:.3f}"}
                headers["Bucket"] = f"{method}-{pattern}"
                refusal = _too_many(wait, is_global=False) if left < 0 else None
                return {f"X-RateLimit-{name}": str(value) for name, value in headers.items()}, refusal
        return {}, None

    def _take(self, key, limit, now):
        """How many requests the window has left after this one, and the seconds until it ends."""
        if key not in self._windows or self._windows[key].ends <= now:
            self._windows[key] = _Window(now + limit[1], limit[0])
        window = self._windows[key]
        window.left -= 1
        return window.left, window.ends - now


def _too_many(wait, *, is_global):
    return {"message": "You are being rate limited.", "retry_after": wait, "global": is_global}
