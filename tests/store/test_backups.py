from datetime import date, datetime

import pytest

from bot.store import backups, schema
from bot.store.errors import DatabaseUnusable

NOW = datetime(2030, 1, 1)


@pytest.fixture
def database(tmp_path):
    schema.prepare(path := tmp_path / "starwarden.db")
    return path


def servers(path):
    with backups.opened(path) as connection:
        return [row[0] for row in connection.execute("SELECT guild_id FROM servers")]


def test_a_backup_has_what_was_committed_and_not_what_is_being_written(database, tmp_path):
    with backups.opened(database) as bot:
        bot.execute("INSERT INTO servers (guild_id) VALUES (1)")
        bot.execute("BEGIN IMMEDIATE")
        bot.execute("INSERT INTO servers (guild_id) VALUES (2)")
        backups.back_up(database, copy := tmp_path / "elsewhere" / "copy.db")
    assert servers(copy) == [1]
    assert list(copy.parent.iterdir()) == [copy]
    assert copy.stat().st_mode == database.stat().st_mode


def test_daily_backups_rotate_and_leave_other_files_alone(database, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (folder / "mine.db").touch()
    (folder / "daily-2029-12-31.db.abc.partial").touch()
    made = [backups.rotate(database, folder, date(2030, 1, day), kept=2) for day in (1, 2, 2, 3)]
    assert made[2] is None
    assert {path.name for path in folder.iterdir()} == {
        "daily-2030-01-02.db",
        "daily-2030-01-03.db",
        "mine.db",
    }


def test_a_damaged_database_never_pushes_out_a_good_backup(database, tmp_path):
    good = backups.rotate(database, tmp_path / "backups", date(2030, 1, 1), kept=1)
    database.write_bytes(database.read_bytes()[:-4096] + b"\xff" * 4096)
    with pytest.raises(DatabaseUnusable, match=r"damaged|malformed"):
        backups.rotate(database, good.parent, date(2030, 1, 2), kept=1)
    assert list(good.parent.iterdir()) == [good]
    with pytest.raises(DatabaseUnusable):
        backups.restore(database, good, NOW)
    assert backups.check(good) == 0


def test_restoring_waits_for_the_bot_to_stop_and_keeps_what_it_replaces(database, tmp_path):
    backups.back_up(database, copy := tmp_path / "copy.db")
    with backups.opened(database) as bot:
        bot.execute("INSERT INTO servers (guild_id) VALUES (1)")
        with pytest.raises(DatabaseUnusable, match="Stop the bot"):
            backups.restore(copy, database, NOW)
    aside = backups.restore(copy, database, NOW)
    assert (servers(database), servers(aside)) == ([], [1])
