"""What the bot may do in the channel of an interaction."""

from collections.abc import Sequence

import discord

from bot.chat.context import Context
from engine.moves import Refused


def needed_to_post(ctx: Context) -> list[str]:
    in_thread = isinstance(ctx.interaction.channel, discord.Thread)
    return ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]


def missing(ctx: Context, needed: Sequence[str] | None = None) -> str:
    """The needed permissions that the bot does not have, in words. By default, those for posting a board."""
    allowed = ctx.interaction.app_permissions
    lacking = [name for name in needed or needed_to_post(ctx) if not getattr(allowed, name)]
    return ctx.say.join(ctx.say(f"permission-{name.replace('_', '-')}") for name in lacking)


def require(ctx: Context, needed: Sequence[str] | None = None) -> None:
    if lacking := missing(ctx, needed):
        raise Refused("missing-permission", permissions=lacking)
