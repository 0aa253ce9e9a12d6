"""The commands that a host types, other than a `run` that gets as far as Discord."""

import logging
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import practice, run
from bot.cli.discord_connection import pause_before_login
from bot.runtime.logs import Redacting
from bot.store import backups, schema
from tests.loopback.fake import TOKEN

DATABASE = Path("data/starwarden.db")
DAY = 86_400


def one_line(result, status):
    assert (result.exit_code, result.output.count("\n")) == (status, 1), result.output
    return result.output


def test_without_a_command_the_token_decides(starwarden, monkeypatch, tmp_path):
    started = []
    monkeypatch.setattr(practice, "serve", lambda database, *_: started.append(database))
    monkeypatch.setattr(run, "run", lambda: started.append("run"))
    assert "starts its practice server" in starwarden().output
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    assert "connects to Discord" in starwarden().output
    assert started == [tmp_path / "data" / "practice.db", "run"]


def test_the_version_is_the_changelogs_newest_and_starts_nothing(starwarden):
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text(encoding="utf-8")
    newest = re.search(r"^## (\S+)", changelog, re.MULTILINE)[1]
    for arguments in (["--version"], ["--version", "run"]):
        assert one_line(starwarden(*arguments), 0) == f"Starwarden {newest}\n"
    assert not Path("data").exists()


def test_the_practice_server_deletes_old_copies_as_it_starts(starwarden, monkeypatch):
    monkeypatch.setattr(practice, "serve", lambda *_: None)
    Path("data").mkdir()
    old, recent = (Path(f"data/practice.db.schema-{number}.bak") for number in (1, 2))
    old.touch()
    recent.touch()
    os.utime(old, (0, 0))
    assert starwarden("practice").exit_code == 0
    assert (old.exists(), recent.exists()) == (False, True)


def test_run_without_a_usable_token_says_so(starwarden):
    assert "DISCORD_TOKEN is set neither" in one_line(starwarden("run"), 78)
    Path(".env").write_text("DISCORD_TOKEN=1234567890123456789")
    assert "application's id" in one_line(starwarden("run"), 78)


def test_run_with_an_unusable_database_says_so(starwarden):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    Path("data").write_text("a file in the folder's place")
    assert "cannot be opened" in one_line(starwarden("run"), 78)
    Path("data").unlink()
    Path("data").mkdir()
    DATABASE.write_text("not a database")
    assert "not a database" in one_line(starwarden("run"), 78)


@pytest.mark.parametrize(("processes", "shards"), [(1, 1), (1, 16), (4, 2)])
def test_a_crash_loop_cannot_use_up_the_days_logins(processes, shards):
    assert pause_before_login(1000, 1000, DAY, shards) == 0
    remaining, now = 1000, 0
    while (now := now + 1 + pause_before_login(remaining, 1000, DAY - now, shards)) < DAY:
        remaining -= processes * shards
    assert remaining > 50


def test_no_token_reaches_the_log():
    secrets = ["mine", TOKEN, "sec-ret_1", "sec-ret_2", "aW50ZXJhY3Rpb246MTIz"]
    error = OSError(f"url='http://h/webhooks/1/{secrets[2]}/messages' /interactions/2/{secrets[3]}/callback")
    values = {
        "msg": "Game abc: %s %s %s",
        "args": (*secrets[:2], secrets[4]),
        "exc_info": (OSError, error, None),
    }
    line = Redacting("mine").format(logging.makeLogRecord(values))
    assert [secret for secret in secrets if secret in line] == []
    assert "Game abc" in line
    assert "/webhooks/1/[token]/messages" in line


def test_the_doctor_finds_a_new_host_in_order_and_creates_nothing(starwarden, tmp_path):
    result = starwarden("doctor")
    assert result.exit_code == 0
    assert "note  Token" in result.output
    assert "ok    Pictures" in result.output
    assert list(tmp_path.iterdir()) == []


def test_the_doctor_says_how_to_mend_each_fault(starwarden, monkeypatch):
    def lost_font():
        raise OSError("cannot open resource")

    monkeypatch.setattr("bot.games.pack_trial.warm_up", lost_font)
    schema.prepare(DATABASE)
    with closing(sqlite3.connect(DATABASE)) as connection:
        connection.execute("PRAGMA user_version = 999")
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN[:30]}\nSTARWARDEN_BACKUPS=.env/backups")
    result = starwarden("doctor")
    assert result.exit_code == 1
    for remedy in ("Reset Token", "Upgrade to open it", "set STARWARDEN_BACKUPS", "Reinstall Starwarden"):
        assert any(line.startswith("FAULT") and remedy in line for line in result.output.splitlines())
    assert TOKEN[:30] not in result.output

    Path(".env").rename(".env.txt")
    assert "Rename it" in starwarden("doctor").output


def test_backup_and_restore(starwarden):
    assert "There is no database" in one_line(starwarden("backup"), 78)
    schema.prepare(DATABASE)
    one_line(starwarden("backup"), 0)
    (made,) = Path("data/backups").iterdir()
    assert "exists already" in one_line(starwarden("backup", made), 1)
    DATABASE.write_text("lost")
    assert "replaced-" in one_line(starwarden("restore", made), 0)
    assert backups.check(DATABASE) == 0


def test_servers_move_out_by_shard_and_back_in_by_id(starwarden, monkeypatch):
    monkeypatch.setenv("STARWARDEN_SHARD_COUNT", "2")
    schema.prepare(DATABASE)
    with backups.opened(DATABASE) as connection:
        connection.executemany("INSERT INTO servers (guild_id) VALUES (?)", [(n << 22,) for n in (1, 2, 3)])
    assert "Moved 2 servers" in one_line(starwarden("move-server", "--shards", 1, "--to", "odd.db"), 0)
    assert "no data of server" in one_line(starwarden("move-server", 2 << 22, "--from", "odd.db"), 1)
    assert "Copied 1 server " in one_line(starwarden("move-server", 3 << 22, "--from", "odd.db"), 0)
    with backups.opened(DATABASE) as connection:
        assert connection.execute("SELECT guild_id >> 22 FROM servers").fetchall() == [(2,), (3,)]


def test_a_template_can_be_edited_and_checked(starwarden):
    template = starwarden("pack", "template", "ascending").output
    Path("my.toml").write_text(template.replace("\n[mines]\ncount", "\n[mines]\ncuont"), encoding="utf-8")
    assert "“mines.cuont”. The nearest is “count”" in one_line(starwarden("pack", "check", "my.toml"), 1)
    Path("my.toml").write_text("[mines]\ncount = 77")
    checked = starwarden("pack", "check", "my.toml").output
    assert checked == "This pack for Ascending Empires can be played. It changes:\n• mines.count = 77\n"
    assert "No such file" in one_line(starwarden("pack", "check", "other.toml"), 1)
