"""What the daily puzzle hands to the bot, and the jobs that tell of it in a feed or a direct message."""

import logging
from functools import partial

from bot.chat import discord_errors
from bot.chat.feature import Feature
from bot.chat.interaction_context import App
from bot.core.service import Service
from bot.core.time import day_of
from bot.core.transaction import Transaction
from bot.features.daily import commands, puzzle_maker, result_screens, store, subscriptions
from bot.features.daily.puzzle_screens import title
from bot.features.daily.store import PuzzleReminder, PuzzleReminders, Puzzles
from bot.games.screens import Button, Invoke
from bot.games.shared_screens.hooks import Addition, Place, ScreenHooks
from bot.store.database import Repositories
from bot.text.i18n import Translator

log = logging.getLogger(__name__)


class DailyHooks(ScreenHooks):
    moved_rows = store.MOVED_ROWS

    async def add_to(
        self, service: Service, place: Place, guild_id: int, user_id: int, say: Translator
    ) -> Addition:
        match place:
            case "help" | "idle":
                return Addition([say("help-daily")] * (place == "help"), [result_screens.play_button(say)])
            case "me" if await service.read[PuzzleReminders].of_person(user_id):
                return Addition(buttons=[result_screens.stop_button(say)])
            case "home" if await service.read[Puzzles].is_posted(guild_id):
                stop = Button(say("button-no-puzzle-posts"), Invoke("post-puzzles", "off"))
                return Addition([say("home-puzzles")], [stop])
            case "home":
                return Addition(
                    buttons=[Button(say("button-post-puzzles"), Invoke("post-puzzles", "on"), emoji="🧩")]
                )
        return Addition()

    async def export_person(self, repos: Repositories, user_id: int) -> dict[str, object]:
        return {
            "daily_puzzles": await repos[Puzzles].of_person(user_id),
            "puzzle_reminder": await repos[PuzzleReminders].of_person(user_id),
        }

    async def export_server(self, repos: Repositories, guild_id: int) -> dict[str, object]:
        return {
            "posts_puzzles": await repos[Puzzles].is_posted(guild_id),
            "puzzle_players": await repos[Puzzles].players_of_server(guild_id),
            "puzzle_reminders": [one.user_id for one in await repos[PuzzleReminders].of_server(guild_id)],
        }

    async def erase_person(self, transaction: Transaction, user_id: int, stand_in: int) -> None:
        await transaction.repos[Puzzles].erase(user_id, day_of(transaction.now))
        await transaction.repos[PuzzleReminders].erase(user_id)

    async def tidy(self, transaction: Transaction) -> None:
        await transaction.repos[Puzzles].drop_before(day_of(transaction.now) - store.PUZZLE_DAYS_KEPT)


async def _post(app: App, guild_id: int, day: int) -> None:
    service, board, leaders = app.service, app.publisher.noticeboard, []
    say = await board.translator(guild_id, await puzzle_maker.game_on(service, day))
    if ranking := await service.read[Puzzles].ranking(guild_id, day - 1):
        last = await puzzle_maker.load_puzzle(service.read, service.games, day - 1)
        most, best = result_screens.TOP_IN_THE_FEED, last.puzzle.best_score
        leaders = result_screens.ranked(ranking, most, best, say.within(last.rules.key))
    await board.post(guild_id, f"puzzle {day}", result_screens.post(day, say, leaders))


async def _remind(app: App, reminder: PuzzleReminder, day: int) -> bool:
    user_id = reminder.user_id
    if app.client.get_guild(reminder.guild_id) is None:
        return True
    if (await app.publisher.reach(reminder.guild_id, None, [user_id])).get(user_id) == "gone":
        return False
    language = (await app.service.read.preferences.get(user_id)).language or reminder.language
    say = Translator(language, await puzzle_maker.game_on(app.service, day))
    text = f"**{title(day, say)}**\n{say('puzzle-reminder', channel=f'<#{reminder.channel_id}>')}"
    screen = result_screens.reminder(text, reminder.guild_id, reminder.channel_id, say)
    if refusal := await commands.send_directly(app.client, user_id, ("puzzle", user_id, day), screen):
        log.info("A puzzle's reminder was refused (%s)", discord_errors.describe(refusal))
    # Any other refusal is not the member's wish, and costs only today's reminder.
    return not (refusal and refusal.code in discord_errors.NO_DIRECT_MESSAGES)


DAILY = Feature(
    lambda presenters: commands.COMMANDS,
    commands.button_handler,
    DailyHooks(),
    jobs=lambda service, publisher, worker: {
        puzzle_maker.MAKE_AHEAD: partial(puzzle_maker.make_ahead, service, worker)
    },
    news=lambda app: {
        subscriptions.POST: partial(subscriptions.post_today, app.service, partial(_post, app)),
        subscriptions.REMIND: partial(subscriptions.remind_due, app.service, partial(_remind, app)),
    },
)
