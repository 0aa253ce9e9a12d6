"""Keeps each table's one live message in its channel up to date, and pings its players."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

import discord
import msgspec

from bot.campaigns import rematch
from bot.chat import discord_errors
from bot.chat.components import files_of, view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.games.presenter import AnyPresenter
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Open, Screen
from bot.games.shared import board, game_over, lobby, message_split, pings
from bot.games.shared.board import Update
from bot.games.shared.private import BOARD
from bot.games.table_view import load_view
from bot.store.records import PublishedState, Table
from bot.tables import auto_moves
from bot.tables.reminders import Notification
from bot.tables.service import TableService
from bot.tables.worker import Worker
from bot.text.i18n import Translator
from bot.text.sanitize import clip
from engine.moves import Refused, Seat


def link_to(table: Table, message_id: int | None = None) -> str:
    return "/".join(
        str(part)
        for part in ("https://discord.com/channels", table.guild_id, table.channel_id, message_id)
        if part
    )


class ChannelPublisher:
    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        presenters: Mapping[str, AnyPresenter],
        render_pool: Worker,
    ) -> None:
        self._client = client
        self._tables = tables
        self._presenters = presenters
        self._render_pool = render_pool

    async def show(
        self, table: Table, published: PublishedState, ping: Sequence[Notification]
    ) -> list[Notification]:
        may = self._permissions(table)
        with discord_errors.as_table_errors():
            try:
                return await self._show(table, published, ping, may)
            except discord.HTTPException as error:
                if error.code in discord_errors.AUTOMOD:
                    published.lines = []
                    return await self._show(_nameless(table), published, ping, may)
                if error.code == discord_errors.MISSING_PERMISSION and may.attach_files:
                    return await self._show(table, published, ping, discord.Permissions.none())
                raise

    async def notify(self, table: Table, published: PublishedState, due: Sequence[Notification]) -> None:
        say = Translator(table.language, table.game)
        with discord_errors.as_table_errors():
            due = [n for n in due if not (n.direct and await self._notify_directly(table, published, n))]
            if table.channel_id is None or not due:
                return
            message = await self._channel(table, table.channel_id).send(
                "\n".join(pings.lines(due, say)),
                view=view_of([pings.buttons(due, say)], CustomIdEncoder(table.id), say, None),
                allowed_mentions=_only(due),
                nonce=_nonce(table.id, table.revision, [(n.key, n.count) for n in due]),
            )
            published.ping_ids.append(message.id)

    async def report_failure(self, table: Table, *, damaged: bool) -> None:
        if table.channel_id:
            with discord_errors.as_table_errors():
                await self._channel(table, table.channel_id).send(
                    Translator(table.language)("damaged" if damaged else "stuck"),
                    nonce=_nonce(table.id, "stuck", table.last_entry),
                )

    async def open_thread(self, parent_id: int, title: str, user_ids: Sequence[int]) -> int:
        http = self._client.http
        try:
            thread = await http.start_thread_without_message(
                parent_id,
                name=clip(title, 100),
                type=discord.ChannelType.public_thread.value,
                auto_archive_duration=10080,
            )
        except discord.HTTPException as error:
            raise Refused("thread-failed") from error
        for user_id in user_ids:
            with suppress(*discord_errors.TRANSPORT):
                await http.add_user_to_thread(thread["id"], user_id)
        return int(thread["id"])

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        try:
            await self._client.http.get_member(guild_id, user_id)
        except discord_errors.TRANSPORT as error:
            return isinstance(error, discord.NotFound) and error.code == discord_errors.UNKNOWN_MEMBER
        return False

    async def _notify_directly(
        self, table: Table, published: PublishedState, notification: Notification
    ) -> bool:
        preferences = await self._tables.read.preferences.get(notification.user_id)
        say = Translator(preferences.language or table.language, table.game)
        try:
            channel = await self._client.create_dm(discord.Object(notification.user_id))
            await channel.send(
                f"{pings.lines([notification], say)[0]} {link_to(table, published.message_id)}",
                nonce=_nonce(table.id, "direct", notification.key, notification.count),
            )
        except discord.HTTPException:
            # Their DMs are closed, so the channel it is.
            return False
        return True

    def _channel(self, table: Table, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id, guild_id=table.guild_id)

    def _permissions(self, table: Table) -> discord.Permissions:
        """The bot's permissions in the table's channel, or a guess for a thread that is not cached."""
        guild = self._client.get_guild(table.guild_id)
        channel = guild.get_channel_or_thread(table.channel_id or 0) if guild else None
        if guild and guild.me and channel:
            with suppress(discord.ClientException):
                return channel.permissions_for(guild.me)
        return discord.Permissions(attach_files=True)

    async def _compose(self, table: Table, published: PublishedState, pictures: bool) -> Update:
        presenter, log = self._presenters[table.game], self._tables.read.log
        if table.status == "lobby":
            return Update(
                lobby.screen(await lobby.load_lobby(self._tables, presenter, table, table.language))
            )
        if table.status == "abandoned":
            return Update(game_over.screen(presenter, table, [], None, pictures))
        table_view = await load_view(self._tables, presenter, table, None, table.language, pictures)
        untold = await log.entries(table.id, published.told + 1, table.last_entry)
        update = await self._render_pool(board.update, table_view, untold, published)
        if table.live:
            return update
        whole = await log.entries(table.id, 0, table.last_entry)
        stage = rematch.stage_after(table, table_view.snapshot.game)
        last = await self._render_pool(game_over.screen, presenter, table, whole, stage, pictures)
        return Update(last, game_over.finale(update) if untold else [])

    async def _show(
        self, table: Table, published: PublishedState, ping: Sequence[Notification], may: discord.Permissions
    ) -> list[Notification]:
        update = await self._compose(table, published, may.attach_files)
        if not _needs_a_new_message(table, published, update) and await self._edit(
            table, published, update, may
        ):
            ping = []
        else:
            ping = await self._post(table, published, update, ping, may)
        published.board_revision, published.last_entry = table.board_revision, table.last_entry
        published.taught += update.taught
        return list(ping)

    async def _edit(
        self, table: Table, published: PublishedState, update: Update, may: discord.Permissions
    ) -> bool:
        if published.channel_id is None or published.message_id is None:
            return False
        lines = [*published.lines, *(part for part in update.story if isinstance(part, str))]
        if message_split.overflows(lines, update.board.text):
            return False
        message = self._channel(table, published.channel_id).get_partial_message(published.message_id)
        files, rest = await self._attachments_and_view(table, update, may)
        try:
            await message.edit(
                content=message_split.joined(lines, update.board.text), attachments=files, **rest
            )
        except discord.HTTPException as error:
            if error.code in discord_errors.UNEDITABLE:
                return False
            raise
        return True

    async def _post(
        self,
        table: Table,
        published: PublishedState,
        update: Update,
        ping: Sequence[Notification],
        may: discord.Permissions,
    ) -> Sequence[Notification]:
        assert table.channel_id
        channel, say = self._channel(table, table.channel_id), Translator(table.language, table.game)
        prompt = "\n".join([update.board.text, *pings.lines(ping, say)])
        earlier, lines = message_split.split(update.story, prompt)
        for index, screen in enumerate(earlier):
            nonce = _nonce(table.id, table.channel_id, published.told, index, screen.text)
            await channel.send(clip(screen.text, MESSAGE_LIMIT), files=files_of(screen.picture), nonce=nonce)
        files, rest = await self._attachments_and_view(table, update, may)
        message = await channel.send(
            message_split.joined(lines, prompt),
            files=files,
            allowed_mentions=_only(ping),
            nonce=_nonce(table.id, table.channel_id, published.message_id),
            **rest,
        )
        if not _reads(message, message_split.joined(lines, prompt), rest["view"]):
            # An earlier try got through unbeknown to us, and the game has moved on. An edit pings nobody.
            files, rest = await self._attachments_and_view(table, update, may)
            await message.edit(
                content=message_split.joined(lines, update.board.text), attachments=files, **rest
            )
            ping = []
        old = msgspec.structs.replace(published)
        published.told = table.last_entry
        published.channel_id, published.message_id = table.channel_id, message.id
        published.lines, published.ping_ids, published.posted_for = lines, [], _audience(table)
        await self._retire(table, old)
        return ping

    async def _attachments_and_view(
        self, table: Table, update: Update, may: discord.Permissions
    ) -> tuple[list[discord.File], dict[str, Any]]:
        encoder = CustomIdEncoder(table.id, table.decision)
        view = view_of(update.board.rows, encoder, Translator(table.language), Open(BOARD))
        await self._tables.keep_drafts(table, encoder.drafts)
        # Two plain attachments would be cropped into a mosaic; an embed puts the animation below the board.
        embedded = update.animation if may.embed_links else None
        embeds = [discord.Embed().set_image(url=f"attachment://{embedded.filename}")] if embedded else []
        return files_of(update.board.picture, update.animation), {"view": view, "embeds": embeds}

    async def _retire(self, table: Table, old: PublishedState) -> None:
        """Shrinks the old board to its narration. If that fails, its buttons only bring the new one."""
        if old.channel_id is None or old.message_id is None:
            return
        channel = self._channel(table, old.channel_id)
        with suppress(*discord_errors.TRANSPORT):
            message = channel.get_partial_message(old.message_id)
            if old.lines:
                await message.edit(
                    content=message_split.joined(old.lines), attachments=[], embeds=[], view=None
                )
            else:
                await message.delete()
        for ping_id in old.ping_ids:
            with suppress(*discord_errors.TRANSPORT):
                await channel.get_partial_message(ping_id).delete()


def _audience(table: Table) -> tuple[Seat, int] | None:
    """The seat and turn that the table waits on, if a person has to decide."""
    if table.status != "running" or table.wait is None or auto_moves.pending_auto_move(table):
        return None
    return table.wait.seat, table.wait.turn


def _needs_a_new_message(table: Table, published: PublishedState, update: Update) -> bool:
    return (
        published.channel_id != table.channel_id
        or table.reposted > published.board_revision
        or (table.begun and (published.last_entry < 0 or table.status == "abandoned"))
        or _audience(table) not in (None, published.posted_for)
        or any(isinstance(part, Screen) for part in update.story)
    )


def _reads(message: discord.Message, text: str, view: discord.ui.View) -> bool:
    def codes(rows: Sequence[Any]) -> list[str]:
        return [part["custom_id"] for row in rows for part in row["components"]]

    shown = [row.to_dict() for row in message.components]
    return message.content.split() == text.split() and codes(shown) == codes(view.to_components())


def _only(notifications: Sequence[Notification]) -> discord.AllowedMentions:
    users = [
        discord.Object(user_id)
        for user_id in sorted({notification.user_id for notification in notifications})
    ]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


def _nonce(*parts: object) -> str:
    """A nonce by which Discord drops a message that is sent again after a lost reply or a crash."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:25]


def _nameless(table: Table) -> Table:
    """A copy of the table with numbers in place of people's names, and without its campaign's."""
    copy = deepcopy(table)
    for seat, last in enumerate(copy.occupants):
        for occupant in last.history:
            occupant.name = str(seat + 1)
    copy.campaign_id, copy.invited, copy.mentions = None, [], {}
    return copy
