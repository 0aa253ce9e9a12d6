"""What the bot may do in the channel of an interaction, and which tables its member can see."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.chat.interaction_context import Context
from bot.chat.publisher.access import needed_to_post
from bot.store.table_data import Table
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


def missing(ctx: Context, needed: Sequence[str] | None = None) -> str:
    """The needed permissions that the bot does not have, in words. By default, those for posting a board."""
    allowed = ctx.interaction.app_permissions
    needed = needed or needed_to_post(ctx.interaction.channel)
    lacking = [name for name in needed if not getattr(allowed, name)]
    return ctx.say.join(ctx.say(f"permission-{name.replace('_', '-')}") for name in lacking)


def require(ctx: Context, needed: Sequence[str] | None = None) -> None:
    if lacking := missing(ctx, needed):
        raise Refused("missing-permission", permissions=lacking)


def obstacle(ctx: Context) -> str:
    """What is known to keep the bot from posting in this channel, with the remedy. It may be empty."""
    channel = ctx.interaction.channel
    if lacking := missing(ctx):
        return ctx.say("obstacle-permissions", permissions=lacking)
    if isinstance(channel, discord.Thread) and channel.locked:
        return ctx.say("obstacle-locked-thread")
    if isinstance(channel, discord.Thread) and channel.is_private():
        return ctx.say("obstacle-private-thread")
    return ""


def why_refused(ctx: Context, channel_id: int | None) -> str:
    """Why Discord has refused a post in this or another channel, and what to do about it."""
    return (channel_id == ctx.channel_id and obstacle(ctx)) or ctx.say("obstacle-unknown")
