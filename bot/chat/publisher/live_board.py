"""Keeps each table's one live message up to date, by editing it or by posting its successor."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

import discord
import msgspec

from bot.chat import discord_errors
from bot.chat.components import is_echo, send_once, view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.chat.publisher import access, old_messages
from bot.chat.publisher.message_edits import MessageEdits
from bot.chat.publisher.pings import mentioning
from bot.chat.render_queue import RenderQueue
from bot.core.service import Service
from bot.games.presenter import AnyPresenter
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Open, Screen
from bot.games.shared_screens import board, game_over, lobby, message_split, pings
from bot.games.shared_screens.board import Update
from bot.games.shared_screens.hooks import ending_addition
from bot.games.shared_screens.private_panels import BOARD
from bot.games.table_view import load_view
from bot.store.published_state import History, Leftover, PublishedState
from bot.store.table_data import Table
from bot.tables.delivery.reminders import Notification
from bot.tables.lobby import rematch
from bot.tables.play import computer_moves
from bot.text.i18n import Translator
from bot.text.sanitize import shorten
from engine.moves import Seat

_MOST_UNRECORDED = 10
"""Bounds the search for unrecorded boards."""


class LiveBoard:
    def __init__(
        self,
        client: discord.Client,
        service: Service,
        presenters: Mapping[str, AnyPresenter],
        render_queue: RenderQueue,
        edits: MessageEdits,
    ) -> None:
        self._client = client
        self._service = service
        self._presenters = presenters
        self._render_queue = render_queue
        self._edits = edits

    async def show(
        self, table: Table, published: PublishedState, due: Sequence[Notification]
    ) -> list[Notification]:
        """Shows the board, without names or pictures if those are refused. Returns the pings it carried."""
        may = access.cached_permissions(self._client, table)
        may = discord.Permissions(attach_files=True) if may is None else may
        try:
            return await self._show(table, published, due, may)
        except discord.HTTPException as error:
            if error.code in discord_errors.AUTOMOD:
                published.lines, published.history = [], None
                return await self._show(_nameless(table), published, due, may, names=False)
            if error.code in discord_errors.NO_UPLOADS and may.attach_files:
                return await self._show(table, published, due, discord.Permissions.none())
            raise

    async def _compose(self, table: Table, published: PublishedState, pictures: bool, names: bool) -> Update:
        presenter, log = self._presenters[table.game], self._service.read.log
        if table.status == "lobby":
            return Update(
                lobby.screen(await lobby.load_lobby(self._service, presenter, table, table.language))
            )
        if table.status == "abandoned":
            return Update(game_over.screen(presenter, table, [], None, pictures))
        table_view = await load_view(self._service, presenter, table, None, table.language, pictures)
        untold = await log.entries(table.id, published.told + 1, table.last_entry)
        async with self._render_queue.turn(table.guild_id) as render_pool:
            table_view = replace(table_view, hurried=self._render_queue.is_backed_up)
            update = await render_pool(board.update, table_view, untold, published)
        if table.live:
            return update
        whole = await log.entries(table.id, 0, table.last_entry)
        stage = rematch.stage_after(table, table_view.snapshot.game)
        added = await ending_addition(self._service, table, table_view.say, names)
        render_pool = self._render_queue.for_server(table.guild_id)
        last = await render_pool(game_over.screen, presenter, table, whole, stage, pictures, added)
        return Update(last, game_over.finale(update) if untold else [])

    async def _show(
        self,
        table: Table,
        published: PublishedState,
        due: Sequence[Notification],
        may: discord.Permissions,
        names: bool = True,
    ) -> list[Notification]:
        update = await self._compose(table, published, may.attach_files, names)
        fields = await self._view_and_embeds(table, update, may)
        edited = not _needs_a_new_message(table, published, update) and await self._edit(
            published, update, fields
        )
        if not edited:
            await self._post(table, published, update, due, fields)
        published.board_revision, published.last_entry = table.board_revision, table.last_entry
        published.taught += update.taught
        return [] if edited else list(due)

    async def _edit(self, published: PublishedState, update: Update, fields: dict[str, Any]) -> bool:
        if published.channel_id is None or published.message_id is None:
            return False
        lines = [*published.lines, *(part for part in update.story if isinstance(part, str))]
        if message_split.overflows(lines, update.board.text):
            return False
        try:
            await self._edits.edit(
                published.channel_id,
                published.message_id,
                [update.board.picture, update.animation],
                content=message_split.joined(lines, update.board.text),
                **fields,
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
        due: Sequence[Notification],
        fields: dict[str, Any],
    ) -> None:
        assert table.channel_id
        channel = self._client.get_partial_messageable(table.channel_id)
        prompt = "\n".join(
            [update.board.text, *pings.lines(table, due, Translator(table.language, table.game))]
        )
        earlier, lines = message_split.split(update.story, prompt)
        newest = None
        for index, screen in enumerate(earlier):
            part = (table.id, channel.id, published.told, index, screen.text)
            sent = await send_once(channel, part, shorten(screen.text, MESSAGE_LIMIT), [screen.picture])
            # Narration is added only to narration, so that a score sheet or a briefing stays as it is.
            newest = None if screen in update.story else History(sent.id, screen.text)

        # A board's nonce comes from the board before it. So a reply that asks something else is a board
        # that was never recorded (its reply was lost, or a backup restored), and it leads to the next such.
        text, pictures = message_split.joined(lines, prompt), [update.board.picture, update.animation]
        previous = published.message_id
        unrecorded: list[int] = []
        while True:
            key = (table.id, channel.id, previous)
            message = await send_once(
                channel, key, text, pictures, allowed_mentions=mentioning(n.user_id for n in due), **fields
            )
            if _asks_the_same(message, text, fields["view"], due) or len(unrecorded) == _MOST_UNRECORDED:
                break
            unrecorded.append(previous := message.id)
        if not is_echo(message.content, text):
            await self._edits.edit(channel.id, message.id, pictures, content=text, **fields)

        old = msgspec.structs.replace(published)
        if old.channel_id not in (None, channel.id) and old.message_id:
            moved = Translator(table.language)("board-moved", channel=f"<#{channel.id}>")
            old.lines = [*old.lines, moved]
        published.told = table.last_entry
        published.channel_id, published.message_id = channel.id, message.id
        published.lines, published.ping_ids, published.posted_for = lines, [], _audience(table)
        history, leftovers = await old_messages.retire(self._edits, old)
        published.history = newest if earlier or old.channel_id != channel.id else history
        # Unrecorded boards lead to this one, so they may go only once it is recorded.
        published.leftovers += [*leftovers, *(Leftover(channel.id, message_id) for message_id in unrecorded)]

    async def _view_and_embeds(
        self, table: Table, update: Update, may: discord.Permissions
    ) -> dict[str, Any]:
        encoder = CustomIdEncoder(table.id, table.decision)
        view = view_of(update.board.rows, encoder, Translator(table.language), Open(BOARD))
        await self._service.keep_drafts(table, encoder.drafts)
        # Two plain attachments would be cropped into a mosaic; an embed puts the animation below the board.
        embedded = update.animation if may.embed_links else None
        embeds = [discord.Embed().set_image(url=f"attachment://{embedded.filename}")] if embedded else []
        return {"view": view, "embeds": embeds}


def _audience(table: Table) -> tuple[Seat, int] | None:
    """The seat and turn that the table waits on, if a person has to decide."""
    if table.status != "running" or table.wait is None or computer_moves.pending_auto_move(table):
        return None
    return table.wait.seat, table.wait.turn


def _needs_a_new_message(table: Table, published: PublishedState, update: Update) -> bool:
    return (
        published.channel_id != table.channel_id
        or published.blocked
        or table.reposted > published.board_revision
        or (table.begun and (published.last_entry < 0 or (table.status == "abandoned" and not table.voided)))
        or _audience(table) not in (None, published.posted_for)
        or any(isinstance(part, Screen) for part in update.story)
    )


def _asks_the_same(
    message: discord.Message, text: str, view: discord.ui.View, due: Sequence[Notification]
) -> bool:
    """Whether the message has these controls and has called these people, whatever became of its words."""

    def codes(rows: Sequence[Any]) -> list[str]:
        return [part["custom_id"] for row in rows for part in row["components"]]

    shown, mentions = [row.to_dict() for row in message.components], [f"<@{n.user_id}>" for n in due]
    return codes(shown) == codes(view.to_components()) and all(
        message.content.count(mention) >= text.count(mention) for mention in mentions
    )


def _nameless(table: Table) -> Table:
    """A copy of the table with numbers in place of people's names, and without its series'."""
    copy = deepcopy(table)
    for seat, last in enumerate(copy.occupants):
        for occupant in last.history:
            occupant.name = str(seat + 1)
    copy.series, copy.invited, copy.mentions = None, [], {}
    return copy
