"""Pinging people about something that is no table, as each of them allows."""

from collections.abc import Iterable

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.time import after_quiet_hours
from bot.core.transaction import Transaction
from bot.store.jobs import Job
from bot.store.posts import Call, Post

DELIVER = "call-people"

_AFTER_THE_POST = 2
"""Seconds by which the job follows the post, which carries the calls that are due when it is sent."""


async def call(
    transaction: Transaction,
    guild_id: int,
    user_ids: Iterable[int | None],
    reason: str,
    *,
    post: str,
    name: str = "",
    channel_id: int | None = None,
    by: Person | None = None,
) -> None:
    """Has these people pinged once, after their quiet hours. `by` could cause it again and again."""
    repos, pings = transaction.repos, transaction.allowances.pings
    for user_id in dict.fromkeys(user_id for user_id in user_ids if user_id and user_id > 0):
        preferences, at = await repos.preferences.get(user_id), transaction.now
        if preferences.pings == "off" or (by and (by.id == user_id or by.id in preferences.avoided)):
            continue
        if by:
            at += pings.wait_for((by.id, user_id))
            pings.spend((by.id, user_id))
        at = after_quiet_hours(at, preferences)
        await repos.posts.add_call(Call(guild_id, user_id, post, reason, name, channel_id, at))
    await transaction.schedule(Job(guild_id, DELIVER, str(guild_id), transaction.now + _AFTER_THE_POST))


async def mark_sent(service: Service, sent: Iterable[Call], post: Post | None = None) -> None:
    """Records that these calls have gone out, and the post that carried them."""
    async with service.write() as transaction:
        # The server's data may have been erased meanwhile.
        if post and await transaction.repos.servers.exists(post.guild_id):
            await transaction.repos.posts.save(post)
        for one in sent:
            await transaction.repos.posts.drop_calls(one.guild_id, one.post, [one.user_id])
