"""Sending a message so that it appears once, also if it is sent again after a lost reply or a crash."""

import hashlib
from collections.abc import Sequence
from typing import Any

import discord

from bot.chat import discord_errors
from bot.chat.components import files_of
from bot.render.picture import Picture
from bot.tables.publisher_interface import Unreachable

_NONCES_TRIED = 5


async def send_once(
    channel: discord.abc.Messageable,
    key: tuple[object, ...],
    text: str,
    pictures: Sequence[Picture | None] = (),
    **fields: Any,
) -> discord.Message:
    """Sends the message, or returns the one that was sent under the same key in the last few minutes."""
    for attempt in range(_NONCES_TRIED):
        nonce = hashlib.sha256(repr((key, attempt)).encode()).hexdigest()[:25]
        try:
            return await channel.send(text, files=files_of(*pictures), nonce=nonce, **fields)
        except discord.NotFound as error:
            # Discord refuses the nonce of a message that has been deleted.
            if error.code != discord_errors.UNKNOWN_MESSAGE:
                raise
    raise Unreachable("every nonce was refused")
