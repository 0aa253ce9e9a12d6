"""A server's feed of results and champions: its home or, in a forum, one post that is made when needed."""

import asyncio
from collections.abc import Mapping

import discord

from bot.campaigns import solo_bests
from bot.chat import threads
from bot.chat.components import view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.chat.publisher.nonces import send_once
from bot.games.presenter import AnyPresenter
from bot.games.shared_screens import result_announcement
from bot.games.shared_screens.table_lists import load_listing
from bot.store.records import Table
from bot.tables import server_settings
from bot.tables.service import TableService
from bot.text.i18n import Translator, language_of


class Feeds:
    def __init__(
        self, client: discord.Client, tables: TableService, presenters: Mapping[str, AnyPresenter]
    ) -> None:
        self._client = client
        self._tables = tables
        self._presenters = presenters
        self._posting = asyncio.Lock()

    async def channel(self, guild_id: int) -> int | None:
        home = await threads.home_of(self._client, self._tables, guild_id)
        if not isinstance(home, discord.ForumChannel):
            return home.id if home else None
        # Two games that end together must not make two posts.
        async with self._posting:
            post_id = await self._tables.read.servers.feed_post(guild_id)
            if post_id is None or not await self._exists(post_id):
                say = await self._translator(guild_id)
                post_id = await threads.open_post(home, say("feed-title"), say("feed-about"))
                await server_settings.set_feed_post(self._tables, guild_id, home.id, post_id)
        return post_id

    async def post_result(self, table: Table) -> None:
        if channel_id := await self.channel(table.guild_id):
            say = await self._translator(table.guild_id)
            screen = result_announcement.result(
                await load_listing(self._tables, self._presenters[table.game], table),
                await solo_bests.beside(self._tables, table),
                say,
            )
            view = view_of(screen.rows, CustomIdEncoder(table.id), say, None)
            channel = self._client.get_partial_messageable(channel_id)
            await send_once(channel, (table.id, "result"), screen.text, view=view)

    async def _translator(self, guild_id: int) -> Translator:
        guild, chosen = self._client.get_guild(guild_id), await self._tables.read.servers.language(guild_id)
        return Translator(chosen or language_of(guild.preferred_locale.value if guild else None))

    async def _exists(self, post_id: int) -> bool:
        # An archived post is not cached, and a new message reopens it.
        try:
            return bool(self._client.get_channel(post_id) or await self._client.fetch_channel(post_id))
        except discord.NotFound:
            return False
