"""Mends the gateway's events where discord.py 2.7 would stumble over them or miss something."""

from collections.abc import Callable
from typing import Any

import discord

Payload = dict[str, Any]

_CHANNEL_FIELDS = {"name": "", "position": 0, "bitrate": 0, "user_limit": 0}
"""The fields without which discord.py cannot read a channel."""


def mend(client: discord.Client) -> None:
    """Has each of these events seen to before discord.py reads it, for which it has no public way."""
    parsers = client._connection.parsers

    def before(event: str, step: Callable[[Payload], None]) -> None:
        parse = parsers[event]

        def mended(payload: Payload) -> None:
            step(payload)
            parse(payload)

        parsers[event] = mended

    def drop_servers_left(ready: Payload) -> None:
        """A new session lists the shard's servers, and no event tells of those that were left before it."""
        listed = {int(guild["id"]) for guild in ready["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                parsers["GUILD_DELETE"]({"id": guild.id})

    before("READY", drop_servers_left)
    before("GUILD_CREATE", _complete_channels)
    before("CHANNEL_CREATE", _complete)
    before("CHANNEL_UPDATE", _complete)


def _complete_channels(guild: Payload) -> None:
    for channel in guild.get("channels", ()):
        _complete(channel)


def _complete(channel: Payload) -> None:
    """Makes a channel readable that the bot cannot view, and that so has fields missing or null."""
    present = {field: value for field, value in channel.items() if value is not None}
    channel.clear()
    channel.update(_CHANNEL_FIELDS | present)
