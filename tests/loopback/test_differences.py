"""Where the real Discord differs from simcord in its gateway and its rate limits, which take real sockets."""

import asyncio
import re
from dataclasses import replace

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.core.tasks import ThreadCooldown
from bot.features.daily import result_screens, subscriptions
from bot.features.daily.commands import send_directly
from bot.features.daily.store import PuzzleReminders
from bot.store.shards import Shards
from bot.text.i18n import Translator
from tests.chat.server import answer, control
from tests.loopback.differences import set_tags
from tests.loopback.rate_limits import RateLimits
from tests.loopback.table import Table

THREADS = ("POST", "/channels/*/threads")


@pytest.fixture
def start(fake, connect):
    """Starts a bot, and returns it once it is ready."""

    async def start(**options):
        logins, task = fake.gateway.logins, connect(**options)
        await fake.until(lambda: fake.gateway.logins > logins)
        ready = asyncio.create_task(connect.client.wait_until_ready())
        await asyncio.wait([task, ready], timeout=fake.patience, return_when=asyncio.FIRST_COMPLETED)
        assert not task.done(), task.exception()
        return connect.client

    return start


async def stored(fake, read):
    """Waits for what no request tells of."""
    async with asyncio.timeout(fake.patience):
        while not await read():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def hide(fake, channel):
    view = discord.Permissions(view_channel=True).value
    fake.backend.set_overwrite(channel.id, Overwrite(fake.backend.bot_user.id, 1, deny=view))


async def test_channels_that_the_bot_cannot_view_do_not_stop_it(fake, start):
    table = Table(fake)
    kinds = ["text_channel", "voice_channel", "stage_channel", "forum_channel", "category"]
    for kind in kinds:
        hide(fake, getattr(table.guild, f"create_{kind}")("before"))
    client = await start()
    for kind in kinds:
        hide(fake, channel := getattr(table.guild, f"create_{kind}")("after"))
        hidden = fake.backend.get_channel(channel.id)
        fake.backend.create_channel(table.guild.id, "new", type=hidden.type, overwrites=hidden.overwrites)
    assert table.channel.mention in await table.ask("game new", game="neutronium")
    guild = client.get_guild(table.guild.id)
    assert [channel.permissions_for(guild.me).view_channel for channel in guild.channels].count(False) == 15
    assert len(guild.text_channels) == 4


async def test_a_channel_that_is_hidden_from_the_bot_is_not_taken_for_hidden_from_its_players(fake, start):
    table = Table(fake)
    hide(fake, table.channel)
    publisher = (await start()).app.publisher
    found = await publisher.reach(table.guild.id, table.channel.id, [table.red.id])
    assert found == {table.red.id: "reachable"}


async def test_a_removal_during_a_disconnect_is_noticed_and_so_is_a_return(fake, start):
    left, kept = (Table(fake, guild_id=(1 << 40) + (shard << 22)) for shard in (0, 1))
    client = await start(shards=(shards := Shards(2, (0, 1))))
    servers, tables = client.app.service.read.servers, client.app.service.read.tables
    for table in (left, kept):
        await table.ask("game new", game="neutronium")

    async def is_removed():
        return (await servers.removals(shards))[left.guild.id]

    async def is_back():
        return not await is_removed()

    async def is_closed():
        return not await tables.live_in(left.channel.id)

    # Only one of the shards gets a new session.
    fake.gateway.sessions.pop(0).transport.abort()
    guild = fake.backend.get_guild(left.guild.id)
    fake.backend.remove_guild(guild.id)
    await stored(fake, is_removed)
    await stored(fake, is_closed)
    assert [guild.id for guild in client.guilds] == [kept.guild.id]
    assert (await servers.removals(shards))[kept.guild.id] is None

    await fake.until(fake.gateway.is_connected)
    fake.gateway.sessions.pop(0).transport.abort()
    fake.backend.guilds[guild.id] = replace(guild, channel_ids=[])
    await stored(fake, is_back)


async def test_a_cooldown_on_threads_is_told_at_once_and_holds_up_no_job(fake, start):
    table = Table(fake)
    client = await start()
    fake.fail(*THREADS, 429, times=3, retry_after=219)
    reply = await table.ask("game new", game="neutronium", thread=True)
    service = client.app.service
    assert reply.startswith("Discord is making me wait")
    assert 219 - fake.patience < int(re.search(r"<t:(\d+):R>", reply)[1]) - service.now() < 221
    assert "❌ Opening a thread and posting in it: Discord is making me wait" in await table.ask(
        "server check"
    )

    # The day's puzzle is posted in a forum, which takes a post of its own.
    forum = table.guild.create_forum_channel("games")
    await table.ask("server channel", channel=forum)
    await subscriptions.set_posts(service, table.guild.id, True)

    async def is_put_off():
        return await service.read.jobs.first_due(table.guild.id, service.now() + 10) is None

    await stored(fake, is_put_off)
    job = await service.read.jobs.first_due(table.guild.id, service.now() + 220)
    assert (job.kind, job.failures) == (subscriptions.POST, 0)
    assert [request.status for request in fake.seen(*THREADS)] == [429] * 3
    assert forum.mention not in await table.ask("game new", game="neutronium")
    assert len(forum.threads) == 1


async def test_threads_open_for_as_long_as_their_rate_limit_has_any_left(fake, start):
    table = Table(fake)
    publisher = (await start()).app.publisher
    fake.rate_limits = RateLimits()
    for number in range(50):
        await publisher.open_thread(table.channel.id, f"Table {number}", [])
    with pytest.raises(ThreadCooldown):
        await publisher.open_thread(table.channel.id, "One too many", [])
    assert len(table.channel.threads) == 50


async def test_a_forum_that_demands_a_tag(fake, start):
    table = Table(fake)
    forum = table.guild.create_forum_channel("games")
    fake.strict.tag_required.add(forum.id)
    # Without Manage Threads, which simcord's bot has and the invite link does not ask for.
    moderating = discord.Permissions(manage_threads=True).value
    fake.backend.set_overwrite(forum.id, Overwrite(fake.backend.bot_user.id, 1, deny=moderating))
    await start()

    set_tags(fake.backend, forum, "Neutronium", moderated=["Neutronium"])
    assert "needs a tag" in await table.ask("server channel", channel=forum)
    set_tags(fake.backend, forum, "Neutronium", "Games", moderated=["Neutronium"])
    assert "New tables open as posts" in await table.ask("server channel", channel=forum)
    await table.ask("game new", game="neutronium")
    set_tags(fake.backend, forum, "Neutronium", moderated=["Neutronium"])
    assert "needs a tag" in await table.ask("game new", game="ascending")
    assert [request.json["applied_tags"] for request in fake.seen(*THREADS)] == [["2"]]


async def test_the_button_that_stops_reminders_leaves_those_of_another_database_alone(fake, start):
    first, second = (Table(fake, guild_id=(1 << 40) + (shard << 22)) for shard in (0, 1))
    user, say = first.red.user, Translator()
    apps = [(await start(database=f"{shard}.db", shards=Shards(2, (shard,)))).app for shard in (0, 1)]
    for app, table in zip(apps, (first, second), strict=True):
        place = table.guild.id, table.channel.id
        await subscriptions.start_reminders(app.service, *place, user.id, "en")
        await send_directly(app.client, user.id, place, result_screens.reminder("Play", *place, say))

    async def stop(reminder):
        result = await control(reminder, "Stop").use(user)
        reply = await fake.until(lambda: answer(result))
        return reply.content, [
            bool(await app.service.read[PuzzleReminders].of_person(user.id)) for app in apps
        ]

    of_the_first, of_the_second = fake.messages(user.dm_channel)
    text, reminded = await stop(of_the_second)
    assert f"`/me` in {second.channel.mention}" in text
    assert reminded == [True, True]
    text, reminded = await stop(of_the_first)
    assert "no more reminders" in text
    assert reminded == [False, True]
