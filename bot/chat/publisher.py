"""Keeps each table's one live message in its channel up to date, and calls players to it."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord
import msgspec

from bot.chat import faults
from bot.chat.codes import Encoder
from bot.chat.controls import files_of, view_of
from bot.chat.services import Services
from bot.games import board, closing, layout, lobby
from bot.games.board import Update
from bot.games.private import BOARD
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Button, Do, Open, Screen
from bot.store.records import Display, Table
from bot.tables import computers, rematch
from bot.tables.calls import Call
from bot.text import clip
from bot.words import Words
from engine.moves import Seat


def link_to(table: Table, message_id: int | None = None) -> str:
    return "/".join(
        str(part)
        for part in ("https://discord.com/channels", table.guild_id, table.channel_id, message_id)
        if part
    )


class ChannelPublisher:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._services = services

    async def show(self, table: Table, display: Display, ping: Sequence[Call]) -> list[Call]:
        may = self._permissions(table)
        with faults.in_table_terms():
            try:
                return await self._show(table, display, ping, may)
            except discord.HTTPException as fault:
                if fault.code in faults.AUTOMOD:
                    display.lines = []
                    return await self._show(_nameless(table), display, ping, may)
                if fault.code == faults.MISSING_PERMISSION and may.attach_files:
                    return await self._show(table, display, ping, discord.Permissions.none())
                raise

    async def call(self, table: Table, display: Display, call: Call) -> None:
        say = Words(table.language, table.game)
        with faults.in_table_terms():
            if table.channel_id is None or (call.direct and await self._call_directly(table, display, call)):
                return
            message = await self._channel(table, table.channel_id).send(
                _call_text(call, say),
                view=view_of([_call_buttons(call, say)], Encoder(table.id), say, None),
                allowed_mentions=_only([call]),
                nonce=_nonce(table.id, call.key, call.count),
            )
            display.call_ids.append(message.id)

    async def apologise(self, table: Table, *, damaged: bool) -> None:
        if table.channel_id:
            with faults.in_table_terms():
                await self._channel(table, table.channel_id).send(
                    Words(table.language)("damaged" if damaged else "stuck"),
                    nonce=_nonce(table.id, "stuck", table.last_entry),
                )

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        try:
            await self._client.http.get_member(guild_id, user_id)
        except faults.TRANSPORT as fault:
            return isinstance(fault, discord.NotFound) and fault.code == faults.UNKNOWN_MEMBER
        return False

    async def _call_directly(self, table: Table, display: Display, call: Call) -> bool:
        wishes = await self._services.hall.read.people.get(call.user_id)
        say = Words(wishes.language or table.language, table.game)
        try:
            channel = await self._client.create_dm(discord.Object(call.user_id))
            await channel.send(
                f"{_call_text(call, say)} {link_to(table, display.message_id)}",
                nonce=_nonce(table.id, "direct", call.key, call.count),
            )
        except discord.HTTPException:
            # Their DMs are closed, so the channel it is.
            return False
        return True

    def _channel(self, table: Table, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id, guild_id=table.guild_id)

    def _permissions(self, table: Table) -> discord.Permissions:
        """An archived thread is not in the cache; there Discord's answer has to tell."""
        guild = self._client.get_guild(table.guild_id)
        channel = guild.get_channel_or_thread(table.channel_id or 0) if guild else None
        if guild and guild.me and channel:
            with suppress(discord.ClientException):
                return channel.permissions_for(guild.me)
        return discord.Permissions(attach_files=True)

    async def _compose(self, table: Table, display: Display, pictures: bool) -> Update:
        services, log = self._services, self._services.hall.read.log
        if table.status == "lobby":
            return Update(lobby.screen(await services.lobby(table, table.language)))
        presenter = services.presenters[table.game]
        if table.status == "abandoned":
            return Update(closing.screen(presenter, table, [], None, pictures))
        staging = await services.staging(table, None, table.language, pictures)
        untold = await log.entries(table.id, display.told + 1, table.last_entry)
        update = await services.painter(board.update, staging, untold, display)
        if table.live:
            return update
        whole = await log.entries(table.id, 0, table.last_entry)
        stage = rematch.stage_after(table, staging.position.game)
        last = await services.painter(closing.screen, presenter, table, whole, stage, pictures)
        return Update(last, closing.finale(update) if untold else [])

    async def _show(
        self, table: Table, display: Display, ping: Sequence[Call], may: discord.Permissions
    ) -> list[Call]:
        update = await self._compose(table, display, may.attach_files)
        if not _calls_for_a_new_message(table, display, update) and await self._edit(
            table, display, update, may
        ):
            ping = []
        else:
            ping = await self._post(table, display, update, ping, may)
        display.edition, display.last_entry = table.edition, table.last_entry
        display.taught += update.taught
        return list(ping)

    async def _edit(self, table: Table, display: Display, update: Update, may: discord.Permissions) -> bool:
        if display.channel_id is None or display.message_id is None:
            return False
        lines = [*display.lines, *(part for part in update.story if isinstance(part, str))]
        if layout.overflows(lines, update.board.text):
            return False
        message = self._channel(table, display.channel_id).get_partial_message(display.message_id)
        files, rest = await self._dress(table, update, may)
        try:
            await message.edit(content=layout.joined(lines, update.board.text), attachments=files, **rest)
        except discord.HTTPException as fault:
            if fault.code in faults.UNEDITABLE:
                return False
            raise
        return True

    async def _post(
        self, table: Table, display: Display, update: Update, ping: Sequence[Call], may: discord.Permissions
    ) -> Sequence[Call]:
        assert table.channel_id
        channel, say = self._channel(table, table.channel_id), Words(table.language, table.game)
        prompt = "\n".join([update.board.text, *(_call_text(call, say) for call in ping)])
        earlier, lines = layout.split(update.story, prompt)
        for index, screen in enumerate(earlier):
            nonce = _nonce(table.id, table.channel_id, display.told, index, screen.text)
            await channel.send(clip(screen.text, MESSAGE_LIMIT), files=files_of(screen.picture), nonce=nonce)
        files, rest = await self._dress(table, update, may)
        message = await channel.send(
            layout.joined(lines, prompt),
            files=files,
            allowed_mentions=_only(ping),
            nonce=_nonce(table.id, table.channel_id, display.message_id),
            **rest,
        )
        if not _reads(message, layout.joined(lines, prompt), rest["view"]):
            # An earlier try got through unbeknown to us, and the game has moved on. An edit pings nobody.
            files, rest = await self._dress(table, update, may)
            await message.edit(content=layout.joined(lines, update.board.text), attachments=files, **rest)
            ping = []
        old = msgspec.structs.replace(display)
        display.told = table.last_entry
        display.channel_id, display.message_id = table.channel_id, message.id
        display.lines, display.call_ids, display.posted_for = lines, [], _audience(table)
        await self._retire(table, old)
        return ping

    async def _dress(
        self, table: Table, update: Update, may: discord.Permissions
    ) -> tuple[list[discord.File], dict[str, Any]]:
        encoder = Encoder(table.id, table.decision)
        view = view_of(update.board.rows, encoder, Words(table.language), Open(BOARD))
        await self._services.keep_drafts(table, encoder.drafts)
        # Two plain attachments would be cropped into a mosaic; an embed puts the animation below the board.
        embedded = update.animation if may.embed_links else None
        embeds = [discord.Embed().set_image(url=f"attachment://{embedded.filename}")] if embedded else []
        return files_of(update.board.picture, update.animation), {"view": view, "embeds": embeds}

    async def _retire(self, table: Table, old: Display) -> None:
        """Shrinks the old board to its narration. If that fails, its buttons only bring the new one."""
        if old.channel_id is None or old.message_id is None:
            return
        channel = self._channel(table, old.channel_id)
        with suppress(*faults.TRANSPORT):
            message = channel.get_partial_message(old.message_id)
            if old.lines:
                await message.edit(content=layout.joined(old.lines), attachments=[], embeds=[], view=None)
            else:
                await message.delete()
        for call_id in old.call_ids:
            with suppress(*faults.TRANSPORT):
                await channel.get_partial_message(call_id).delete()


def _audience(table: Table) -> tuple[Seat, int] | None:
    """The person whose turn it is, if it is a person's."""
    if table.status != "running" or table.wait is None or computers.duty_at(table):
        return None
    return table.wait.seat, table.wait.turn


def _calls_for_a_new_message(table: Table, display: Display, update: Update) -> bool:
    return (
        display.channel_id != table.channel_id
        or table.reposted > display.edition
        or (table.begun and (display.last_entry < 0 or table.status == "abandoned"))
        or _audience(table) not in (None, display.posted_for)
        or any(isinstance(part, Screen) for part in update.story)
    )


def _reads(message: discord.Message, text: str, view: discord.ui.View) -> bool:
    def codes(rows: Sequence[Any]) -> list[str]:
        return [part["custom_id"] for row in rows for part in row["components"]]

    shown = [row.to_dict() for row in message.components]
    return message.content.split() == text.split() and codes(shown) == codes(view.to_components())


def _call_text(call: Call, say: Words) -> str:
    return say(f"call-{call.reason}", mention=f"<@{call.user_id}>")


def _call_buttons(call: Call, say: Words) -> list[Button]:
    errands = ["take-seat", "decline-seat"] if call.reason == "seat" else ["board"]
    return [Button(say(f"button-{errand}"), Do(errand)) for errand in errands]


def _only(calls: Sequence[Call]) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in sorted({call.user_id for call in calls})]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


def _nonce(*parts: object) -> str:
    """Discord drops a repeat with the same nonce, as after a lost reply or a crash."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:25]


def _nameless(table: Table) -> Table:
    sitters = [msgspec.structs.replace(s, name=str(seat + 1)) for seat, s in enumerate(table.sitters)]
    return msgspec.structs.replace(table, sitters=sitters, campaign_id=None)
