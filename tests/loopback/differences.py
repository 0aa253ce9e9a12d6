"""Where Discord is stricter than simcord. For the loopback fake and the `strict_discord` fixture."""

import re
from fnmatch import fnmatch

import discord
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

NONCES_LAST = 300
"""Seconds. Discord says "a few minutes"."""

ENTRY_POINT = 4
OBFUSCATED = 1 << 17


class StrictDiscord:
    def __init__(self):
        self.private_threads = set()
        """Channels in which the bot has every permission and still may not post."""

        self.entry_point = None
        """The command that Discord adds to an application when Activities are enabled."""

        self.stripped = "[\u200b-\u200d\u2068\u2069]"
        """What Discord takes out of a message or a title. Which characters those are, it does not say."""

        self.automod = None
        """A word that AutoMod blocks in a thread's title."""

        self.threads_asked_for = 0
        self.most_threads = 1000
        self.tag_required = set()
        """The forums in which every post needs a tag."""

        self.unopenable = {}
        """By user, the status and code with which opening a direct message to them is answered."""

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
        if path == "/users/@me/channels" and (refusal := self.unopenable.get(int(json["recipient_id"]))):
            raise BackendError(*refusal, "No direct message")
        if fnmatch(path, "/channels/*") and isinstance(json, dict):
            texts = {field: json[field] for field in ("content", "name") if json.get(field)}
            json = json | {field: re.sub(self.stripped, "", text).strip() for field, text in texts.items()}
        if method == "POST" and fnmatch(path, "/channels/*/threads"):
            self._check_thread(backend, backend.get_channel(int(path.split("/")[2])), json)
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

    def _check_thread(self, backend, parent, fields):
        self.threads_asked_for += 1
        if len(backend.get_guild(parent.guild_id).thread_ids) >= self.most_threads:
            raise BackendError(400, 160006, "Maximum number of active threads reached")
        if self.automod and self.automod in fields["name"]:
            raise BackendError(400, 200001, "Title was blocked by automatic moderation")
        if parent.id in self.tag_required and not fields.get("applied_tags"):
            raise BackendError(400, 40067, "A tag is required to create a forum post in this channel")
        moderated = {tag["id"] for tag in parent.available_tags if tag["moderated"]}
        if moderated & set(fields.get("applied_tags", ())) and not _bot_may(backend, parent).manage_threads:
            raise BackendError(403, 50013, "Missing Permissions")

    def channel_event(self, backend, payload):
        """A channel as the gateway sends it. A hidden one loses every field that Discord might take."""
        channel = backend.get_channel(int(payload["id"]))
        if _bot_may(backend, channel).view_channel:
            required = discord.ChannelFlags(require_tag=channel.id in self.tag_required)
            return payload | {"flags": required.value}
        nobody = {"id": str(channel.guild_id), "type": 0, "allow": "0", "deny": "1024"}
        kept = {field: payload[field] for field in ("id", "type", "guild_id")}
        nulled = dict.fromkeys(payload.keys() - {"bitrate"})
        return (
            nulled | kept | {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [nobody]}
        )


def _bot_may(backend, channel):
    return discord.Permissions(backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id))


def set_tags(backend, forum, *names, moderated=()):
    """Gives the forum these tags, with ids from 1."""
    tags = [
        {
            "id": str(number),
            "name": name,
            "moderated": name in moderated,
            "emoji_id": None,
            "emoji_name": None,
        }
        for number, name in enumerate(names, 1)
    ]
    backend.edit_channel(forum.id, {"available_tags": tags})
