"""Pings in a message of their own, in the table's channel or by direct message."""

from collections.abc import Iterable, Sequence

import discord

from bot.chat.components import send_once, view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.core.tasks import NoAccess
from bot.games.shared_screens import pings
from bot.store.published_state import PublishedState
from bot.store.table_data import Table
from bot.tables.delivery.reminders import Notification
from bot.text.i18n import Translator


async def in_channel(
    client: discord.Client, table: Table, published: PublishedState, due: Sequence[Notification]
) -> None:
    if table.channel_id is None:
        return
    say = Translator(table.language, table.game)
    message = await send_once(
        client.get_partial_messageable(table.channel_id),
        _key(table, published, due),
        "\n".join(pings.lines(table, due, say)),
        view=view_of([pings.buttons(table, due, say)], CustomIdEncoder(table.id), say, None),
        allowed_mentions=mentioning(n.user_id for n in due),
    )
    published.ping_ids.append(message.id)


async def directly(
    client: discord.Client,
    table: Table,
    published: PublishedState,
    due: Notification,
    say: Translator,
    why: str,
) -> None:
    """Sends a direct message, with `why` as a line for this person alone.

    Raises `NoAccess` if the person does not take any.
    """
    try:
        await send_once(
            await client.create_dm(discord.Object(due.user_id)),
            ("direct", *_key(table, published, [due])),
            f"{pings.lines(table, [due], say)[0]} {link_to(table, published.message_id)}\n{why}".strip(),
        )
    except discord.HTTPException as error:
        raise NoAccess from error


def mentioning(user_ids: Iterable[int]) -> discord.AllowedMentions:
    """Lets a message notify these people and nobody else."""
    users = [discord.Object(user_id) for user_id in sorted(set(user_ids))]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


def link_to(table: Table, message_id: int | None = None) -> str:
    parts = ("https://discord.com/channels", table.guild_id, table.channel_id, message_id)
    return "/".join(str(part) for part in parts if part)


def _key(table: Table, published: PublishedState, due: Sequence[Notification]) -> tuple[object, ...]:
    # An undo makes a notification due a second time, but then below another board or another ping.
    return table.id, published.message_id, published.ping_ids[-1:], [(n.key, n.count) for n in due]
