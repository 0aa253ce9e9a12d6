"""What the bot may do in the channel of an interaction."""

from collections.abc import Sequence

import discord

from bot.chat.interaction_context import Context
from bot.chat.publisher.access import needed_to_post
from engine.moves import Refused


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
