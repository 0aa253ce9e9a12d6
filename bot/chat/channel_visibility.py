"""Whether a member can see a table that is played in another channel."""

from contextlib import suppress

import discord

from bot.chat.interaction_context import Context
from bot.store.records import Table
from engine.moves import Refused


def is_private_thread(channel: object) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()


def can_see(ctx: Context, channel: object) -> bool:
    """Whether the member can read this channel. A private thread counts as unreadable from outside it."""
    member = ctx.interaction.user
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and isinstance(member, discord.Member):
        with suppress(discord.ClientException):
            return not is_private_thread(channel) and channel.permissions_for(member).view_channel
    return False


def is_hidden(ctx: Context, table: Table) -> bool:
    """Whether the cache says that the member cannot see the table. It knows no archived threads."""
    channel = ctx.interaction.client.get_channel(table.channel_id or 0)
    return channel is not None and channel.id != ctx.channel_id and not can_see(ctx, channel)


async def require_visible(ctx: Context, table: Table) -> None:
    """Refuses a table that the member cannot see. It asks Discord about a channel that is not cached."""
    if table.channel_id in (None, ctx.channel_id):
        return
    client, channel_id = ctx.interaction.client, table.channel_id or 0
    with suppress(discord.NotFound, discord.Forbidden):
        if can_see(ctx, client.get_channel(channel_id) or await client.fetch_channel(channel_id)):
            return
    raise Refused("table-hidden")
