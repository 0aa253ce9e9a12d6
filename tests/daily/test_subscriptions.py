from bot.core import preferences
from bot.core.time import DAY, HOUR
from bot.features.daily import subscriptions
from bot.features.daily.store import PuzzleReminders
from tests.daily.test_attempts import OTHER_GUILD, TODAY, finish
from tests.tables.harness import BLUE, GUILD, RED


async def ask(bot, person=RED, guild_id=GUILD):
    await subscriptions.start_reminders(bot.service, guild_id, 5, person.id, "en")
    await bot.settle()


async def news_within(bot, seconds):
    """What is sent in so many seconds. All but the last hour pass in one step, which is far cheaper."""
    await bot.settle()
    await bot.restart(down_for=max(seconds - HOUR, 0))
    await bot.wait(min(seconds, HOUR))
    news, bot.discord.puzzle_news = bot.discord.puzzle_news, []
    return news


async def test_a_server_gets_one_post_a_day_until_it_stops(bot, generator):
    for _ in "12":
        await subscriptions.set_posts(bot.service, GUILD, True)
        await bot.settle()
    assert await news_within(bot, DAY + HOUR) == [(GUILD, TODAY), (GUILD, TODAY + 1)]
    assert TODAY + 2 in generator.days
    await subscriptions.set_posts(bot.service, GUILD, False)
    assert await news_within(bot, DAY) == []


async def test_a_member_is_reminded_once_at_their_time_unless_they_have_played(bot):
    await bot.restart(down_for=5 * HOUR)
    await ask(bot, RED, OTHER_GUILD)
    await ask(bot, RED)
    await ask(bot, BLUE)
    assert await news_within(bot, DAY - 1) == []
    await finish(bot, BLUE)
    assert await news_within(bot, 1) == [(RED.id, TODAY + 1)]
    await subscriptions.stop_reminders(bot.service, RED.id)
    assert await news_within(bot, DAY) == [(BLUE.id, TODAY + 2)]


async def test_a_reminder_waits_for_the_end_of_quiet_hours_and_keeps_to_pings_that_are_off(bot):
    await ask(bot)
    await preferences.update(bot.service, RED.id, lambda chosen: setattr(chosen, "quiet", (22, 7)))
    assert await news_within(bot, DAY + 7 * HOUR - 1) == []
    assert await news_within(bot, 1) == [(RED.id, TODAY + 1)]
    await preferences.update(bot.service, RED.id, lambda chosen: setattr(chosen, "pings", "off"))
    assert await news_within(bot, DAY) == []


async def test_days_of_downtime_bring_one_reminder_and_none_follows_a_member_who_has_left(bot):
    await ask(bot)
    bot.discord.departed.add(RED.id)
    await bot.restart(down_for=3 * DAY + HOUR)
    assert await news_within(bot, DAY) == [(RED.id, TODAY + 3)]
    assert await bot.read[PuzzleReminders].of_person(RED.id) is None
