"""Opening threads in text and forum channels, and finding a server's home."""

import re
from copy import copy
from typing import Any

import discord
from discord.http import Route

from bot.chat import discord_errors
from bot.chat.components import is_echo
from bot.core import preferences
from bot.core.service import Service
from bot.core.tasks import NoAccess, ThreadCooldown
from bot.text.sanitize import clip, escape, fold
from engine.moves import Refused

Home = discord.TextChannel | discord.ForumChannel

_TITLE_LIMIT = 100

_LONGEST_WAIT = 5
"""Seconds of a cooldown that are waited out. Discord's can last minutes."""


class NoThread(Refused, NoAccess):
    """Discord opens no thread. A member is told why, and news goes to another channel."""


async def open_thread(
    client: discord.Client, parent_id: int, title: str, plain_title: str = "", text: str = ""
) -> int:
    """Opens a public thread or, in a forum, a post that begins with the text or else with its title.

    `plain_title` has nothing in it that a member wrote. It chooses the post's tag, and takes the place of a
    title that AutoMod refuses.
    """
    fields: dict[str, Any] = {"name": clip(title, _TITLE_LIMIT), "auto_archive_duration": 10080}
    if isinstance(parent := client.get_channel(parent_id), discord.ForumChannel):
        fields["message"] = {"content": text or f"**{escape(title)}**", "allowed_mentions": {"parse": []}}
        fields["applied_tags"] = [str(tag.id) for tag in _tags_for(parent, plain_title or title)[:1]]
    else:
        fields["type"] = discord.ChannelType.public_thread.value
    with discord_errors.as_table_errors():
        try:
            return await _create(client, parent_id, fields)
        except discord.RateLimited as error:
            raise ThreadCooldown(error.retry_after) from error
        except discord.HTTPException as error:
            if discord_errors.is_passing(error):
                raise
            if error.code not in discord_errors.AUTOMOD or not plain_title:
                raise NoThread(_cause(error.code), channel=parent_id) from error
    return await open_thread(client, parent_id, plain_title, text=text)


async def _create(client: discord.Client, parent_id: int, fields: dict[str, Any]) -> int:
    # With a timeout for rate limits, discord.py refuses every request in a window that is longer, however
    # many the window has left. So the timeout is set for this request alone, which remembers no window.
    http = copy(client.http)
    http.max_ratelimit_timeout, http._buckets, http._bucket_hashes = _LONGEST_WAIT, {}, {}
    route = Route("POST", "/channels/{channel_id}/threads", channel_id=parent_id)
    return int((await http.request(route, json=fields))["id"])


def _cause(code: int) -> str:
    if code == discord_errors.TOO_MANY_THREADS:
        return "too-many-threads"
    if code in discord_errors.NO_USABLE_TAG:
        return "no-usable-tag"
    return "thread-title" if code in discord_errors.AUTOMOD else "thread-failed"


def usable_tags(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """The tags that the bot may give a post. Refuses a forum that demands one if there is none."""
    moderates = forum.permissions_for(forum.guild.me).manage_threads
    usable = [tag for tag in forum.available_tags if moderates or not tag.moderated]
    if forum.flags.require_tag and not usable:
        raise NoThread("no-usable-tag", channel=forum.id)
    return usable


def _tags_for(forum: discord.ForumChannel, title: str) -> list[discord.ForumTag]:
    """The tags whose words are all in the title or else, if the forum demands one, all that are usable."""
    usable = sorted(usable_tags(forum), key=lambda tag: tag.moderated)
    named = [tag for tag in usable if set() < _words(tag.name) <= _words(title)]
    return named or (usable if forum.flags.require_tag else [])


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))


async def unused_thread(client: discord.Client, service: Service, parent_id: int, *titles: str) -> int | None:
    """An open thread of the bot's with one of these titles, in which no table has ever been."""
    parent = client.get_channel(parent_id)
    for thread in parent.threads if isinstance(parent, Home) else ():
        named = any(is_echo(thread.name, clip(title, _TITLE_LIMIT)) for title in titles if title)
        matches = named and thread.owner_id == thread.guild.me.id
        if matches and not (thread.locked or await service.read.tables.latest_in(thread.id)):
            return thread.id
    return None


async def home_of(client: discord.Client, service: Service, guild_id: int) -> Home | None:
    if (guild := client.get_guild(guild_id)) is None:
        return None
    # It may have been deleted while the bot was down.
    await forget_deleted_home(service, guild)
    home = guild.get_channel(await service.read.servers.home(guild_id) or 0)
    return home if isinstance(home, Home) else None


async def forget_deleted_home(service: Service, guild: discord.Guild) -> None:
    home_id = await service.read.servers.home(guild.id)
    if home_id is not None and not guild.unavailable and guild.get_channel(home_id) is None:
        await preferences.set_home(service, guild.id, None)
