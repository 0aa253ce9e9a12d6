"""What the bot says apart from any table: results, news, and the pings that go with them.

It goes to the server's feed, which is its home or, in a forum, one post that is made when needed.
Each message has a key, so that saying it again corrects it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress

import discord

from bot.chat import discord_errors, threads
from bot.chat.components import send_once, view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.chat.publisher.message_edits import MessageEdits
from bot.chat.publisher.pings import mentioning
from bot.core import calls, preferences
from bot.core.service import Service
from bot.core.tasks import ChannelGone, NoAccess
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Screen
from bot.store.jobs import Job
from bot.store.posts import Call, Post
from bot.text.i18n import COMMON, Translator, language_of
from bot.text.sanitize import escape, shorten

Compose = Callable[[bool], Awaitable[Screen]]
"""Makes a message, with pictures or without."""

MENTIONS_AT_ONCE = 40


class Noticeboard:
    def __init__(self, client: discord.Client, service: Service, edits: MessageEdits) -> None:
        self._client = client
        self._service = service
        self._edits = edits
        self._opening_feed = asyncio.Lock()

    async def translator(self, guild_id: int, scope: str = COMMON) -> Translator:
        guild, chosen = self._client.get_guild(guild_id), await self._service.read.servers.language(guild_id)
        return Translator(chosen or language_of(guild.preferred_locale.value if guild else None), scope)

    async def feed(self, guild_id: int) -> int | None:
        """The channel or forum post to which the server's news goes, if it has a home."""
        home = await threads.home_of(self._client, self._service, guild_id)
        if not isinstance(home, discord.ForumChannel):
            return home.id if home else None
        # Two games that end together must not make two posts.
        async with self._opening_feed:
            post_id = await self._service.read.servers.feed_post(guild_id)
            if post_id is None or not await self._exists(post_id):
                say = await self.translator(guild_id)
                post_id = await threads.open_thread(
                    self._client, home.id, say("feed-title"), text=say("feed-about")
                )
                await preferences.set_feed_post(self._service, guild_id, home.id, post_id)
        return post_id

    async def post(
        self,
        guild_id: int,
        key: str,
        message: Screen | Compose,
        channel_id: int | None = None,
        *,
        here: bool = False,
        table_id: str = "",
    ) -> None:
        """Corrects the message with this key or else posts it, with the calls to it that are due.

        It goes to the feed or else to the channel, or with `here` the other way round.
        """
        if await self.correct(guild_id, key, message, table_id=table_id):
            return
        now, say = self._service.now(), await self.translator(guild_id)
        owed = [
            c for c in await self._service.read.posts.calls(guild_id) if c.post == key and c.due_at <= now
        ]
        due = [call for call in owed if not await self._is_direct(call)][:MENTIONS_AT_ONCE]

        async def send(channel_id: int) -> discord.Message:
            screen = await self._composed(message, guild_id, channel_id)
            pings = "\n".join(_call_lines(due, say))
            return await send_once(
                self._client.get_partial_messageable(channel_id),
                (guild_id, key),
                f"{shorten(screen.text, MESSAGE_LIMIT - len(pings) - 1)}\n{pings}".strip(),
                [screen.picture],
                view=view_of(screen.rows, CustomIdEncoder(table_id), say, None),
                allowed_mentions=mentioning(call.user_id for call in due),
            )

        if sent := await self._send_somewhere(guild_id, channel_id, here, send):
            await calls.mark_sent(self._service, due, Post(guild_id, key, sent.channel.id, sent.id))

    async def correct(
        self, guild_id: int, key: str, message: Screen | Compose, *, table_id: str = ""
    ) -> bool:
        """Rewrites the message with this key, and returns whether there was one that could be edited."""
        if (post := await self._service.read.posts.get(guild_id, key)) is None:
            return False
        screen = await self._composed(message, guild_id, post.channel_id)
        view = view_of(screen.rows, CustomIdEncoder(table_id), await self.translator(guild_id), None)
        with suppress(ChannelGone, NoAccess), discord_errors.as_table_errors():
            try:
                text = shorten(screen.text, MESSAGE_LIMIT)
                await self._edits.edit(
                    post.channel_id, post.message_id, [screen.picture], content=text, view=view
                )
                return True
            except discord.HTTPException as error:
                if error.code not in discord_errors.UNEDITABLE:
                    raise
        return False

    async def deliver_calls(self, job: Job) -> float | None:
        """The job of a server's calls. It sends one post's, and returns when to look again."""
        read, now = self._service.read, self._service.now()
        if not (owed := await read.posts.calls(job.guild_id)) or owed[0].due_at > now:
            return owed[0].due_at if owed else None
        first, say = owed[0], await self.translator(job.guild_id)
        post = await read.posts.get(job.guild_id, first.post)
        link = (
            f" https://discord.com/channels/{post.guild_id}/{post.channel_id}/{post.message_id}"
            if post
            else ""
        )
        due = [first]
        if not (await self._is_direct(first) and await self._call_directly(first, link, say)):
            others = [call for call in owed[1:] if call.post == first.post and call.due_at <= now]
            due = [first, *[call for call in others if not await self._is_direct(call)]][:MENTIONS_AT_ONCE]
            await self._send_somewhere(
                job.guild_id,
                post.channel_id if post else first.channel_id,
                post is not None,
                lambda channel_id: send_once(
                    self._client.get_partial_messageable(channel_id),
                    tuple(due),
                    "\n".join(_call_lines(due, say)) + link,
                    allowed_mentions=mentioning(call.user_id for call in due),
                ),
            )
        await calls.mark_sent(self._service, due)
        return now

    async def _is_direct(self, call: Call) -> bool:
        return (await self._service.read.preferences.get(call.user_id)).pings == "dm"

    async def _call_directly(self, call: Call, link: str, say: Translator) -> bool:
        language = (await self._service.read.preferences.get(call.user_id)).language or say.language
        with suppress(discord.HTTPException):
            channel = await self._client.create_dm(discord.Object(call.user_id))
            await send_once(channel, (call,), "".join([*_call_lines([call], Translator(language)), link]))
            return True
        return False

    async def _send_somewhere(
        self,
        guild_id: int,
        channel_id: int | None,
        here: bool,
        send: Callable[[int], Awaitable[discord.Message]],
    ) -> discord.Message | None:
        """Sends in the first place that takes it. The last resort is any channel that all can read."""
        for place in ("channel", "feed", "any") if here else ("feed", "channel", "any"):
            with suppress(ChannelGone, NoAccess), discord_errors.as_table_errors():
                if place == "feed":
                    target = await self.feed(guild_id)
                else:
                    target = channel_id and (
                        channel_id if place == "channel" else self._any_channel(guild_id)
                    )
                if target:
                    return await send(target)
        return None

    def _any_channel(self, guild_id: int) -> int | None:
        if (guild := self._client.get_guild(guild_id)) is None:
            return None
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            everybody = channel.permissions_for(guild.default_role)
            if (
                everybody.view_channel
                and everybody.send_messages
                and channel.permissions_for(guild.me).send_messages
            ):
                return channel.id
        return None

    async def _composed(self, message: Screen | Compose, guild_id: int, channel_id: int) -> Screen:
        if isinstance(message, Screen):
            return message
        guild = self._client.get_guild(guild_id)
        cached = guild.get_channel_or_thread(channel_id) if guild else None
        return await message(not (guild and cached) or cached.permissions_for(guild.me).attach_files)

    async def _exists(self, post_id: int) -> bool:
        # An archived post is not cached, and a new message reopens it.
        try:
            return bool(self._client.get_channel(post_id) or await self._client.fetch_channel(post_id))
        except discord.NotFound:
            return False


def _call_lines(due: Sequence[Call], say: Translator) -> Iterator[str]:
    for reason, name in dict.fromkeys((call.reason, call.name) for call in due):
        people = [f"<@{call.user_id}>" for call in due if call.reason == reason]
        yield say(f"call-{reason}", mention=" ".join(people), count=len(people), name=escape(name))
