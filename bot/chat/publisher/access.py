"""Who has access to a channel: the bot, as far as its cache tells, and people, for whom Discord is asked."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import discord

from bot.chat import discord_errors
from bot.core.tasks import NoAccess
from bot.store.table_data import Table
from bot.tables.permissions import Reach

REFUSALS_ALLOWED = 2000
"""Discord bans an address for 10,000 refused requests in ten minutes, and a board costs up to two."""

_WINDOW = 600


def needed_to_post(channel: object) -> list[str]:
    """The permissions without which nothing can be posted in this kind of channel."""
    if isinstance(channel, discord.Thread):
        return ["view_channel", "send_messages_in_threads"]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return ["view_channel", "send_messages", "connect"]
    return ["view_channel", "send_messages"]


def may_post(client: discord.Client, table: Table) -> bool:
    """Whether a post in the table's channel could work, for all that the cache says."""
    if (allowed := cached_permissions(client, table)) is None:
        return True
    channel = _cached_channel(client, table)
    if isinstance(channel, discord.Thread) and channel.locked and not allowed.manage_threads:
        return False
    return all(getattr(allowed, name) for name in needed_to_post(channel))


def cached_permissions(client: discord.Client, table: Table) -> discord.Permissions | None:
    """The bot's permissions in the table's channel, or None if that is not in the cache."""
    if (channel := _cached_channel(client, table)) and channel.guild.me:
        with suppress(discord.ClientException):
            return channel.permissions_for(channel.guild.me)
    return None


def _cached_channel(client: discord.Client, table: Table) -> discord.abc.GuildChannel | discord.Thread | None:
    guild = client.get_guild(table.guild_id)
    return guild.get_channel_or_thread(table.channel_id or 0) if guild else None


async def reach(
    client: discord.Client, guild_id: int, channel_id: int | None, user_ids: Sequence[int]
) -> dict[int, Reach]:
    """Whether each of these people is on the server and can read the channel."""
    if (guild := client.get_guild(guild_id)) is None:
        return {}
    channel, found = None, dict[int, Reach]()
    with suppress(discord.NotFound, discord.Forbidden):
        if channel_id and user_ids:
            channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    if channel and not _is_in_sight(channel):
        channel = None
    for user_id in user_ids:
        try:
            member = await guild.fetch_member(user_id)
        except discord.NotFound as error:
            if error.code == discord_errors.UNKNOWN_MEMBER:
                found[user_id] = "gone"
        else:
            found[user_id] = "reachable" if channel is None or await _can_read(member, channel) else "hidden"
    return found


def _is_in_sight(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """Whether the bot can view the channel. If not, Discord keeps from it who else can."""
    try:
        return bool(me := channel.guild.me) and channel.permissions_for(me).view_channel
    except discord.ClientException:
        return False


async def _can_read(member: discord.Member, channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    try:
        allowed = channel.permissions_for(member)
        if allowed.view_channel and isinstance(channel, discord.Thread) and channel.is_private():
            return bool(allowed.manage_threads or await channel.fetch_member(member.id))
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return False
    return allowed.view_channel


class RefusalBudget:
    """Counts the posts that Discord has refused in the last ten minutes."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._latest: deque[float] = deque(maxlen=REFUSALS_ALLOWED)

    def is_spent(self) -> bool:
        return len(self._latest) == self._latest.maxlen and self._monotonic() - self._latest[0] < _WINDOW

    @contextmanager
    def counting(self) -> Iterator[None]:
        try:
            yield
        except NoAccess:
            self._latest.append(self._monotonic())
            raise
