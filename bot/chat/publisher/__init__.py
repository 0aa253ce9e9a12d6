"""What a table posts unasked: its live board, its pings and its thread."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.chat import discord_errors, threads
from bot.chat.components import send_once
from bot.chat.publisher import access, old_messages, pings
from bot.chat.publisher.live_board import LiveBoard
from bot.chat.publisher.message_edits import MessageEdits
from bot.chat.publisher.noticeboard import Noticeboard
from bot.chat.render_queue import RenderQueue
from bot.core.service import Service
from bot.core.tasks import NoAccess
from bot.games.presenter import AnyPresenter
from bot.games.screens import Screen
from bot.games.shared_screens import game_over
from bot.games.shared_screens.hooks import ending_addition
from bot.games.shared_screens.orders import stop_line
from bot.games.shared_screens.table_lists import load_listing
from bot.games.table_view import load_view
from bot.store.published_state import PublishedState
from bot.store.table_data import Table
from bot.tables.delivery.reminders import Notification
from bot.tables.permissions import Reach
from bot.text.i18n import Translator


class ChannelPublisher:
    """The `Publisher` of `tables`, on Discord."""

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
        self._edits = edits
        self._render_queue = render_queue
        self._board = LiveBoard(client, service, presenters, render_queue, edits)
        self.noticeboard = Noticeboard(client, service, edits)
        self._refusals = access.RefusalBudget(service.monotonic)

    def may_post(self, table: Table) -> bool:
        return access.may_post(self._client, table)

    async def show(
        self, table: Table, published: PublishedState, due: Sequence[Notification]
    ) -> list[Notification]:
        if published.blocked and self._refusals.is_spent():
            raise NoAccess
        with self._refusals.counting(), discord_errors.as_table_errors():
            return await self._board.show(table, published, due)

    async def notify(self, table: Table, published: PublishedState, due: Sequence[Notification]) -> None:
        with self._refusals.counting(), discord_errors.as_table_errors():
            await pings.in_channel(self._client, table, published, due)

    async def notify_directly(self, table: Table, published: PublishedState, due: Notification) -> bool:
        if published.blocked and self._refusals.is_spent():
            return False
        preferences = await self._service.read.preferences.get(due.user_id)
        say = Translator(preferences.language or table.language, table.game)
        why = stop_line(table, table.seat_of(due.user_id), self._presenters[table.game], say)
        with suppress(NoAccess), self._refusals.counting(), discord_errors.as_table_errors():
            await pings.directly(self._client, table, published, due, say, why)
            return True
        return False

    async def clear_leftovers(self, published: PublishedState) -> None:
        await old_messages.clear_leftovers(self._edits, published)

    async def report_failure(self, table: Table, *, damaged: bool) -> None:
        if table.channel_id:
            with discord_errors.as_table_errors():
                await send_once(
                    self._client.get_partial_messageable(table.channel_id),
                    (table.id, "stuck", table.last_entry),
                    Translator(table.language)("damaged" if damaged else "stuck"),
                )

    async def open_thread(
        self,
        parent_id: int,
        title: str,
        user_ids: Sequence[int],
        *,
        plain_title: str = "",
        reuse: bool = False,
    ) -> int:
        where = parent_id, title, plain_title
        thread_id = await threads.unused_thread(self._client, self._service, *where) if reuse else None
        thread_id = thread_id or await threads.open_thread(self._client, *where)
        for user_id in user_ids:
            with suppress(*discord_errors.TRANSPORT):
                await self._client.http.add_user_to_thread(thread_id, user_id)
        return thread_id

    async def post_result(self, table: Table) -> None:
        say = await self.noticeboard.translator(table.guild_id)
        listing = await load_listing(self._service, self._presenters[table.game], table)
        screen = game_over.result(listing, await ending_addition(self._service, table, say), say)
        publish = self.noticeboard.correct if table.voided else self.noticeboard.post
        await publish(table.guild_id, f"result {table.id}", screen, table_id=table.id)
        if not table.voided:
            await self._post_feat(table, say.language)

    async def _post_feat(self, table: Table, language: str) -> None:
        """Posts the game's most remarkable move below its result, if it had one."""
        view = partial(load_view, self._service, self._presenters[table.game], table, None, language)
        render_pool = self._render_queue.for_server(table.guild_id)
        entries = await self._service.read.log.entries(table.id, 0, table.last_entry)
        if (number := await render_pool(game_over.best_feat, await view(False), entries)) is None:
            return

        async def compose(pictures: bool) -> Screen:
            return await render_pool(game_over.feat, await view(pictures, number))

        post = partial(self.noticeboard.post, table.guild_id, f"feat {table.id}", table_id=table.id)
        try:
            await post(compose)
        except discord.HTTPException as error:
            if error.code not in discord_errors.NO_UPLOADS:
                raise
            await post(await compose(False))

    async def reach(self, guild_id: int, channel_id: int | None, user_ids: Sequence[int]) -> dict[int, Reach]:
        with discord_errors.as_table_errors():
            return await access.reach(self._client, guild_id, channel_id, user_ids)
