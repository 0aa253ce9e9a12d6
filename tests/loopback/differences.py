"""Where Discord is stricter than simcord. For the loopback fake and the `strict_discord` fixture."""

from fnmatch import fnmatch

from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

NONCES_LAST = 300
"""Seconds. Discord says "a few minutes"."""

ENTRY_POINT = 4


class StrictDiscord:
    def __init__(self):
        self.private_threads = set()
        """Channels in which the bot has every permission and still may not post."""

        self.entry_point = None
        """The command that Discord adds to an application when Activities are enabled."""

        self._nonces = {}

    def enable_activities(self):
        self.entry_point = {"id": "4", "type": ENTRY_POINT, "name": "launch", "description": "", "handler": 2}

    def dispatch(self, backend, method, path, *, json=None, **rest):
        """Stands in for simcord's router."""
        if fnmatch(path, "/applications/*/commands") and self.entry_point:
            if method == "PUT":
                if not any(command.get("type") == ENTRY_POINT for command in json):
                    raise BackendError(400, 50240, "You cannot remove this app's Entry Point command")
                json = [command for command in json if command.get("type") != ENTRY_POINT]
            return [*dispatch(backend, method, path, json=json, **rest), self.entry_point]
        if method != "POST" or not fnmatch(path, "/channels/*/messages"):
            return dispatch(backend, method, path, json=json, **rest)
        channel_id, now = int(path.split("/")[2]), backend.clock.now().timestamp()
        if channel_id in self.private_threads:
            raise BackendError(403, 50001, "Missing Access")
        nonce = json.get("nonce") if json.get("enforce_nonce") else None
        if (earlier := self._nonces.get(nonce)) and now - earlier[0] < NONCES_LAST:
            # For a deleted message this raises code 10008, as Discord does.
            return serializers.message_payload(backend, backend.get_message(channel_id, earlier[1]))
        reply = dispatch(backend, method, path, json=json, **rest)
        if nonce is not None:
            self._nonces[nonce] = now, int(reply["id"])
        return reply
