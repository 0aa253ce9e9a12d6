"""`starwarden run` as a host meets it: the real process, over real sockets."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.chat.client import PERMISSIONS
from bot.store import backups
from tests.loopback.process import BotProcess
from tests.loopback.table import Table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and /proc")

POSTS = ("POST", "/channels/*/messages")
SYNCS = ("PUT", "/applications/*/commands")


async def test_a_game_outlasts_faults_a_stop_and_a_kill(fake, tmp_path):
    table = Table(fake)
    async with BotProcess(fake, tmp_path, STARWARDEN_LOG_LEVEL="debug") as bot:
        fake.fail(*POSTS, 429)
        fake.fail(*POSTS, 502, acts=True)
        await table.ask("game new", game="neutronium")
        await fake.until(lambda: len(fake.seen(*POSTS)) == 3)
        assert len(fake.messages(table.channel)) == 1
        await table.start()
        assert f"client_id={fake.backend.application_id}" in bot.output
        assert f"permissions={PERMISSIONS.value}" in bot.output

        fake.gateway.drop()
        await table.play()
        assert (fake.gateway.logins, fake.gateway.resumes) == (1, 1)

        for pid in bot.children():
            if b"spawn_main" in await asyncio.to_thread(Path(f"/proc/{pid}/cmdline").read_bytes):
                os.kill(pid, signal.SIGKILL)
        fake.lose_reply("PATCH", "/webhooks/*")
        await table.ask("help")
        await table.play()
        await fake.until(lambda: "A worker process died" in bot.output)

        # The signal comes as soon as the click is acknowledged, before its move is made or drawn.
        shown = fake.board(table.channel).content
        move = await table.click()
        assert await bot.stop() == 0
        assert fake.board(table.channel).content != shown

        await bot.start()
        await table.next_move(move)
        await table.play()
        assert await bot.kill() == -signal.SIGKILL

    assert len(fake.seen(*SYNCS)) == 1
    assert backups.check(bot.database) == 1
    with closing(sqlite3.connect(bot.database)) as database:
        (stored,) = database.execute("SELECT data FROM games").fetchone()
    assert b"%064x" % 1 in stored, "the launcher has not seeded the dice"
    assert len(backups.daily(tmp_path / "backups")) == 1
    assert "Traceback" not in bot.output
    assert not [token for token in (fake.token, *fake.backend.interaction_tokens) if token in bot.output]


async def test_two_processes_share_a_database_and_keep_to_their_own_servers(fake, tmp_path):
    tables = [Table(fake, guild_id=(1 << 40) + (shard << 22)) for shard in (0, 1)]
    bots = [
        BotProcess(fake, tmp_path, STARWARDEN_SHARD_COUNT="2", STARWARDEN_SHARD_IDS=shard) for shard in "01"
    ]
    try:
        await asyncio.gather(*(bot.start() for bot in bots))
        await asyncio.gather(*(table.start() for table in tables))
        await asyncio.gather(*(table.play() for table in tables))
        assert len(fake.seen(*SYNCS)) == 1

        # Shard 1 dies while it owes a board. Shard 0 then makes its round, and leaves that table alone.
        await fake.until(lambda: "Ready on shards 0/2. Servers: 1" in bots[0].output)
        its_channel = ("*", f"/channels/{tables[1].channel.id}/*")
        # By the time of this answer, its last board's predecessor has been put away.
        await tables[1].ask("turns")
        fake.expire_tokens()
        held_up = fake.delay(*its_channel, 600)
        move = await tables[1].click()
        await fake.until(lambda: not held_up.times)
        await bots[1].kill()
        before = fake.seen(*its_channel)
        fake.gateway.drop()
        await tables[0].play()
        assert fake.seen(*its_channel) == before
        await bots[1].start()
        await tables[1].next_move(move)
    finally:
        await asyncio.gather(*(bot.kill() for bot in bots))
    assert backups.check(bots[0].database) == 2
    assert "ERROR" not in bots[0].output + bots[1].output


async def test_a_wrong_token_gets_one_line_and_no_second_try(fake, tmp_path):
    bot = BotProcess(fake, tmp_path, DISCORD_TOKEN=fake.token[:-1])
    await bot.launch()
    assert await bot.ended() == 78
    assert bot.output.startswith("Discord does not accept DISCORD_TOKEN")
    assert bot.output.count("\n") == 1
    assert [request.status for request in fake.requests] == [401]
