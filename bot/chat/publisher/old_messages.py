"""Clears away a board that a new one has replaced, and the pings that went with it."""

from collections.abc import Sequence

import discord

from bot.chat import discord_errors
from bot.chat.publisher.message_edits import MessageEdits
from bot.games.prose import MESSAGE_LIMIT
from bot.games.shared_screens import message_split
from bot.store.published_state import History, Leftover, PublishedState

MOST_TRIES = 12


async def retire(edits: MessageEdits, old: PublishedState) -> tuple[History | None, list[Leftover]]:
    """Folds the old board's narration into the history above it, or else makes the board the next history.

    Returns the history as it then is, and the board or pings if they could not be cleared away.
    """
    if old.channel_id is None or old.message_id is None:
        return None, []
    history = await _fold(edits, old.channel_id, old.history, old.lines)
    board = Leftover(old.channel_id, old.message_id, keep_text=bool(old.lines) and history is None)
    left = [] if await _clear(edits, board, old.lines) else [board]
    if board.keep_text and not left:
        history = History(old.message_id, message_split.joined(old.lines))
    return history, left + await _delete(edits, old.channel_id, old.ping_ids)


async def _fold(
    edits: MessageEdits, channel_id: int, history: History | None, lines: Sequence[str]
) -> History | None:
    """The history with these lines added, or None if it has no room for them or cannot be edited."""
    if history is None or not lines:
        return history
    if len(text := "\n".join([history.text, *lines])) > MESSAGE_LIMIT:
        return None
    try:
        await edits.edit(channel_id, history.message_id, content=text)
    except discord_errors.TRANSPORT:
        return None
    return History(history.message_id, text)


async def _delete(edits: MessageEdits, channel_id: int, message_ids: Sequence[int]) -> list[Leftover]:
    """Deletes the messages, and returns those that could not be deleted."""
    messages = [Leftover(channel_id, message_id) for message_id in message_ids]
    return [message for message in messages if not await _clear(edits, message)]


async def clear_leftovers(edits: MessageEdits, published: PublishedState) -> None:
    """Tries again. A board that can never be cleared does little harm: its buttons bring the live one."""
    published.leftovers = [
        message
        for message in published.leftovers
        if not await _clear(edits, message) and message.tries < MOST_TRIES
    ]


async def _clear(edits: MessageEdits, old: Leftover, lines: Sequence[str] = ()) -> bool:
    """Deletes the message or strips it to its text. Returns False if another try might do better."""
    old.tries += 1
    try:
        if old.keep_text:
            text = message_split.joined(lines) or discord.utils.MISSING
            await edits.edit(old.channel_id, old.message_id, [], content=text, embeds=[], view=None)
        else:
            await edits.delete(old.channel_id, old.message_id)
    except discord_errors.TRANSPORT as error:
        return isinstance(error, discord.NotFound)
    return True
