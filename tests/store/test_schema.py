"""Opening a database that another release, or another program, has written."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bot.store import schema
from bot.store.errors import DatabaseUnusable

CURRENT = len(schema.migrations())


def run(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def database(tmp_path):
    schema.prepare(path := tmp_path / "starwarden.db")
    run(path, "INSERT INTO servers (guild_id) VALUES (7)")
    return path


def next_release(monkeypatch, script):
    scripts = [*schema.migrations(), script]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)


@pytest.mark.parametrize(
    ("mark", "cause"),
    [(f"user_version = {CURRENT + 1}", "newer Starwarden"), ("application_id = 1", "another program")],
)
def test_a_newer_or_foreign_database_is_refused_untouched(database, mark, cause):
    run(database, f"PRAGMA {mark}")
    before = database.read_bytes()
    with pytest.raises(DatabaseUnusable, match=cause):
        schema.prepare(database)
    assert database.read_bytes() == before
    assert list(database.parent.iterdir()) == [database]


def test_a_migration_backs_up_first(database, monkeypatch):
    next_release(monkeypatch, "UPDATE servers SET guild_id = 8")
    schema.prepare(database)
    backup = database.with_name(f"starwarden.db.schema-{CURRENT}.bak")
    state = "SELECT guild_id, user_version FROM servers, pragma_user_version"
    assert run(database, state) == [(8, CURRENT + 1)]
    assert run(backup, state) == [(7, CURRENT)]
    assert backup.stat().st_mode == database.stat().st_mode


def test_a_migration_that_fails_changes_nothing(database, monkeypatch):
    next_release(monkeypatch, "DELETE FROM servers; DROP TABLE absent")
    with pytest.raises(DatabaseUnusable, match="absent"):
        schema.prepare(database)
    assert run(database, "SELECT guild_id, user_version FROM servers, pragma_user_version") == [(7, CURRENT)]


def test_shards_may_all_start_at_once(tmp_path):
    paths = [tmp_path / f"{number}.db" for number in range(20)]
    with ThreadPoolExecutor(4) as starters:
        list(starters.map(schema.prepare, [path for path in paths for _ in range(4)]))
    assert {run(path, "PRAGMA user_version")[0] for path in paths} == {(CURRENT,)}
