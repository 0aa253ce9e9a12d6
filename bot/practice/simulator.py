"""The simulated Discord server. The product's every use of simcord's private names is here.

simcord's public API acts as a member. It cannot save a server, set a locale, list commands' options or
tell of a change, so those reach into its backend.
"""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import asdict
from typing import Any, cast

import discord
import msgspec
import simcord
from simcord.backend import models

from bot.practice.saved import Json, Message, Thread

SERVER_ID = 1 << 40
MEMBERS = (
    *("Captain", "Navigator", "Engineer", "Pilot", "Doctor"),
    *("Gunner", "Botanist", "Envoy", "Cook", "Cadet"),
)


class _Env(simcord.Env):
    async def _settle_internal(self, **options: Any) -> None:
        # simcord looks every 50 ms whether the bot is done, which adds up to a minute over a week's timers.
        # It also gives a start only 5 s, which a busy machine exceeds.
        options.update(idle=0.001, timeout=None)
        await super()._settle_internal(**options)


class Simulator:
    def __init__(self, bot: discord.Client) -> None:
        self.env = env = _Env(bot, settle_timeout=60)
        self._backend = env.backend
        self._backend.bot_user.name = "Starwarden"
        self._backend.subscribers.append(self._on_event)
        self._dismissed: set[int] = set()
        self.locale = "en-US"
        """The locale of whoever makes the next interaction."""

        self.on_call: list[Callable[[int, int, int], None]] = []
        """Listeners, called with the ids of a member, a channel and a new message that notifies them."""

        # Ids follow from this order, and databases hold them. Add members and channels only at the end.
        owner = env.create_user(MEMBERS[0])
        self.guild = guild = env.create_guild("Starwarden practice", id=SERVER_ID, owner=owner)
        self.first_channel = guild.create_text_channel("practice")
        users = [owner, *map(env.create_user, MEMBERS[1:])]
        self.members = {user.id: guild.add_member(user) for user in users}
        self.direct = {user.id: user.dm_channel for user in users}
        guild.create_text_channel("lounge")
        guild.create_text_channel("games")
        guild.create_forum_channel("forum")

    def now(self) -> float:
        return self.env.now().timestamp()

    def jump_to(self, time: float) -> None:
        """Moves the clock forward without running the bot. A time in the past changes nothing."""
        self._backend.advance_clock(max(0.0, time - self.now()))

    async def as_bot(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs work that calls the bot's use cases, on the bot's clocks, and waits for all that follows."""
        with self.env._bot_scope():
            task = asyncio.create_task(work)
        await self.env.settle()
        await task

    def has_changed(self) -> bool:
        """Whether anything was sent to or by the bot since the last call."""
        changed = bool(self._backend.transcript)
        self._backend.transcript.clear()
        self.env.http_requests.clear()
        return changed

    def channels(self) -> list[simcord.ChannelHandle]:
        """The server's channels, each followed by its threads, the newest first."""
        parents = self.guild.channels.values()
        return [channel for parent in parents for channel in (parent, *reversed(parent.threads))]

    def type_of(self, channel: simcord.ChannelHandle) -> discord.ChannelType:
        return discord.ChannelType(self._backend.get_channel(channel.id).type)

    def history(self, channel_id: int, member_id: int) -> list[int]:
        """The ids of the messages that the member sees in the channel, the oldest first."""
        messages = self._backend.messages[channel_id].values()
        return [m.id for m in messages if m.visible_to(member_id) and m.id not in self._dismissed]

    def message(self, channel_id: int, message_id: int) -> Message:
        return _copy(self._backend.get_message(channel_id, message_id))

    def clickable(self, channel_id: int, message_id: int) -> simcord.ResponseMessage:
        return simcord.ResponseMessage(self.env, self._backend.get_message(channel_id, message_id))

    def dismiss(self, message_id: int) -> None:
        """Hides a private message. As on Discord, the bot is not told and can still edit it."""
        self._dismissed.add(message_id)

    def attachment(self, url: str) -> bytes | None:
        return self._backend.cdn.get(url)

    def commands(self, channel_id: int, member_id: int) -> list[Json]:
        """The slash commands that the member is offered in the channel, as the bot registered them."""
        return self._backend.visible_commands(user_id=member_id, channel_id=channel_id)

    def export(self) -> tuple[list[Thread], list[Message], dict[str, bytes]]:
        """The threads, the messages, and their attachments by id. Frees the files that no message has."""
        backend = self._backend
        threads = [msgspec.convert(asdict(c), Thread) for c in backend.channels.values() if c.is_thread]
        copies = (_copy(message) for channel in backend.messages.values() for message in channel.values())
        messages = [m for m in copies if m.id not in self._dismissed and not m.is_thinking]
        in_use = {file["url"]: file["id"] for message in messages for file in message.attachments}
        backend.cdn._blobs = blobs = {url: data for url, data in backend.cdn._blobs.items() if url in in_use}
        return threads, messages, {in_use[url]: data for url, data in blobs.items()}

    def restore(self, threads: list[Thread], messages: list[Message], files: Mapping[str, bytes]) -> None:
        """Puts back what `export` gave. This must come before the bot starts."""
        backend = self._backend
        for thread in threads:
            fields = msgspec.structs.asdict(thread)
            fields["thread_metadata"] = models.ThreadMetadata(**thread.thread_metadata)
            backend.channels[thread.id] = models.Channel(guild_id=SERVER_ID, **fields)
            backend.messages[thread.id] = {}
            backend.get_guild(SERVER_ID).thread_ids.append(thread.id)
        for message in messages:
            backend.messages[message.channel_id][message.id] = models.Message(
                **msgspec.structs.asdict(message)
            )
            backend.channels[message.channel_id].last_message_id = message.id
            backend.cdn._blobs |= {a["url"]: files[a["id"]] for a in message.attachments if a["id"] in files}

    def _on_event(self, event: str, payload: Mapping[str, Any]) -> None:
        """Sees each gateway event before the bot does."""
        if event == "INTERACTION_CREATE":
            cast(Json, payload)["locale"] = self.locale
        elif event == "MESSAGE_CREATE":
            message = self._backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            recipients = self._backend.get_channel(message.channel_id).recipient_ids
            for member_id in {*message.ping_user_ids, *recipients} - {message.author_id}:
                for listener in self.on_call:
                    listener(member_id, message.channel_id, message.id)


def _copy(message: models.Message) -> Message:
    return Message(*(getattr(message, field) for field in Message.__struct_fields__))
