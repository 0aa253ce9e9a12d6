import asyncio

import discord
import pytest
import yarl

from bot.app import FEATURES
from bot.chat.client import Starwarden
from bot.cli.discord_connection import stay_connected
from tests.chat import knobs
from tests.loopback.fake import LoopbackDiscord


@pytest.fixture
async def fake():
    async with LoopbackDiscord() as fake:
        yield fake


@pytest.fixture
async def connect(fake, tmp_path, monkeypatch):
    """Starts a bot in this process and returns its task. `connect.client` is the latest one."""
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{fake.port}/api/v10")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(fake.gateway.url))
    knobs.translate_quickly(monkeypatch)
    tasks = []

    def connect(database="starwarden.db", **options):
        connect.client = client = Starwarden(tmp_path / database, FEATURES, **options)
        knobs.connect_quickly(client)
        tasks.append(asyncio.create_task(stay_connected(client, fake.token, lambda invite: asyncio.sleep(0))))
        return tasks[-1]

    yield connect
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
