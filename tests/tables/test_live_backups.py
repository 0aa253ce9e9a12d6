"""Backups of a database that is in use, and going back to one after a crash."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from bot.store import backups
from bot.store.errors import DatabaseUnusable
from tests.tables.harness import GUILD, Harness


async def test_a_restore_does_not_replay_the_write_ahead_log_of_a_lost_database(bot, tmp_path):
    kept = await bot.open()
    backups.back_up(bot.path, backup := tmp_path / "backup.db")
    await bot.start()
    crashed = Harness(tmp_path / "crashed.db")
    shutil.copy(f"{bot.path}-wal", f"{crashed.path}-wal")
    backups.restore(backup, crashed.path, datetime(2030, 1, 1))
    await crashed.start_up()
    restored = await crashed.read.tables.of_server(GUILD, live=True)
    await crashed.shut_down()
    assert [table.id for table in restored] == [kept]


async def test_a_backup_is_one_file_that_needs_no_write_ahead_log(bot, tmp_path):
    backups.back_up(bot.path, backup := tmp_path / "backup.db")
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)


async def test_the_check_finds_a_database_that_cannot_be_written(bot, monkeypatch):
    def read_only(path, **_):
        return closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True))

    monkeypatch.setattr(backups, "connected", read_only)
    assert backups.check(bot.path) == 0
    with pytest.raises(DatabaseUnusable, match="readonly"):
        backups.check(bot.path, writable=True)
