"""Faults that need the real process and real sockets."""

import asyncio
import os
import resource
import signal
import sys
from itertools import pairwise

import pytest

from bot.core.tasks import FIRST_RETRY
from tests.faults.crowd import Crowd
from tests.faults.kills import survive_kills
from tests.loopback.process import BotProcess

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and limits")

POSTS = ("POST", "/channels/*/messages")


@pytest.fixture
async def bot(fake, tmp_path):
    return BotProcess(fake, tmp_path, STARWARDEN_PAINTERS="1")


@pytest.fixture
async def crowd(fake, bot):
    crowd = Crowd(fake, bot.database)
    async with crowd.furnishing():
        for _ in range(8):
            await crowd.open_table("neutronium", 2, pictures=False)
    async with bot:
        await crowd.settle()
        yield crowd
    crowd.close()
    assert "Traceback" not in bot.output


def boards(crowd, place):
    return [m for m in crowd.fake.messages(place.channel) if m.components and not m.content.startswith("<@")]


def answers(fake):
    return [request.json["content"] for request in fake.seen("POST", "/webhooks/*")]


async def test_kills_under_load_lose_no_move_and_double_none(tmp_path):
    tally = await survive_kills(tmp_path, rounds=2, tables=5)
    assert tally["moves"] >= 4
    assert tally["rounds of tournaments"] >= 1
    assert tally["puzzles solved"] >= 1


async def test_requests_that_fail_or_lose_their_reply(fake, bot, crowd):
    cut, limited, overtaken, *_ = crowd.places

    # Discord has taken the acknowledgement, so the player expects the move.
    fake.lose_reply("POST", "/interactions/*/callback")
    assert (await crowd.play(cut)).shown

    fake.expire_tokens()
    fake.fail("*", f"/channels/{limited.channel.id}/*", 429, times=3, retry_after=0.1)
    await crowd.play(limited)
    tries = [r.at for r in fake.requests if r.status == 429]
    assert [later - earlier >= 0.1 for earlier, later in pairwise(tries)] == [True, True]

    # A board arrives without the bot learning of it, and is played on before the bot tries again.
    fake.lose_reply(*POSTS)
    while fake.faults[-1].times:
        await crowd.play(overtaken)
    await crowd.play(overtaken)
    await crowd.settle()
    await fake.until(lambda: len(boards(crowd, overtaken)) == 1)


async def test_a_full_disk_and_then_a_stop_with_moves_in_flight(fake, bot, crowd):
    await asyncio.gather(*map(crowd.play, crowd.places))
    await crowd.settle()
    # No file of this process may grow any more, which is all that a full disk means to it.
    wal = bot.database.with_name(f"{bot.database.name}-wal")
    _, unlimited = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (wal.stat().st_size, unlimited))
    before, answered = [crowd.log(place) for place in crowd.places], len(answers(fake))
    clicks = [crowd.plan(place) for place in crowd.places]
    await asyncio.gather(*map(crowd.send, clicks))
    await fake.until(lambda: len(answers(fake)) == answered + len(clicks))
    assert all("could not save that" in text for text in answers(fake)[answered:])
    assert [crowd.log(place) for place in crowd.places] == before

    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    for path in ("/channels/*", "/webhooks/*"):
        fake.delay("*", path, 0.2, times=len(clicks))
    await asyncio.gather(*map(crowd.send, clicks))
    assert await bot.stop() == 0
    assert all(click.shown for click in clicks)
    assert [len(crowd.log(place)) for place in crowd.places] == [len(log) + 1 for log in before]
    assert crowd.sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_few_seconds_in_which_the_process_is_frozen_are_lost_time(fake, bot, crowd):
    """To the process, this is a sleep during which the monotonic clock runs on."""
    place, frozen = crowd.places[0], 5
    await crowd.play(place)
    ((before,),) = crowd.sql("SELECT time_lost FROM servers")
    os.kill(bot.pid, signal.SIGSTOP)
    await asyncio.sleep(frozen)
    os.kill(bot.pid, signal.SIGCONT)
    await crowd.play(place)
    assert crowd.sql("SELECT time_lost FROM servers")[0][0] - before > frozen - 0.5
    assert int(crowd.table(place).seed, 16) == 1, "the dice are not seeded"


async def test_a_token_that_is_reset_stops_the_bot_and_loses_nothing(fake, bot, crowd):
    place, fake.token, token = crowd.places[0], "reset", fake.token
    fake.expire_tokens()
    await crowd.send(click := crowd.plan(place))
    await fake.until(lambda: "status 401" in bot.output)
    await fake.gateway.close(4004)
    assert await bot.ended() == 78
    assert "Discord does not accept DISCORD_TOKEN" in bot.output
    tries = [request.at for request in fake.requests if request.status == 401]
    assert all(later - earlier >= FIRST_RETRY - 0.5 for earlier, later in pairwise(tries))
    assert (click.shown, crowd.table(place).decision) == (None, 1)

    fake.token = token
    await bot.start()
    await fake.until(lambda: click.shown)
