"""What the bot may do in the channel of an interaction."""

from collections.abc import Sequence

from bot.chat.context import Context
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
