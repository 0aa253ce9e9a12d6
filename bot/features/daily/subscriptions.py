"""Asking to hear of each day's puzzle: a server by a post in its feed, and a member by a direct message."""

from collections.abc import Awaitable, Callable

from bot.core.service import Service
from bot.core.tasks import Unreachable
from bot.core.time import DAY, MINUTE, after_quiet_hours, day_of, start_of
from bot.features.daily import puzzle_maker
from bot.features.daily.store import PuzzleReminder, PuzzleReminders, Puzzles
from bot.store.jobs import Job

POST, REMIND = "post-puzzle", "remind-of-puzzle"

REMINDER_RETRY = 5 * MINUTE

Post = Callable[[int, int], Awaitable[None]]
"""Posts in a server's feed that a day's puzzle is there."""

Remind = Callable[[PuzzleReminder, int], Awaitable[bool]]
"""Reminds a member of a day's puzzle. Returns False if they have left or take no direct messages.

It raises `Unreachable` if another try might work.
"""


async def set_posts(service: Service, guild_id: int, wanted: bool) -> None:
    """Switches a server's daily post on, beginning with today's, or off."""
    async with service.write() as transaction:
        await transaction.repos.servers.enrol(guild_id)
        if await transaction.repos[Puzzles].is_posted(guild_id) != wanted:
            await transaction.repos[Puzzles].set_posted(guild_id, wanted)
            await transaction.schedule(Job(guild_id, POST, str(guild_id), transaction.now))


async def start_reminders(
    service: Service, guild_id: int, channel_id: int, user_id: int, language: str
) -> None:
    """Has the person reminded at this time of day from tomorrow on, in place of any earlier reminder."""
    async with service.write() as transaction:
        repos, now = transaction.repos, transaction.now
        await repos.servers.enrol(guild_id)
        await repos[PuzzleReminders].erase(user_id)
        reminder = PuzzleReminder(guild_id, user_id, channel_id, language, now, now + DAY)
        await repos[PuzzleReminders].add(reminder)
        await transaction.schedule(Job(guild_id, REMIND, str(guild_id), now))


async def stop_reminders(service: Service, user_id: int) -> None:
    async with service.write() as transaction:
        await transaction.repos[PuzzleReminders].erase(user_id)


async def post_today(service: Service, post: Post, job: Job) -> float | None:
    """The job of a server's daily post."""
    if not await service.read[Puzzles].is_posted(job.guild_id):
        return None
    today = day_of(service.now())
    await post(job.guild_id, today)
    async with service.write() as transaction:
        await puzzle_maker.keep_ahead(transaction, job.guild_id)
    return start_of(today + 1)


async def remind_due(service: Service, remind: Remind, job: Job) -> float | None:
    """The job of a server's reminders. It sends the first if that is due, and returns when to look again."""
    if not (reminders := await service.read[PuzzleReminders].of_server(job.guild_id)):
        return None
    reminder, now = reminders[0], service.now()
    if reminder.due_at > now:
        return reminder.due_at
    preferences, today = await service.read.preferences.get(reminder.user_id), day_of(now)
    if (due_at := after_quiet_hours(now, preferences)) == now:
        due_at = now + DAY - (now - reminder.asked_at) % DAY
        wanted = preferences.pings != "off" and not await service.read[Puzzles].result(
            reminder.user_id, today
        )
        try:
            if wanted and not await remind(reminder, today):
                await stop_reminders(service, reminder.user_id)
        except Unreachable:
            # The job slows down, and the other members come first.
            await _set_due(service, reminder, min(now + REMINDER_RETRY, due_at))
            raise
    await _set_due(service, reminder, due_at)
    return now


async def _set_due(service: Service, reminder: PuzzleReminder, due_at: float) -> None:
    async with service.write() as transaction:
        await transaction.repos[PuzzleReminders].set_due(reminder.user_id, due_at)
