"""Going back to a backup after a crash."""

import shutil
from datetime import datetime

from bot.store import backups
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
