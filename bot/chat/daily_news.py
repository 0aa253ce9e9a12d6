"""The jobs that tell of the daily puzzle: a post in a server's feed, and a member's direct message."""

from contextlib import suppress
from functools import partial

import discord

from bot.chat import discord_errors
from bot.chat.components import view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.chat.publisher import ChannelPublisher
from bot.chat.publisher.nonces import send_once
from bot.daily import subscriptions
from bot.daily.stored_puzzle import game_on, load_puzzle
from bot.games.screens import Screen
from bot.games.shared_screens import daily_result
from bot.games.shared_screens.daily_puzzle import title
from bot.store.puzzle_reminders import PuzzleReminder
from bot.tables.jobs import JobHandler
from bot.tables.publisher_interface import ChannelGone, NoAccess
from bot.tables.service import TableService
from bot.text.i18n import Translator


async def send(channel: discord.abc.Messageable, key: tuple[object, ...], screen: Screen) -> None:
    view = view_of(screen.rows, CustomIdEncoder(), Translator(), None)
    await send_once(channel, key, screen.text, view=view)


class DailyNews:
    def __init__(self, client: discord.Client, service: TableService, publisher: ChannelPublisher) -> None:
        self._client = client
        self._service = service
        self._publisher = publisher
        self.handlers: dict[str, JobHandler] = {
            subscriptions.POST: partial(subscriptions.post_today, service, self._post),
            subscriptions.REMIND: partial(subscriptions.remind_due, service, self._remind),
        }

    async def _post(self, guild_id: int, day: int) -> None:
        noticeboard = self._publisher.noticeboard
        # A channel that refuses today's post is tried again tomorrow.
        with suppress(ChannelGone, NoAccess), discord_errors.as_table_errors():
            if channel_id := await noticeboard.feed(guild_id):
                say = await noticeboard.translator(guild_id, await game_on(self._service, day))
                screen = daily_result.post(day, say, await self._leaders(guild_id, day - 1, say))
                await send(
                    self._client.get_partial_messageable(channel_id), ("puzzle", guild_id, day), screen
                )

    async def _leaders(self, guild_id: int, day: int, say: Translator) -> list[str]:
        read = self._service.read
        if not (ranking := await read.puzzles.ranking(guild_id, day)):
            return []
        daily = await load_puzzle(read, self._service.games, day)
        best, say = daily.puzzle.best_score, say.within(daily.rules.key)
        return daily_result.ranked(ranking, daily_result.TOP_IN_THE_FEED, best, say)

    async def _remind(self, reminder: PuzzleReminder, day: int) -> bool:
        user_id = reminder.user_id
        if self._client.get_guild(reminder.guild_id) is None:
            return True
        if (await self._publisher.reach(reminder.guild_id, None, [user_id])).get(user_id) == "gone":
            return False
        language = (await self._service.read.preferences.get(user_id)).language or reminder.language
        say = Translator(language, await game_on(self._service, day))
        text = f"**{title(day, say)}**\n{say('puzzle-reminder', channel=f'<#{reminder.channel_id}>')}"
        try:
            with discord_errors.as_table_errors():
                channel = await self._client.create_dm(discord.Object(user_id))
                await send(channel, ("puzzle", user_id, day), daily_result.reminder(text, say))
        except (ChannelGone, NoAccess):
            return False
        return True
