"""Opening threads in text and forum channels, and finding a server's home."""

import discord

from bot.core import preferences
from bot.core.service import Service
from bot.text.sanitize import clip, escape, fold
from engine.moves import Refused

Home = discord.TextChannel | discord.ForumChannel

_TITLE_LIMIT = 100


async def open_thread(client: discord.Client, parent_id: int, title: str) -> int:
    try:
        if isinstance(parent := client.get_channel(parent_id), discord.ForumChannel):
            thread_id = await open_post(parent, title, f"**{escape(title)}**")
        else:
            thread = await client.http.start_thread_without_message(
                parent_id,
                name=clip(title, _TITLE_LIMIT),
                type=discord.ChannelType.public_thread.value,
                auto_archive_duration=10080,
            )
            thread_id = int(thread["id"])
    except discord.HTTPException as error:
        raise Refused("thread-failed") from error
    return thread_id


async def unused_thread(client: discord.Client, service: Service, parent_id: int, title: str) -> int | None:
    """An open thread of the bot's with this title, in which no table has ever been."""
    parent = client.get_channel(parent_id)
    for thread in parent.threads if isinstance(parent, Home) else ():
        matches = thread.name == clip(title, _TITLE_LIMIT) and thread.owner_id == thread.guild.me.id
        if matches and not (thread.locked or await service.read.tables.latest_in(thread.id)):
            return thread.id
    return None


async def open_post(forum: discord.ForumChannel, title: str, text: str) -> int:
    """Opens a forum post, with a tag that its title names or, if the forum demands one, with the first."""
    usable = [tag for tag in forum.available_tags if not tag.moderated]
    tags = [tag for tag in usable if fold(tag.name) in fold(title)]
    post = await forum.create_thread(
        name=clip(title, _TITLE_LIMIT),
        content=text,
        applied_tags=(tags or (usable if forum.flags.require_tag else []))[:1],
        auto_archive_duration=10080,
    )
    return post.thread.id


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
