"""Clears away a board that a new one has replaced, and the pings that went with it."""

from collections.abc import Sequence

import discord

from bot.chat import discord_errors
from bot.games.shared import message_split
from bot.store.records import Leftover, PublishedState

MOST_TRIES = 12


async def retire(client: discord.Client, old: PublishedState) -> list[Leftover]:
    """Shrinks the old board to its narration and deletes its pings. Returns what could not be cleared."""
    if old.channel_id is None or old.message_id is None:
        return []
    board = Leftover(old.channel_id, old.message_id, keep_text=bool(old.lines))
    left = [] if await _clear(client, board, old.lines) else [board]
    return left + await delete(client, old.channel_id, old.ping_ids)


async def delete(client: discord.Client, channel_id: int, message_ids: Sequence[int]) -> list[Leftover]:
    """Deletes the messages, and returns those that could not be deleted."""
    messages = [Leftover(channel_id, message_id) for message_id in message_ids]
    return [message for message in messages if not await _clear(client, message)]


async def clear_leftovers(client: discord.Client, published: PublishedState) -> None:
    """Tries again. A board that can never be cleared does little harm: its buttons bring the live one."""
    published.leftovers = [
        message
        for message in published.leftovers
        if not await _clear(client, message) and message.tries < MOST_TRIES
    ]


async def _clear(client: discord.Client, old: Leftover, lines: Sequence[str] = ()) -> bool:
    """Deletes the message or strips it to its text. Returns False if another try might do better."""
    message = client.get_partial_messageable(old.channel_id).get_partial_message(old.message_id)
    old.tries += 1
    try:
        if old.keep_text:
            text = message_split.joined(lines) or discord.utils.MISSING
            await message.edit(content=text, attachments=[], embeds=[], view=None)
        else:
            await message.delete()
    except discord_errors.TRANSPORT as error:
        return isinstance(error, discord.NotFound)
    return True
