"""The write-ahead log: checkpoints that overlap no write, and erased data that leaves it."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import backups, server_transfer
from bot.store.database import Database
from bot.store.preferences import Preferences
from tests.chat.server import answer
from tests.tables.harness import MOVED_ROWS

NAME = "Wilhelmina"


@pytest.fixture
def watched(monkeypatch, database):
    """Each connection's settings as it closes, and for each checkpoint whether others could write."""
    seen, connect = {"settings": set(), "checkpoints": []}, sqlite3.connect

    class Watched(sqlite3.Connection):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.set_trace_callback(self.trace)

        def trace(self, statement):
            if "wal_checkpoint" in statement:
                with closing(connect(database, timeout=0)) as outsider:
                    try:
                        outsider.execute("BEGIN IMMEDIATE")
                        seen["checkpoints"].append("open to writers")
                    except sqlite3.OperationalError:
                        seen["checkpoints"].append("alone")

        def close(self):
            pragmas = ("wal_autocheckpoint", "fullfsync", "secure_delete")
            seen["settings"].add(tuple(self.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas))
            super().close()

    monkeypatch.setattr(sqlite3, "connect", lambda *given, **more: connect(*given, **more, factory=Watched))
    return seen


async def remember(opened, key, value):
    async with opened.write() as repos:
        await repos.uptime._run("INSERT OR REPLACE INTO notes VALUES (?, ?)", key, value)


def files_with_the_name(database):
    """Looks from another process, since closing a file here would drop SQLite's locks on it."""
    script = f"import os; print(*(f for f in os.listdir() if b'{NAME}' in open(f, 'rb').read()))"
    return subprocess.check_output([sys.executable, "-Sc", script], cwd=database.parent, text=True).split()


def log_size(database):
    return Path(f"{database}-wal").stat().st_size


async def test_no_checkpoint_overlaps_a_write_and_the_log_stays_small(watched, database, tmp_path):
    async def shard(opened, key):
        for number in range(10):
            await remember(opened, key, str(number) * 2**20)
            sizes.append(log_size(database))

    shards, sizes = {key: await Database.open(database) for key in "ab"}, []
    await asyncio.gather(*(shard(opened, key) for key, opened in shards.items()))
    async with shards["a"].write() as repos:
        await repos.servers.enrol(1)
    backups.back_up(database, copy := tmp_path / "copy.db")
    async with shards["b"].write() as repos:
        await repos.servers.erase(1)
    with pytest.raises(backups.InUse, match=database.name):
        server_transfer.move_servers(copy, database, lambda _: True, MOVED_ROWS)
    assert backups.check(database, writable=True) == 0
    for opened in shards.values():
        await opened.close()
    assert server_transfer.move_servers(copy, database, lambda _: True, MOVED_ROWS) == [1]
    assert watched["settings"] == {(0, 1, 1)}
    assert set(watched["checkpoints"]) == {"alone"}
    assert max(sizes) < 15 * 2**20


@pytest.mark.parametrize("command", ["me", "server erase"])
async def test_an_erased_name_is_in_no_file_while_the_bot_runs(server, command):
    server.use_text_boards()
    person = server.guild.add_member(server.env.create_user(NAME))
    await server.start(server.red, person)
    await server.pass_turn()
    assert files_with_the_name(server.database)
    actor, options = (person, {"data": "erase"}) if command == "me" else (server.manager, {})
    await server.press(actor, "Erase", answer(await server.slash(actor, command, **options)))
    assert files_with_the_name(server.database) == []


@pytest.mark.parametrize("restarted", [False, True])
async def test_an_erasure_during_a_backup_is_completed_by_the_next_write(database, restarted):
    opened = await Database.open(database)
    async with opened.write() as repos:
        await repos.preferences.save(1, Preferences(timezone=NAME))
    with backups.opened(database) as copying:
        copying.executescript("BEGIN; SELECT * FROM people")
        async with opened.write() as repos:
            await repos.preferences.erase(1)
        assert files_with_the_name(database)
        copying.rollback()
        if restarted:
            await opened.close()
            opened = await Database.open(database)
        await remember(opened, "any", "thing")
        assert files_with_the_name(database) == []
    await opened.close()
