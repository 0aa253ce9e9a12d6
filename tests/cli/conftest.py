import os

import discord
import pytest
from typer.testing import CliRunner

from bot.cli.command_line import app
from bot.runtime import logs


@pytest.fixture
def starwarden(tmp_path, monkeypatch):
    """The command line in an empty folder, with its data in `data` there. It cannot reach Discord."""

    async def login(*_):
        raise AssertionError("This test must not log in")

    for name in [name for name in os.environ if name.startswith(("DISCORD_", "STARWARDEN_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("STARWARDEN_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(discord.Client, "login", login)
    monkeypatch.setattr(logs, "start", lambda *_: None)
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
