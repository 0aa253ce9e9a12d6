"""Edits and deletes the bot's public messages, with the token of a click on them where there is one.

A token's requests count against neither Discord's global rate limit nor its cap on editing old messages.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import discord

from bot.chat.components import files_of
from bot.render.picture import Picture

TOKEN_LASTS = 14 * 60
"""Seconds. Discord gives 15 minutes, and counts a request with an expired token towards a ban."""

CLICKS_KEPT = 500


class MessageEdits:
    def __init__(self, client: discord.Client, monotonic: Callable[[], float]) -> None:
        self._client = client
        self._monotonic = monotonic
        self._clicks: dict[int, tuple[discord.Interaction, float]] = {}
        """By message, the latest click on it and when its token expires. The oldest comes first."""

    def remember(self, click: discord.Interaction) -> None:
        """Keeps a click that was acknowledged as an update of its message."""
        if click.message is None or click.message.flags.ephemeral:
            return
        self._clicks.pop(click.message.id, None)
        self._clicks[click.message.id] = click, self._monotonic() + TOKEN_LASTS
        if len(self._clicks) > CLICKS_KEPT:
            del self._clicks[next(iter(self._clicks))]

    async def edit(
        self,
        channel_id: int,
        message_id: int,
        pictures: Sequence[Picture | None] | None = None,
        **fields: Any,
    ) -> None:
        """Changes these fields and, if `pictures` are given, replaces the attachments with them."""

        def all_fields() -> dict[str, Any]:
            # A file can be sent only once.
            return fields if pictures is None else fields | {"attachments": files_of(*pictures)}

        if not await self._with_token(message_id, lambda click: click.edit_original_response(**all_fields())):
            await self._in_channel(channel_id, message_id).edit(**all_fields())

    async def delete(self, channel_id: int, message_id: int) -> None:
        if not await self._with_token(message_id, discord.Interaction.delete_original_response):
            await self._in_channel(channel_id, message_id).delete()
        self._clicks.pop(message_id, None)

    async def _with_token(
        self, message_id: int, request: Callable[[discord.Interaction], Awaitable[object]]
    ) -> bool:
        """Makes the request with a click's token. Returns False if there is none or Discord refuses it."""
        click, expires = self._clicks.get(message_id, (None, 0))
        if click and self._monotonic() < expires:
            try:
                await request(click)
            except discord.DiscordServerError:
                raise
            except discord.HTTPException:
                pass  # The channel either takes the request, or gives the reason that the caller acts on.
            else:
                return True
        self._clicks.pop(message_id, None)
        return False

    def _in_channel(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
